import type { FullDay } from "../../ledger/day/entries.ts";
import type { Ledger, Round, Usage } from "../../ledger/format.ts";
import type { Ending } from "../../model/outcome.ts";
import { dollars, utcTime } from "../../text/format.ts";

/** Names a part of a round, such as "attempt 2", in the day's record. A discarded task's id can be used again. */
export function reservationId({ task }: Ledger, { startedAt }: Round, part: string): string {
  return `${task.id} ${startedAt} ${part}`;
}

/** Whether an agent's cost is wholly unknown. If it has run to its end, all that was reserved for it then counts. */
export const reportsNoCost = ({ costUsd, atLeastUsd }: Usage): boolean => costUsd === null && atLeastUsd === undefined;

export const SHARE_IS_USED_UP = "the round has used all that it could reserve under limits.day_usd";

/** How a round ends when it can reserve nothing. A work job has only its share, and knows of no `full` day. */
export function heldBack(full: FullDay | undefined): Ending {
  if (!full) return { outcome: "over_budget", reason: SHARE_IS_USED_UP };
  const { capUsd, spentUsd, reservedUsd, roomAt } = full;
  const running = reservedUsd > 0 ? `, and running tasks have reserved ${dollars(reservedUsd)}` : "";
  const sooner = reservedUsd > 0 ? ", or sooner if they spend less" : "";
  const reason =
    `the day's ${dollars(capUsd)} (limits.day_usd) is used up: ${dollars(spentUsd)} was spent in the last 24 hours${running}; ` +
    `there is room again after ${utcTime(roomAt)}${sooner}`;
  return { outcome: "over_budget", reason, notBefore: roomAt };
}

/** The checks are green, and the reviewer cannot be paid. */
export function reviewHeldBack(ending: Ending): Ending {
  return { ...ending, reason: `the checks pass, but the review has not run, since ${ending.reason}` };
}
