import type { CheckResult, Confirmation, Ledger, Round } from "../../ledger/format.ts";
import { currentRound, hasPassed, latestChecks, latestJudged } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import { isGreen, unmet } from "../../model/verdict.ts";
import { openItems } from "../../plan/items.ts";
import { oneLine } from "../../text/format.ts";
import { activePlan } from "../items.ts";
import { planStep } from "./plan-step.ts";
import { isEarlierSkill, limitReached, mayAttempt, type Step, stop } from "./step.ts";

/** What the round does now, given all that has happened. */
export function nextStep(
  ledger: Ledger,
  loop: Loop,
  { hasReviewer, share }: { hasReviewer: boolean; share?: number },
): Step {
  const round = currentRound(ledger);
  const last = round.attempts.at(-1);
  if (last?.work?.question) return stop("needs_input", last.work.question);
  const cannotRun = last ? undefined : checkError(ledger, round);
  if (cannotRun) return cannotRun;

  const skill = round.skill ?? 0;
  if (isEarlierSkill(round, loop) && (last?.work?.ending === "finished" || round.kind === "verify")) {
    return stop("in_progress", `the loop has got as far as its skill ${loop.skills[skill]?.name}`);
  }
  const plan = activePlan(ledger, loop);
  if (plan && (openItems(plan).length > 0 || share)) return planStep(ledger, plan, loop, share);

  const confirmation = latestJudged(round)?.confirmation;
  const step = confirmation
    ? afterConfirming(ledger, loop, confirmation, hasReviewer)
    : last
      ? afterAttempt(ledger, loop)
      : afterBaseline(ledger, loop);
  return step ?? limitReached(ledger, loop) ?? { kind: "attempt" };
}

function checkError(ledger: Ledger, round: Round): Step | undefined {
  const checks = latestChecks(round);
  const broken = checks.find((check) => check.required && check.verdict === "error" && !ranAtTheStart(ledger, check));
  if (broken) {
    const said = oneLine(broken.excerpt?.trim().split("\n").slice(1, 7).join(" ") ?? "", 300);
    const fix = /Read-only file system|EROFS/.test(broken.excerpt ?? "")
      ? "the sandbox lets it write only the project and package caches; install that beforehand, or set sandbox: off"
      : "fix its command or what it needs";
    return stop("check_error", `${broken.name} could not run (${said || broken.note}); ${fix}`);
  }
  return undefined;
}

function afterBaseline(ledger: Ledger, loop: Loop): Step | undefined {
  const round = currentRound(ledger);
  const checks = latestChecks(round);
  if (unmet(checks).length > 0 || (mayAttempt(round, loop) && isAsked(ledger, loop))) return undefined;
  return isGreen(checks)
    ? { kind: "confirm" }
    : stop("check_error", "every required check was skipped; change their conditions");
}

/** Whether there is more to do than to make the checks pass. Feedback is owed until a round passes. */
function isAsked(ledger: Ledger, loop: Loop): boolean {
  const { task, rounds } = ledger;
  const lastPass = rounds.findLastIndex(({ kind, result }) => kind !== "verify" && result?.outcome === "passed");
  // A plan that is done stands for the task's text, and for the feedback that its items were given.
  const lastClosing = rounds.findLastIndex(({ attempts }) => attempts.some(({ closed }) => closed));
  const since = rounds.slice(Math.max(lastPass, lastClosing) + 1);
  if (since.some(({ feedback, ci }) => feedback.length > 0 || ci)) return true;
  return !activePlan(ledger, loop) && (task.text !== "" || loop.skills.some(({ name }) => name !== "implement"));
}

/** If it did, the branch broke it since, and the agent may repair that. */
function ranAtTheStart(ledger: Ledger, { name }: CheckResult): boolean {
  const first = ledger.rounds.find((round) => round.start === ledger.task.start && round.baseline)?.baseline;
  const erred = first?.checks.some((check) => check.name === name && check.verdict === "error");
  return ledger.head !== ledger.task.start && !!first && !erred;
}

function afterAttempt(ledger: Ledger, loop: Loop): Step | undefined {
  const round = currentRound(ledger);
  const { work, checks, closed } = round.attempts.at(-1) ?? {};
  if (!work || !isGreen(checks)) return undefined;
  if (isEarlierSkill(round, loop)) return undefined;
  // The skills after the one that was cut off have not run.
  if (work.ending === "cut-off" && !loop.humanGate && loop.skills.length > 1) return undefined;
  if (closed || !isGreen(round.baseline?.checks)) return { kind: "confirm" };
  // These checks were green before the agent began, so they cannot tell finished work from half of it.
  if (work.ending !== "finished" && !(work.ending === "failed" && work.changedFiles > 0)) return undefined;
  if (work.tree !== round.baseline?.tree) return { kind: "confirm" };
  const unjudged =
    (round.start !== ledger.task.start || ledger.task.kind === "pull") && !hasPassed(ledger, round.start);
  return unjudged
    ? { kind: "confirm" }
    : stop("no_change", "the checks were green already, and the agent changed nothing");
}

function afterConfirming(ledger: Ledger, loop: Loop, { holds }: Confirmation, hasReviewer: boolean): Step | undefined {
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
  if (toTell && !limitReached(ledger, loop)) return undefined;
  if (hasReviewer && !review && ledger.head !== ledger.task.start) return { kind: "review" };
  return holds.length > 0 ? stop("needs_approval", holds.map(({ text }) => text).join("; ")) : { kind: "pass" };
}
