import type { Ledger } from "../../ledger/format.ts";
import { countedAttempts, currentRound, spendOf } from "../../ledger/queries.ts";
import type { Limits } from "../../model/loop.ts";
import { count, dollars } from "../../text/format.ts";

/** Why the task may not pay for another attempt, if it may not. */
export function overBudget(ledger: Ledger, limits: Limits): string | undefined {
  const { usd, tokens } = spendOf(ledger.rounds);
  if (usd !== null && usd >= limits.taskUsd)
    return `the task has cost ${dollars(usd)} of its ${dollars(limits.taskUsd)}`;
  if (limits.taskTokens && tokens >= limits.taskTokens)
    return `the task has used ${tokens} tokens of its ${limits.taskTokens}`;
  const earlier = ledger.rounds.slice(0, -1).filter((round) => countedAttempts(round).length > 0).length;
  if (earlier >= limits.rounds) return `the task has had its ${count(limits.rounds, "round")} (limits.rounds)`;
  return unmetered(ledger, limits);
}

/** A cap that someone set by hand is a promise, which cannot be kept blind. */
function unmetered(ledger: Ledger, { setAt }: Limits): string | undefined {
  const last = countedAttempts(currentRound(ledger)).at(-1);
  // An attempt that was lost with its runner had no chance to report.
  if (!last || (last.work?.ending === "cut-off" && last.work.durationMs === 0)) return undefined;
  const [place, field] =
    setAt.usd && last.costUsd === null
      ? [setAt.usd, "cost_usd"]
      : last.tokens === null
        ? [setAt.tokens, "input_tokens and output_tokens"]
        : [];
  return (
    place &&
    `a cap is set (${place}), but ${last.agent} did not report its usage; have it write ${field} to $LOOP_DIR/usage.json, or remove the cap`
  );
}

/** The most that the next attempt may cost. */
export function attemptBudget(ledger: Ledger, limits: Limits): number {
  const left = limits.taskUsd - (spendOf(ledger.rounds).usd ?? 0);
  return Math.max(0.01, Math.min(left, limits.attemptUsd ?? left));
}

/** The most that a round may cost. */
export function roundBudget(ledger: Ledger, limits: Limits): number {
  const left = Math.max(0, limits.taskUsd - (spendOf(ledger.rounds).usd ?? 0));
  return Math.min(left, (limits.attemptUsd ?? left) * limits.attempts);
}

export function pauseBefore(attempt: number, { intervalMs, backoff, maxIntervalMs }: Limits): number {
  return attempt > 1 && intervalMs > 0 ? Math.min(intervalMs * backoff ** (attempt - 2), maxIntervalMs) : 0;
}
