import { isAncestor } from "../../git/history.ts";
import type { Committer } from "../../git/objects.ts";
import { KEPT } from "../../git/own-refs.ts";
import { adoptPeoplesEdits } from "../../guard/peoples-edits.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import type { Ending } from "../../model/outcome.ts";
import { mergeByHand, mergeIntoBranch } from "../join-branch.ts";

// The task's branch is the person's to check out, commit on or rewrite, at any time. `lastKnownTip` is its commit
// when we last saw or moved it.

/** Moves the branch to the head, unless it is checked out or a person has changed it. Returns the new known tip. */
export async function advanceBranch({ repo, ledger }: LedgerStore, lastKnownTip: string): Promise<string> {
  const { head, task } = ledger;
  const tip = await repo.objects.commitId(`refs/heads/${task.branch}`);
  if (tip === head) return head;
  if (tip && (tip !== lastKnownTip || !(await isAncestor(repo, tip, head)))) return lastKnownTip;
  // Unlike update-ref, this refuses a branch that any work tree has checked out, or is rebasing or bisecting.
  // The reflog is how a rename is followed, so there must be one even if git is set to keep none.
  const { exitCode } = await repo.try(["branch", "--force", "--no-track", "--create-reflog", task.branch, head]);
  return exitCode === 0 ? head : lastKnownTip;
}

/**
 * Moves the head to include the branch's commit `theirs`. New commits are merged in, and a rewritten branch is taken as it
 * is. Returns an ending if that leaves out work of ours which the branch never had.
 */
export async function takeInBranch(
  store: LedgerStore,
  commit: Committer,
  lastKnownTip: string,
  theirs: string,
): Promise<Ending | undefined> {
  const { repo } = store;
  const { head: ours, task } = store.ledger;
  if (theirs === ours) return undefined;
  // The person may have fast-forwarded the branch by hand, and rewritten it after that.
  const history = (await repo.answer(["rev-list", "--walk-reflogs", `refs/heads/${task.branch}`])) ?? "";
  const wasDelivered = lastKnownTip === ours || history.includes(ours);
  const isRewritten = !(await isAncestor(repo, wasDelivered ? ours : lastKnownTip, theirs));
  if (!isRewritten && (await isAncestor(repo, theirs, ours))) return undefined;

  const { head, conflicts } =
    isRewritten || (await isAncestor(repo, ours, theirs))
      ? { head: theirs, conflicts: [] }
      : await mergeIntoBranch(repo, commit, ours, theirs);
  const dropsWork = !wasDelivered && !(await isAncestor(repo, ours, head));
  if (dropsWork) await repo.objects.updateRefs([{ ref: KEPT + ours, to: ours }]);
  store.record({ type: "head-moved", head });
  await adoptPeoplesEdits(store, ours);
  return dropsWork ? mergeByHand(task.branch, ours, conflicts) : undefined;
}
