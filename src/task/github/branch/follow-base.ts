import { posix } from "node:path";
import { changesBetween, isAncestor, mergeTrees } from "../../../git/history.ts";
import type { Committer } from "../../../git/objects.ts";
import type { Remote } from "../../../git/remote.ts";
import type { Repository } from "../../../git/repository.ts";
import { adoptBaseMerge, type BaseMerge } from "../../../guard/merged-base.ts";
import { adoptPeoplesEdits } from "../../../guard/peoples-edits.ts";
import type { Change } from "../../../ledger/changes.ts";
import type { Ledger } from "../../../ledger/format.ts";
import { baseOf } from "../../../ledger/queries.ts";
import type { RemoteLedgerStore } from "../../../ledger/remote-store.ts";
import { UsageError } from "../../../model/errors.ts";
import type { Loop } from "../../../model/loop.ts";
import { classifierFor } from "../../../round/classifier.ts";
import { decideMerge, type MergeDecision, type MergeWanted } from "./merge-rules.ts";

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

const SKIP: MergeDecision = { action: "skip" };

/** Notes where the branch meets its base, and merges the base if that is wanted. */
export async function followBase(
  store: RemoteLedgerStore,
  loop: Loop,
  commit: Committer,
  wanted: MergeWanted,
): Promise<MergeDecision> {
  const { repo, remote } = store;
  const { task, head, published } = store.ledger;
  const isOurs = task.kind !== "pull";
  if (isOurs && head === task.start && !published.branchAt) return startFrom(store, await tipOf(remote, task.base));
  const met = await meetBase(remote, head, task.base);
  if (!met) return SKIP;
  if (isOurs && met.mergeBase === head && wanted.when !== "if-needed") return startFrom(store, met.tip);

  // People may have merged the base themselves. Its commits must not count as the task's change then either.
  if (isOurs) store.record({ type: "task-updated", task: { mergeBase: met.mergeBase } });
  else if (!(await isAncestor(repo, met.mergeBase, baseOf(store.ledger))))
    store.record({ type: "task-updated", task: { mergeBase: published.branchAt } });
  return met.mergeBase === met.tip ? SKIP : mergeIfWanted(store, loop, commit, wanted, met);
}

/** While the branch holds no work, the task starts from the newest code. */
async function startFrom(store: RemoteLedgerStore, tip: string): Promise<MergeDecision> {
  const { task, head } = store.ledger;
  if (tip === task.start && tip === head) return SKIP;
  store.record(
    { type: "task-updated", task: { start: tip, mergeBase: undefined } },
    { type: "head-moved", head: tip },
    { type: "census-changed", census: undefined },
    { type: "items-restarted", startTree: await store.repo.objects.treeId(head) },
  );
  await adoptPeoplesEdits(store, head);
  return SKIP;
}

/** Conflicts stay in the merge as markers, for the agent. */
async function mergeIfWanted(
  store: RemoteLedgerStore,
  loop: Loop,
  commit: Committer,
  wanted: MergeWanted,
  met: BaseMerge,
) {
  const { repo, ledger } = store;
  const { ours, tip } = met;
  const { base, directory } = ledger.task;
  const { tree, conflicts } = await mergeTrees(repo, ours, tip);
  const classifier = await classifierFor(store, loop);
  const changes = await changesBetween(repo, ours, tree);
  const named = pathsNamedByChecks(loop, directory);
  const workflows = changes.filter(({ path, after }) => after && path.startsWith(".github/workflows/"));
  const onBase = workflows.length > 0 ? await repo.objects.files(tip) : undefined;
  const facts = {
    conflicts,
    protectedConflicts: conflicts.filter((path) => classifier.kindOf(path) === "protected"),
    newWorkflows: workflows.filter(({ path, after }) => onBase?.get(path)?.id !== after?.id).map(({ path }) => path),
    neededFiles: changes.filter(({ path, before }) => !before && named.has(path)).map(({ path }) => path),
  };
  const decision = decideMerge(wanted, facts, base);
  if (decision.action !== "merge") return decision;

  const message = `Merge ${base}${conflicts.length > 0 ? ", with conflicts to resolve" : ""}`;
  const merged = await commit({ tree, parents: [ours, tip], message });
  const startTree = await repo.objects.treeId(ours);
  store.record(...recordOfMerge(store.ledger, merged, tip, conflicts), { type: "items-restarted", startTree });
  await adoptBaseMerge(store, classifier, met);
  return decision;
}

/** Each word of the required checks' commands, as a path in the repository. */
function pathsNamedByChecks({ checks }: Loop, directory: string): Set<string> {
  const commands = checks.filter(({ required }) => required).flatMap(({ run = [] }) => run);
  const words = commands.flatMap((command) => command.split(/[\s"';&|()=]+/));
  return new Set(words.map((word) => posix.join(directory, word)));
}

function recordOfMerge(ledger: Ledger, commit: string, tip: string, conflicts: string[]): Change[] {
  const { task, head, unapproved, census, hosted } = ledger;
  const earlier = hosted?.baseMerge;
  const replaced = { mergeBase: task.mergeBase, conflicts: ledger.conflicts, unapproved, seenTests: census?.seen };
  // A round that resumes may merge on top of its own merge. The two are then undone together.
  const baseMerge =
    earlier?.commit === head && earlier.replaced ? { ...earlier, commit } : { commit, from: head, replaced };
  return [
    { type: "hosted-changed", facts: { baseMerge } },
    { type: "head-moved", head: commit },
    // On a person's pull request, their own commits are no part of the task's change. See old-code.ts.
    { type: "task-updated", task: { mergeBase: task.kind === "pull" ? commit : tip } },
    { type: "conflicts-changed", paths: [...new Set([...ledger.conflicts, ...conflicts])] },
  ];
}
