import type { Confirmation, Ledger, Round } from "../../ledger/format.ts";
import {
  currentRound,
  failsOnlyAsBefore,
  isOnlyForPeople,
  latestChecks,
  latestJudged,
  startBeforeMerge,
} from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import { isGreen, unmet } from "../../model/verdict.ts";
import { openItems } from "../../plan/items.ts";
import { oneLine } from "../../text/format.ts";
import { mayBeApprovedAtLimit } from "./at-limit.ts";
import { spentBudget } from "./budget.ts";
import { activePlan } from "./items.ts";
import { isAskedForWork, NO_CHANGE, NO_CHANGE_IN_PLAN, needsChangeToPass, planChangedNothing } from "./no-change.ts";
import { planStep } from "./plan-step.ts";
import { lacksReview } from "./review.ts";
import { afterEarlierSkill, hasSkillsLeft, isBeforeLastSkill, limitReached, type Step, stop } from "./step.ts";
import { needsFailingTests } from "./tests-first.ts";

/** What the round does now. Each `after…` function returns undefined if it wants another attempt. */
export function nextStep(ledger: Ledger, loop: Loop, assignedItem?: number): Step {
  const round = currentRound(ledger);
  const last = round.attempts.at(-1);
  if (last?.work?.question) return stop("needs_input", last.work.question);
  const cannotRun = last ? undefined : checkError(ledger, round);
  if (cannotRun) return cannotRun;

  if (needsFailingTests(ledger, loop) || last?.writesTests) return limitReached(ledger, loop) ?? { kind: "attempt" };
  if (isBeforeLastSkill(round, loop) && (last?.work?.ending === "finished" || round.kind === "verify"))
    return { kind: "stop", ...afterEarlierSkill(round, loop) };
  const plan = activePlan(ledger, loop);
  if (plan && (openItems(plan).length > 0 || assignedItem)) return planStep(ledger, plan, loop, assignedItem);

  const confirmation = latestJudged(round)?.confirmation;
  const step = confirmation
    ? afterConfirming(ledger, loop, confirmation)
    : last
      ? afterAttempt(ledger, loop)
      : afterBaseline(ledger, loop);
  if (step?.kind === "confirm" && planChangedNothing(ledger, loop)) return { kind: "stop", ...NO_CHANGE_IN_PLAN };
  if (step) return step;
  const limit = limitReached(ledger, loop);
  return limit ? (beforeGivingUp(ledger, loop) ?? limit) : { kind: "attempt" };
}

/** If only known failures are left, all that they had blocked runs now. A person can then approve the work. */
function beforeGivingUp(ledger: Ledger, loop: Loop): Step | undefined {
  const round = currentRound(ledger);
  if (!latestJudged(round)?.confirmation)
    return mayBeApprovedAtLimit(ledger, loop) ? { kind: "confirm", isAtLimit: true } : undefined;
  const needsReview = round.kind === "work" && failsOnlyAsBefore(round) && lacksReview(ledger, loop);
  return needsReview && !spentBudget(ledger, loop.limits) ? { kind: "review" } : undefined;
}

function checkError(ledger: Ledger, round: Round): Step | undefined {
  const checks = latestChecks(round);
  const broken = checks.find(({ required, verdict, runsOnBase }) => required && verdict === "error" && !runsOnBase);
  if (broken) {
    const said = oneLine(broken.excerpt?.trim().split("\n").slice(1, 7).join(" ") ?? "", 300);
    const fix = /Read-only file system|EROFS/.test(broken.excerpt ?? "")
      ? "the sandbox lets it write only the project and package caches; install that beforehand, or set sandbox: off"
      : "fix its command or what it needs";
    // The rules come from the default branch, which the task's branch may be behind.
    const mayBeBehind = ledger.task.kind === "pull" || (!!ledger.hosted && round.kind === "verify" && !round.cause);
    // Only a job on GitHub holds the lease. A task from there can be verified or resumed on a laptop too.
    const merge = ledger.lease ? "comment /loop update" : "merge the base";
    const update = mayBeBehind ? `, or ${merge} if that is new on ${ledger.task.base}` : "";
    return stop("check_error", `${broken.name} could not run (${said || broken.note}); ${fix}${update}`);
  }
  return undefined;
}

