import { unmet } from "../model/verdict.ts";
import type { Attempt, CheckResult, Ledger, Round, RoundResult } from "./format.ts";

export function currentRound(ledger: Ledger): Round {
  const round = ledger.rounds.at(-1);
  if (!round) throw new Error(`the task ${ledger.task.id} has no round yet`);
  return round;
}

/** A round that was killed or interrupted, which the next wake-up goes on with. */
export function unfinishedRound(ledger: Ledger): Round | undefined {
  const round = ledger.rounds.at(-1);
  return round && (!round.result || round.result.interrupted) ? round : undefined;
}

export function attemptId(round: Round, attempt: Pick<Attempt, "number">): string {
  return `${round.number}.${attempt.number}`;
}

/** Where the ledger keeps a log. The baseline is attempt 0. */
export function logPath(id: string, name: string): string {
  return `attempts/${id}/${name}.log`;
}

/** The last attempt that was checked, or else the baseline. */
export function latestJudged(round: Round): Pick<Attempt, "checks" | "confirmation"> | undefined {
  return round.attempts.findLast((attempt) => attempt.checks) ?? round.baseline;
}

export function latestChecks(round: Round): CheckResult[] {
  return latestJudged(round)?.checks ?? [];
}

export function reviewerApproved(round: Round): boolean {
  return latestChecks(round).find(({ name }) => name === "review")?.verdict === "passed";
}

/** The commit that the task's whole change is measured from. */
export function baseOf({ task }: Ledger): string {
  return task.mergeBase ?? task.start;
}

export interface Spend {
  /** Null if no attempt's cost is known. */
  usd: number | null;
  /** Attempts whose cost is not in `usd`. */
  unknown: number;
  tokens: number;
}

export function spendOf(rounds: readonly (Pick<Round, "attempts"> & Partial<Pick<Round, "reviews">>)[]): Spend {
  const runs = rounds.flatMap(({ attempts, reviews = [] }) => [...attempts, ...reviews]);
  const costs = runs.map((run) => run.costUsd);
  const known = costs.filter((cost) => cost !== null);
  const usd = Number(known.reduce((sum, cost) => sum + cost, 0).toFixed(6));
  const tokens = runs.reduce((sum, run) => sum + (run.tokens ?? 0), 0);
  return { tokens, usd: known.length > 0 ? usd : null, unknown: costs.length - known.length };
}

/** A stage that hands over to another is not yet the task's pass. */
export function hasPassed(ledger: Ledger, commit: string): boolean {
  return ledger.rounds.some(({ result }) => result?.outcome === "passed" && !result.next && result.head === commit);
}

/** An attempt in which no agent could run to its end uses up none of the limit. */
export function countedAttempts(round: Round): Attempt[] {
  return round.attempts.filter(({ work }) => work?.ending !== "unavailable");
}

/** Failing tests or errors. A check whose output cannot be counted counts as one. */
export function failuresIn(checks: readonly CheckResult[]): number {
  return unmet(checks).reduce((sum, { failures }) => sum + (failures || 1), 0);
}

/** Whether the head is the very commit that was shown to a person for approval. */
export function awaitsApproval({ rounds, head }: Ledger): boolean {
  const result = rounds.at(-1)?.result;
  return result?.outcome === "needs_approval" && result.head === head;
}

export const itemCheckName = (item: number) => `item-${item}`;

/** The results that say whether the tree is sound, as against whether an item is done. */
export function loopChecks<T extends { name: string }>(results: readonly T[]): T[] {
  return results.filter(({ name }) => !/^item-\d+$/.test(name));
}

/** The round that is to follow the last one by itself. */
export function pendingStage({ rounds }: Ledger): RoundResult["next"] {
  const result = rounds.at(-1)?.result;
  return result?.outcome === "needs_approval" ? undefined : result?.next;
}

/** Where the next round of work takes up, unless somebody names a loop. Undefined before the first. */
export function nextStage(ledger: Ledger): RoundResult["next"] {
  const last = ledger.rounds.at(-1);
  if (!last || pendingStage(ledger)) return pendingStage(ledger);
  return { loop: last.loop, skill: last.result?.outcome === "passed" ? undefined : last.skill };
}

/** A stage that only judges, such as release, can do nothing when asked for more. This is the last one that could. */
export function stageWithAgent({ rounds }: Ledger): string | undefined {
  return rounds.findLast(({ attempts }) => attempts.length > 0)?.loop;
}
