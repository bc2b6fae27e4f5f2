import { existsSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { changesBetween } from "../git/history.ts";
import type { Repository } from "../git/repository.ts";
import { restorePaths } from "../git/work-tree.ts";
import { readState, writeState } from "../process/state-file.ts";

const journalOf = (repo: Repository) => join(repo.stateDir, "swap.json");

export const hasOpenSwap = (repo: Repository) => existsSync(journalOf(repo));

/** Notes that `tree` is about to be on disk in place of `head`. Returns the function to call once `head` is back. */
export async function journalSwap(repo: Repository, head: string, tree: string): Promise<() => void> {
  const paths = (await changesBetween(repo, head, tree)).map(({ path }) => path);
  writeState(journalOf(repo), { head, tree, paths });
  return () => rmSync(journalOf(repo));
}

/** After a crash in the middle of a swap, puts back the swapped files that nobody has touched since. Returns the others. */
export async function recoverSwap(repo: Repository): Promise<string[]> {
  const journal = readState<{ head: string; tree: string; paths: string[] }>(journalOf(repo));
  if (!journal) return [];
  const { head, tree, paths } = journal;
  const moved = (await repo.objects.commitId("HEAD")) !== head;
  const touched: string[] = [];
  for (const path of paths) {
    const full = join(repo.root, path);
    // Read as text, since git may have changed the line ends on the way to the disk.
    const text = (content: Buffer | undefined) => content?.toString("latin1").replaceAll("\r\n", "\n");
    const onDisk = lstatSync(full, { throwIfNoEntry: false })?.isFile() ? text(readFileSync(full)) : "";
    const versions = [await repo.objects.file(head, path), await repo.objects.file(tree, path)].map(text);
    if (moved || (onDisk && !versions.includes(onDisk))) touched.push(path);
  }
  await restorePaths(
    repo,
    head,
    paths.filter((path) => !touched.includes(path)),
  );
  rmSync(journalOf(repo));
  return touched;
}
