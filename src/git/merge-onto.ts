import { mergeTrees } from "./history.ts";
import { RUNNER } from "./own-refs.ts";
import type { Repository } from "./repository.ts";

/** Git 2.38 merges only commits, and finds their base by itself, so the three trees get throwaway commits. */
export async function mergeOnto(repo: Repository, base: string, ours: string, theirs: string) {
  if (ours === base) return { tree: theirs, conflicts: [] };
  const commit = (tree: string, ...parents: string[]) =>
    repo.objects.writeCommit({ tree, parents, message: "For a merge", author: RUNNER });
  const root = await commit(base);
  return mergeTrees(repo, await commit(ours, root), await commit(theirs, root));
}
