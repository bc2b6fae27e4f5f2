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

/** Claims the ready items, one for each work job, and reserves the round's budget. */
export function handOverRound(ledger: Ledger, loop: Loop): Change[] {
  if (currentRound(ledger).kind !== "work") return [];
  const plan = activePlan(ledger, loop);
  const ready = plan && loop.skills.length > 0 && !isKnownRed(ledger) ? readyItems(plan) : [];
  const items = ready.slice(0, loop.humanGate ? 1 : MOST_JOBS).map(({ number }) => number);
  // Each item has a limit of its own, and so does writing the tests first.
  const limitsInRound = needsFailingTests(ledger, loop) ? 2 : items.length || 1;
  const reservedUsd = roundBudget(ledger, { ...loop.limits, attempts: loop.limits.attempts * limitsInRound });
  return [
    { type: "round-handed-over", reservedUsd, items: items.length > 0 ? items.sort((a, b) => a - b) : undefined },
  ];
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
    taskUsd: Math.min(taskUsd, chargedUsd + shareUsd(round)),
    taskTokens: taskTokens && Math.min(taskTokens, tokens + Math.ceil((taskTokens - tokens) / items.length)),
  };
  return { assignedItem: item, loop: { ...loop, limits } };
}
