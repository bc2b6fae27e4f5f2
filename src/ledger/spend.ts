import type { Round } from "./format.ts";

/** The agent's name in the attempt that stands for a lost work job. Its cost is all that was reserved for the job. */
export const LOST_JOB = "a job that never reported";

export interface Spend {
  /** What agents have reported. Null if no attempt's cost is known. */
  usd: number | null;
  /** Attempts that reported no cost, without lost jobs. */
  unknown: number;
  /** The most that lost jobs can have spent. */
  lostUsd: number;
  /** What counts against the budget: `usd` and `lostUsd`. */
  chargedUsd: number;
  tokens: number;
}

const sumOf = (numbers: readonly (number | null)[]) =>
  Number(numbers.reduce<number>((sum, number) => sum + (number ?? 0), 0).toFixed(6));

export function spendOf(rounds: readonly (Pick<Round, "attempts"> & Partial<Pick<Round, "reviews">>)[]): Spend {
  const attempts = rounds.flatMap((round) => round.attempts);
  const runs = [
    ...attempts.filter(({ agent }) => agent !== LOST_JOB),
    ...rounds.flatMap(({ reviews = [] }) => reviews),
  ];
  const known = runs.flatMap(({ costUsd }) => costUsd ?? []);
  const lostUsd = sumOf(attempts.filter(({ agent }) => agent === LOST_JOB).map(({ costUsd }) => costUsd));
  return {
    usd: known.length > 0 ? sumOf(known) : null,
    unknown: runs.length - known.length,
    lostUsd,
    chargedUsd: sumOf([...known, lostUsd]),
    tokens: sumOf(runs.map(({ tokens }) => tokens)),
  };
}
