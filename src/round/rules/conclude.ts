import type { Conclusion, Ledger } from "../../ledger/format.ts";
import {
  currentRound,
  failsOnlyAsBefore,
  isAtLimit,
  lastRoundWithAttempts,
  latestChecks,
  latestJudged,
  loopChecks,
} from "../../ledger/queries.ts";
import { spendOf } from "../../ledger/spend.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending } from "../../model/outcome.ts";
import { isBad } from "../../model/verdict.ts";
import { openItems, progressOf } from "../../plan/items.ts";
import { listOf } from "../../text/format.ts";
import { afterUpdate, onlyMergedIntoPass } from "./base-merge.ts";
import { limitThatRanOut, roundLimitBefore, spentBudget } from "./budget.ts";
import { activePlan } from "./items.ts";
import { isAskedForWork, NO_CHANGE } from "./no-change.ts";
import { lacksReview } from "./review.ts";
import { breaksRequireBranch } from "./stage.ts";

/** What a round's ending means for the task: whether it waits for a person, and which round follows. */
export function conclude(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  return afterUpdate(ledger, concludeByOutcome(ledger, loop, ending));
}

function concludeByOutcome(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  if (ending.interrupted) return ending;
  if (isAtLimit(ending) && failsOnlyAsBefore(currentRound(ledger)) && !lacksReview(ledger, loop)) {
    const holds = latestJudged(currentRound(ledger))?.confirmation?.holds ?? [];
    return {
      ...ending,
      reason: `${ending.reason}; a person may approve this: ${holds.map(({ text }) => text).join("; ")}`,
    };
  }
  switch (ending.outcome) {
    case "in_progress":
      return afterProgress(ledger, loop, ending);
    case "passed":
    case "needs_approval":
      return afterSuccess(ledger, loop, ending);
    case "max_attempts":
    case "stalled":
    case "failed":
      return afterFailure(ledger, loop, ending);
    case "timeout":
      return afterTimeout(ledger, loop, ending);
    case "over_budget":
      return { ...ending, limit: limitThatRanOut(ledger, loop.limits) };
    case "agent_error":
      // What was reserved for a lost work job may have used up the budget, and `/loop` alone would then not help.
      return spendOf(ledger.rounds).lostUsd > 0 && spentBudget(ledger, loop.limits)
        ? { ...ending, limit: limitThatRanOut(ledger, loop.limits) }
        : ending;
    default:
      return ending;
  }
}

function afterProgress(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  const round = currentRound(ledger);
  const before = ledger.rounds.at(-2)?.result;
  // Verifying a person's push does not move the task on. A task that was waiting for approval waits again.
  if (round.kind === "verify" && before?.outcome !== "needs_approval")
    return { ...ending, next: before?.next, blocked: before?.blocked };
  // The matrix jobs found the tree red and ran no agent. There is nothing to approve, and the skill is still to be done.
  if (round.items && !round.attempts.some(({ work }) => work))
    return goOn(ledger, loop, ending, { loop: loop.name, skill: round.skill });
  if (loop.humanGate) {
    const skill = (round.skill ?? 0) + 1;
    const next = { loop: loop.name, skill: skill < loop.skills.length ? skill : undefined };
    return { ...atHumanGate(loop, ending), next, partway: true };
  }
  return round.kind === "work" ? goOn(ledger, loop, ending, { loop: loop.name }) : ending;
}

