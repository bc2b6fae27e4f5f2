import { mergeOnto } from "../../git/merge-onto.ts";
import type { Repository } from "../../git/repository.ts";
import type { Attempt } from "../../ledger/format.ts";

/**
 * Replays one job's attempts, which began from the tree `base`, on top of the tree `ours`. Returns the attempts with
 * their new trees, or the files in which the job's last tree conflicts.
 */
export async function rebaseAttempts(repo: Repository, base: string, ours: string, attempts: Attempt[]) {
  const rebased: Attempt[] = [];
  let tree = ours;
  let conflicts: string[] = [];
  for (const attempt of attempts) {
    if (attempt.work) {
      const merge = await mergeOnto(repo, base, ours, attempt.work.tree);
      conflicts = merge.conflicts;
      // An earlier attempt may conflict where the last does not. Its change then comes with a later commit.
      if (conflicts.length === 0) tree = merge.tree;
    }
    rebased.push({ ...attempt, work: attempt.work && { ...attempt.work, tree } });
  }
  return { attempts: rebased, tree, conflicts };
}
