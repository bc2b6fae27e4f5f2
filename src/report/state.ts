import type { Ledger } from "../ledger/format.ts";
import { awaitsApproval, currentRound, pendingStage, standingPass } from "../ledger/queries.ts";
import { isFailure } from "../model/outcome.ts";
import type { State } from "../model/state-labels.ts";

/** Whose turn it is. A stop holds back the round that would follow by itself. */
export function stateOf(ledger: Ledger, isStopped = false): State {
  const { result } = currentRound(ledger);
  if (!result) return "working";
  if (pendingStage(ledger)) return isStopped ? "waiting" : "working";
  // New commits are about to be verified.
  if (result.outcome === "passed" && result.head !== ledger.head) return "working";
  if (standingPass(ledger)) return "passed";
  // A task that the day's limit holds back has not failed. A person starts it again.
  const isHeld = result.outcome === "stopped" || result.limit === "day";
  return awaitsApproval(ledger) || isHeld || !isFailure(result.outcome) ? "waiting" : "failed";
}

export const STATE_STYLES: Record<State, { color: string; description: string }> = {
  working: { color: "0969da", description: "A round is running" },
  waiting: { color: "d4a72c", description: "Waiting for a person" },
  passed: { color: "1a7f37", description: "The checks passed" },
  failed: { color: "cf222e", description: "The last round did not pass" },
};
