import type { Ledger, RoundResult } from "../../ledger/format.ts";
import { currentRound, latestChecks, loopChecks, reviewerApproved } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending } from "../../model/outcome.ts";
import { isBad } from "../../model/verdict.ts";
import { openItems } from "../../plan/items.ts";
import { count, listOf } from "../../text/format.ts";
import { activePlan } from "../items.ts";
import { progressOf } from "./plan-step.ts";

export type Conclusion = Omit<RoundResult, "head" | "endedAt">;

/** What a round's ending means for the task: a gate to wait at, and the round that follows. The runner decides, never a model. */
export function conclude(ledger: Ledger, loop: Loop, ending: Ending & { interrupted?: boolean }): Conclusion {
  if (ending.interrupted) return ending;
  switch (ending.outcome) {
    case "in_progress":
      return partway(ledger, loop, ending);
    case "passed":
    case "needs_approval":
      return succeeded(ledger, loop, ending);
    case "max_attempts":
    case "stalled":
    case "failed":
      if (currentRound(ledger).kind !== "work") return ending;
      if (loop.next.failure) return chain(ledger, loop, ending, "failure");
      return loop.failureEndsTask
        ? { ...ending, reason: `${ending.reason}; that ends the task (failure_handling: fail)`, final: true }
        : ending;
    case "timeout":
      return outOfTime(ledger, loop, ending);
    default:
      return ending;
  }
}

function partway(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  const round = currentRound(ledger);
  const before = ledger.rounds.at(-2)?.result;
  // A person's push changes nothing about where the task stands, unless it was waiting at a gate, which it still is.
  if (round.kind === "verify" && before?.outcome !== "needs_approval") return { ...ending, next: before?.next };
  const skill = (round.skill ?? 0) + 1;
  if (loop.humanGate) {
    const next = { loop: loop.name, skill: skill < loop.skills.length ? skill : undefined };
    return {
      outcome: "needs_approval",
      reason: `${ending.reason}, and the loop ${loop.name} waits for a person (human_gate)`,
      next,
      partway: true,
    };
  }
  return round.kind === "work" ? within(ledger, loop, ending, loop.name) : ending;
}

function succeeded(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  const round = currentRound(ledger);
  if (round.kind === "verify" && lacksReview(ledger, loop)) {
    return { outcome: "failed", reason: "the checks pass, but the reviewer has not approved the agent's work" };
  }
  const checks = loopChecks(latestChecks(round));
  const warnings = loop.warnOnOptionalFailure
    ? checks.filter((check) => !check.required && isBad(check)).map(({ name }) => name)
    : [];
  const warned =
    warnings.length > 0
      ? { ...ending, reason: `${ending.reason} (warning: optional ${listOf(warnings)} failed)` }
      : ending;

  const sinceAgent = ledger.rounds.slice(
    Math.max(
      0,
      ledger.rounds.findLastIndex(({ attempts }) => attempts.length > 0),
    ),
  );
  const wasLetThrough = sinceAgent.some((other) => other.loop === loop.name && other.result?.outcome === "passed");
  const agentRan =
    round.kind === "work"
      ? loop.skills.length > 0 && ledger.head !== ledger.task.start
      : !wasLetThrough && loop.skills.length > 0;
  const waits = loop.humanGate && (agentRan || checks.some(({ name }) => name === "human_gate"));
  const gated: Ending =
    waits && ending.outcome === "passed"
      ? {
          outcome: "needs_approval",
          reason: `${warned.reason}, and the loop ${loop.name} waits for a person (human_gate)`,
        }
      : warned;
  const conclusion = chain(ledger, loop, gated, warnings.length > 0 && loop.next.warning ? "warning" : "success");
  if (conclusion.next || !ledger.plan || openItems(ledger.plan).length === 0) return conclusion;
  // Another loop's pass does not finish the plan.
  return { outcome: "in_progress", reason: `${ending.reason}, but only ${progressOf(ledger.plan)}` };
}

/** Verifying a person's push runs no reviewer, so the push must not carry work past one. */
function lacksReview({ rounds }: Ledger, loop: Loop): boolean {
  const worked = rounds.findLast((round) => round.loop === loop.name && round.attempts.length > 0);
  return !!loop.review && !!worked && !rounds.slice(worked.number - 1).some(reviewerApproved);
}

/** A chain that cannot go on reports its own outcome, with the reason. */
function chain(ledger: Ledger, loop: Loop, ending: Ending, on: keyof Loop["next"]): Conclusion {
  const next = loop.next[on];
  if (!next) return ending;
  const onBranch = next.requiresBase && (ledger.head !== ledger.task.start || ledger.task.kind === "pull");
  const obstacle =
    next.problem ?? (onBranch && `it must start from the base branch, and this task is on ${ledger.task.branch}`);
  return obstacle
    ? { ...ending, reason: `${ending.reason}; the loop ${next.name} cannot start: ${obstacle}` }
    : within(ledger, loop, ending, next.name);
}

function outOfTime(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  const plan = activePlan(ledger, loop);
  const round = currentRound(ledger);
  // With no attempt made, another round would only run out of time in the same place.
  if (!plan || openItems(plan).length === 0 || round.attempts.length === 0 || loop.onError === "stop") return ending;
  return within(ledger, loop, { ...ending, reason: `${ending.reason}; ${progressOf(plan)}` }, loop.name);
}

/** Goes on with the loop `name`, if the task has a round left. That also bounds a chain that circles without any agent. */
function within({ rounds }: Ledger, { limits }: Loop, ending: Ending, name: string): Conclusion {
  const used = rounds.filter(
    ({ kind, attempts }, at) => kind === "work" && (attempts.length > 0 || rounds[at - 1]?.result?.next),
  ).length;
  if (used < limits.rounds) return { ...ending, next: { loop: name } };
  return {
    outcome: "over_budget",
    reason: `${ending.reason}, but the task has had its ${count(limits.rounds, "round")} (limits.rounds), so the loop ${name} does not start`,
  };
}
