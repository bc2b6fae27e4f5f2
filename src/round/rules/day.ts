import type { NoRoom } from "../../ledger/day/record.ts";
import type { Ledger, Round, Usage } from "../../ledger/format.ts";
import type { Ending } from "../../model/outcome.ts";
import { dollars, utcTime } from "../../text/format.ts";

/** The id in the day's record for a part of a round, such as "attempt 2". It has the round's start, since a task's id can be reused. */
export function reservationId({ task }: Ledger, { startedAt }: Round, part: string): string {
  return `${task.id} ${startedAt} ${part}`;
}

/** Whether nothing at all is known of what an agent has cost. */
export const reportsNoCost = ({ costUsd, atLeastUsd }: Usage): boolean => costUsd === null && atLeastUsd === undefined;

/** How a round ends when it can reserve nothing. */
export function heldBack(why: NoRoom): Ending {
  if (why.kind === "share-is-spent") {
    const reason =
      why.shareUsd > 0
        ? `the work job has spent the ${dollars(why.shareUsd)} that was reserved for it under limits.day_usd`
        : "no money could be reserved for this round";
    return { outcome: "over_budget", reason };
  }
  const { capUsd, spentUsd, assumedUsd, reservedUsd, roomAt } = why;
  const uses = [
    spentUsd > assumedUsd && `${dollars(spentUsd - assumedUsd)} was spent in the last 24 hours`,
    assumedUsd > 0 && `${dollars(assumedUsd)} counts for agents or jobs that reported no cost`,
    reservedUsd > 0 && `running tasks have reserved ${dollars(reservedUsd)}`,
  ];
  const sooner = reservedUsd > 0 ? ", or sooner if they spend less" : "";
  const reason =
    `the day's ${dollars(capUsd)} (limits.day_usd) is used up: ${uses.filter(Boolean).join(", and ")}; ` +
    `there is room again after ${utcTime(roomAt)}${sooner}`;
  return { outcome: "over_budget", reason, notBefore: roomAt };
}

/** The checks are green, and the reviewer cannot be paid. */
export function reviewHeldBack(ending: Ending): Ending {
  return { ...ending, reason: `the checks pass, but the review has not run, since ${ending.reason}` };
}
