import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { encodePath } from "../git/paths.ts";
import type { Repository } from "../git/repository.ts";
import { removeFolder } from "../process/remove-folder.ts";
import { writeState } from "../process/state-file.ts";
import { makeWritable } from "../process/writable-folders.ts";
import { statsOf } from "./disk.ts";

interface Files {
  repo: Repository;
  /** Whether a person may be working on these files too. */
  isPersons: boolean;
}

const BUILD_OUTPUT = /(^|\/)(node_modules|site-packages|target|dist|build)\//;

const folderOf = (repo: Repository) => join(repo.stateDir, "aside");
const journalOf = (repo: Repository) => join(folderOf(repo), "journal.json");

export const hasFilesAside = (repo: Repository) => existsSync(journalOf(repo));

/** Runs `during` with these paths moved out of the work tree. They come back as they were, after a crash too. */
export async function setAside<T>(files: Files, paths: readonly string[], during: () => Promise<T>): Promise<T> {
  if (paths.length === 0) return during();
  const { repo } = files;
  mkdirSync(folderOf(repo), { recursive: true });
  writeState(journalOf(repo), paths);
  try {
    for (const [at, path] of paths.entries()) {
      if (statsOf(join(repo.root, path))) move(join(repo.root, path), join(folderOf(repo), String(at)));
    }
    return await during();
  } finally {
    await bringBack(repo, (path) => files.isPersons && !BUILD_OUTPUT.test(path));
  }
}

/** Restores the files after a crash. Returns the folder that holds what stood in their place, if that was kept. */
export async function recoverAside({ repo, isPersons }: Files): Promise<string | undefined> {
  return hasFilesAside(repo) ? bringBack(repo, () => isPersons) : undefined;
}

/** Takes a path out of the work tree without destroying it. Returns the folder that it went to. */
export function keepOutside(repo: Repository, path: string): string {
  // Not the work tree's own state folder, which goes when a private copy does.
  const folder = join(repo.commonDir, "untilgreen/removed");
  move(join(repo.root, path), join(folder, String(Date.now()), path));
  return folder;
}

/** A file that has taken the place of one that was set aside is deleted, unless a person may have saved it. */
async function bringBack(repo: Repository, mayBeSaved: (path: string) => boolean): Promise<string | undefined> {
  const paths: string[] = JSON.parse(readFileSync(journalOf(repo), "utf8"));
  let kept: string | undefined;
  for (const [at, path] of [...paths.entries()].reverse()) {
    const [aside, home] = [join(folderOf(repo), String(at)), join(repo.root, path)];
    if (!statsOf(aside)) continue;
    clearWayTo(repo, path);
    if (statsOf(home) && mayBeSaved(path)) kept = keepOutside(repo, path);
    else await remove(home);
    move(aside, home);
  }
  rmSync(folderOf(repo), { recursive: true });
  return kept;
}

/** If a folder above `path` has become a link or a file, a write to `path` would end up somewhere else. */
export function clearWayTo(repo: Repository, path: string): void {
  for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
    const stats = lstatSync(join(repo.root, path.slice(0, end)), { throwIfNoEntry: false });
    if (stats && !stats.isDirectory()) keepOutside(repo, path.slice(0, end));
  }
}

async function remove(path: string): Promise<void> {
  const restoreMode = makeWritable([dirname(path)]);
  await removeFolder(path).finally(restoreMode);
}

function move(from: string, to: string): void {
  mkdirSync(encodePath(dirname(to)), { recursive: true });
  // A folder must be writable itself to get another parent.
  const mode = statsOf(from)?.mode;
  const restoreModes = makeWritable([dirname(from), dirname(to), from]);
  try {
    renameOrCopy(from, to);
    if (mode && statsOf(to)?.isDirectory() && statsOf(to)?.mode !== mode) chmodSync(to, mode);
  } finally {
    restoreModes();
  }
}

function renameOrCopy(from: string, to: string): void {
  try {
    renameSync(encodePath(from), encodePath(to));
  } catch (error) {
    // A linked work tree or a private copy may be on another disk than the git folder.
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    allowCopyAndRemoval(from);
    cpSync(from, `${to}.partial`, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
    renameSync(`${to}.partial`, to);
    rmSync(from, { recursive: true });
  }
}

/** Unlike a rename, a copy must read every file, and the removal after it must write in every folder. */
function allowCopyAndRemoval(path: string): void {
  const stats = lstatSync(path);
  const needed = stats.isDirectory() ? 0o700 : stats.isFile() ? 0o400 : 0;
  if ((stats.mode & needed) !== needed) chmodSync(path, stats.mode | needed);
  if (stats.isDirectory()) for (const name of readdirSync(path)) allowCopyAndRemoval(join(path, name));
}
