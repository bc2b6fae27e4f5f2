import { withConflictMarkers } from "../git/conflict-markers.ts";
import { changesBetween } from "../git/history.ts";
import { mergeOnto } from "../git/merge-onto.ts";
import type { Repository } from "../git/repository.ts";
import type { Ledger } from "../ledger/format.ts";
import { baseOf } from "../ledger/queries.ts";

/**
 * The tree that the head's test results are compared with. It must hold no agent's work, or a test that an agent
 * broke would count as a known failure.
 */
export function oldCodeOf(repo: Repository, ledger: Ledger): Promise<string> {
  const base = baseOf(ledger);
  return ledger.task.kind === "pull" ? withoutAgentsWork(repo, ledger, base) : repo.objects.treeId(base);
}

/**
 * On a person's pull request, the base may be a merge of the base branch. Its first parent then holds the agents'
 * earlier commits. Returns the commit's tree with those reverted.
 */
async function withoutAgentsWork(repo: Repository, ledger: Ledger, commit: string): Promise<string> {
  const { objects } = repo;
  const tree = await objects.treeId(commit);
  const merged = commit !== ledger.task.start && (await objects.commitId(`${commit}^2`));
  const work = merged && (await objects.commitId(`${commit}^1`));
  if (!merged || !work) return tree;
  // Go back through the rounds that led to this parent, to the commit from which the first of them began.
  const beforeWork = ledger.rounds.reduceRight((at, { start, result }) => (result?.head === at ? start : at), work);
  // A shallow clone may lack that commit, but it always has the task's start.
  const before = await withoutAgentsWork(repo, ledger, (await objects.commitId(beforeWork)) ?? ledger.task.start);
  const workTree = await objects.treeId(work);
  const reverted = before === workTree ? tree : (await mergeOnto(repo, workTree, tree, before)).tree;
  return withoutMarkers(repo, reverted, merged);
}

/** With conflict markers in the old code, the base branch's own tests would fail there, and pass for proof. */
async function withoutMarkers(repo: Repository, tree: string, merged: string): Promise<string> {
  const changes = await changesBetween(repo, merged, tree);
  const marked = await withConflictMarkers(
    repo,
    tree,
    changes.map(({ path }) => path),
  );
  const asMerged = changes.filter(({ path }) => marked.includes(path));
  return repo.objects.editTree(
    tree,
    asMerged.map(({ path, before }) => [path, before]),
  );
}
