import { isAncestor, mergeTrees } from "../../git/history.ts";
import type { FileClassifier } from "../../guard/file-kinds/classifier.ts";
import { adoptPeoplesEdits, recordEdits } from "../../guard/reference.ts";
import type { Ledger } from "../../ledger/format.ts";
import { baseOf, currentRound, hasPassed } from "../../ledger/queries.ts";
import { KEPT, type LedgerStore } from "../../ledger/store.ts";
import type { Ending } from "../../model/outcome.ts";
import { listOf } from "../../text/format.ts";
import { committerOf } from "./committer.ts";
import type { Job } from "./job.ts";

/** The commits that a round reads. */
export async function fetchWork({ remote }: Job, ledger: Ledger): Promise<void> {
  await remote.fetchCommits([ledger.head]);
  await remote.fetchCommits([ledger.task.start, baseOf(ledger)]);
}

/**
 * Brings into the ledger's head whatever people did to the branch: new commits are merged in, and a rewritten branch
 * is adopted as it is. Returns an ending if their commits conflict with ours.
 */
export async function followBranch(job: Job, store: LedgerStore): Promise<Ending | undefined> {
  const { repo, remote } = job;
  const { ledger } = store;
  const { task, published, head: ours } = ledger;
  const theirs = await remote.fetch(`refs/heads/${task.branch}`);
  const seen = published.branchAt;
  published.branchAt = theirs;
  if (!theirs || theirs === seen) return undefined;

  await remote.fetchCommits([ours]);
  const base = await remote.mergeBase(ours, theirs);
  const rewritten = !base || (!!seen && !(await isAncestor(repo, seen, theirs)));
  if (base === theirs && !rewritten) return undefined;
  // On a person's own pull request, work of ours that did not pass must not ride along with theirs.
  const unwanted = rewritten || base === ours || (task.kind === "pull" && !hasPassed(ledger, ours));
  const merge = unwanted ? undefined : await mergeTrees(repo, theirs, ours);
  if (merge?.conflicts.length === 0) {
    const message = "Merge new commits on the branch";
    ledger.head = await committerOf(job, task.id)({ tree: merge.tree, parents: [theirs, ours], message });
  } else {
    if (base !== ours && ours !== seen) await remote.push([{ ref: KEPT + ours, to: ours }]);
    ledger.head = theirs;
    // A merge of the base that never passed is not on a person's branch, so it goes with the rest of our work.
    if (task.kind === "pull" && !(await isAncestor(repo, baseOf(ledger), theirs))) {
      task.mergeBase = theirs;
      ledger.conflicts = [];
    }
  }
  await adoptPeoplesEdits(repo, store);
  if (!merge?.conflicts.length) return undefined;
  const reason = `New commits on ${task.branch} conflict with this round's work in ${listOf(merge.conflicts)}. The work is kept at ${KEPT}${ours}: merge it by hand, or have it redone.`;
  return { outcome: "needs_input", reason };
}

/** As `followBranch`, at a round's end. Work that had to give way must not be reported as done. */
export async function followBranchAfterRound(job: Job, store: LedgerStore): Promise<Ending | undefined> {
  const { ledger } = store;
  const { task, head: ours } = ledger;
  const { start, result } = currentRound(ledger);
  const clash = await followBranch(job, store);
  const wasGreen = result?.outcome === "passed" || result?.outcome === "needs_approval";
  if (clash || !wasGreen || ours === start || (await isAncestor(job.repo, ours, ledger.head))) return clash;
  await job.remote.push([{ ref: KEPT + ours, to: ours }]);
  const reason = `${task.branch} was changed during this round, and does not hold its work. The work is kept at ${KEPT}${ours}: merge it by hand, or have it redone.`;
  return { outcome: "needs_input", reason };
}

/**
 * Notes where the branch meets its base. If the two conflict and `judge` is given, merges the base with the conflict
 * markers in, for the agent to resolve. Returns those files, or an ending if the agent may not touch them.
 */
export async function followBase(
  job: Job,
  store: LedgerStore,
  judge: FileClassifier | undefined,
): Promise<string[] | Ending> {
  const { repo, remote } = job;
  const { ledger } = store;
  const { task, head: ours } = ledger;
  const tip = await remote.fetch(`refs/heads/${task.base}`);
  const base = tip && tip !== ours ? await remote.mergeBase(ours, tip) : undefined;
  if (!tip || !base) return [];
  if (task.kind !== "pull") task.mergeBase = base;
  if (!judge || base === tip || base === ours) return [];

  const { tree, conflicts } = await mergeTrees(repo, ours, tip);
  const barred = conflicts.filter((path) => judge.kindOf(path) === "protected");
  if (barred.length > 0) {
    return {
      outcome: "needs_input",
      reason: `The branch conflicts with ${task.base} in ${listOf(barred)}, which no agent may change. Merge ${task.base} by hand.`,
    };
  }
  if (conflicts.length === 0) return [];
  ledger.head = await committerOf(
    job,
    task.id,
  )({ tree, parents: [ours, tip], message: "Merge the base branch, with conflicts to resolve" });
  task.mergeBase = task.kind === "pull" ? ledger.head : tip;
  // For a test that conflicts, the base's version is the reference, whatever the agent makes of the markers.
  ledger.unapproved = ledger.unapproved.filter(({ path }) => !conflicts.includes(path));
  await adoptPeoplesEdits(repo, store);
  for (const path of conflicts) {
    recordEdits(store, judge, [
      { path, before: await repo.objects.entry(tip, path), after: await repo.objects.entry(ledger.head, path) },
    ]);
  }
  return conflicts;
}
