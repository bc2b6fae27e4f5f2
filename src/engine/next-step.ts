import type { CheckResult, Confirmation, Ledger, Round } from "../ledger/format.ts";
import { countedAttempts, currentRound, hasPassed, latestChecks, latestJudged } from "../ledger/queries.ts";
import type { Limits } from "../model/loop.ts";
import type { Ending, Outcome } from "../model/outcome.ts";
import { count, listOf, oneLine } from "../model/text.ts";
import { isGreen, unmet } from "../model/verdict.ts";
import { overBudget } from "./budget.ts";
import { stallOf } from "./stall.ts";

export type Step = { kind: "attempt" | "confirm" | "review" | "pass" } | ({ kind: "stop" } & Ending);

const stop = (outcome: Outcome, reason: string): Step => ({ kind: "stop", outcome, reason });

/** What the round does now, given all that has happened. */
export function nextStep(ledger: Ledger, limits: Limits, hasReviewer: boolean): Step {
  const round = currentRound(ledger);
  const last = round.attempts.at(-1);
  if (last?.work?.question) return stop("needs_input", last.work.question);
  const confirmation = latestJudged(round)?.confirmation;
  const step = confirmation
    ? afterConfirming(ledger, limits, confirmation, hasReviewer)
    : last
      ? afterAttempt(ledger, round)
      : afterBaseline(ledger, round);
  return step ?? limitReached(ledger, limits) ?? { kind: "attempt" };
}

function afterBaseline(ledger: Ledger, round: Round): Step | undefined {
  const checks = latestChecks(round);
  const broken = checks.find((check) => check.required && check.verdict === "error" && !ranAtTheStart(ledger, check));
  if (broken) {
    const said = oneLine(broken.excerpt?.trim().split("\n").slice(1, 7).join(" ") ?? "", 300);
    const fix = /Read-only file system|EROFS/.test(broken.excerpt ?? "")
      ? "the sandbox lets it write only the project and package caches; install that beforehand, or set sandbox: off"
      : "fix its command or what it needs";
    return stop("check_error", `${broken.name} could not run (${said || broken.note}); ${fix}`);
  }
  if (unmet(checks).length > 0 || (round.kind === "work" && isAsked(ledger))) return undefined;
  return isGreen(checks)
    ? { kind: "confirm" }
    : stop("check_error", "every required check was skipped; change their conditions");
}

/** Whether there is more to do than to make the checks pass. Feedback is owed until a round passes. */
function isAsked({ task, rounds }: Ledger): boolean {
  const lastPass = rounds.findLastIndex(({ kind, result }) => kind !== "verify" && result?.outcome === "passed");
  return task.text !== "" || rounds.slice(lastPass + 1).some(({ feedback, ci }) => feedback.length > 0 || ci);
}

/** If it did, the branch broke it since, and the agent may repair that. */
function ranAtTheStart(ledger: Ledger, { name }: CheckResult): boolean {
  const first = ledger.rounds.find((round) => round.start === ledger.task.start && round.baseline)?.baseline;
  const erred = first?.checks.some((check) => check.name === name && check.verdict === "error");
  return ledger.head !== ledger.task.start && !!first && !erred;
}

function afterAttempt(ledger: Ledger, round: Round): Step | undefined {
  const { work, checks } = round.attempts.at(-1) ?? {};
  if (!work || !isGreen(checks)) return undefined;
  if (!isGreen(round.baseline?.checks)) return { kind: "confirm" };
  // These checks were green before the agent began, so they cannot tell finished work from half of it.
  if (work.ending !== "finished" && !(work.ending === "failed" && work.changedFiles > 0)) return undefined;
  if (work.tree !== round.baseline?.tree) return { kind: "confirm" };
  const unjudged =
    (round.start !== ledger.task.start || ledger.task.kind === "pull") && !hasPassed(ledger, round.start);
  return unjudged
    ? { kind: "confirm" }
    : stop("no_change", "the checks were green already, and the agent changed nothing");
}

function afterConfirming(
  ledger: Ledger,
  limits: Limits,
  { holds }: Confirmation,
  hasReviewer: boolean,
): Step | undefined {
  const round = currentRound(ledger);
  const checks = latestChecks(round);
  const review = checks.find(({ name }) => name === "review");
  if (review?.verdict === "error") return stop("check_error", `the review gave no verdict: ${review.note}`);
  if (!isGreen(checks)) return undefined;
  // The agent is told once. If it keeps the edit, has said why, or gets no further attempt, a person decides.
  const told = (kind: string) =>
    round.attempts.slice(0, -1).some((earlier) => earlier.confirmation?.holds.some((hold) => hold.kind === kind));
  const explained = round.attempts.some(({ work }) => work?.testChanges);
  const toTell = holds.some(({ kind }) => kind !== "rules" && !told(kind) && (kind === "ignored" || !explained));
  if (toTell && !limitReached(ledger, limits)) return undefined;
  if (hasReviewer && !review && ledger.head !== ledger.task.start) return { kind: "review" };
  return holds.length > 0 ? stop("needs_approval", holds.map(({ text }) => text).join("; ")) : { kind: "pass" };
}

function limitReached(ledger: Ledger, limits: Limits): Step | undefined {
  const round = currentRound(ledger);
  if (round.kind !== "work") return stop("failed", whatIsWrong(round).replace(" still ", " "));
  const spent = overBudget(ledger, limits);
  if (spent) return stop("over_budget", spent);
  if (countedAttempts(round).length >= limits.attempts) {
    return stop("max_attempts", `${whatIsWrong(round)}, and the limit is ${count(limits.attempts, "attempt")}`);
  }
  const stall = stallOf(round, limits);
  return stall ? stop("stalled", `${stall}, and ${whatIsWrong(round)}`) : undefined;
}

function whatIsWrong(round: Round): string {
  const failing = unmet(latestChecks(round)).filter((check) => check.verdict !== "blocked");
  const complaint = round.attempts.at(-1)?.work?.complaint;
  const agent = complaint ? ` (the agent ${complaint})` : "";
  if (failing.length === 0)
    return isGreen(latestChecks(round)) ? `the agent did not finish${agent}` : "no required check ran";
  return `the ${failing.length === 1 ? "check" : "checks"} ${listOf(failing.map((check) => check.name))} still ${failing.length === 1 ? "fails" : "fail"}${agent}`;
}
