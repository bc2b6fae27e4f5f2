import { isAncestor } from "../../git/history.ts";
import { UNSIGNED, WORK } from "../../git/own-refs.ts";
import type { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import type { Job } from "./job.ts";

/**
 * Once the pull request is merged at `mergedHead`, the task's refs have no more use, except for the ledger's. Work that
 * the merge does not hold is kept.
 */
export async function retireTask(job: Pick<Job, "warn">, store: RemoteLedgerStore, mergedHead: string): Promise<void> {
  const { repo, remote, ledger } = store;
  const { task, head } = ledger;
  await remote.fetchCommits([mergedHead]);
  const hasUnmergedWork = !(await isAncestor(repo, head, mergedHead));
  const notKept = hasUnmergedWork && (await store.keep(head));
  // From here on, pushing the ledger no longer writes the work ref.
  store.record({ type: "hosted-changed", facts: { mergedHead, hasUnmergedWork } });
  const refusal = notKept || (await remote.delete([WORK + task.id, UNSIGNED + task.id]));
  if (refusal) job.warn(`${WORK}${task.id} is left in place: ${refusal.text}`);
}
