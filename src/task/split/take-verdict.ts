import { writeCensus } from "../../guard/census.ts";
import type { Round } from "../../ledger/format.ts";
import { currentRound, hasPassed, latestChecks, reviewerApproved } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending, Outcome } from "../../model/outcome.ts";
import { activePlan, reopenBroken } from "../../round/items.ts";
import { isEarlierSkill } from "../../round/rules/step.ts";
import { listOf } from "../../text/format.ts";
import type { Job } from "../github/job.ts";
import type { Claim, Handover } from "../handover.ts";

export const NO_VERDICT: Ending = {
  outcome: "check_error",
  reason: "the verify job gave no verdict on this commit; see its log",
};

export const forbidden = (undone: string[]): Ending => ({
  outcome: "publish_error",
  reason: `the work job handed over changes that the guard forbids, which were undone: ${listOf(undone)}`,
});

export function isClaimOfSuccess(outcome: Outcome | undefined): boolean {
  return outcome === "passed" || outcome === "needs_approval" || outcome === "in_progress";
}

/** `round` is the ledger's own, since the claim could name any skill. */
export function needsVerifying(claim: Claim, round: Round, loop: Loop): boolean {
  const outcome = claim.round.result?.outcome;
  return isClaimOfSuccess(outcome) && !(outcome === "in_progress" && isEarlierSkill(round, loop));
}

/** Records what `verify` found, and returns its ending. Undefined unless that was for the same tree and rules. */
export async function takeVerdict(
  { repo }: Job,
  store: LedgerStore,
  loop: Loop,
  handover: Handover,
): Promise<Ending | undefined> {
  const { ledger } = store;
  const round = currentRound(ledger);
  const verdict = handover.readVerdict();
  const { result, baseline, rules } = verdict?.round ?? ({} as Partial<Round>);
  if (!result || verdict?.tree !== (await repo.objects.treeId(ledger.head)) || rules !== round.rules) return undefined;
  if (verdict.census) writeCensus(store, verdict.census);
  const checks = baseline?.checks ?? [];
  // The reviewer needs a model's key, so its verdict alone is the work job's word.
  const review = latestChecks(round).filter(({ name }) => name === "review");
  // The verdicts belong to the head, so to the last attempt, even if the claim gives that one no checks.
  round.baseline ??= baseline;
  const last = round.attempts.at(-1);
  Object.assign(last ?? round.baseline ?? {}, { checks: [...checks, ...review], confirmation: baseline?.confirmation });
  const plan = activePlan(ledger, loop);
  const reopened = plan ? reopenBroken(plan, checks) : [];
  if (last && reopened.length > 0) last.reopened = reopened;
  return { outcome: result.outcome, reason: result.reason };
}

/** The ending of a round with one work job. A claim of failure is taken as it is, and a pass only from `verify`. */
export async function believe(
  job: Job,
  store: LedgerStore,
  loop: Loop,
  claim: Claim,
  handover: Handover,
): Promise<Ending & { interrupted?: boolean }> {
  const { ledger } = store;
  const round = currentRound(ledger);
  if (!needsVerifying(claim, round, loop)) {
    const {
      outcome = "stopped",
      reason = "the work job ended early",
      interrupted,
    } = claim.round.result ?? { interrupted: true };
    const wrong = outcome === "idle" || (outcome === "no_change" && ledger.head !== round.start);
    return wrong
      ? { outcome: "failed", reason: "the work job's claim does not fit its commits" }
      : { outcome, reason: job.secrets.mask(reason), interrupted };
  }

  const verified = await takeVerdict(job, store, loop, handover);
  if (!verified) return NO_VERDICT;
  if (verified.outcome === "failed") return { outcome: "failed", reason: `in a fresh checkout, ${verified.reason}` };
  if (verified.outcome === "in_progress") return verified;
  const owesChange = ledger.task.text !== "" && loop.skills.length > 0 && !activePlan(ledger, loop);
  if (verified.outcome === "passed" && owesChange && ledger.head === ledger.task.start) {
    return { outcome: "no_change", reason: "the checks were green already, and the agent changed nothing" };
  }
  const unreviewed =
    loop.review &&
    round.kind === "work" &&
    ledger.head !== ledger.task.start &&
    !hasPassed(ledger, ledger.head) &&
    !reviewerApproved(round);
  return unreviewed ? { outcome: "failed", reason: "the reviewer did not approve" } : verified;
}
