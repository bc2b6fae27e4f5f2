import type { Committer } from "../../git/objects.ts";
import { KEPT } from "../../git/own-refs.ts";
import type { Guard } from "../../guard/guard-tree.ts";
import type { Attempt, CheckResult, Round } from "../../ledger/format.ts";
import { currentRound, failsOnlyAsBefore, latestChecks, loopChecks } from "../../ledger/queries.ts";
import { isGreen } from "../../model/verdict.ts";
import { classifierFor } from "../../round/classifier.ts";
import { chargeSilentJob } from "../../round/rules/budget.ts";
import { isBeforeLastSkill } from "../../round/rules/step.ts";
import type { Candidate, Submission } from "../../round/rules/submission.ts";
import type { Handover, WorkReport } from "../handover.ts";
import type { Order } from "../host.ts";
import { headOfRound } from "../work.ts";
import { adoptAttempts } from "./adopt-attempts.ts";
import { rebaseAttempts } from "./rebase-attempts.ts";
import { shareUsd } from "./shares.ts";

type Collected = Pick<Submission, "candidates" | "undone">;

/** Takes the work jobs' attempts into the round. The verify and publish jobs each do this, and arrive at the same tree. */
export async function collectWork({ store, loop }: Order, handover: Handover, commit: Committer): Promise<Submission> {
  const guard = { store, loop, classifier: await classifierFor(store, loop) };
  const { items } = currentRound(store.ledger);
  const collect = items && !(await ranWithoutMatrix(guard, handover, items)) ? collectMatrix : collectSingleJob;
  const collected = await collect(guard, handover, commit);
  store.record({ type: "reservation-released" });
  return { from: "hand-over", ...collected, ...(await headOfRound(store)) };
}

/** A workflow with no matrix runs one work job, which refuses to start when the round has items. */
async function ranWithoutMatrix({ store }: Guard, handover: Handover, items: readonly number[]): Promise<boolean> {
  if (items.some((item) => handover.hasWork(item))) return false;
  const report = await handover.readWork(store.repo, 0);
  return "round" in report && report.round.result?.outcome === "agent_error";
}

async function collectSingleJob(guard: Guard, handover: Handover, commit: Committer): Promise<Collected> {
  const round = currentRound(guard.store.ledger);
  const report = await handover.readWork(guard.store.repo, 0);
  if ("problem" in report) {
    guard.store.record(...chargeSilentJob(round.reservedUsd));
    return { candidates: [{ item: 0, state: "missing", ...report }], undone: [] };
  }
  // The job cannot change an attempt that the ledger has already, except to complete a last one that has no verdicts.
  const { attempts } = report.round;
  const resumed = round.attempts.at(-1)?.checks ? undefined : attempts[round.attempts.length - 1];
  const undone = await adoptAttempts(guard, commit, report, attempts.slice(round.attempts.length), resumed);
  const { result: ending } = report.round;
  return {
    candidates: [{ item: 0, state: "merged", ending, failsOnlyAsBefore: failsOnlyAsBefore(report.round) }],
    undone,
  };
}

/** Merges the finished items in their order. The other jobs' attempts are recorded too, but not put on the branch. */
async function collectMatrix(guard: Guard, handover: Handover, commit: Committer): Promise<Collected> {
  const { store, loop } = guard;
  const { repo, ledger } = store;
  const round = currentRound(ledger);
  const base = await repo.objects.treeId(ledger.head);
  const candidates: Candidate[] = [];
  const toMerge: { report: WorkReport; attempts: Attempt[]; tree: string }[] = [];
  let redBaseline: readonly CheckResult[] | undefined;

  for (const item of round.items ?? []) {
    const report = await handover.readWork(repo, item);
    if ("problem" in report) {
      store.record(...chargeSilentJob(shareUsd(round), item));
      candidates.push({ item, state: "missing", ...report });
      continue;
    }
    const ending = report.round.result;
    const attempts = report.round.attempts.slice(round.attempts.length).map((attempt) => ({ ...attempt, item }));
    const { work, closed } = attempts.at(-1) ?? {};
    const isDone = work && (isBeforeLastSkill(round, loop) ? ending?.outcome === "in_progress" : closed);
    const rebased = isDone ? await rebaseAttempts(repo, base, toMerge.at(-1)?.tree ?? base, attempts) : undefined;
    if (rebased?.conflicts.length === 0) {
      toMerge.push({ report, ...rebased });
      // Record the tree from before this change. If the item stays open, a later job can then close it with no new change.
      store.record({ type: "item-started", item, startTree: base });
      candidates.push({ item, state: "merged", ending, work });
      continue;
    }
    await adoptAttempts(guard, commit, report, attempts);
    const keptAt = store.ledger.head === ledger.head ? undefined : KEPT + store.ledger.head;
    store.record(
      { type: "head-moved", head: ledger.head },
      { type: "unapproved-edits-changed", edits: ledger.unapproved },
    );
    const foundTreeRed = attempts.length === 0 && endedOnRedBaseline(report.round);
    if (foundTreeRed) redBaseline ??= latestChecks(report.round);
    candidates.push({ item, state: "not-merged", ending, conflicts: rebased?.conflicts ?? [], keptAt, foundTreeRed });
  }

  // The merged attempts come last, so that the round's last attempt is the head's.
  const undone: string[] = [];
  for (const { report, attempts } of toMerge) undone.push(...(await adoptAttempts(guard, commit, report, attempts)));
  // Jobs may disagree about a flaky baseline. A red one must stand, so that the next round repairs the tree.
  if (redBaseline) store.record({ type: "baseline-adopted", baseline: { tree: base, checks: redBaseline } });
  return { candidates, undone };
}

function endedOnRedBaseline(round: Round): boolean {
  return round.result?.outcome === "in_progress" && !isGreen(loopChecks(latestChecks(round)));
}
