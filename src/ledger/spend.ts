import type { Round, Usage } from "./format.ts";

/** The agent's name in the attempt that stands for a lost work job. Its cost is all that was reserved for the job. */
export const LOST_JOB = "a job that never reported";

export interface Spend {
  /** All that is known to have been spent. Null if no attempt's whole cost is known. */
  usd: number | null;
  /** Attempts that reported no cost, without lost jobs. */
  unknown: number;
  /** The most that lost jobs can have spent. */
  lostUsd: number;
  /** What counts against the budget: all that is known to have been spent, and `lostUsd`. */
  chargedUsd: number;
  tokens: number;
}

/** Takes out the error of floating-point arithmetic, so that ten times $0.10 is $1. */
export const roundedUsd = (usd: number) => Number(usd.toFixed(6));

export const sumOf = (numbers: readonly (number | null)[]) =>
  roundedUsd(numbers.reduce<number>((sum, number) => sum + (number ?? 0), 0));

/** A run's cost, or the part of it that is known. */
export const knownUsd = ({ costUsd, atLeastUsd }: Usage): number => costUsd ?? atLeastUsd ?? 0;

/** The usage of two agents in one attempt. A null counts as 0 beside a number. If either has `atLeastUsd`, the sum has it too. */
export function addUsage(one: Usage, other: Usage): Usage {
  const sum = (a: number | null, b: number | null) => (a === null ? b : a + (b ?? 0));
  const tokens = sum(one.tokens, other.tokens);
  if (one.atLeastUsd === undefined && other.atLeastUsd === undefined)
    return { costUsd: sum(one.costUsd, other.costUsd), tokens };
  return { costUsd: null, atLeastUsd: knownUsd(one) + knownUsd(other), tokens };
}

export function spendOf(rounds: readonly (Pick<Round, "attempts"> & Partial<Pick<Round, "reviews">>)[]): Spend {
  const attempts = rounds.flatMap((round) => round.attempts);
  const runs = [
    ...attempts.filter(({ agent }) => agent !== LOST_JOB),
    ...rounds.flatMap(({ reviews = [] }) => reviews),
  ];
  const known = runs.flatMap(({ costUsd }) => costUsd ?? []);
  const spent = runs.map(knownUsd);
  const lostUsd = sumOf(attempts.filter(({ agent }) => agent === LOST_JOB).map(({ costUsd }) => costUsd));
  return {
    usd: known.length > 0 ? sumOf(spent) : null,
    unknown: runs.length - known.length,
    lostUsd,
    chargedUsd: sumOf([...spent, lostUsd]),
    tokens: sumOf(runs.map(({ tokens }) => tokens)),
  };
}
