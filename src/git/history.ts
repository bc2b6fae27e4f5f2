import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OLDEST_GIT } from "./installation.ts";
import type { TreeEntry } from "./objects.ts";
import { splitFields } from "./paths.ts";
import type { Repository } from "./repository.ts";

export interface Change {
  path: string;
  before: TreeEntry | null;
  after: TreeEntry | null;
}

/** The files that differ between two commits or trees. A rename is a removal and an addition. */
export async function changesBetween(repo: Repository, from: string, to: string): Promise<Change[]> {
  if (from === to) return [];
  // Without the option, .gitmodules could hide a submodule's change.
  const fields = await diffTree(repo, ["--ignore-submodules=none", from, to]);
  const entryOf = (mode = "", id = "") => (mode === "000000" ? null : { mode, id });
  const changes: Change[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [row = "", path = ""] = fields.slice(at, at + 2);
    const [oldMode, newMode, oldId, newId] = row.slice(1).split(" ");
    changes.push({ path, before: entryOf(oldMode, oldId), after: entryOf(newMode, newId) });
  }
  return changes;
}

/** The new path of each file that git takes to be renamed between two commits, by its old path. */
export async function renamesBetween(repo: Repository, from: string, to: string): Promise<Map<string, string>> {
  const fields = await diffTree(repo, ["--find-renames", "--diff-filter=R", "--name-status", from, to]);
  const renames = new Map<string, string>();
  for (let at = 0; at < fields.length; at += 3) {
    const [, oldPath = "", newPath = ""] = fields.slice(at, at + 3);
    renames.set(oldPath, newPath);
  }
  return renames;
}

async function diffTree(repo: Repository, args: string[]): Promise<string[]> {
  // diff-tree has no use for the index, but fails if an agent has corrupted it. So it gets one that does not exist.
  const env = { GIT_INDEX_FILE: `${repo.stateDir}/no-index` };
  return splitFields(await repo.run(["diff-tree", "-r", "-z", ...args], { env }));
}

export async function isAncestor(repo: Repository, older: string, newer: string): Promise<boolean> {
  return older === newer || (await repo.answer(["merge-base", "--is-ancestor", older, newer])) !== undefined;
}

export function mergeBase(repo: Repository, one: string, other: string): Promise<string | undefined> {
  return repo.answer(["merge-base", one, other]);
}

/** The commits that `to` has and `from` lacks, oldest first, without merges. */
export async function commitsBetween(repo: Repository, from: string, to: string): Promise<string[]> {
  const ids = await repo.text(["rev-list", "--reverse", "--topo-order", "--no-merges", to, `^${from}`]);
  return ids.split("\n").filter(Boolean);
}

/** Merges without a work tree. Files that conflict hold the usual markers. */
export async function mergeTrees(repo: Repository, ours: string, theirs: string) {
  const args = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs];
  const { exitCode, stdout, stderr } = await repo.try(args);
  const [tree, ...conflicts] = splitFields(stdout);
  if (!tree || (exitCode !== 0 && exitCode !== 1))
    throw new Error(`git cannot merge (it must be ${OLDEST_GIT} or later): ${stderr}`);
  return { tree, conflicts: conflicts.filter(Boolean) };
}

export async function refsUnder(repo: Repository, prefix: string): Promise<string[]> {
  const refs = await repo.text(["for-each-ref", "--sort=-committerdate", "--format=%(refname)", prefix]);
  return refs
    .split("\n")
    .filter(Boolean)
    .map((ref) => ref.slice(prefix.length));
}

export async function currentBranch(repo: Repository): Promise<string | undefined> {
  return (await repo.answer(["symbolic-ref", "-q", "HEAD"]))?.replace(/^refs\/heads\//, "");
}

/** The author that git is set up with on this machine, as "Name <address>". */
export async function localAuthor(repo: Repository): Promise<string | undefined> {
  return (await repo.answer(["var", "GIT_AUTHOR_IDENT"]))?.replace(/> .*$/, ">");
}

/** `wanted`, or the nearest name that does not clash with one in `taken`. git cannot hold both `loop` and `loop/x`. */
export function freeBranchName(wanted: string, taken: readonly string[]): string {
  const name = taken.some((other) => wanted.startsWith(`${other}/`)) ? wanted.replaceAll("/", "-") : wanted;
  const clashes = (candidate: string) =>
    taken.some((other) => other === candidate || other.startsWith(`${candidate}/`));
  let candidate = name;
  for (let suffix = 2; clashes(candidate); suffix++) candidate = `${name}-${suffix}`;
  return candidate;
}

export async function listFiles(repo: Repository, tree: string): Promise<(TreeEntry & { path: string })[]> {
  return Array.from(await repo.objects.files(tree), ([path, entry]) => ({ path, ...entry }));
}

/** Three versions of one file, merged. Where they conflict, `theirs` wins. */
export async function mergeFile(
  repo: Repository,
  versions: Record<"ours" | "base" | "theirs", TreeEntry>,
): Promise<TreeEntry> {
  const folder = mkdtempSync(join(repo.stateDir, "merge-"));
  try {
    const names = ["ours", "base", "theirs"] as const;
    for (const name of names)
      writeFileSync(join(folder, name), (await repo.objects.read(versions[name].id))?.data ?? "");
    const paths = names.map((name) => join(folder, name));
    const { exitCode, stdout } = await repo.try(["merge-file", "-p", "--theirs", ...paths]);
    return exitCode === 0 ? { ...(await repo.objects.writeFile(stdout)), mode: versions.theirs.mode } : versions.theirs;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function isValidBranchName(repo: Repository, name: string): Promise<boolean> {
  return !name.startsWith("-") && (await repo.answer(["check-ref-format", `refs/heads/${name}`])) !== undefined;
}

/** The remote's default branch as this clone knows it, or else a local one with a usual name. */
export async function defaultBranch(repo: Repository): Promise<string | undefined> {
  const remote = await repo.answer(["symbolic-ref", "-q", "refs/remotes/origin/HEAD"]);
  const local = await refsUnder(repo, "refs/heads/");
  return (
    remote?.replace("refs/remotes/origin/", "") ?? ["main", "master", "trunk"].find((name) => local.includes(name))
  );
}
