import { changesBetween, isAncestor, mergeTrees } from "../../../git/history.ts";
import type { Committer } from "../../../git/objects.ts";
import type { Remote } from "../../../git/remote.ts";
import type { Repository } from "../../../git/repository.ts";
import { adoptBaseMerge, type BaseMerge } from "../../../guard/merged-base.ts";
import { adoptPeoplesEdits } from "../../../guard/peoples-edits.ts";
import type { Change } from "../../../ledger/changes.ts";
import { baseOf } from "../../../ledger/queries.ts";
import type { RemoteLedgerStore } from "../../../ledger/remote-store.ts";
import { UsageError } from "../../../model/errors.ts";
import type { Loop } from "../../../model/loop.ts";
import { classifierFor } from "../../../round/classifier.ts";
import { listOf } from "../../../text/format.ts";

export async function tipOf(remote: Remote, branch: string): Promise<string> {
  const tip = await remote.fetch(`refs/heads/${branch}`);
  if (!tip) throw new UsageError(`the base branch ${branch} does not exist or has no commit; push it first`);
  return tip;
}

/** Where the commit meets the base branch. Undefined if that is gone, or has another history. */
async function meetBase(remote: Remote, ours: string, base: string): Promise<BaseMerge | undefined> {
  const tip = await remote.fetch(`refs/heads/${base}`);
  const mergeBase = tip && (await remote.mergeBase(ours, tip));
  return tip && mergeBase ? { ours, tip, mergeBase } : undefined;
}

export async function conflictsWithBase(repo: Repository, remote: Remote, commit: string, base: string) {
  const met = await meetBase(remote, commit, base);
  return !!met && met.mergeBase !== met.tip && (await mergeTrees(repo, commit, met.tip)).conflicts.length > 0;
}

export interface MergeWanted {
  /** "always" is for our own branches. It goes without a merge that GitHub would refuse, where "asked" says so. */
  when: "never" | "on-conflict" | "always" | "asked";
  /** Whether an agent follows, which can resolve conflicts. */
  hasAgent: boolean;
}

/** What kept the base from being merged, with the fix. */
export interface MergeObstacle {
  reason: string;
  /** Whether an agent could resolve it. */
  isConflict?: boolean;
}

/** Notes where the branch meets its base, and merges the base if that is wanted. Conflicts stay in as markers. */
export async function followBase(
  store: RemoteLedgerStore,
  loop: Loop,
  commit: Committer,
  { when, hasAgent }: MergeWanted,
): Promise<MergeObstacle | undefined> {
  const { repo, remote } = store;
  const { task, head: ours, published } = store.ledger;
  const isOurs = task.kind !== "pull";
  if (isOurs && ours === task.start && !published.branchAt) return startFrom(store, await tipOf(remote, task.base));
  const met = await meetBase(remote, ours, task.base);
  if (!met) return undefined;
  const { tip, mergeBase } = met;
  if (isOurs && mergeBase === ours && when !== "never") return startFrom(store, tip);
  // If people have merged the base themselves, its commits must not count as the task's change either.
  if (isOurs) store.record({ type: "task-updated", task: { mergeBase } });
  else if (!(await isAncestor(repo, mergeBase, baseOf(store.ledger))))
    store.record({ type: "task-updated", task: { mergeBase: published.branchAt } });
  if (when === "never" || mergeBase === tip) return undefined;

  const { tree, conflicts } = await mergeTrees(repo, ours, tip);
  if (conflicts.length === 0 && when === "on-conflict") return undefined;
  const classifier = await classifierFor(store, loop);
  const byHand = `Merge ${task.base} by hand.`;
  const barred = conflicts.filter((path) => classifier.kindOf(path) === "protected");
  if (barred.length > 0)
    return {
      reason: `The branch conflicts with ${task.base} in ${listOf(barred)}, which no agent may change. ${byHand}`,
    };
  const workflows = await newWorkflowsIn(repo, tree, met);
  if (workflows.length > 0) {
    const reason = `Both the branch and ${task.base} have changed ${listOf(workflows)}, and GitHub lets no job push a new version of a workflow. ${byHand}`;
    return when === "always" && conflicts.length === 0 ? undefined : { reason };
  }
  if (conflicts.length > 0 && !hasAgent) {
    const reason = `The branch conflicts with ${task.base} in ${listOf(conflicts)}. Comment /loop update to have the agent resolve that.`;
    return { reason, isConflict: true };
  }

  const message = `Merge ${task.base}${conflicts.length > 0 ? ", with conflicts to resolve" : ""}`;
  const merged = await commit({ tree, parents: [ours, tip], message });
  store.record(...recordOfMerge(store, merged, tip, conflicts), {
    type: "items-restarted",
    startTree: await repo.objects.treeId(ours),
  });
  await adoptBaseMerge(store, classifier, met);
  return undefined;
}

/** While the branch holds no work, the task starts from the newest code. */
async function startFrom(store: RemoteLedgerStore, tip: string): Promise<undefined> {
  const { task, head } = store.ledger;
  if (tip === task.start && tip === head) return;
  store.record(
    { type: "task-updated", task: { start: tip, mergeBase: undefined } },
    { type: "head-moved", head: tip },
    { type: "census-changed", census: undefined },
    { type: "items-restarted", startTree: await store.repo.objects.treeId(head) },
  );
  await adoptPeoplesEdits(store, head);
}

/** The workflow files that the merged tree has in a version which neither side has. */
async function newWorkflowsIn(repo: Repository, tree: string, { ours, tip }: BaseMerge): Promise<string[]> {
  const differingFrom = async (commit: string) =>
    (await changesBetween(repo, commit, tree)).flatMap(({ path, after }) =>
      after && path.startsWith(".github/workflows/") ? path : [],
    );
  const fromOurs = await differingFrom(ours);
  return fromOurs.length > 0 ? (await differingFrom(tip)).filter((path) => fromOurs.includes(path)) : [];
}

function recordOfMerge({ ledger }: RemoteLedgerStore, commit: string, tip: string, conflicts: string[]): Change[] {
  const { task, head, unapproved, hosted } = ledger;
  const replaced = { mergeBase: task.mergeBase, conflicts: ledger.conflicts, unapproved };
  // A round that resumes may merge on top of its own merge. The two are then undone together.
  const unpublished = hosted?.baseMerge?.commit === head && hosted.baseMerge.replaced && hosted.baseMerge;
  return [
    { type: "hosted-changed", facts: { baseMerge: { from: head, replaced, ...unpublished, commit } } },
    { type: "head-moved", head: commit },
    // On a person's pull request, their own commits are no part of the task's change. See old-code.ts.
    { type: "task-updated", task: { mergeBase: task.kind === "pull" ? commit : tip } },
    { type: "conflicts-changed", paths: [...new Set([...ledger.conflicts, ...conflicts])] },
  ];
}
