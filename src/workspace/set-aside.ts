import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { writeState } from "../process/state-file.ts";

const folderOf = (repo: Repository) => join(repo.stateDir, "aside");
const journalOf = (repo: Repository) => join(folderOf(repo), "journal.json");

export const isPresent = (path: string) => {
  try {
    return !!lstatSync(path);
  } catch {
    return false;
  }
};

/** Runs `during` with these paths moved out of the work tree. They come back as they were, after a crash too. */
export async function setAside<T>(repo: Repository, paths: readonly string[], during: () => Promise<T>): Promise<T> {
  if (paths.length === 0) return during();
  mkdirSync(folderOf(repo), { recursive: true });
  writeState(journalOf(repo), paths);
  try {
    for (const [at, path] of paths.entries()) {
      if (isPresent(join(repo.root, path))) move(join(repo.root, path), join(folderOf(repo), String(at)));
    }
    return await during();
  } finally {
    // Build output that was made meanwhile is deleted. Any other file is kept, since a person may have saved it.
    bringBack(repo, (full, path) =>
      /(^|\/)(node_modules|site-packages|target|dist|build)\//.test(path)
        ? rmSync(full, { recursive: true })
        : keepOutside(repo, path),
    );
  }
}

/** Restores the files after a crash. A file now in their place may be a person's, so it is kept. Returns where. */
export function recoverAside(repo: Repository): string | undefined {
  let kept: string | undefined;
  if (existsSync(journalOf(repo))) {
    bringBack(repo, (_, path) => {
      kept = keepOutside(repo, path);
    });
  }
  return kept;
}

/** Takes a path out of the work tree without destroying it. Returns the folder that it went to. */
export function keepOutside(repo: Repository, path: string): string {
  const folder = join(repo.stateDir, "removed");
  move(join(repo.root, path), join(folder, String(Date.now()), path));
  return folder;
}

function bringBack(repo: Repository, clear: (full: string, path: string) => void): void {
  const paths: string[] = JSON.parse(readFileSync(journalOf(repo), "utf8"));
  for (const [at, path] of [...paths.entries()].reverse()) {
    const [aside, home] = [join(folderOf(repo), String(at)), join(repo.root, path)];
    if (!isPresent(aside)) continue;
    clearWayTo(repo, path);
    if (isPresent(home)) clear(home, path);
    move(aside, home);
  }
  rmSync(folderOf(repo), { recursive: true });
}

/** If a parent folder has become a link or a file, the move would end up somewhere else. */
function clearWayTo(repo: Repository, path: string): void {
  for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
    const stats = lstatSync(join(repo.root, path.slice(0, end)), { throwIfNoEntry: false });
    if (stats && !stats.isDirectory()) keepOutside(repo, path.slice(0, end));
  }
}

function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch (error) {
    // A linked work tree may be on another disk than its git folder.
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    cpSync(from, `${to}.partial`, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
    renameSync(`${to}.partial`, to);
    rmSync(from, { recursive: true });
  }
}
