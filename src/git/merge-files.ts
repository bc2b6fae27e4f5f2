import { mergeFile, mergeTrees } from "./history.ts";
import { FILE, SUBMODULE, type TreeEntry } from "./objects.ts";
import { RUNNER } from "./own-refs.ts";
import type { Repository } from "./repository.ts";

export type FileVersions = Record<"ours" | "base" | "theirs", TreeEntry>;

/** Merging a file by itself takes two processes, and merging any number together takes five. */
const MOST_MERGED_SINGLY = 2;

/** `mergeFile` for many files, by path. Only a file that conflicts costs processes of its own. */
export async function mergeFiles(
  repo: Repository,
  files: ReadonlyMap<string, FileVersions>,
): Promise<Map<string, TreeEntry>> {
  const blobs = [...files].filter(([, versions]) => Object.values(versions).every(({ mode }) => mode !== SUBMODULE));
  const merged = blobs.length > MOST_MERGED_SINGLY ? await cleanMerges(repo, blobs) : new Map<string, TreeEntry>();
  for (const [path, versions] of files) if (!merged.has(path)) merged.set(path, await mergeFile(repo, versions));
  return merged;
}

/** Merges throwaway commits in which each file is named by its position, so no path can clash with another. */
async function cleanMerges(repo: Repository, files: [string, FileVersions][]): Promise<Map<string, TreeEntry>> {
  const commit = (side: keyof FileVersions, parent?: string) =>
    repo.objects.commitFiles({
      parent,
      files: files.map(([, versions], at) => [String(at), { id: versions[side].id, mode: FILE }]),
      message: "For a merge",
      author: RUNNER,
    });
  const base = await commit("base");
  const { tree, conflicts } = await mergeTrees(repo, await commit("ours", base), await commit("theirs", base));
  const entries = new Map(await repo.objects.entries(tree));
  for (const name of conflicts) entries.delete(name);
  return new Map(
    files.flatMap(([path, { theirs }], at) => {
      const entry = entries.get(String(at));
      return entry ? [[path, { id: entry.id, mode: theirs.mode }] as const] : [];
    }),
  );
}
