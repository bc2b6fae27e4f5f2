import type { Ledger, Plan } from "../../ledger/format.ts";
import { currentRound, latestChecks, loopChecks } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import { isGreen } from "../../model/verdict.ts";
import { progressOf, readyItems } from "../../plan/items.ts";
import { limitReached, mayAttempt, type Step, stop } from "./step.ts";

/** The next step while items are open. A work job has an `assignedItem`, or 0 if it only repairs the tree. */
export function planStep(ledger: Ledger, plan: Plan, loop: Loop, assignedItem: number | undefined): Step {
  const round = currentRound(ledger);
  const last = round.attempts.at(-1);
  const isTreeGreen = isGreen(loopChecks(latestChecks(round)));
  const pause = stop("in_progress", progressOf(plan));
  if (!mayAttempt(round, loop)) return isTreeGreen ? pause : (limitReached(ledger, loop) ?? pause);
  if (last?.closed && (loop.humanGate || assignedItem !== undefined)) return pause;

  const unfinished = last?.item && !last.closed ? last.item : undefined;
  // A broken tree is repaired before any item is taken. A matrix job leaves that to the next round.
  if (!unfinished && !isTreeGreen) return assignedItem ? pause : (limitReached(ledger, loop) ?? { kind: "attempt" });
  const item = unfinished ?? assignedItem ?? readyItems(plan)[0]?.number;
  return item ? (limitReached(ledger, loop, item) ?? { kind: "attempt", item }) : pause;
}
