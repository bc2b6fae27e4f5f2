import { isAncestor, mergeTrees } from "../git/history.ts";
import type { Ledger } from "../ledger/format.ts";
import type { Ending } from "../model/outcome.ts";
import { listOf } from "../model/text.ts";
import { JOB_AUTHOR, type Job } from "./job.ts";

/**
 * Brings into the ledger's head whatever people did to the branch: new commits are merged in, and a rewritten branch
 * is adopted as it is. Returns an ending if their commits conflict with ours.
 */
export async function followBranch({ repo, remote }: Job, ledger: Ledger): Promise<Ending | undefined> {
  const { task, published } = ledger;
  const theirs = await remote.fetch(`refs/heads/${task.branch}`);
  const seen = published.branchAt;
  published.branchAt = theirs;
  if (!theirs || theirs === seen) return undefined;

  const base = await remote.mergeBase(ledger.head, theirs);
  if (base === theirs && (!seen || (await isAncestor(repo, seen, theirs)))) return undefined;
  const rewritten = !base || (!!seen && !(await isAncestor(repo, seen, theirs)));
  if (rewritten || base === ledger.head) {
    ledger.head = theirs;
    return undefined;
  }
  const { tree, conflicts } = await mergeTrees(repo, theirs, ledger.head);
  if (conflicts.length > 0) {
    const kept = `refs/untilgreen/kept/${ledger.head}`;
    await remote.push([{ ref: kept, to: ledger.head }]);
    ledger.head = theirs;
    const reason = `New commits on ${task.branch} conflict with this round's work in ${listOf(conflicts)}. The work is kept at ${kept}: merge it by hand, or have it redone.`;
    return { outcome: "needs_input", reason };
  }
  const message = `Merge new commits on ${task.branch}`;
  ledger.head = await repo.objects.writeCommit({ tree, parents: [theirs, ledger.head], message, author: JOB_AUTHOR });
  return undefined;
}
