import { mergeOnto } from "../git/merge-onto.ts";
import type { Repository } from "../git/repository.ts";
import type { Ledger } from "../ledger/format.ts";
import { baseOf } from "../ledger/queries.ts";

/** The tree that the head's test results are compared with. No agent may have had a hand in its failures. */
export function oldCodeOf(repo: Repository, ledger: Ledger): Promise<string> {
  const base = baseOf(ledger);
  return ledger.task.kind === "pull" ? withoutAgentsWork(repo, ledger, base) : repo.objects.treeId(base);
}

/** On a person's pull request, the base may be our merge of a conflicting branch into the work of earlier rounds. */
async function withoutAgentsWork(repo: Repository, ledger: Ledger, commit: string): Promise<string> {
  const { objects } = repo;
  const tree = await objects.treeId(commit);
  const isMerge = commit !== ledger.task.start && (await objects.commitId(`${commit}^2`));
  const work = isMerge && (await objects.commitId(`${commit}^1`));
  if (!work) return tree;
  const beforeWork = ledger.rounds.reduceRight((at, { start, result }) => (result?.head === at ? start : at), work);
  // A shallow clone may lack that commit, but it always has the task's start.
  const before = await withoutAgentsWork(repo, ledger, (await objects.commitId(beforeWork)) ?? ledger.task.start);
  const workTree = await objects.treeId(work);
  return before === workTree ? tree : (await mergeOnto(repo, workTree, tree, before)).tree;
}
