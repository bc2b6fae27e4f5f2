import { mergeTrees } from "../git/history.ts";
import type { Committer } from "../git/objects.ts";
import { KEPT } from "../git/own-refs.ts";
import type { Repository } from "../git/repository.ts";
import type { Ending } from "../model/outcome.ts";
import { listOf } from "../text/format.ts";

// What both hosts do when people have committed on the task's branch.

/** Merges our work into their commits. If the two conflict, the head is theirs. */
export async function mergeIntoBranch(repo: Repository, commit: Committer, ours: string, theirs: string) {
  const { tree, conflicts } = await mergeTrees(repo, theirs, ours);
  if (conflicts.length > 0) return { head: theirs, conflicts };
  const head = await commit({ tree, parents: [theirs, ours], message: "Merge new commits on the branch" });
  return { head, conflicts };
}

/** The ending for work that the branch does not hold: it conflicts with their commits, or they rewrote the branch. */
export function mergeByHand(branch: string, kept: string, conflicts: string[] = []): Ending {
  const cause =
    conflicts.length > 0
      ? `New commits on ${branch} conflict with this round's work in ${listOf(conflicts)}`
      : `${branch} was changed during this round, and does not hold its work`;
  const reason = `${cause}. The work is kept at ${KEPT}${kept}: merge it by hand, or have it redone.`;
  return { outcome: "needs_input", reason };
}
