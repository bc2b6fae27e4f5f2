import type { Change } from "../../ledger/changes.ts";
import type { BudgetLimit, Ledger } from "../../ledger/format.ts";
import { countedAttempts, currentRound } from "../../ledger/queries.ts";
import { LOST_JOB, spendOf } from "../../ledger/spend.ts";
import { type Limits, PROVIDERS } from "../../model/loop.ts";
import { count, dollars } from "../../text/format.ts";

/** Why the task may not pay for another attempt, if it may not. */
export function overBudget(ledger: Ledger, limits: Limits): string | undefined {
  return (
    spentBudget(ledger, limits) ?? roundLimitBefore(ledger.rounds.length, ledger, limits) ?? unmetered(ledger, limits)
  );
}

/** Which limit a round that ends as `over_budget` has reached. Each needs different advice. */
export function limitThatRanOut(ledger: Ledger, limits: Limits): BudgetLimit {
  if (spendOf(ledger.rounds).chargedUsd >= limits.taskUsd) return "dollars";
  if (spentBudget(ledger, limits)) return "tokens";
  if (roundLimitBefore(ledger.rounds.length, ledger, limits)) return "rounds";
  if (unmetered(ledger, limits)) return "unmetered";
  // None of the task's own limits has run out, so a reservation has.
  return limits.dayUsd ? "day" : "dollars";
}

/** Returns a reason if the task's dollars or tokens are used up. No agent may start then, not even a reviewer. */
export function spentBudget(ledger: Ledger, limits: Limits): string | undefined {
  const { chargedUsd, lostUsd, tokens } = spendOf(ledger.rounds);
  const cost = lostUsd > 0 ? "lost a work job, and may have cost up to" : "cost";
  if (chargedUsd >= limits.taskUsd)
    return `the task has ${cost} ${dollars(chargedUsd)} of its ${dollars(limits.taskUsd)}`;
  if (limits.taskTokens && tokens >= limits.taskTokens)
    return `the task has used ${tokens} tokens of its ${limits.taskTokens}`;
  return undefined;
}

/**
 * Returns a reason if the rounds before round `number` have used up `limits.rounds`. A round counts if an agent ran in
 * it. Those that have followed automatically up to now count too, or loops that start each other would never stop.
 */
export function roundLimitBefore(number: number, { rounds }: Ledger, limits: Limits): string | undefined {
  const chainStart = rounds.findLastIndex((_, at) => !rounds[at - 1]?.result?.next);
  const used = rounds
    .slice(0, number - 1)
    .filter((round, at) => countedAttempts(round).length > 0 || (round.kind === "work" && at > chainStart));
  return used.length < limits.rounds
    ? undefined
    : `the task has had its ${count(limits.rounds, "round")} (limits.rounds)`;
}

/** If someone has set a cap by hand, an agent that reports no usage must stop, since the cap could not be enforced. */
function unmetered(ledger: Ledger, { setAt }: Limits): string | undefined {
  const last = countedAttempts(currentRound(ledger)).at(-1);
  // An attempt that was lost with its runner had no chance to report.
  if (!last || (last.work?.ending === "cut-off" && last.work.durationMs === 0)) return undefined;
  // One answer that the gateway could not read leaves the rest to count against the cap.
  const lacksCost = last.costUsd === null && !last.atLeastUsd;
  if (setAt.usd && lacksCost && PROVIDERS.some((name) => name === last.agent))
    return `a cap is set (${setAt.usd}), but the cost of ${last.agent} is unknown; give that agent a "price" if its model has none, or remove the cap`;
  const lacking = (place: string, field: string) =>
    `a cap is set (${place}), but ${last.agent} did not report its usage; have it write ${field} to $LOOP_DIR/usage.json, or remove the cap`;
  if (setAt.usd && lacksCost) return lacking(setAt.usd, "cost_usd");
  return setAt.tokens && last.tokens === null ? lacking(setAt.tokens, "input_tokens and output_tokens") : undefined;
}

/** The most that the next agent may cost. `usedUsd` is what earlier agents of the same attempt have cost. It may be 0 or less. */
export function attemptBudget(ledger: Ledger, limits: Limits, usedUsd = 0): number {
  const left = limits.taskUsd - spendOf(ledger.rounds).chargedUsd;
  return Math.min(left, (limits.attemptUsd ?? Number.POSITIVE_INFINITY) - usedUsd);
}

/** Undefined if the task has no cap on tokens. */
export function tokensLeft(ledger: Ledger, { taskTokens }: Limits): number | undefined {
  return taskTokens && taskTokens - spendOf(ledger.rounds).tokens;
}

/** The most that a round may cost. */
export function roundBudget(ledger: Ledger, limits: Limits): number {
  const left = Math.max(0, limits.taskUsd - spendOf(ledger.rounds).chargedUsd);
  return Math.min(left, (limits.attemptUsd ?? left) * limits.attempts);
}

export function pauseBefore(attempt: number, { intervalMs, backoff, maxIntervalMs }: Limits): number {
  return attempt > 1 && intervalMs > 0 ? Math.min(intervalMs * backoff ** (attempt - 2), maxIntervalMs) : 0;
}

/** Nobody knows what a work job that never reported has spent, so it is charged all that was reserved for it. */
export function chargeSilentJob(reservedUsd: number | undefined, item?: number): Change[] {
  if (reservedUsd === undefined) return [];
  const agent = LOST_JOB;
  return [
    { type: "attempt-started", agent, item },
    { type: "attempt-charged", agent, usage: { costUsd: reservedUsd, tokens: null } },
    { type: "reservation-released" },
  ];
}
