import { apply } from "../../ledger/apply.ts";
import type { Change } from "../../ledger/changes.ts";
import type { Ledger } from "../../ledger/format.ts";
import { currentRound, failsOnlyAsBefore, isAtLimit, latestChecks } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending } from "../../model/outcome.ts";
import { listOf } from "../../text/format.ts";
import { conclude } from "./conclude.ts";
import { settleItems } from "./items.ts";
import { matrixFailure, matrixProgress } from "./matrix.ts";
import { NO_CHANGE, NO_CHANGE_IN_PLAN, needsChangeToPass, planChangedNothing } from "./no-change.ts";
import { lacksReview } from "./review.ts";
import { afterEarlierSkill } from "./step.ts";
import {
  approvableFailure,
  needsVerifying,
  type Submission,
  successfulCandidates,
  type Verification,
} from "./submission.ts";

const NO_VERDICT = "the verify job gave no verdict on this commit; see its log";

/**
 * Decides how the round ends, for a single job and for a matrix. A reported failure is taken as it is. A pass, and the
 * closing of a matrix's item, need the verification. Only the reviewer's verdict is taken from the work job unchecked.
 */
export function accept(ledger: Ledger, loop: Loop, submission: Submission, verification?: Verification): Change[] {
  const verified = usableVerification(ledger, loop, submission, verification);
  const changes = verified?.changes ?? [];
  const updated = apply(ledger, ...changes);
  const failure = submission.undone.length === 0 ? approvableFailure(submission) : undefined;
  const ending = verified
    ? (failure ?? verifiedEnding(updated, loop, submission, verified.ending))
    : unverifiedEnding(ledger, loop, submission, failure);
  const resolved: Change[] = ending.outcome === "passed" ? [{ type: "conflicts-changed", paths: [] }] : [];
  const ended: Change = { type: "round-ended", conclusion: conclude(updated, loop, ending) };
  return [...changes, ...resolved, ...withoutUnreviewedOffer(updated, loop, ending, submission.tree), ended];
}

/** An approval must not stand in for the reviewer. Without its confirmation, a round at its limit cannot be approved. */
function withoutUnreviewedOffer(ledger: Ledger, loop: Loop, ending: Ending, tree: string): Change[] {
  const round = currentRound(ledger);
  const isUnreviewed = isAtLimit(ending) && failsOnlyAsBefore(round) && lacksReview(ledger, loop);
  return isUnreviewed ? [{ type: "head-checked", tree, checks: latestChecks(round) }] : [];
}

/** The verification's ending, with the changes that record it. Undefined unless it is for this tree and these rules. */
function usableVerification(
  ledger: Ledger,
  loop: Loop,
  submission: Submission,
  verification: Verification | undefined,
) {
  const round = currentRound(ledger);
  if (!verification || submission.undone.length > 0 || !needsVerifying(submission, round, loop)) return undefined;
  if (verification.by === "the-same-run") return { ending: verification.ending, changes: [] };

  const { tree, census = ledger.census } = verification;
  const { result, rules, baseline, refusedHosts } = verification.round;
  if (!result || tree !== submission.tree || rules !== round.rules) return undefined;
  const checks = baseline?.checks ?? [];
  // The verify job has no model key and cannot run the reviewer, so this one verdict is the work job's word.
  const review = latestChecks(round).filter(({ name }) => name === "review");
  const changes: Change[] = [
    { type: "census-changed", census },
    ...(refusedHosts ? [{ type: "hosts-refused", hosts: refusedHosts } as const] : []),
    { type: "head-checked", tree, checks: [...checks, ...review], confirmation: baseline?.confirmation },
    ...settleItems(ledger, loop, checks, result.outcome === "in_progress" ? successfulCandidates(submission) : []),
  ];
  return { ending: { outcome: result.outcome, reason: result.reason }, changes };
}

function verifiedEnding(ledger: Ledger, loop: Loop, submission: Submission, verified: Ending): Ending {
  const { outcome, reason } = verified;
  if (isMatrix(submission) && (outcome === "in_progress" || outcome === "failed"))
    return matrixProgress(ledger, submission, verified);
  if (outcome === "failed") return { outcome, reason: `in a fresh checkout, ${reason}` };
  if (outcome === "passed" && !submission.changed && planChangedNothing(ledger, loop)) return NO_CHANGE_IN_PLAN;
  return outcome === "passed" && !submission.changed && needsChangeToPass(ledger, loop) ? NO_CHANGE : verified;
}

/** None of these is a pass. `failure` is one that a person could have approved, had it been verified. */
function unverifiedEnding(ledger: Ledger, loop: Loop, submission: Submission, failure: Ending | undefined): Ending {
  if (failure) return { ...failure, reason: `${failure.reason}; nobody can approve this, since ${NO_VERDICT}` };
  const round = currentRound(ledger);
  const { candidates, undone, changed } = submission;
  if (undone.length > 0) {
    const reason = `the work job handed over changes that the guard forbids, which were undone: ${listOf(undone)}`;
    return { outcome: "publish_error", reason };
  }
  if (needsVerifying(submission, round, loop)) return { outcome: "check_error", reason: NO_VERDICT };
  if (successfulCandidates(submission).length > 0) return afterEarlierSkill(round, loop);
  if (isMatrix(submission)) return matrixFailure(ledger, candidates);

  const [only] = candidates;
  if (only?.state === "missing") {
    const reason = `the work job's hand-over ${only.problem}, so its cost is unknown, and all that was reserved for it counts against the budget; see its log`;
    return { outcome: "agent_error", reason };
  }
  if (!only?.ending) return { outcome: "stopped", reason: "the work job ended early", interrupted: true };
  const { outcome, reason, interrupted, notBefore } = only.ending;
  if (outcome === "idle" || (outcome === "no_change" && changed))
    return { outcome: "failed", reason: "the work job's claim does not fit its commits" };
  // A work job never reads the day's record, so it cannot know when there is room.
  return { outcome, reason, interrupted, notBefore: submission.from === "this-process" ? notBefore : undefined };
}

function isMatrix({ candidates }: Submission): boolean {
  return candidates.some(({ item }) => item > 0);
}
