import type { Change } from "../../ledger/changes.ts";
import type { Ledger, Round } from "../../ledger/format.ts";
import { currentRound, lastChecksOn, loopChecks, startBeforeMerge } from "../../ledger/queries.ts";
import { spendOf } from "../../ledger/spend.ts";
import { UsageError } from "../../model/errors.ts";
import type { Loop } from "../../model/loop.ts";
import { isGreen } from "../../model/verdict.ts";
import { openItems, readyItems } from "../../plan/items.ts";
import { roundBudget } from "../../round/rules/budget.ts";
import { activePlan } from "../../round/rules/items.ts";
import { needsFailingTests } from "../../round/rules/tests-first.ts";

const MOST_JOBS = 20;

/** The items that are ready, one for each work job, and the most that the round may cost. */
export function planJobs(ledger: Ledger, loop: Loop): { items: number[]; wantedUsd: number } {
  const plan = activePlan(ledger, loop);
  const ready = plan && loop.skills.length > 0 && !isKnownRed(ledger) ? readyItems(plan) : [];
  const items = ready.slice(0, loop.humanGate ? 1 : MOST_JOBS).map(({ number }) => number);
  // Each item has a limit of its own, and so does writing the tests first.
  const limitsInRound = needsFailingTests(ledger, loop) ? 2 : items.length || 1;
  // Under `day_usd` a work job cannot spend more than was reserved, so each attempt's review must be in that too.
  const runsInAttempt = loop.review && loop.limits.dayUsd ? 2 : 1;
  const attempts = loop.limits.attempts * limitsInRound * runsInAttempt;
  return { items, wantedUsd: roundBudget(ledger, { ...loop.limits, attempts }) };
}

/** Claims the items, and reserves the round's budget. If the day had less left than was wanted, fewer jobs share it. */
export function handOverRound({ items, wantedUsd }: ReturnType<typeof planJobs>, reservedUsd: number): Change {
  const jobs = reservedUsd < wantedUsd ? Math.max(1, Math.floor((items.length * reservedUsd) / wantedUsd)) : MOST_JOBS;
  const claimed = items.slice(0, jobs).sort((a, b) => a - b);
  return { type: "round-handed-over", reservedUsd, items: claimed.length > 0 ? claimed : undefined };
}

/** Whether the head failed the loop's checks when it was last judged, which may be before we merged the base into it. */
function isKnownRed(ledger: Ledger): boolean {
  const checks = lastChecksOn(ledger, ledger.head) ?? lastChecksOn(ledger, startBeforeMerge(ledger));
  return !!checks && !isGreen(loopChecks(checks));
}

export function shareUsd({ reservedUsd = 0, items }: Round): number {
  return reservedUsd / (items?.length ?? 1);
}

/** What the work job for `item` is to do, and the loop with its limits cut to that job's share of the budget. */
export function shareOf(ledger: Ledger, loop: Loop, item: number): { assignedItem?: number; loop: Loop } {
  const round = currentRound(ledger);
  const { items = [0] } = round;
  if (!items.includes(item)) {
    throw new UsageError(
      `LOOP_ITEM is ${item || "not set"}, but this round's matrix is ${JSON.stringify(items)}; run the work job on prepare's output "matrix", as examples/split-jobs.yml does`,
    );
  }
  const plan = activePlan(ledger, loop);
  if (!item) return { loop, assignedItem: round.kind === "work" && plan && openItems(plan).length > 0 ? 0 : undefined };
  const { chargedUsd, tokens } = spendOf(ledger.rounds);
  const { taskUsd, taskTokens } = loop.limits;
  const limits = {
    ...loop.limits,
    // Under `day_usd`, each attempt draws on the share itself.
    taskUsd: loop.limits.dayUsd ? taskUsd : Math.min(taskUsd, chargedUsd + shareUsd(round)),
    taskTokens: taskTokens && Math.min(taskTokens, tokens + Math.ceil((taskTokens - tokens) / items.length)),
  };
  return { assignedItem: item, loop: { ...loop, limits } };
}
