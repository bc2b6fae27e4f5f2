import { copyFileSync, existsSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import type { Captured } from "../process/capture.ts";
import { makeWritable } from "../process/writable-folders.ts";
import { putHeadOn } from "./head.ts";
import { listFiles } from "./history.ts";
import { Leftovers } from "./leftovers.ts";
import { SUBMODULE } from "./objects.ts";
import { encodePath, joinFields, splitFields } from "./paths.ts";
import { outputOf, type Repository } from "./repository.ts";
import { optionalFilters } from "./settings.ts";
import { untouchedFiles } from "./untouched-files.ts";

/** If git fails with these words, the fault is the machine's and not the file's. */
const MACHINE_FAULT = /No space left on device|quota exceeded|Read-only file system|adding an object|\.lock'/;

interface StatusRow {
  code: string;
  path: string;
}

export interface Scan {
  /** The paths that differ from HEAD, staged or not, but for the leftovers. */
  dirty: string[];
  /** The ignored files, and the folders that are ignored as a whole. A folder ends in a slash. */
  ignored: string[];
}

export interface Snapshot {
  tree: string;
  /** The nested repositories, which the tree leaves out. */
  nested: string[];
  /** The files that git would not stage, such as unreadable ones. The tree has them as they were. */
  refused: string[];
}

export const leftoversOf = ({ stateDir }: Repository) => new Leftovers(join(stateDir, "leftovers"));

/** The files on disk, seen through an index of our own, so that what an agent stages, commits or flags changes nothing. */
export class WorkTree {
  readonly leftovers: Leftovers;
  readonly #index: string;
  /** The tree that our index holds, if it is known. */
  #tree: string | undefined;
  /** The index file's inode, time and size after our last command. If they change, another process wrote to it. */
  #stamp: string | undefined;
  #isShielded = false;
  /** The paths that had each flag in the user's index, until `revealFlaggedFiles`. */
  readonly #flagged = new Map<"assume-unchanged" | "skip-worktree", string[]>();

  /** `index` starts as a copy of the git folder's own index, unless it is that very file. */
  constructor(
    private readonly repo: Repository,
    index = join(repo.stateDir, "index"),
  ) {
    this.#index = index;
    this.leftovers = leftoversOf(repo);
    rmSync(`${index}.lock`, { force: true });
    if (!existsSync(this.#usersIndex)) rmSync(index, { force: true });
    else if (index !== this.#usersIndex) copyIndex(this.#usersIndex, index);
  }

  /** Looks at a work tree through a temporary index, so that other processes can do so at the same time. */
  static async inspect<T>(repo: Repository, look: (workTree: WorkTree) => Promise<T>): Promise<T> {
    const index = join(repo.stateDir, `${process.pid}.index`);
    return look(new WorkTree(repo, index)).finally(() => rmSync(index, { force: true }));
  }

  /** Lists what differs from HEAD, and what is ignored. Leftovers that are gone or tracked by now are forgotten. */
  async scan(): Promise<Scan> {
    const status = await this.#status("--ignored=matching");
    this.leftovers.keepOnly(pathsOf(status, "??"));
    const dirty = status.filter(({ code, path }) => code !== "!!" && (code !== "??" || !this.leftovers.has(path)));
    return { dirty: dirty.map(({ path }) => path), ignored: pathsOf(status, "!!") };
  }

  /** Makes the ignored files leftovers, so that they stay out of every commit even if an agent edits .gitignore. */
  async shieldIgnoredFiles(): Promise<void> {
    if (!this.#isShielded) this.leftovers.add(pathsOf(await this.#status("--ignored=matching"), "!!"));
  }

  /** Makes the tracked files those of `commit`, and all other files leftovers, since no agent has written them yet. */
  async reset(commit: string): Promise<void> {
    // In a large tree each pass over the files counts. A sparse one may have new patterns to apply.
    const isThere =
      (await this.#try(["diff-index", "--cached", "--quiet", "--ignore-submodules=none", commit, "--"])).exitCode === 0;
    if (!isThere || (await this.#isSparse())) await this.moveTo(commit);
    const status = await this.#status("--ignored=matching");
    this.leftovers.add([...pathsOf(status, "??"), ...pathsOf(status, "!!")]);
    this.#isShielded = true;
    if (status.some(({ code }) => !" ?!".includes(code.charAt(1)))) await this.moveTo(commit);
    this.#tree = await this.repo.objects.treeId(commit);
  }

  /** Stages all that is on disk, but for the leftovers. */
  async snapshot(): Promise<Snapshot> {
    const { edited, added } = await this.#unstaged();
    const files = added.filter((path) => !path.endsWith("/")).map((path) => ({ code: "??", path }));
    const refused = await this.#stage([...edited, ...files]);
    return { tree: await this.#writeTree(), nested: added.filter((path) => path.endsWith("/")), refused };
  }

  /** Stages only the edits to tracked files, and returns the tree. New files become leftovers. */
  async snapshotEdits(): Promise<string> {
    const refused = await this.#stage(await this.#noteLeftovers());
    const tree = await this.#writeTree();
    if (refused.length > 0) await this.moveTo(tree);
    return tree;
  }

  /** Makes the tracked files match `tree`. Only the files that differ are written. */
  async moveTo(tree: string): Promise<void> {
    const args = ["read-tree", "--reset", "-u", tree];
    const result = await this.#try(args);
    // If git cannot remove a file, it only warns.
    if (result.stderr.includes("Permission denied")) await this.#moveInReadOnlyFolders(tree);
    else outputOf(args, result);
    this.#tree = await this.repo.objects.treeId(tree);
  }

  /**
   * Call this after setup or checks. It records their leftovers, and restores the tracked files that they changed.
   * It returns those paths, with the tree as it was found.
   */
  async tidy(): Promise<{ found: string; paths: string[] } | undefined> {
    const edited = await this.#noteLeftovers();
    if (edited.length === 0) return undefined;
    const checked = await this.#writeTree();
    await this.#stage(edited);
    const found = await this.#writeTree();
    await this.moveTo(checked);
    return { found, paths: edited.map(({ path }) => path) };
  }

  /** Rebuilds our index from `tree`, which drops anything that an agent staged or flagged in it. */
  async rebuildIndex(tree: string): Promise<void> {
    for (const path of [this.#index, `${this.#index}.lock`]) rmSync(path, { force: true });
    const options = { env: { GIT_INDEX_FILE: this.#index } };
    await this.repo.run(["read-tree", tree], options);
    // Without this, the files that a sparse checkout leaves out would look deleted.
    if (await this.#isSparse()) await this.repo.run(["sparse-checkout", "reapply"], options);
    this.#tree = await this.repo.objects.treeId(tree);
    this.#stamp = stampOf(this.#index);
  }

  /** Makes our index see the files under assume-unchanged and skip-worktree, and returns their paths. */
  async revealFlaggedFiles(): Promise<string[]> {
    const rows = splitFields(await this.#git(["ls-files", "-z", "-v"]));
    const tagged = (tag: RegExp) => rows.filter((row) => tag.test(row)).map((row) => row.slice(2));
    this.#flagged.set("assume-unchanged", tagged(/^[a-z]/));
    // In a sparse checkout this flag is git's own, and git drops it from any file that is on disk.
    this.#flagged.set("skip-worktree", (await this.#isSparse()) ? [] : tagged(/^s/i));
    for (const [flag, paths] of this.#flagged) await this.#updateIndex([`--no-${flag}`], paths);
    return [...this.#flagged.values()].flat();
  }

  /** Puts HEAD on `branch` and replaces the user's index with ours, whatever an agent did to either. */
  async attach(branch: string): Promise<void> {
    await putHeadOn(this.repo, branch);
    await this.#repairIndex();
    if (existsSync(this.#index)) copyIndex(this.#index, this.#usersIndex);
    for (const [flag, paths] of this.#flagged) {
      const input = joinFields(paths.filter((path) => existsSync(encodePath(join(this.repo.root, path)))));
      if (input.length > 0) await this.repo.try(["update-index", `--${flag}`, "-z", "--stdin"], { input });
    }
  }

  /** The untracked paths, ignored or not, and the submodules. A folder that is wholly untracked is listed as one path. */
  async outsideTheCommit(): Promise<string[]> {
    const others = splitFields(await this.#git(["ls-files", "-z", "--others", "--directory"]));
    if (!existsSync(join(this.repo.root, ".gitmodules"))) return others;
    const files = await listFiles(this.repo, await this.#writeTree());
    return [...others, ...files.filter(({ mode }) => mode === SUBMODULE).map(({ path }) => path)];
  }

  async allPaths(): Promise<string[]> {
    return splitFields(await this.#git(["ls-files", "-z", "--cached", "--others"])).map((path) =>
      path.replace(/\/$/, ""),
    );
  }

  /** Repeats a move that read-only folders have stopped halfway. */
  async #moveInReadOnlyFolders(tree: string): Promise<void> {
    const before = this.#tree ?? "HEAD";
    const lists = [before, tree].map((it) => this.repo.run(["ls-tree", "-r", "-d", "-z", "--name-only", it]));
    const folders = ["", ...(await Promise.all(lists)).flatMap((list) => splitFields(list))];
    const restoreModes = makeWritable(folders.map((folder) => join(this.repo.root, folder)));
    try {
      // The index has already lost the files that git could not remove.
      await this.#git(["read-tree", "--reset", before]);
      await this.#git(["read-tree", "--reset", "-u", tree]);
    } finally {
      restoreModes();
    }
  }

  /** An untracked path that ends in a slash is a nested repository. */
  async #status(...more: string[]): Promise<StatusRow[]> {
    const args = ["status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=dirty", ...more];
    let result = await this.#try(args);
    // git runs the clean filter on an edited file that has kept its size, and gives up if a required one fails.
    if (result.exitCode !== 0) result = await this.#try(args, undefined, await optionalFilters(this.repo));
    const rows = splitFields(outputOf(args, result)).map((row) => ({ code: row.slice(0, 2), path: row.slice(3) }));
    const untouched = await untouchedFiles(this.repo, this.#index, pathsOf(rows, " M"));
    return rows.filter(({ path }) => !untouched.has(path));
  }

  /** The tracked files that were edited, and the new paths that are not leftovers. */
  async #unstaged(): Promise<{ edited: StatusRow[]; added: string[] }> {
    const status = await this.#status();
    return {
      edited: status.filter(({ code }) => code !== "??" && code[1] !== " "),
      added: pathsOf(status, "??").filter((path) => !this.leftovers.has(path)),
    };
  }

  /** Records new untracked paths as leftovers, and returns the tracked files that were edited. */
  async #noteLeftovers(): Promise<StatusRow[]> {
    const { edited, added } = await this.#unstaged();
    if (added.length > 0) this.leftovers.add(added);
    return edited;
  }

  /** Returns the paths that git would not stage. */
  async #stage(rows: StatusRow[]): Promise<string[]> {
    if (rows.length === 0) return [];
    this.#tree = undefined;
    const removed = rows.filter(({ code }) => code[1] === "D").map(({ path }) => path);
    // Removal is forced, since git will not look for a file whose folder has become a link.
    await this.#updateIndex(["--force-remove"], removed);
    return this.#add(rows.filter(({ code }) => code[1] !== "D").map(({ path }) => path));
  }

  /** git gives up at the first file that it cannot stage, so a list that fails is tried again in halves. */
  async #add(paths: string[]): Promise<string[]> {
    if (paths.length === 0) return [];
    const args = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
    const result = await this.#try(args, joinFields(paths));
    // A name that git forbids, such as git~1, is skipped with only a warning.
    if (result.exitCode === 0) return paths.filter((path) => result.stderr.includes(`Ignoring path ${path}\n`));
    if (result.exitCode === null || MACHINE_FAULT.test(result.stderr)) outputOf(args, result);
    if (paths.length === 1) return paths;
    const half = paths.length >> 1;
    return [...(await this.#add(paths.slice(0, half))), ...(await this.#add(paths.slice(half)))];
  }

  async #updateIndex(options: string[], paths: string[]): Promise<void> {
    if (paths.length > 0) await this.#git(["update-index", ...options, "-z", "--stdin"], joinFields(paths));
  }

  async #writeTree(): Promise<string> {
    this.#tree ??= (await this.#git(["write-tree"])).toString().trim();
    return this.#tree;
  }

  async #git(args: string[], input?: Buffer): Promise<Buffer> {
    return outputOf(args, await this.#try(args, input));
  }

  async #try(args: string[], input?: Buffer, settings?: string[]): Promise<Captured> {
    await this.#repairIndex();
    const result = await this.repo.try(args, { env: { GIT_INDEX_FILE: this.#index }, input, settings });
    this.#stamp = stampOf(this.#index);
    return result;
  }

  async #repairIndex(): Promise<void> {
    if (!this.#stamp || this.#stamp === stampOf(this.#index)) return;
    await this.rebuildIndex(this.#tree ?? "HEAD");
  }

  async #isSparse(): Promise<boolean> {
    return (await this.repo.answer(["config", "--bool", "core.sparseCheckout"])) === "true";
  }

  get #usersIndex(): string {
    return join(this.repo.gitDir, "index");
  }
}

const pathsOf = (rows: StatusRow[], code: string) => rows.filter((row) => row.code === code).map(({ path }) => path);

/** The copy keeps the index's time, which git uses to find the entries that were written too recently to trust. */
function copyIndex(from: string, to: string): void {
  const { atime, mtime } = statSync(from);
  copyFileSync(from, `${to}.new`);
  utimesSync(`${to}.new`, atime, mtime);
  renameSync(`${to}.new`, to);
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return [stats?.ino, stats?.ctimeMs, stats?.size].join();
}

/** Restores these paths to their state in `commit`, on disk and in the user's index. */
export async function restorePaths(repo: Repository, commit: string, paths: readonly string[]): Promise<void> {
  const held = await repo.objects.files(commit);
  const [present, absent] = [paths.filter((path) => held.has(path)), paths.filter((path) => !held.has(path))];
  for (const path of absent)
    if (statSync(encodePath(join(repo.root, path)), { throwIfNoEntry: false })?.isFile())
      rmSync(encodePath(join(repo.root, path)));
  await repo.run(["update-index", "-z", "--force-remove", "--stdin"], { input: joinFields(absent) });
  if (present.length === 0) return;
  const options = { input: joinFields(present), env: { GIT_LITERAL_PATHSPECS: "1" } };
  await repo.run(["checkout", commit, "--pathspec-from-file=-", "--pathspec-file-nul"], options);
}
