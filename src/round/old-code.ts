import { withConflictMarkers } from "../git/conflict-markers.ts";
import { changesBetween, commitsBetween } from "../git/history.ts";
import { mergeOnto } from "../git/merge-onto.ts";
import type { Repository } from "../git/repository.ts";
import type { Ledger } from "../ledger/format.ts";
import { agentsCommits, baseOf } from "../ledger/queries.ts";

/**
 * The tree that the head's test results are compared with. It must hold no agent's work, or a test that an agent
 * broke would count as a known failure. And it must hold all that was merged from the base branch, or that would count
 * as proof.
 */
export async function oldCodeOf(repo: Repository, ledger: Ledger): Promise<string> {
  const { objects } = repo;
  const { task } = ledger;
  const base = baseOf(ledger);
  let tree = await objects.treeId(base);
  if (task.kind !== "pull" || base === task.start) return tree;

  // On a person's pull request the base is a later commit of their branch, which holds the agents' earlier commits.
  const byAgents = agentsCommits(ledger);
  const toRevert = (await commitsBetween(repo, task.start, base)).filter((id) => byAgents.has(id)).reverse();
  for (const id of toRevert)
    tree = (await mergeOnto(repo, await objects.treeId(id), tree, await objects.treeId(`${id}^`))).tree;
  const merged = await objects.commitId(`${base}^2`);
  return withoutMarkers(repo, tree, merged ?? base, merged ?? task.start);
}

/**
 * With conflict markers in the old code, the base branch's own tests would fail there, and pass for proof. So each such
 * file among those that differ from `since` is taken from the commit `from`.
 */
async function withoutMarkers(repo: Repository, tree: string, since: string, from: string): Promise<string> {
  const changed = (await changesBetween(repo, since, tree)).map(({ path }) => path);
  const marked = await withConflictMarkers(repo, tree, changed);
  if (marked.length === 0) return tree;
  const files = await repo.objects.files(from);
  return repo.objects.editTree(
    tree,
    marked.map((path) => [path, files.get(path) ?? null]),
  );
}
