import { existsSync } from "node:fs";
import { join } from "node:path";
import { type RefUpdate, SUBMODULE } from "../../git/objects.ts";
import type { Repository } from "../../git/repository.ts";
import { openSubmodules, submoduleAt } from "../../git/submodules.ts";
import { WorkTree } from "../../git/work-tree.ts";
import { UsageError } from "../../model/errors.ts";
import { Checkout, type Decoy } from "../checkout.ts";
import { realPath } from "../sandbox/mounts.ts";
import { adoptFileSettings } from "./file-settings.ts";

export interface CopyFolders {
  /** Holds the files. Its `.git` is a decoy. */
  root: string;
  /** The runner's own git folder for them. What the runner commits goes straight into the original's objects. */
  gitDir: string;
  /** Whether the files that are there are a killed attempt's work. */
  keepFiles: boolean;
}

/** A private copy of a checkout's tracked files, with its sparse patterns, its filters and its submodules. */
export class CopiedCheckout extends Checkout {
  readonly #original: Repository;
  readonly #submodules = new Map<string, CopiedCheckout>();

  private constructor(original: Repository, repo: Repository, branch: string, head: string) {
    super(repo, new WorkTree(repo, join(repo.gitDir, "index")), branch, head);
    this.#original = original;
  }

  /** Writes no file of the project; `reset` does that. A submodule has the empty string as its branch. */
  static async open(original: Repository, { root, gitDir, keepFiles }: CopyFolders, branch: string, head: string) {
    const settings = await adoptFileSettings(original, gitDir, keepFiles);
    const repo = original.withWorkTree(root, gitDir, [...settings, "checkout.workers=0"]);
    const copy = new CopiedCheckout(original, repo, branch, head);
    await copy.pointHeadAt(head);
    for (const { path, id, repo: inner } of await openSubmodules(original, head)) {
      if (!(await inner.objects.commitId(id))) {
        for (const each of [inner, repo]) each.close();
        await copy.close();
        throw new UsageError(`the submodule ${path} lacks the commit ${id}; run "git fetch" in it`);
      }
      // `reset` has yet to run, so an agent's link may stand here.
      if (existsSync(join(root, path)) && realPath(join(root, path)) !== join(root, path)) continue;
      const folders = {
        root: join(root, path),
        gitDir: join(gitDir, "submodules", encodeURIComponent(path)),
        keepFiles,
      };
      copy.#submodules.set(path, await CopiedCheckout.open(inner, folders, "", id));
    }
    return copy;
  }

  override get original(): Repository {
    return this.#original;
  }

  override async reset(): Promise<void> {
    await super.reset();
    for (const [, submodule] of this.#present()) {
      await submodule.reset();
      await submodule.refreshDecoys(false);
    }
  }

  /** A commit can name only a submodule's commit that the person has too. Any other change in one is undone. */
  override async resetBranchAndSnapshot(parent = this.head): Promise<{ tree: string; undone: string[] }> {
    let { tree, undone } = await super.resetBranchAndSnapshot(parent);
    for (const [path, submodule] of this.#present()) {
      const named = await submoduleAt(this.repo, tree, path);
      if (!named) continue;
      const { objects } = submodule.repo;
      const id = (await objects.commitId(named)) ?? submodule.head;
      if (id !== named) tree = await this.repo.objects.editTree(tree, [[path, { mode: SUBMODULE, id }]]);
      const inner = await submodule.resetBranchAndSnapshot();
      undone.push(...inner.undone.map((text) => `${path}/${text}`));
      if (inner.tree !== (await objects.treeId(id)))
        undone.push(`${path}/ (edits in a submodule, kept there as ${await submodule.keep(inner.tree)})`);
    }
    if (this.#submodules.size > 0) await this.replaceFiles(tree);
    return { tree, undone };
  }

  /** The task's branch belongs to the person's repository. Whoever made this copy decides when it moves. */
  override refsToMove(): RefUpdate[] {
    return [];
  }

  override async replaceFiles(tree: string): Promise<void> {
    await super.replaceFiles(tree);
    for (const [path, submodule] of this.#present()) {
      const id = await submoduleAt(this.repo, tree, path);
      if (!id || !(await submodule.repo.objects.commitId(id))) continue;
      await submodule.setHead(id);
      await submodule.replaceFiles(id);
      // git reads a submodule's commit from the decoy in it.
      await submodule.refreshDecoys(false);
    }
  }

  override async undoEdits(): Promise<{ paths: string[] } | undefined> {
    const paths = (await super.undoEdits())?.paths ?? [];
    for (const [path, submodule] of this.#present())
      paths.push(...((await submodule.undoEdits())?.paths ?? []).map((inner) => `${path}/${inner}`));
    if (paths.length > 0 && this.#submodules.size > 0) await this.replaceFiles(await this.tree());
    return paths.length > 0 ? { paths } : undefined;
  }

  override async outsideTheCommit(): Promise<string[]> {
    const present = new Map(this.#present());
    const lists = (await super.outsideTheCommit()).map(async (path) => {
      const inner = await present.get(path)?.outsideTheCommit();
      return inner?.map((name) => `${path}/${name}`) ?? [path];
    });
    return (await Promise.all(lists)).flat();
  }

  override async refreshDecoys(isSandboxed: boolean): Promise<Decoy[]> {
    const decoys = [await this.writeDecoy(join(this.original.root, ".git"), isSandboxed)];
    for (const [, submodule] of this.#present()) decoys.push(...(await submodule.refreshDecoys(isSandboxed)));
    return decoys;
  }

  override async keepSideWork(prefix: string): Promise<string[]> {
    const kept = await super.keepSideWork(prefix);
    for (const [path, submodule] of this.#present())
      kept.push(...(await submodule.keepSideWork(prefix)).map((ref) => `in the submodule ${path}: ${ref}`));
    return kept;
  }

  /** Leaves the files and the decoy for the next round. */
  override async close(): Promise<void> {
    this.repo.close();
    for (const submodule of this.#submodules.values()) {
      await submodule.close();
      submodule.original.close();
    }
  }

  protected override get decoyFolder(): string {
    return join(this.repo.root, ".git");
  }

  protected override async pointHeadAt(commit: string): Promise<void> {
    const { objects } = this.repo;
    if ((await objects.commitId("HEAD")) !== commit) await objects.updateRefs([{ ref: "HEAD", to: commit }]);
  }

  /** Commands get a fresh copy of our own index each time, so only HEAD has to be moved. */
  protected override showInGit(): Promise<void> {
    return this.pointHeadAt(this.head);
  }

  /** The submodules whose folders are there. An agent may have removed one, or put a link in its place. */
  #present(): [string, CopiedCheckout][] {
    return [...this.#submodules].filter(([, { repo }]) => realPath(repo.root) === repo.root);
  }
}
