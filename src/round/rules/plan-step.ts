import type { Ledger, Plan } from "../../ledger/format.ts";
import { currentRound, latestChecks, loopChecks } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import { isGreen } from "../../model/verdict.ts";
import { openItems, readyItems } from "../../plan/items.ts";
import { limitReached, mayAttempt, type Step, stop } from "./step.ts";

export function progressOf(plan: Plan): string {
  return `${plan.items.length - openItems(plan).length} of ${plan.items.length} items are closed`;
}

/** The next step while items are open. A job of a matrix has a `share`: its one item, or 0 to repair the tree. */
export function planStep(ledger: Ledger, plan: Plan, loop: Loop, share: number | undefined): Step {
  const round = currentRound(ledger);
  const last = round.attempts.at(-1);
  const isSound = isGreen(loopChecks(latestChecks(round)));
  const pause = stop("in_progress", progressOf(plan));
  if (!mayAttempt(round, loop)) return isSound ? pause : (limitReached(ledger, loop) ?? pause);
  if (last?.closed && (loop.humanGate || share !== undefined)) return pause;

  const unfinished = last?.item && !last.closed ? last.item : undefined;
  // A broken tree is repaired before any item is taken. With a matrix, that is for a round of its own.
  if (!unfinished && !isSound) return share ? pause : (limitReached(ledger, loop) ?? { kind: "attempt" });
  const item = unfinished ?? share ?? readyItems(plan, new Date())[0]?.number;
  return item ? (limitReached(ledger, loop, item) ?? { kind: "attempt", item }) : pause;
}
