import { join } from "node:path";
import { DecoyGit } from "../git/decoy.ts";
import { putHeadOn } from "../git/head.ts";
import type { RefUpdate } from "../git/objects.ts";
import { KEPT, RUNNER } from "../git/own-refs.ts";
import type { Repository } from "../git/repository.ts";
import { keepSideWork } from "../git/side-work.ts";
import type { WorkTree } from "../git/work-tree.ts";
import { removeFolder } from "../process/remove-folder.ts";
import { keepOutside } from "./set-aside.ts";
import { journalSwap } from "./swap.ts";

/** The folder inside a decoy at which the sandbox mounts the real objects. */
export const REAL_GIT = "real";

/** A throwaway git folder that is ready for a command. */
export interface Decoy {
  folder: string;
  /** Where the sandbox shows it. */
  shownAt: string;
  original: Repository;
  isInCopy: boolean;
}

/**
 * The files of a workspace, and the ways to read, replace and restore them. This class is for a repository's own work
 * tree, with the task's branch checked out. `CopiedCheckout` extends it for a private copy.
 */
export class Checkout {
  /** The commit that the installed packages were made for, if that is known and may not be the head. */
  packagesFrom: string | undefined;
  /** Set if a person may rename the branch meanwhile. It gives the present name. */
  findBranch: (() => Promise<string>) | undefined;
  #head: string;
  /** The tree that `withTree` has put on disk. */
  #swapped: string | undefined;
  #decoy: DecoyGit | undefined;

  constructor(
    readonly repo: Repository,
    readonly workTree: WorkTree,
    public branch: string,
    head: string,
    /** Whether a person may be working on these files too. */
    readonly isPersons = false,
  ) {
    this.#head = head;
  }

  get head(): string {
    return this.#head;
  }

  /** The checkout that these files stand in for, or else their own. */
  get original(): Repository {
    return this.repo;
  }

  /** The tree that checks would run on now. */
  async tree(): Promise<string> {
    return this.#swapped ?? this.repo.objects.treeId(this.#head);
  }

  /** Checks out the head, whatever is on disk. */
  async reset(): Promise<void> {
    await this.pointHeadAt(this.#head);
    await this.workTree.reset(this.#head);
    await this.showInGit();
  }

  /**
   * Returns the files on disk as a tree, whatever an agent did with git. The branch goes back to `parent`. What cannot be
   * committed is moved out of the work tree, and named in `undone`.
   */
  async resetBranchAndSnapshot(parent = this.#head): Promise<{ tree: string; undone: string[] }> {
    await this.pointHeadAt(parent);
    const { tree, nested, refused } = await this.workTree.snapshot();
    for (const path of [...nested, ...refused]) keepOutside(this.repo, path);
    if (refused.length > 0) await this.workTree.moveTo(tree);
    const undone = [
      ...nested.map((path) => `${path} (a nested repository)`),
      ...refused.map((path) => `${path} (git would not stage it)`),
    ];
    return { tree, undone };
  }

  /** The refs that must move with the ledger when `commit` becomes the head. */
  refsToMove(commit: string): RefUpdate[] {
    return [{ ref: `refs/heads/${this.branch}`, to: commit }];
  }

  /** Makes `commit` the head. The files must be at that commit already, and so must the refs of `refsToMove`. */
  async setHead(commit: string): Promise<void> {
    this.#head = commit;
    await this.showInGit();
  }

  /** Replaces the files on disk with those of `tree`. */
  async replaceFiles(tree: string): Promise<void> {
    await this.workTree.moveTo(tree);
    // The index follows, so that a check such as `git diff --exit-code` sees no edit.
    await this.showInGit();
  }

  /** Runs `during` with `tree` on disk. It uses the same folder, because editable installs point there. */
  async withTree<T>(tree: string, during: () => Promise<T>): Promise<T> {
    if (tree === (await this.tree())) return during();
    const closeJournal = this.isPersons ? await journalSwap(this.repo, this.#head, tree) : undefined;
    try {
      this.#swapped = tree;
      await this.replaceFiles(tree);
      return await during();
    } finally {
      this.#swapped = undefined;
      await this.replaceFiles(this.#head);
      closeJournal?.();
    }
  }

  /** Restores the tracked files that setup or a check changed. If a person may have made the edits, they are kept. */
  async undoEdits(): Promise<{ paths: string[]; kept?: string } | undefined> {
    const undone = await this.workTree.tidy();
    if (!undone) return undefined;
    await this.showInGit();
    return { paths: undone.paths, kept: this.isPersons ? await this.keep(undone.found) : undefined };
  }

  /** The paths whose content the commit does not hold. A folder that is wholly untracked is listed as one path. */
  outsideTheCommit(): Promise<string[]> {
    return this.workTree.outsideTheCommit();
  }

  /** Commits a tree that is about to be undone, so that nothing is lost. Returns a short id. */
  async keep(tree: string): Promise<string> {
    const { objects } = this.repo;
    const message = "Edits that were put back";
    const commit = await objects.writeCommit({ tree, parents: [this.#head], message, author: RUNNER });
    await objects.updateRefs([{ ref: KEPT + commit, to: commit }]);
    return commit.slice(0, 12);
  }

  /** Makes fresh git folders for the next command. Without a sandbox, nothing could hide the real one. */
  async refreshDecoys(isSandboxed: boolean): Promise<Decoy[]> {
    return isSandboxed ? [await this.writeDecoy(this.repo.gitDir, true)] : [];
  }

  /** Saves the stashes and side branches that an agent left in the decoy. Returns their refs, which start with `prefix`. */
  keepSideWork(prefix: string): Promise<string[]> {
    return keepSideWork(this.repo, this.decoyFolder, prefix, this.#decoy?.refs);
  }

  close(): Promise<void> {
    return removeFolder(this.decoyFolder);
  }

  protected get decoyFolder(): string {
    return join(this.repo.stateDir, "decoy");
  }

  protected async writeDecoy(shownAt: string, isSandboxed: boolean): Promise<Decoy> {
    const { repo, original, decoyFolder: folder } = this;
    this.#decoy ??= await DecoyGit.create(repo);
    const objects = join(isSandboxed ? join(shownAt, REAL_GIT) : repo.commonDir, "objects");
    await this.#decoy.writeTo(folder, { branch: this.branch || undefined, head: this.#head, objects });
    return { folder, shownAt, original, isInCopy: original !== repo };
  }

  /** Moves HEAD, and leaves the files and the index alone. */
  protected async pointHeadAt(commit: string): Promise<void> {
    const { objects } = this.repo;
    await this.#followRename();
    await putHeadOn(this.repo, this.branch);
    if ((await objects.commitId("HEAD")) !== commit) await objects.updateRefs(this.refsToMove(commit));
  }

  /** Brings HEAD and the index that commands see up to date with ours. */
  protected async showInGit(): Promise<void> {
    await this.#followRename();
    await this.workTree.attach(this.branch);
  }

  async #followRename(): Promise<void> {
    if (this.findBranch) this.branch = await this.findBranch();
  }
}
