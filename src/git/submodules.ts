import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { listFiles } from "./history.ts";
import { SUBMODULE } from "./objects.ts";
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
