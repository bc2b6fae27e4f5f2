import type { Change } from "./changes.ts";
import type { Ledger } from "./format.ts";
import { awaitsApproval, endedGreen } from "./queries.ts";

/**
 * What to record when we have moved the head ourselves after a round ended. `before` is the ledger before that. A good
 * result is left on the earlier head, so that the new one gets verified. Any other moves with the head, since green
 * checks must not pass unfinished work, or take the place of a question.
 */
export function moveResult(before: Ledger): Change[] {
  const round = before.rounds.at(-1);
  if (!round?.result || round.result.head !== before.head || endedGreen(round) || awaitsApproval(before)) return [];
  return [{ type: "round-ended", conclusion: { ...round.result, passesMerge: undefined } }];
}
