import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { listFiles } from "./history.ts";
import { SUBMODULE } from "./objects.ts";
import { splitFields } from "./paths.ts";
import type { Repository } from "./repository.ts";

export interface Submodule {
  path: string;
  /** The commit that the outer repository names. */
  id: string;
  repo: Repository;
}

/** The submodules of `commit` that are checked out in this work tree. The caller closes their repositories. */
export async function openSubmodules(outer: Repository, commit: string): Promise<Submodule[]> {
  if (!(await outer.objects.read(`${commit}:.gitmodules`))) return [];
  const found: Submodule[] = [];
  for (const { path, mode, id } of await listFiles(outer, commit)) {
    if (mode !== SUBMODULE || !existsSync(join(outer.root, path, ".git"))) continue;
    found.push({ path, id, repo: await outer.openOther(join(outer.root, path)) });
  }
  return found;
}

/** The commit that `tree` names for the submodule at `path`, if it has one there. */
export async function submoduleAt({ objects }: Repository, tree: string, path: string): Promise<string | undefined> {
  const { dir, base } = posix.parse(path);
  const entry = (await objects.entries(`${tree}:${dir}`)).get(base);
  return entry?.mode === SUBMODULE ? entry.id : undefined;
}

/** The submodules in which a tracked file has an uncommitted edit. */
export async function editedSubmodules(repo: Repository): Promise<string[]> {
  if (!existsSync(join(repo.root, ".gitmodules"))) return [];
  const args = ["status", "--porcelain=v2", "-z", "--untracked-files=no", "--ignore-submodules=untracked"];
  const rows = splitFields(await repo.run(args, { env: { GIT_OPTIONAL_LOCKS: "0" } }));
  // "S.M." marks such a submodule, and five more fields come before its path.
  return rows.flatMap((row) => /^1 .. S.M. (?:\S+ ){5}(.*)/s.exec(row)?.[1] ?? []);
}
