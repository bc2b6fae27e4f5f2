import type { Ledger } from "../../../ledger/format.ts";
import { moveResult } from "../../../ledger/moved-result.ts";
import { currentRound, endedGreen, hasPassed, pendingStage, unfinishedRound } from "../../../ledger/queries.ts";
import type { RemoteLedgerStore } from "../../../ledger/remote-store.ts";
import { committerOf } from "../committer.ts";
import type { Job } from "../job.ts";
import { loopOfLastRound } from "../loop-of-round.ts";
import { followBase } from "./follow-base.ts";
import { settleBaseMerge } from "./unused-merge.ts";

/** A person's own branch moves only on a pass. */
function isDue(ledger: Ledger): boolean {
  const { head, task, published } = ledger;
  return head !== (published.branchAt ?? task.start) && (task.kind !== "pull" || hasPassed(ledger, head));
}

/** Moves the task's branch on GitHub to the result of the last round. Throws GitHub's words if it refuses. */
export async function moveBranch(job: Job, store: RemoteLedgerStore): Promise<void> {
  const push = async () => (isDue(store.ledger) ? store.commitAndPushWithBranch("Branch moved") : undefined);
  let refusal = await push();
  if (refusal && (await catchUpOnWorkflows(job, store))) {
    // This merge stays. The next round must not take it for part of its own.
    store.record(...settleBaseMerge(store.ledger));
    refusal = await push();
  }
  if (!refusal) return;
  // Being behind on workflows is an error only for finished work. Otherwise the next round merges the base.
  const { ledger } = store;
  if (!store.isBehindOnWorkflows || (endedGreen(currentRound(ledger)) && !pendingStage(ledger)))
    throw new Error(refusal.text);
  // A cancelled job had no time to merge the base. The result stays unpublished, so that the next wake-up does that.
  if (job.signal.aborted && !unfinishedRound(ledger) && !pendingStage(ledger)) throw new Error(refusal.text);
  store.record({ type: "hosted-changed", facts: { awaitsBase: ledger.head } });
}

/**
 * GitHub refuses the work if a workflow on the base has changed since the work began. Merging the base cures that.
 * Call this after a round has ended. Returns whether the head moved.
 */
export async function catchUpOnWorkflows(job: Job, store: RemoteLedgerStore): Promise<boolean> {
  const { ledger } = store;
  if (!store.isBehindOnWorkflows || job.signal.aborted || pendingStage(ledger)) return false;
  const round = currentRound(ledger);
  const wanted = { when: "always", hasAgent: false } as const;
  const decision = await followBase(store, await loopOfLastRound(store), committerOf(job, ledger.task.id), wanted);
  if (decision.action === "stop" && decision.isConflict && endedGreen(round)) {
    const reason = `a workflow on ${ledger.task.base} has changed, so GitHub takes the work only once that is merged in, and the two conflict`;
    const next = { loop: round.loop, skill: round.skill };
    store.record({ type: "round-ended", conclusion: { outcome: "in_progress", reason, next } });
  }
  if (store.ledger.head === ledger.head) return false;
  store.record(...moveResult(ledger));
  return true;
}