function afterBaseline(ledger: Ledger, loop: Loop): Step | undefined {
  const checks = latestChecks(currentRound(ledger));
  if (unmet(checks).length > 0) return undefined;
  if (isAskedForWork(ledger, loop) && !roundAwaitingReview(ledger, loop)) return undefined;
  return isGreen(checks)
    ? { kind: "confirm" }
    : stop("check_error", "every required check was skipped; change their conditions");
}

/**
 * The earlier round whose finished work this round begins with, if the budget ran out before its review and nothing
 * new has been asked since. That work needs a reviewer, and no further attempt.
 */
function roundAwaitingReview(ledger: Ledger, loop: Loop): Round | undefined {
  const { feedback, threads, ci } = currentRound(ledger);
  const before = ledger.rounds.at(-2);
  if (!loop.review || feedback.length > 0 || threads.length > 0 || ci || before?.loop !== loop.name) return undefined;
  if (before.result?.outcome !== "over_budget" || before.result.head !== startBeforeMerge(ledger)) return undefined;
  const earlier = { ...ledger, rounds: ledger.rounds.slice(0, -1) };
  if (!lacksReview(earlier, loop) || !isGreen(latestChecks(before))) return undefined;
  // The task may have been resumed in between, without enough budget.
  if (before.attempts.length === 0) return roundAwaitingReview(earlier, loop);
  return afterAttempt(earlier, loop)?.kind === "confirm" ? before : undefined;
}

function afterAttempt(ledger: Ledger, loop: Loop): Step | undefined {
  const round = currentRound(ledger);
  const { work, checks, closed } = round.attempts.at(-1) ?? {};
  if (!work || !isGreen(checks) || hasSkillsLeft(round, loop, work)) return undefined;
  const wasRed = !isGreen(round.baseline?.checks) || round.attempts.some(({ firstTests }) => firstTests);
  if (closed || wasRed) return { kind: "confirm" };
  // These checks were green before the agent began, so they cannot tell finished work from half of it.
  if (work.ending !== "finished" && !(work.ending === "failed" && work.changedFiles > 0)) return undefined;
  const isUnchanged = work.tree === round.baseline?.tree;
  return isUnchanged && needsChangeToPass(ledger, loop) ? { kind: "stop", ...NO_CHANGE } : { kind: "confirm" };
}

/** Whether the agent was stopped in the middle of its change. Without proof, green checks cannot tell how far it got. */
function mayBeUnfinished({ attempts }: Round): boolean {
  const { work, closed } = attempts.at(-1) ?? {};
  return !closed && (work?.ending === "failed" || work?.ending === "cut-off") && work.changedFiles > 0;
}

function afterConfirming(ledger: Ledger, loop: Loop, { holds, evidence }: Confirmation): Step | undefined {
  const round = currentRound(ledger);
  const checks = latestChecks(round);
  const review = checks.find(({ name }) => name === "review");
  if (review?.verdict === "error") return stop("check_error", `the review gave no verdict: ${review.note}`);
  if (!isGreen(checks)) return undefined;
  if (evidence && !evidence.provenBy && mayBeUnfinished(round) && !limitReached(ledger, loop)) return undefined;
  // The agent gets one more attempt to remove each kind of hold. A person decides if the hold remains, if the agent has
  // explained its test changes, or if no attempt is left. Some holds go straight to a person.
  const attempts = [...(roundAwaitingReview(ledger, loop)?.attempts ?? []), ...round.attempts];
  const told = (kind: string) =>
    attempts.slice(0, -1).some((earlier) => earlier.confirmation?.holds.some((hold) => hold.kind === kind));
  const explained = attempts.some(({ work }) => work?.testChanges);
  const toTell = holds.some(
    ({ kind }) => !isOnlyForPeople(kind) && !told(kind) && (!explained || kind === "ignored" || kind === "unproven"),
  );
  if (toTell && !limitReached(ledger, loop)) return undefined;
  if (round.kind === "work" && lacksReview(ledger, loop)) {
    const spent = spentBudget(ledger, loop.limits);
    return spent ? stop("over_budget", `the checks pass, but ${spent}, so the review has not run`) : { kind: "review" };
  }
  return holds.length > 0 ? stop("needs_approval", holds.map(({ text }) => text).join("; ")) : { kind: "pass" };
}
