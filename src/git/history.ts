import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readStart } from "../process/read-output.ts";
import { OLDEST_GIT } from "./installation.ts";
import { FOLDER, type TreeEntry } from "./objects.ts";
import { splitFields } from "./paths.ts";
import type { Repository } from "./repository.ts";

export interface Change {
  path: string;
  before: TreeEntry | null;
  after: TreeEntry | null;
}

/** The files that differ between two commits or trees. A rename is a removal and an addition. */
export async function changesBetween(repo: Repository, from: string, to: string): Promise<Change[]> {
  const changes: Change[] = [];
  const compare = async (prefix: string, ...trees: (string | undefined)[]): Promise<void> => {
    const [old, now] = await Promise.all(trees.map((tree) => (tree ? repo.objects.entries(tree) : undefined)));
    for (const name of new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])])) {
      const pair = [old?.get(name), now?.get(name)];
      if (pair[0]?.id === pair[1]?.id && pair[0]?.mode === pair[1]?.mode) continue;
      const [before = null, after = null] = pair.map((entry) => (entry?.mode === FOLDER ? null : entry));
      if (before || after) changes.push({ path: prefix + name, before, after });
      const folders = pair.map((entry) => (entry?.mode === FOLDER ? entry.id : undefined));
      if (folders.some(Boolean)) await compare(`${prefix}${name}/`, ...folders);
    }
  };
  if (from !== to) await compare("", await repo.objects.treeId(from), await repo.objects.treeId(to));
  return changes;
}

export async function isAncestor(repo: Repository, older: string, newer: string): Promise<boolean> {
  return older === newer || (await repo.answer(["merge-base", "--is-ancestor", older, newer])) !== undefined;
}

export function mergeBase(repo: Repository, one: string, other: string): Promise<string | undefined> {
  return repo.answer(["merge-base", one, other]);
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
  // Only git can tell for reftable, where this file names ".invalid", and for a branch that stands for another.
  const named = /^ref: refs\/heads\/([^.].*)\n$/.exec(readStart(join(repo.gitDir, "HEAD"), 4096) ?? "")?.[1];
  if (named && readStart(join(repo.commonDir, "refs/heads", named), 4) !== "ref:") return named;
  return (await repo.answer(["symbolic-ref", "-q", "HEAD"]))?.replace(/^refs\/heads\//, "");
}

/** Who commits on this machine, as "Name <address>". */
export async function localAuthor(repo: Repository): Promise<string | undefined> {
  return (await repo.answer(["var", "GIT_AUTHOR_IDENT"]))?.replace(/> .*$/, ">");
}

/** `wanted`, or the nearest name that can exist beside `taken`: git cannot hold both `loop` and `loop/x`. */
export function freeBranchName(wanted: string, taken: readonly string[]): string {
  const name = taken.some((other) => wanted.startsWith(`${other}/`)) ? wanted.replaceAll("/", "-") : wanted;
  const clashes = (candidate: string) =>
    taken.some((other) => other === candidate || other.startsWith(`${candidate}/`));
  let candidate = name;
  for (let suffix = 2; clashes(candidate); suffix++) candidate = `${name}-${suffix}`;
  return candidate;
}

export async function listFiles(repo: Repository, tree: string): Promise<(TreeEntry & { path: string })[]> {
  return splitFields(await repo.run(["ls-tree", "-r", "-z", tree])).map((row) => {
    const tab = row.indexOf("\t");
    const [mode = "", , id = ""] = row.slice(0, tab).split(" ");
    return { path: row.slice(tab + 1), mode, id };
  });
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
    const { exitCode, stdout } = await repo.try([
      "merge-file",
      "-p",
      "--theirs",
      ...names.map((name) => join(folder, name)),
    ]);
    return exitCode === 0 ? { ...(await repo.objects.writeFile(stdout)), mode: versions.theirs.mode } : versions.theirs;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const MOST_DIFF_BYTES = 8 << 20;

/** Plumbing, so that no setting or attribute of the repository runs a program or hides a change. */
export async function diffOf(repo: Repository, from: string, to: string, contextLines: number): Promise<string> {
  if (from === to) return "";
  const args = ["diff-tree", "-r", "-p", `-U${contextLines}`, "--no-ext-diff", "--no-textconv", "--text", from, to];
  const diff = (await repo.try(args, { mostBytes: MOST_DIFF_BYTES })).stdout.toString();
  return diff
    .split(/^(?=diff --git )/m)
    .map((file) => (file.includes("\0") ? `${file.split("\n", 1)[0]}\n(binary)\n` : file))
    .join("");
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
