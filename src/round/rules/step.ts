import type { Attempt, Ledger, Round } from "../../ledger/format.ts";
import { countedAttempts, currentRound, latestChecks } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending, Outcome } from "../../model/outcome.ts";
import { isGreen, unmet } from "../../model/verdict.ts";
import { count, listOf } from "../../text/format.ts";
import { overBudget } from "./budget.ts";
import { escalationOf } from "./escalate.ts";
import { needsFailingTests } from "./tests-first.ts";

export type Step =
  | { kind: "review" | "pass" }
  /** At a limit, a red head is confirmed too if all that fails is known, so that a person can approve it. */
  | { kind: "confirm"; isAtLimit?: true }
  | { kind: "attempt"; item?: number }
  | ({ kind: "stop" } & Ending);

export const stop = (outcome: Outcome, reason: string): Step => ({ kind: "stop", outcome, reason });

export function mayAttempt(round: Round, loop: Loop): boolean {
  return round.kind === "work" && loop.skills.length > 0;
}

/** Under a human gate, each round runs one skill. Before the last one the work is incomplete, so no check decides. */
export function isBeforeLastSkill(round: Round, loop: Loop): boolean {
  return loop.humanGate && (round.skill ?? 0) < loop.skills.length - 1;
}

export function afterEarlierSkill(round: Round, loop: Loop): Ending {
  return {
    outcome: "in_progress",
    reason: `the loop has got as far as its skill ${loop.skills[round.skill ?? 0]?.name}`,
  };
}

/** Whether some of the loop's skills have not run on this work: they come in a later round, or one was cut off. */
export function hasSkillsLeft(round: Round, loop: Loop, work: NonNullable<Attempt["work"]>): boolean {
  return loop.humanGate ? isBeforeLastSkill(round, loop) : loop.skills.length > 1 && work.ending === "cut-off";
}

/** The attempts that share one limit. Each item has a limit of its own, and so does writing the tests first. */
export function attemptsAt(round: Round, item: number | undefined, writesTests: boolean): Attempt[] {
  return countedAttempts(round).filter((attempt) => attempt.item === item && !!attempt.writesTests === writesTests);
}

/** The stop that a limit forces, if one does. With an `item`, only the attempts at that item count. */
export function limitReached(ledger: Ledger, loop: Loop, item?: number): Step | undefined {
  const round = currentRound(ledger);
  const { limits } = loop;
  if (!mayAttempt(round, loop)) return stop("failed", whatIsWrong(round).replace(" still ", " "));
  const spent = overBudget(ledger, limits);
  if (spent) return stop("over_budget", spent);
  const writesTests = needsFailingTests(ledger, loop);
  const wrong = writesTests ? "no new test fails on the code as it is" : whatIsWrong(round, item);
  if (attemptsAt(round, item, writesTests).length >= limits.attempts) {
    const step =
      !writesTests && round.attempts.some((attempt) => attempt.writesTests) ? " after the tests are written" : "";
    return stop("max_attempts", `${wrong}, and the limit is ${count(limits.attempts, "attempt")}${step}`);
  }
  const { stall } = escalationOf(round, loop, item);
  return stall ? stop("stalled", `${stall}, and ${wrong}`) : undefined;
}

function whatIsWrong(round: Round, item?: number): string {
  const failing = unmet(latestChecks(round)).filter((check) => check.verdict !== "blocked");
  const complaint = round.attempts.at(-1)?.work?.complaint;
  const agent = complaint ? ` (the agent ${complaint})` : "";
  if (failing.length === 0 && item) return `item ${item} is still open${agent}`;
  if (failing.length === 0)
    return isGreen(latestChecks(round)) ? `the agent did not finish${agent}` : "no required check ran";
  const names = listOf(failing.map((check) => check.name));
  return `${failing.length === 1 ? `the check ${names} still fails` : `the checks ${names} still fail`}${agent}`;
}
