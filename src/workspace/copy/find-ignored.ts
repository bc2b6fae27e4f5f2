import { join } from "node:path";
import { splitFields } from "../../git/paths.ts";
import type { Repository } from "../../git/repository.ts";
import { openSubmodules } from "../../git/submodules.ts";
import { type Scan, WorkTree } from "../../git/work-tree.ts";
import { readStart } from "../../process/read-output.ts";
import { namesIn, statsOf } from "../disk.ts";

/** Past either of these, a copy would cost too much time and disk. */
export const MOST_IGNORED = { bytes: 5 * 2 ** 30, files: 1_000_000 };
/** A larger folder is copied in parts, so that two can be copied at once and progress can be shown. */
export const FILES_IN_A_PART = 2000;

/** A file or a folder that one `cp` can copy whole, with the paths of all the files and links in it. */
export interface Part {
  path: string;
  files: string[];
}

/** An ignored file or folder of the checkout. */
export interface Ignored {
  path: string;
  parts: Part[];
  /** The folders above the parts, which must be made first. */
  folders: string[];
  /** The room that it takes on disk. */
  bytes: number;
  /** When anything in it last changed. */
  changedAt: number;
}

/**
 * The ignored paths of a checkout and its submodules. It leaves out any path that clashes with a file of `commit`.
 * Pass a recent `scan` of the checkout, if there is one, to save time.
 */
export async function ignoredPaths(repo: Repository, commit: string, scan?: Scan): Promise<string[]> {
  const { ignored } = scan ?? (await WorkTree.inspect(repo, (workTree) => workTree.scan()));
  // The task's commit may track what the person's branch ignores. Such a file is in the commit and not in their index.
  const onlyInCommit = [
    "diff-index",
    "--cached",
    "--name-only",
    "-z",
    "--no-renames",
    "--diff-filter=DT",
    commit,
    "--",
  ];
  const tracked = new Set(ignored.length > 0 ? splitFields(await repo.run(onlyInCommit)) : []);
  const folders = new Set([...tracked].flatMap(foldersAbove));
  const isFree = (path: string) => !folders.has(path) && ![path, ...foldersAbove(path)].some((it) => tracked.has(it));
  const found = ignored.map((path) => path.replace(/\/$/, "")).filter(isFree);
  for (const { path, id, repo: inner } of await openSubmodules(repo, commit)) {
    const within = (await inner.objects.commitId(id)) ? await ignoredPaths(inner, id) : [];
    inner.close();
    found.push(...within.map((name) => `${path}/${name}`));
  }
  return found;
}

function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) folders.push(path.slice(0, end));
  return folders;
}

/** Looks through these ignored paths. It stops and returns undefined as soon as they exceed `MOST_IGNORED`. */
export function measureIgnored(root: string, paths: string[], most = MOST_IGNORED): Ignored[] | undefined {
  const total = { bytes: 0, files: 0 };
  const isTooMuch = () => total.bytes > most.bytes || total.files > most.files;

  /** Adds what is at `path` to `found`. Returns whether it became a single part, which one `cp` can copy whole. */
  function add(path: string, found: Ignored): boolean {
    const full = `${root}/${path}`;
    const stats = isTooMuch() ? undefined : statsOf(full);
    const isFolder = stats?.isDirectory();
    const names = isFolder ? namesIn(full) : [];
    if (!stats || !names || isLeftOut(full, names)) return false;
    found.bytes += stats.blocks * 512;
    found.changedAt = Math.max(found.changedAt, stats.ctimeMs);
    total.bytes += stats.blocks * 512;
    total.files++;
    if (isFolder) return addFolder(path, names, found);
    const canCopy = stats.isFile() || stats.isSymbolicLink();
    if (canCopy) found.parts.push({ path, files: [path] });
    return canCopy;
  }

  function addFolder(path: string, names: string[], found: Ignored): boolean {
    const start = found.parts.length;
    let isWhole = true;
    for (const name of names) if (!add(`${path}/${name}`, found)) isWhole = false;
    const files: string[] = [];
    if (isWhole) for (const part of found.parts.slice(start)) files.push(...part.files);
    if (!isWhole || files.length > FILES_IN_A_PART) {
      found.folders.push(path);
      return false;
    }
    found.parts.splice(start, names.length, { path, files });
    return true;
  }

  const measured = paths.map((path) => {
    const found: Ignored = { path, parts: [], folders: [], bytes: 0, changedAt: 0 };
    add(path, found);
    return found;
  });
  return isTooMuch() ? undefined : measured.filter(({ changedAt }) => changedAt > 0);
}

/** A copy of a linked work tree would share its git folder with the original. */
function isLeftOut(folder: string, names: string[]): boolean {
  return names.includes(".git") && !!readStart(join(folder, ".git"), 4096)?.includes("/worktrees/");
}
