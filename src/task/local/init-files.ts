import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Committer, TreeEntry } from "../../git/objects.ts";
import type { Repository } from "../../git/repository.ts";
import { leftoversOf } from "../../git/work-tree.ts";
import { WORKFLOW_FILE } from "../../github/workflow.ts";
import { statsOf } from "../../workspace/disk.ts";
import { clearWayTo, keepOutside } from "../../workspace/set-aside.ts";
import type { LocalProject } from "./project.ts";

// Until the person commits the files that `init` wrote, a task uses them without committing them. On the task's branch
// they would vanish with the next `git switch`, and a commit on the person's own branch would be a surprise.

export const LOOP_FILE = ".github/loops/fix.yml";

/** The uncommitted files from `init` as a task found them: their content in base64, by path. */
export type InitFiles = Record<string, string>;

/** Far above what `init` writes. A larger file is an ordinary uncommitted change. */
const MOST_BYTES = 1 << 20;

/** Reads those of `paths` that `init` writes and HEAD lacks. An edit to a committed one is an ordinary change. */
export async function readInitFiles({ repo, head, directory }: LocalProject, paths: string[]): Promise<InitFiles> {
  const found: InitFiles = {};
  for (const path of [posix.join(directory, LOOP_FILE), WORKFLOW_FILE]) {
    const content = paths.includes(path) && !(await repo.objects.file(head, path)) ? contentOf(repo, path) : undefined;
    if (content !== undefined) found[path] = content;
  }
  return found;
}

function contentOf({ root }: Repository, path: string): string | undefined {
  const stats = statsOf(join(root, path));
  return stats?.isFile() && stats.size <= MOST_BYTES ? readFileSync(join(root, path), "base64") : undefined;
}

export const otherThan = (files: InitFiles = {}, paths: string[]) =>
  paths.filter((path) => !Object.hasOwn(files, path));

/** The tree with those of the files added that it lacks. */
export async function withInitFiles({ objects }: Repository, tree: string, files: InitFiles = {}): Promise<string> {
  const added: [string, TreeEntry][] = [];
  for (const [path, content] of Object.entries(files)) {
    if (!(await objects.file(tree, path))) added.push([path, await objects.writeFile(Buffer.from(content, "base64"))]);
  }
  return objects.editTree(tree, added);
}

/** Commits the person's uncommitted changes without these files. */
export function leavingOut({ objects }: Repository, files: InitFiles, commit: Committer): Committer {
  const removals = Object.keys(files).map((path): [string, null] => [path, null]);
  return async (draft) => commit({ ...draft, tree: await objects.editTree(draft.tree, removals) });
}

/** Before a round in the checkout: makes the files untracked leftovers, which no attempt commits. */
export async function shieldInitFiles(repo: Repository, files: InitFiles): Promise<void> {
  const paths = Object.keys(files);
  if (paths.length === 0) return;
  await repo.run(["update-index", "--force-remove", "--", ...paths]);
  leftoversOf(repo).add(paths);
}

/** Lets `run` and `lint` see the files again, which skip leftovers. */
export function unshieldInitFiles(repo: Repository, files: InitFiles = {}): void {
  const paths = Object.keys(files);
  if (paths.length > 0) leftoversOf(repo).remove(paths);
}

/**
 * After a round in the checkout: restores each file that was changed or deleted, since an agent's edit must not judge
 * the next round. Returns a notice for each.
 */
export function restoreInitFiles(repo: Repository, files: InitFiles): string[] {
  const changed = Object.entries(files).filter(([path, content]) => contentOf(repo, path) !== content);
  const notices = changed.map(([path, content]) => {
    const file = join(repo.root, path);
    clearWayTo(repo, path);
    const kept = statsOf(file) ? `; the changed version is in ${keepOutside(repo, path)}` : "";
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, "base64");
    return `restored ${path}, which was changed during the round${kept}`;
  });
  unshieldInitFiles(repo, files);
  return notices;
}
