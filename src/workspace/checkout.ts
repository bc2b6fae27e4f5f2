import { KEPT, RUNNER } from "../git/own-refs.ts";
import type { Repository } from "../git/repository.ts";
import type { WorkTree } from "../git/work-tree.ts";
import { keepOutside } from "./set-aside.ts";
import { journalSwap } from "./swap.ts";

/** The files of a workspace: a branch that is checked out, and the ways to read, replace and restore them. */
export class Checkout {
  #head: string;
  /** The tree that `withTree` has put on disk. */
  #swapped: string | undefined;

  constructor(
    readonly repo: Repository,
    readonly workTree: WorkTree,
    readonly branch: string,
    head: string,
  ) {
    this.#head = head;
  }

  get head(): string {
    return this.#head;
  }

  /** The tree that checks would run on now. */
  async tree(): Promise<string> {
    return this.#swapped ?? this.repo.objects.treeId(this.#head);
  }

  /**
   * Returns the files on disk as a tree, whatever an agent did with git. The branch goes back to `parent`. Nested
   * repositories cannot be committed, so they are moved out of the work tree and named.
   */
  async resetBranchAndSnapshot(parent = this.#head): Promise<{ tree: string; nested: string[] }> {
    const { objects } = this.repo;
    const ref = `refs/heads/${this.branch}`;
    await this.workTree.putHeadOn(this.branch);
    if ((await objects.commitId(ref)) !== parent) await objects.updateRefs([{ ref, to: parent }]);
    const snapshot = await this.workTree.snapshot();
    for (const path of snapshot.nested) keepOutside(this.repo, path);
    return snapshot;
  }

  /** Makes `commit` the head. The branch and the files must be at that commit already. */
  async setHead(commit: string): Promise<void> {
    this.#head = commit;
    await this.workTree.attach(this.branch);
  }

  /** Replaces the files on disk with those of `tree`. */
  async replaceFiles(tree: string): Promise<void> {
    await this.workTree.moveTo(tree);
    // The index follows, so that a check such as `git diff --exit-code` sees no edit.
    await this.workTree.attach(this.branch);
  }

  /** Runs `during` with `tree` on disk. It uses the same folder, because editable installs point there. */
  async withTree<T>(tree: string, during: () => Promise<T>): Promise<T> {
    if (tree === (await this.tree())) return during();
    const closeJournal = await journalSwap(this.repo, this.#head, tree);
    try {
      this.#swapped = tree;
      await this.replaceFiles(tree);
      return await during();
    } finally {
      this.#swapped = undefined;
      await this.replaceFiles(this.#head);
      closeJournal();
    }
  }

  /** Commits a tree that is about to be undone, since a person may have been the one editing. Returns a short id. */
  async keep(tree: string): Promise<string> {
    const { objects } = this.repo;
    const message = "Edits that were put back";
    const commit = await objects.writeCommit({ tree, parents: [this.#head], message, author: RUNNER });
    await objects.updateRefs([{ ref: KEPT + commit, to: commit }]);
    return commit.slice(0, 12);
  }
}
