import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { changesBetween } from "../git/history.ts";
import type { Repository } from "../git/repository.ts";
import { restorePaths, type WorkTree } from "../git/work-tree.ts";
import type { Ledger } from "../ledger/format.ts";

const journalOf = (repo: Repository) => join(repo.stateDir, "swap.json");

/** Runs `during` with `tree` on disk in place of the head's, in the same path, since editable installs point there. */
export async function swapTo<T>(
  repo: Repository,
  workTree: WorkTree,
  { head, task }: Ledger,
  tree: string,
  during: () => Promise<T>,
): Promise<T> {
  const paths = (await changesBetween(repo, head, tree)).map(({ path }) => path);
  writeFileSync(`${journalOf(repo)}.new`, JSON.stringify({ head, paths }));
  renameSync(`${journalOf(repo)}.new`, journalOf(repo));
  const show = async (wanted: string) => {
    await workTree.moveTo(wanted);
    // A check such as `git diff --exit-code` must not see the swap as an edit.
    await workTree.attach(task.branch);
  };
  try {
    await show(tree);
    return await during();
  } finally {
    await show(head);
    rmSync(journalOf(repo));
  }
}

/** After a crash in the middle of a swap, puts back the swapped files and no others. */
export async function recoverSwap(repo: Repository): Promise<void> {
  if (!existsSync(journalOf(repo))) return;
  const { head, paths } = JSON.parse(readFileSync(journalOf(repo), "utf8")) as { head: string; paths: string[] };
  if ((await repo.objects.commitId("HEAD")) === head) await restorePaths(repo, head, paths);
  rmSync(journalOf(repo));
}
