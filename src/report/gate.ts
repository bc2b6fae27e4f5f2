import type { Gate } from "../github/checks.ts";
import type { Ledger, Round, RoundResult } from "../ledger/format.ts";
import {
  commitsMadeIn,
  currentRound,
  hasChangedFiles,
  lastChecksOn,
  latestJudged,
  pendingStage,
  standingPass,
  undisputedPass,
} from "../ledger/queries.ts";
import { isFailure } from "../model/outcome.ts";
import type { Ci } from "../model/timeline.ts";
import { isGreen, unmet } from "../model/verdict.ts";
import { listOf, oneLine } from "../text/format.ts";
import { evidenceTitle } from "./evidence.ts";

// The gate is the commit status that guards the merge. It describes the commit that it stands on, and not the round.

/** The gate of the branch's tip. While a round runs or waits for a person, it keeps the branch from being merged. */
export function gateOf(ledger: Ledger, commit: string): Gate {
  const round = currentRound(ledger);
  const { result } = round;
  if (!result) return { state: "pending", description: "A round is running" };
  if (ledger.hosted?.mergedHead) return gateByVerdicts(ledger, commit);
  if (result.head !== ledger.head) return { state: "pending", description: "New commits are to be verified" };
  const passed = standingPass(ledger, commit);
  if (passed) return { state: "success", description: describe(result, passed) };
  if (!isFailure(result.outcome))
    return { state: "pending", description: describe(result, result.outcome === "passed" ? round : undefined) };
  const { state, description } = gateByVerdicts(ledger, commit);
  if (state === "failure" && commit === result.head) return { state, description: describe(result) };
  // The next stage may change the branch at any moment.
  const waits = state === "success" && !!pendingStage(ledger);
  return {
    state: waits ? "pending" : state,
    description: `${description}. Round ${round.number}, ${describe(result)}`,
  };
}

/** The gate of a commit that is or was the branch's tip, by what has run on it. */
export function gateByVerdicts(ledger: Ledger, commit: string): Gate {
  const { rounds } = ledger;
  const passed = undisputedPass(ledger, commit);
  if (passed)
    return { state: "success", description: `${evidenceOf(passed)}this commit passed in round ${passed.number}` };

  const checks = lastChecksOn(ledger, commit) ?? [];
  // A check that cannot run at all says nothing about the commit.
  const failed = unmet(checks).filter(({ verdict, runsOnBase }) => verdict === "failed" || runsOnBase);
  if (failed.length > 0)
    return { state: "failure", description: `This commit fails ${listOf(failed.map(({ name }) => name))}` };

  const ended = rounds.findLast(({ result }) => result?.head === commit);
  if (ended?.result && failsItsCommit(ended, commit)) return { state: "failure", description: describe(ended.result) };
  return isAuthorsOwn(ledger, commit)
    ? { state: "success", description: "This commit is as its author pushed it" }
    : { state: "pending", description: "This commit has not passed" };
}

/** Whether the round's failure is about the commit that it ended on: one that it only verified, or that its agent made. */
function failsItsCommit(round: Round, commit: string): boolean {
  const { kind, result } = round;
  // A stop says nothing about the commit that the agent had got to.
  if (!result || !isFailure(result.outcome) || result.outcome === "stopped") return false;
  if (kind === "verify") return result.outcome === "failed" && round.start === commit;
  return commitsMadeIn(round).includes(commit);
}

/** Whether the commit is a person's on their own pull request, which needed no pass before it became a task. */
function isAuthorsOwn({ task, rounds }: Ledger, commit: string): boolean {
  const wasHeld = rounds.some(({ result }) => result?.head === commit && result.outcome === "needs_approval");
  if (task.kind !== "pull" || wasHeld) return false;
  if (commit === task.start) return true;
  // A later push must be green. And it must not follow work that never passed, since they may have pulled that in.
  const checkedIn = rounds.findIndex(({ start, baseline }) => start === commit && isGreen(baseline?.checks));
  return checkedIn >= 0 && !hasUnpassedWork(rounds.slice(0, checkedIn));
}

function hasUnpassedWork(rounds: readonly Round[]): boolean {
  const lastPass = rounds.findLastIndex(({ result }) => result?.outcome === "passed");
  return rounds.slice(lastPass + 1).some(hasChangedFiles);
}

/** GitHub cuts a description short, so the evidence comes first. */
function describe({ outcome, reason }: RoundResult, passed?: Round): string {
  return oneLine(`${passed ? evidenceOf(passed) : ""}${outcome.replace("_", " ")}: ${reason}`);
}

function evidenceOf(round: Round): string {
  const confirmation = latestJudged(round)?.confirmation;
  return confirmation ? `${evidenceTitle(confirmation)}; ` : "";
}

export const NO_TASK_GATE: Gate = { state: "success", description: "This pull request is no task of untilgreen" };

/**
 * Whether the commit has no gate status yet. An existing one must never be overwritten: statuses belong to commits, so
 * anyone could otherwise turn a failing commit green by opening a second pull request for it.
 */
export function lacksGate(commit: string, ci: Ci | undefined): boolean {
  return ci?.commit === commit && !ci.gate;
}
