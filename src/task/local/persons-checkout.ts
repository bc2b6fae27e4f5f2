import { join } from "node:path";
import { refusalOf } from "../../git/branches.ts";
import { operationInProgress } from "../../git/head.ts";
import { currentBranch } from "../../git/history.ts";
import type { Committer } from "../../git/objects.ts";
import { type Scan, WorkTree } from "../../git/work-tree.ts";
import { UsageError } from "../../model/errors.ts";
import { holderOf, type Lock, tryLock } from "../../process/lock.ts";
import { listOf } from "../../text/format.ts";
import { hasFilesAside, recoverAside } from "../../workspace/set-aside.ts";
import { hasOpenSwap, recoverSwap } from "../../workspace/swap.ts";
import { clearCheckoutLocks } from "./after-kill.ts";
import type { LocalRun } from "./project.ts";

/** Begins the reason from `switchTo` if git itself would not switch, as it does when an edit is in the way. */
export const GIT_REFUSED = "git refused";

/** The checkout from which a person ran us. Only a round that runs in place locks it and works on its files. */
export class PersonsCheckout {
  #lock: Lock | undefined;
  #scan: Scan | undefined;

  private constructor(
    private readonly run: LocalRun,
    /** The branch that was checked out when we were started, under its present name. */
    public firstBranch: string | undefined,
  ) {}

  static async with<T>(run: LocalRun, use: (checkout: PersonsCheckout) => Promise<T>): Promise<T> {
    const checkout = new PersonsCheckout(run, await currentBranch(run.repo));
    try {
      return await use(checkout);
    } finally {
      checkout.#unlock();
    }
  }

