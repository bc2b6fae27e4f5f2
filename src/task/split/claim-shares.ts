import type { Ledger, Round } from "../../ledger/format.ts";
import { currentRound, loopChecks, spendOf } from "../../ledger/queries.ts";
import { UsageError } from "../../model/errors.ts";
import type { Loop } from "../../model/loop.ts";
import { isGreen } from "../../model/verdict.ts";
import { claimItems, openItems, releaseClaims } from "../../plan/items.ts";
import { activePlan } from "../../round/items.ts";
import { roundBudget } from "../../round/rules/budget.ts";

const MOST_JOBS = 20;

/** Claims the ready items for the run that holds the lease, one for each work job, and reserves the round's budget. */
export function claimShares(ledger: Ledger, loop: Loop): void {
  const round = currentRound(ledger);
  const { lease } = ledger;
  const plan = activePlan(ledger, loop);
  round.items = undefined;
  // This run has the task to itself, so any claim is that of a run that died.
  if (plan) releaseClaims(plan);
  if (round.kind !== "work") return;
  if (plan && lease && loop.skills.length > 0 && !isKnownRed(ledger)) {
    const claimed = claimItems(plan, lease.run, new Date(lease.deadline), new Date(), loop.humanGate ? 1 : MOST_JOBS);
    if (claimed.length > 0) round.items = claimed.map(({ number }) => number).sort((one, other) => one - other);
  }
  const attempts = loop.limits.attempts * (round.items?.length ?? 1);
  round.reservedUsd = roundBudget(ledger, { ...loop.limits, attempts });
}

/** Whether the head failed the loop's checks when it was last judged. */
function isKnownRed({ rounds, head }: Ledger): boolean {
  const last = rounds
    .flatMap(({ start, baseline, attempts }) => [
      { commit: start, checks: baseline?.checks },
      ...attempts.map(({ work, checks }) => ({ commit: work?.commit, checks })),
    ])
    .findLast(({ commit, checks }) => commit === head && checks);
  return !!last?.checks && !isGreen(loopChecks(last.checks));
}

export function shareUsd({ reservedUsd = 0, items }: Round): number {
  return reservedUsd / (items?.length ?? 1);
}

/** What the work job for `item` may do, and the loop with its limits cut to that job's part of the budget. */
export function shareOf(ledger: Ledger, loop: Loop, item: number): { share?: number; loop: Loop } {
  const round = currentRound(ledger);
  const { items = [0] } = round;
  if (!items.includes(item)) {
    throw new UsageError(
      `LOOP_ITEM is ${item || "not set"}, but this round's matrix is ${JSON.stringify(items)}; run the work job on prepare's output "matrix", as examples/split-jobs.yml does`,
    );
  }
  const plan = activePlan(ledger, loop);
  if (!item) return { loop, share: round.kind === "work" && plan && openItems(plan).length > 0 ? 0 : undefined };
  const { usd, tokens } = spendOf(ledger.rounds);
  const { taskUsd, taskTokens } = loop.limits;
  const limits = {
    ...loop.limits,
    taskUsd: Math.min(taskUsd, (usd ?? 0) + shareUsd(round)),
    taskTokens: taskTokens && Math.min(taskTokens, tokens + Math.ceil((taskTokens - tokens) / items.length)),
  };
  return { share: item, loop: { ...loop, limits } };
}
