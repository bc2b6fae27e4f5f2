import { sizeOfBlob } from "./blobs.ts";
import { type Change, changesBetween } from "./history.ts";
import type { Repository } from "./repository.ts";

const MOST_DIFF_BYTES = 8 << 20;
/** To compare a file, git holds both versions in memory. At 1 GiB it gives up, and drops the rest of the patch. */
const MOST_FILE_BYTES = 32 << 20;

/**
 * A patch from `diff-tree`, so that no setting or attribute of the repository runs a program or hides a change. Binary
 * and huge files are only named.
 */
export async function diffOf(repo: Repository, from: string, to: string, contextLines: number): Promise<string> {
  const changes = await changesBetween(repo, from, to);
  if (changes.length === 0) return "";
  const huge: Change[] = [];
  for (const change of changes) if (await isHuge(repo, change)) huge.push(change);
  const withoutHuge = async (name: string) =>
    repo.objects.editTree(
      await repo.objects.treeId(name),
      huge.map(({ path }) => [path, null]),
    );
  const args = ["diff-tree", "-r", "-p", `-U${contextLines}`, "--no-ext-diff", "--no-textconv", "--text"];
  const trees = [await withoutHuge(from), await withoutHuge(to)];
  const files = (await repo.try([...args, ...trees], { mostBytes: MOST_DIFF_BYTES })).stdout
    .toString()
    .split(/^(?=diff --git )/m)
    .map((file) => (file.includes("\0") ? `${file.split("\n", 1)[0]}\n(binary)\n` : file));
  return [...huge.map(({ path }) => `diff --git ${sides(path)}\n(too large to compare)\n`), ...files].join("");
}

/** Quoted, so that a newline in the name cannot start a line of the patch. */
function sides(path: string): string {
  return [`a/${path}`, `b/${path}`].map((side) => JSON.stringify(side)).join(" ");
}

async function isHuge(repo: Repository, { before, after }: Change): Promise<boolean> {
  for (const entry of [before, after]) {
    if (entry && ((await sizeOfBlob(repo, entry.id)) ?? 0) > MOST_FILE_BYTES) return true;
  }
  return false;
}
