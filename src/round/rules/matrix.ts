import type { Ledger } from "../../ledger/format.ts";
import { currentRound } from "../../ledger/queries.ts";
import { type Ending, reportsSuccess } from "../../model/outcome.ts";
import { progressOf } from "../../plan/items.ts";
import { listOf } from "../../text/format.ts";
import { type Candidate, type Submission, successfulCandidates } from "./submission.ts";

// How `accept` sums up the items of a matrix in one ending.

/** After the merged items were verified. The ledger has those that passed as closed. */
export function matrixProgress(ledger: Ledger, submission: Submission, verified: Ending): Ending {
  const mergedTreePasses = verified.outcome === "in_progress";
  const open = submission.candidates.filter(
    ({ item }) => !currentRound(ledger).attempts.some((attempt) => attempt.item === item && attempt.closed),
  );
  if (open.length === submission.candidates.length && !submission.changed) {
    const items = listOf(successfulCandidates(submission).map(({ item }) => `item ${item}`));
    return {
      outcome: "failed",
      reason: `in a fresh checkout, ${mergedTreePasses ? `${items} did not pass` : verified.reason}`,
    };
  }
  const repair = mergedTreePasses ? [] : [`with the items merged, ${verified.reason}, so a repair comes next`];
  const notes = open.filter(({ state }) => mergedTreePasses || state !== "merged").map(whyOpen);
  return inProgress(ledger, [...repair, ...notes]);
}

/** When no item was merged. A question outranks other failures, since a person can answer it. */
export function matrixFailure(ledger: Ledger, candidates: Candidate[]): Ending {
  if (candidates.some((candidate) => candidate.state === "not-merged" && candidate.foundTreeRed))
    return inProgress(ledger, ["the checks fail already, so a repair comes first"]);
  const failures = candidates.map(failureOf);
  const decisive = failures.find(({ outcome }) => outcome === "needs_input") ?? failures[0];
  return { outcome: decisive?.outcome ?? "failed", reason: failures.map(({ reason }) => reason).join("; ") };
}

function failureOf(candidate: Candidate): Ending {
  if (candidate.state === "missing" || !candidate.ending) return { outcome: "agent_error", reason: whyOpen(candidate) };
  const { outcome, reason } = candidate.ending;
  const namesNoFailure = reportsSuccess(outcome) || outcome === "idle" || outcome === "no_change";
  return namesNoFailure
    ? { outcome: "failed", reason: whyOpen(candidate) }
    : { outcome, reason: `item ${candidate.item}: ${reason}` };
}

function whyOpen(candidate: Candidate): string {
  const { item } = candidate;
  if (candidate.state === "missing")
    return `item ${item}'s hand-over ${candidate.problem}, so its cost is unknown, and its whole share counts against the budget`;
  if (candidate.state === "merged") return `item ${item} did not pass on the merged tree`;
  const { conflicts, keptAt } = candidate;
  const why = conflicts.length > 0 ? `conflicts in ${listOf(conflicts)}` : "was not closed by its job";
  return `item ${item} ${why}${keptAt ? ` (kept at ${keptAt})` : ""}`;
}

function inProgress({ plan }: Ledger, notes: string[]): Ending {
  return { outcome: "in_progress", reason: [...(plan ? [progressOf(plan)] : []), ...notes].join("; ") };
}
