import {
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { listFiles } from "./history.ts";
import { SUBMODULE } from "./objects.ts";
import { encodePath, joinFields, splitFields } from "./paths.ts";
import type { Repository } from "./repository.ts";

/** What an agent's unfinished merge, rebase or killed git leaves in the git folder. */
const UNFINISHED = [
  "MERGE_HEAD",
  "CHERRY_PICK_HEAD",
  "REVERT_HEAD",
  "rebase-merge",
  "rebase-apply",
  "index.lock",
  "HEAD.lock",
];

interface StatusRow {
  code: string;
  path: string;
}

/**
 * The files on disk, seen through an index of our own, so that what an agent stages, commits or flags changes nothing.
 * "Leftovers" are the untracked paths that setup or a check made. They stay on disk and are never committed.
 */
export class WorkTree {
  readonly #index: string;
  readonly #leftovers = new Set<string>();
  /** The tree that our index holds, if it is known. */
  #tree: string | undefined;
  /** The index file's inode, time and size after our last command. If they change, another process wrote to it. */
  #stamp: string | undefined;

  constructor(
    private readonly repo: Repository,
    index = join(repo.stateDir, "index"),
  ) {
    this.#index = index;
    rmSync(`${this.#index}.lock`, { force: true });
    const usersIndex = join(repo.gitDir, "index");
    if (existsSync(usersIndex)) copyIndex(usersIndex, this.#index);
    else rmSync(this.#index, { force: true });
    if (existsSync(this.#leftoversFile)) this.#addLeftovers(splitFields(readFileSync(this.#leftoversFile)));
  }

  /** The paths that differ from HEAD, staged or not. Leftovers that are gone or tracked by now are forgotten. */
  async dirtyPaths(): Promise<string[]> {
    const status = await this.#status();
    const listed = status.filter(({ code }) => code === "??").map(({ path }) => path);
    for (const path of this.#leftovers) {
      if (!listed.some((other) => path.startsWith(other) || other.startsWith(path))) this.#leftovers.delete(path);
    }
    this.#saveLeftovers();
    return [...status.filter(({ code }) => code !== "??").map(({ path }) => path), ...(await this.#newFiles(listed))];
  }

  /** Stages all that is on disk and returns its tree, with the nested repositories that were left out. */
  async snapshot(): Promise<{ tree: string; nested: string[] }> {
    const { edited, untracked } = await this.#unstaged();
    const added = await this.#newFiles(untracked);
    const files = added.filter((path) => !path.endsWith("/")).map((path) => ({ code: "??", path }));
    await this.#stage([...edited, ...files]);
    return { tree: await this.#writeTree(), nested: added.filter((path) => path.endsWith("/")) };
  }

  /** Stages only the edits to tracked files, and returns the tree. New files become leftovers. */
  async snapshotEdits(): Promise<string> {
    await this.#stage(await this.#noteLeftovers());
    return this.#writeTree();
  }

  /** Makes the tracked files match `tree`. Only the files that differ are written. */
  async moveTo(tree: string): Promise<void> {
    await this.#git(["read-tree", "--reset", "-u", tree]);
    this.#tree = await this.repo.objects.treeId(tree);
  }

  /**
   * Call this after setup or checks. It records their leftovers, and restores the tracked files that they changed.
   * A person may have made those edits, so it returns the tree as it was found, for the caller to keep.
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

  /** Checks out `commit` on `branch`. Files that are already untracked become leftovers, since no agent wrote them. */
  async checkOut(branch: string, commit: string): Promise<void> {
    await this.moveTo(commit);
    await this.repo.objects.updateRefs([{ ref: `refs/heads/${branch}`, to: commit }]);
    await this.attach(branch);
    await this.tidy();
  }

  /** Rebuilds our index from `tree`, which drops anything that an agent staged or flagged in it. */
  async rebuildIndex(tree: string): Promise<void> {
    for (const path of [this.#index, `${this.#index}.lock`]) rmSync(path, { force: true });
    await this.repo.run(["read-tree", tree], { env: { GIT_INDEX_FILE: this.#index } });
    this.#tree = await this.repo.objects.treeId(tree);
    this.#stamp = stampOf(this.#index);
  }

  /** Puts HEAD on `branch` and replaces the user's index with ours, whatever an agent did to either. */
  async attach(branch: string): Promise<void> {
    await this.putHeadOn(branch);
    await this.#repairIndex();
    if (existsSync(this.#index)) copyIndex(this.#index, join(this.repo.gitDir, "index"));
  }

  async putHeadOn(branch: string): Promise<void> {
    const { gitDir, commonDir } = this.repo;
    rmSync(join(commonDir, "refs/heads", `${branch}.lock`), { force: true });
    for (const name of UNFINISHED) if (existsSync(join(gitDir, name))) rmSync(join(gitDir, name), { recursive: true });
    // symbolic-ref adds an entry to the user's reflog even if HEAD is on the branch already.
    if (readFileSync(join(gitDir, "HEAD"), "utf8") !== `ref: refs/heads/${branch}\n`) {
      await this.repo.run(["symbolic-ref", "-m", "untilgreen", "HEAD", `refs/heads/${branch}`]);
    }
  }

  /** Marks the ignored files as leftovers, so that they stay out of every commit even if an agent edits .gitignore. */
  async shieldIgnoredFiles(): Promise<void> {
    const status = await this.#status("--ignored=matching");
    this.#addLeftovers(status.filter(({ code }) => code === "!!").map(({ path }) => path));
    this.#saveLeftovers();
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

  async #status(...more: string[]): Promise<StatusRow[]> {
    const args = [
      "status",
      "--porcelain",
      "-z",
      "--no-renames",
      "--untracked-files=normal",
      "--ignore-submodules=dirty",
    ];
    return splitFields(await this.#git([...args, ...more])).map((row) => ({
      code: row.slice(0, 2),
      path: row.slice(3),
    }));
  }

  async #unstaged() {
    const status = await this.#status();
    return {
      edited: status.filter(({ code }) => code !== "??" && code[1] !== " "),
      untracked: status.flatMap(({ code, path }) => {
        if (code === "??") return [path];
        // git does not list a new folder that has taken a tracked file's name.
        return code[1] === "D" && existsSync(encodePath(join(this.repo.root, path, "/"))) ? [`${path}/`] : [];
      }),
    };
  }

  /** Records new untracked paths as leftovers, and returns the tracked files that were edited. */
  async #noteLeftovers(): Promise<StatusRow[]> {
    const { edited, untracked } = await this.#unstaged();
    const fresh = untracked.filter((path) => !this.#isLeftover(path));
    if (fresh.length > 0) {
      this.#addLeftovers(fresh);
      this.#saveLeftovers();
    }
    return edited;
  }

  /** Expands new folders into their files. A path that still ends in a slash is a nested repository. */
  async #newFiles(untracked: string[]): Promise<string[]> {
    const fresh = untracked.filter((path) => !this.#isLeftover(path));
    if (!fresh.some((path) => path.endsWith("/"))) return fresh;
    const all = splitFields(await this.#git(["ls-files", "-z", "--others", "--exclude-standard"]));
    return all.filter((path) => !this.#isLeftover(path));
  }

  async #stage(rows: StatusRow[]): Promise<void> {
    if (rows.length === 0) return;
    this.#tree = undefined;
    const removed = rows.filter(({ code }) => code[1] === "D").map(({ path }) => path);
    const present = rows.filter(({ code }) => code[1] !== "D").map(({ path }) => path);
    // Removal is forced, since git will not look for a file whose folder has become a link.
    await this.#updateIndex(["--force-remove"], removed);
    await this.#updateIndex(["--add", "--remove", "--replace"], present);
  }

  async #updateIndex(options: string[], paths: string[]): Promise<void> {
    if (paths.length > 0) await this.#git(["update-index", ...options, "-z", "--stdin"], joinFields(paths));
  }

  async #writeTree(): Promise<string> {
    this.#tree ??= (await this.#git(["write-tree"])).toString().trim();
    return this.#tree;
  }

  async #git(args: string[], input?: Buffer): Promise<Buffer> {
    await this.#repairIndex();
    try {
      return await this.repo.run(args, { env: { GIT_INDEX_FILE: this.#index }, input });
    } finally {
      this.#stamp = stampOf(this.#index);
    }
  }

  async #repairIndex(): Promise<void> {
    if (!this.#stamp || this.#stamp === stampOf(this.#index)) return;
    await this.rebuildIndex(this.#tree ?? "HEAD");
  }

  #isLeftover(path: string): boolean {
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
      if (this.#leftovers.has(path.slice(0, end + 1))) return true;
    }
    return this.#leftovers.has(path);
  }

  #addLeftovers(paths: string[]): void {
    for (const path of paths) this.#leftovers.add(path);
  }

  #saveLeftovers(): void {
    // Write a temporary file and rename it, so that a kill cannot leave the list empty.
    writeFileSync(`${this.#leftoversFile}.new`, joinFields([...this.#leftovers]));
    renameSync(`${this.#leftoversFile}.new`, this.#leftoversFile);
  }

  get #leftoversFile(): string {
    return join(this.repo.stateDir, "leftovers");
  }
}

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
