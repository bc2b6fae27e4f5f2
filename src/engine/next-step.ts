import type { CheckResult, Ledger, Round } from "../ledger/format.ts";
import { countedAttempts, currentRound, hasPassed, latestChecks } from "../ledger/queries.ts";
import type { Limits } from "../model/loop.ts";
import type { Ending, Outcome } from "../model/outcome.ts";
import { count, listOf, oneLine } from "../model/text.ts";
import { isGreen, unmet } from "../model/verdict.ts";
import { overBudget } from "./budget.ts";
import { stallOf } from "./stall.ts";

export type Step = { kind: "attempt" } | { kind: "confirm" } | ({ kind: "stop" } & Ending);

const stop = (outcome: Outcome, reason: string): Step => ({ kind: "stop", outcome, reason });

/** What the round does now, given all that has happened. */
export function nextStep(ledger: Ledger, limits: Limits): Step {
  const round = currentRound(ledger);
  const last = round.attempts.at(-1);
  if (last?.work?.question) return stop("needs_input", last.work.question);
  return (
    (last ? afterAttempt(ledger, round) : afterBaseline(ledger, round)) ??
    limitReached(ledger, limits) ?? { kind: "attempt" }
  );
}

function afterBaseline(ledger: Ledger, round: Round): Step | undefined {
  const checks = latestChecks(round);
  const broken = checks.find((check) => check.required && check.verdict === "error" && !ranAtTheStart(ledger, check));
  if (broken) {
    const said = oneLine(broken.excerpt?.trim().split("\n").slice(1, 7).join(" ") ?? "", 300);
    return stop(
      "check_error",
      `${broken.name} could not run (${said || broken.note}); fix its command or what it needs`,
    );
  }
  const sinceLastPass = ledger.rounds.slice(
    ledger.rounds.findLastIndex(({ result }) => result?.outcome === "passed") + 1,
  );
  const asked = ledger.task.text !== "" || sinceLastPass.some(({ feedback }) => feedback.length > 0);
  if (asked || unmet(checks).length > 0) return undefined;
  return isGreen(checks)
    ? { kind: "confirm" }
    : stop("check_error", "every required check was skipped; change their conditions");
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
  const unjudged = round.start !== ledger.task.start && !hasPassed(ledger, round.start);
  return unjudged
    ? { kind: "confirm" }
    : stop("no_change", "the checks were green already, and the agent changed nothing");
}

function limitReached(ledger: Ledger, limits: Limits): Step | undefined {
  const round = currentRound(ledger);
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
  if (failing.length === 0 && !isGreen(latestChecks(round))) return "no required check ran";
  if (failing.length === 0) return `the agent did not finish${agent}`;
  return `${listOf(failing.map((check) => check.name))} still ${failing.length === 1 ? "fails" : "fail"}${agent}`;
}
