import type { Committer } from "../../../git/objects.ts";
import type { RemoteLedgerStore } from "../../../ledger/remote-store.ts";
import type { Loop } from "../../../model/loop.ts";
import type { Ending } from "../../../model/outcome.ts";
import type { Timeline } from "../../../model/timeline.ts";
import type { Job } from "../job.ts";
import type { TaskSnapshot } from "../read-task.ts";
import type { WantedRound } from "../requests/decision.ts";
import { recreatedHead } from "../requests/recreation.ts";
import { conflictsWithBase, followBase } from "./follow-base.ts";
import { fetchWork, followBranch, hasUnpassedWorkOnPull, setUnpassedWorkAside } from "./follow-branch.ts";
import { mergeFor } from "./merge-rules.ts";
import { restoreWork } from "./recreated-branch.ts";

/**
 * Before a round: takes in what has happened on the task's branch and on its base. Returns an ending if a person must
 * merge by hand.
 */
export async function catchUpWithGit(
  store: RemoteLedgerStore,
  loop: Loop,
  commit: Committer,
  wanted: WantedRound,
  pull: Timeline | undefined,
): Promise<Ending | undefined> {
  await fetchWork(store);
  const clash = await followBranch(store, commit);
  if (clash) return clash;
  if (wanted.cause === "update") await setUnpassedWorkAside(store);
  if (wanted.kind === "work" && recreatedHead(store.ledger, pull) === store.ledger.head)
    await restoreWork(store, loop, commit);
  const decision = await followBase(store, loop, commit, mergeFor(store.ledger, wanted));
  return decision.action === "stop" ? decision.ending : undefined;
}

/** `/loop update` only verifies, unless the base conflicts. That must be known first, since an agent needs its tools. */
export async function withAgentIfNeeded(
  { repo, remote }: Pick<Job, "repo" | "remote">,
  { ledger, store, pull: timeline }: TaskSnapshot,
  wanted: WantedRound,
): Promise<WantedRound> {
  if (wanted.kind === "work" || !wanted.asksForBase) return wanted;
  const pull = timeline?.pull;
  const isTheirs = pull && (!ledger || pull.head !== ledger.published.branchAt || hasUnpassedWorkOnPull(ledger));
  const [head, base] = [isTheirs ? pull.head : ledger?.head, pull?.base ?? ledger?.task.base];
  if (!head || !base) return wanted;
  if (store) await fetchWork(store);
  await remote.fetchCommits([head]);
  return (await conflictsWithBase(repo, remote, head, base)) ? { ...wanted, kind: "work", cause: "update" } : wanted;
}