  /** Undoes whatever a killed run left half done in place. Throws if a run is working here now. */
  async recover(): Promise<void> {
    const { repo } = this.run;
    if (this.#lock || !(holderOf(this.#lockFile) || hasOpenSwap(repo) || hasFilesAside(repo))) return;
    await this.#lockAndRecover();
    this.#unlock();
  }

  /** Takes the checkout for rounds in place, until the command ends. Throws if that would endanger the person's work. */
  async claim(afterKill = false): Promise<void> {
    if (this.#lock) return;
    await this.#lockAndRecover();
    await this.#refuseUnfinishedOperation(afterKill);
    const workTree = new WorkTree(this.run.repo);
    const flagged = new Set(await workTree.revealFlaggedFiles());
    const hidden = flagged.size > 0 ? (await workTree.scan()).dirty.filter((path) => flagged.has(path)) : [];
    if (hidden.length > 0) {
      throw new UsageError(
        `a round in this checkout would commit or overwrite edits that are hidden by assume-unchanged or skip-worktree (${listOf(hidden)}); ` +
          'undo those edits, or show them with "git update-index --no-assume-unchanged FILE" and "--no-skip-worktree FILE"',
      );
    }
  }

  async dirtyPaths(): Promise<string[]> {
    this.#scan = await WorkTree.inspect(this.run.repo, (workTree) => workTree.scan());
    return this.#scan.dirty;
  }

  /** The scan that `dirtyPaths` made. It is given out only once, since it goes stale during a round. */
  takeScan(): Scan | undefined {
    const scan = this.#scan;
    this.#scan = undefined;
    return scan;
  }

  /** Makes a commit of the uncommitted changes, on top of HEAD. It moves no ref; `adopt` does that. */
  async commitEdits(commit: Committer, message = "Uncommitted changes from before the round"): Promise<string> {
    await this.#refuseUnfinishedOperation();
    const { tree, refused } = await WorkTree.inspect(this.run.repo, (workTree) => workTree.snapshot());
    if (refused.length > 0) throw new UsageError(`git would not stage ${listOf(refused)}; see what "git add" says`);
    return commit({ tree, parents: [this.run.head], message });
  }

  /** Puts HEAD on `branch`, at the commit from `commitEdits`. No file changes, and those edits then show as committed. */
  async adopt(branch: string, edits: string): Promise<void> {
    const { repo, head } = this.run;
    if ((await this.#hasMoved()) || (await repo.objects.commitId("HEAD")) !== head) return;
    const ref = `refs/heads/${branch}`;
    if (branch === this.firstBranch) await repo.objects.updateRefs([{ ref, to: edits, from: head }]);
    else await repo.run(["symbolic-ref", "-m", "untilgreen", "HEAD", ref]);
    await repo.run(["reset", "--quiet"]);
  }

  /** A kill can come after we move HEAD and before we update the index. If so, this updates it and returns true. */
  async repairIndexLag(): Promise<boolean> {
    const { repo, head } = this.run;
    const { tree } = await WorkTree.inspect(repo, (workTree) => workTree.snapshot());
    if (tree !== (await repo.objects.treeId(head))) return false;
    await repo.run(["reset", "--quiet"]);
    return true;
  }

  /**
   * Switches to `branch` and fast-forwards it to `commit`, by ordinary git commands that carry the person's edits along.
   * Returns the reason if it did not.
   */
  async switchTo(branch: string, commit: string | undefined): Promise<string | undefined> {
    const { repo } = this.run;
    const isOnBranch = (await currentBranch(repo)) === branch;
    const isBehind = commit && commit !== (await repo.objects.commitId(`refs/heads/${branch}`));
    if (isOnBranch && !isBehind) return undefined;
    if (!isOnBranch && (await this.#hasMoved())) return "you have moved to another branch";
    const operation = await operationInProgress(repo);
    if (operation) return `a ${operation} is in progress`;
    if (!this.#lock && typeof holderOf(this.#lockFile) === "number") return "another untilgreen is working in it";
    // By default, git overwrites an ignored file that is in the way.
    const careful = ["--quiet", "--no-overwrite-ignore"];
    const steps = [
      ...(isOnBranch ? [] : [["switch", ...careful, "--no-guess", branch]]),
      ...(isBehind ? [["merge", ...careful, "--ff-only", "--no-autostash", commit]] : []),
    ];
    for (const step of steps) {
      const refusal = await refusalOf(repo, step);
      if (refusal) return `${GIT_REFUSED}: ${refusal}`;
    }
    return undefined;
  }

  /** The files of the claimed checkout, as its index has them now. */
  async workTree(): Promise<WorkTree> {
    const workTree = new WorkTree(this.run.repo);
    await workTree.revealFlaggedFiles();
    return workTree;
  }

  async #hasMoved(): Promise<boolean> {
    const { repo, head } = this.run;
    if ((await currentBranch(repo)) !== this.firstBranch) return true;
    return !this.firstBranch && (await repo.objects.commitId("HEAD")) !== head;
  }

  async #refuseUnfinishedOperation(afterKill = false): Promise<void> {
    const operation = await operationInProgress(this.run.repo);
    if (!operation) return;
    // The killed agent may have begun it. Unlike --abort, --quit keeps the files as they are.
    const abort = operation === "bisect" ? "git bisect reset" : `git ${operation} ${afterKill ? "--quit" : "--abort"}`;
    throw new UsageError(`a ${operation} is in progress in this checkout; finish it, or end it with "${abort}"`);
  }

  async #lockAndRecover(): Promise<void> {
    const { repo, observe } = this.run;
    const lock = tryLock(this.#lockFile);
    if ("holder" in lock) {
      throw new UsageError(
        `another untilgreen (process ${lock.holder}) is working here; wait for it, or use another git worktree`,
      );
    }
    this.#lock = lock;
    const say = (text: string) => observe({ kind: "notice", text });
    if (lock.inherited) await clearCheckoutLocks(repo);
    const edited = await recoverSwap(repo);
    if (edited.length > 0)
      await say(
        `check ${listOf(edited)}: a killed run left another version in place, and you have edited or committed since`,
      );
    const kept = await recoverAside({ repo, isPersons: true });
    if (kept) await say(`put back files that a killed run had set aside; what stood in their place is in ${kept}`);
  }

  #unlock(): void {
    this.#lock?.release();
    this.#lock = undefined;
  }

  get #lockFile(): string {
    return join(this.run.repo.stateDir, "lock");
  }
}
