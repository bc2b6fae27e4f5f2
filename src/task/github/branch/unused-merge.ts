import type { Change } from "../../../ledger/changes.ts";
import type { Ledger } from "../../../ledger/format.ts";
import { currentRound, endedGreen, latestChecks, pendingStage, unfinishedRound } from "../../../ledger/queries.ts";
import { unmet } from "../../../model/verdict.ts";

/**
 * Keeps or undoes the merge of the base that a round began with, once that round has ended. It is undone if nothing was
 * built on it and nothing was learned from it, as after a stop or a question. The branch then keeps its earlier verdict.
 */
export function settleBaseMerge(ledger: Ledger): Change[] {
  const { head, hosted, published, conflicts } = ledger;
  const merge = hosted?.baseMerge;
  if (!merge?.replaced) return [];
  const round = currentRound(ledger);
  const isUnused = head === merge.commit && published.branchAt === merge.from;
  // Checks that fail on conflict markers say nothing about the work.
  const hasFailed = conflicts.length === 0 && unmet(latestChecks(round)).length > 0;
  const wasAskedFor =
    round.cause === "update" && round.kind === "verify" && !!round.baseline && !unfinishedRound(ledger);
  if (isUnused && !hasFailed && !wasAskedFor && !endedGreen(round) && !pendingStage(ledger))
    return [{ type: "base-merge-undone" }];
  return [{ type: "hosted-changed", facts: { baseMerge: { ...merge, replaced: undefined } } }];
}

/** Undoes the merge that an unfinished round began with, if nothing is built on it. The round merges again when it goes on. */
export function undoMergeOfUnfinishedRound(ledger: Ledger): Change[] {
  const merge = ledger.hosted?.baseMerge;
  return merge?.replaced && merge.commit === ledger.head && unfinishedRound(ledger)
    ? [{ type: "base-merge-undone" }]
    : [];
}
