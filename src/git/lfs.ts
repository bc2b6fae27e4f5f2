import { splitFields } from "./paths.ts";
import type { Repository } from "./repository.ts";

const POINTER = "^version https://git-lfs\\.github\\.com/spec/v1$";

/** The Git LFS pointers in `commit` that were written by attempts which are not on any GitHub branch yet. */
export async function newLfsFiles(repo: Repository, commit: string, tips: () => Promise<string[]>): Promise<string[]> {
  const attributes = ["grep", "-q", "filter=lfs", commit, "--", ":(glob)**/.gitattributes"];
  if ((await repo.answer(attributes)) === undefined) return [];
  // Renamed files are left out, since their content is in LFS already.
  const added = ["--format=", "--name-only", "-z", "-M100%", "--diff-filter=AMT", "--grep=^Loop-Attempt: "];
  const log = ["log", ...added, "--ignore-missing", commit, "--stdin", "--not", "--remotes"];
  const input = (await tips()).map((id) => `^${id}\n`).join("");
  const written = new Set(splitFields(await repo.run(log, { input })));
  if (written.size === 0) return [];
  const { stdout } = await repo.try(["grep", "-lzI", "-G", POINTER, commit]);
  return splitFields(stdout)
    .map((name) => name.slice(commit.length + 1))
    .filter((path) => written.has(path));
}