function afterSuccess(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  if (lacksReview(ledger, loop))
    return { outcome: "failed", reason: "the checks pass, but the reviewer has not approved the agent's work" };
  if (ending.outcome === "passed" && onlyMergedIntoPass(ledger) && isAskedForWork(ledger, loop))
    return { ...NO_CHANGE, passesMerge: true };
  const optional = loopChecks(latestChecks(currentRound(ledger))).filter(({ required }) => !required);
  const warnings = loop.warnOnOptionalFailure ? optional.filter(isBad).map(({ name }) => name) : [];
  const warning = warnings.length > 0 ? ` (warning: optional ${listOf(warnings)} failed)` : "";
  const warned = { ...ending, reason: ending.reason + warning };
  const gated = ending.outcome === "passed" && waitsForPerson(ledger, loop) ? atHumanGate(loop, warned) : warned;
  const conclusion = chain(ledger, loop, gated, warning && loop.next.warning ? "warning" : "success");
  if (conclusion.next || conclusion.blocked || !ledger.plan || openItems(ledger.plan).length === 0) return conclusion;
  // Another loop's pass does not finish the plan.
  return { outcome: "in_progress", reason: `${ending.reason}, but only ${progressOf(ledger.plan)}` };
}

/** Whether the loop's human gate makes this pass wait, because no person has approved the agent's work yet. */
function waitsForPerson(ledger: Ledger, loop: Loop): boolean {
  const round = currentRound(ledger);
  if (!loop.humanGate) return false;
  // `validate` adds this check to a loop that has no required one. Only a person can judge such a loop.
  if (latestChecks(round).some(({ name }) => name === "human_gate")) return true;
  if (loop.skills.length === 0) return false;
  if (onlyMergedIntoPass(ledger)) return false;
  if (round.kind === "work") return ledger.head !== ledger.task.start;
  const sinceAgent = ledger.rounds.slice((lastRoundWithAttempts(ledger)?.number ?? 1) - 1);
  return !sinceAgent.some((other) => other.loop === loop.name && other.result?.outcome === "passed");
}

function atHumanGate({ name }: Loop, { reason }: Ending): Ending {
  return { outcome: "needs_approval", reason: `${reason}, and the loop ${name} waits for a person (human_gate)` };
}

function afterFailure(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  if (currentRound(ledger).kind !== "work") return ending;
  if (loop.next.failure) return chain(ledger, loop, ending, "failure");
  if (!loop.failureEndsTask) return ending;
  return { ...ending, reason: `${ending.reason}; that ends the task (failure_handling: fail)`, final: true };
}

function afterTimeout(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  const plan = activePlan(ledger, loop);
  if (!plan || openItems(plan).length === 0 || loop.onError === "stop") return ending;
  // With no attempt made, another round would only run out of time in the same place.
  if (currentRound(ledger).attempts.length === 0) return ending;
  return goOn(ledger, loop, { ...ending, reason: `${ending.reason}; ${progressOf(plan)}` }, { loop: loop.name });
}

/** Goes on with the loop that `on_complete` names, or says why that cannot start. */
function chain(ledger: Ledger, loop: Loop, ending: Ending, on: keyof Loop["next"]): Conclusion {
  const next = loop.next[on];
  if (!next) return ending;
  const wrongBranch = `it must start from the base branch, and this task is on ${ledger.task.branch}`;
  const obstacle = next.problem ?? (breaksRequireBranch(ledger, next) && wrongBranch);
  if (!obstacle) return goOn(ledger, loop, ending, { loop: next.name });
  const reason = `${ending.reason}; the loop ${next.name} cannot start: ${obstacle}`;
  if (!next.problem || on === "failure") return { ...ending, reason };
  // A loop that cannot be loaded may hold checks of its own, so the work has not passed yet.
  const outcome = ending.outcome === "passed" ? "in_progress" : ending.outcome;
  return { outcome, reason, blocked: { loop: next.name } };
}

/** Names the next round. If the task has no round left, that one waits until the limit is raised. */
function goOn(ledger: Ledger, { limits }: Loop, ending: Ending, next: NonNullable<Conclusion["next"]>): Conclusion {
  const limit = roundLimitBefore(ledger.rounds.length + 1, ledger, limits);
  // An approval comes first, and the round after it meets the limit by itself.
  if (!limit || ending.outcome === "needs_approval") return { ...ending, next };
  const reason = `${ending.reason}, but ${limit}, so the loop ${next.loop} does not start`;
  return { outcome: "over_budget", reason, limit: "rounds", blocked: next };
}
