import { join } from "node:path";
import { editedSubmodules } from "../../git/submodules.ts";
import type { Ledger } from "../../ledger/format.ts";
import { hasKilledAttempt, latestJudged } from "../../ledger/queries.ts";
import { UsageError } from "../../model/errors.ts";
import type { Loop } from "../../model/loop.ts";
import { listOf } from "../../text/format.ts";
import { Checkout } from "../../workspace/checkout.ts";
import { cleanUp } from "../../workspace/clean-up.ts";
import { removeIdleCopies } from "../../workspace/copy/cache.ts";
import { type CopyPlan, PrivateCopy } from "../../workspace/copy/private-copy.ts";
import { whyInPlace } from "../../workspace/copy/why-in-place.ts";
import { statsOf } from "../../workspace/disk.ts";
import { IgnoredFileTracker } from "../../workspace/ignored-files.ts";
import { type InitFiles, otherThan, restoreInitFiles, shieldInitFiles } from "./init-files.ts";
import { type LocalTask, refreshBranchName } from "./local-task.ts";
import type { LocalRun } from "./project.ts";

/** Where a local task's rounds run: in a private copy, or in the person's checkout where a copy would not work. */
export class LocalWorkspace {
  readonly #copy: PrivateCopy;
  /** Absent if the next round runs in place. */
  #plan: CopyPlan | undefined;
  #hasEnteredCheckout = false;
  /** The uncommitted files from `init` that lie among the files of a round in place. */
  #shielded: InitFiles = {};

  constructor(
    private readonly run: LocalRun,
    private readonly task: LocalTask,
  ) {
    this.#copy = new PrivateCopy(run.repo, task.store.ledger.task.id);
    if (task.record.repository) this.#copy.followRepository(task.record.repository);
  }

  /** A task that began with --no-switch leaves the checkout alone, unless the person has checked its branch out. */
  get mayTouchCheckout(): boolean {
    const { record, checkout, store } = this.task;
    return !record.noSwitch || checkout.firstBranch === store.ledger.task.branch;
  }

  /** Chooses the place for the next round. Throws, before anything is stored or spent, if it can run nowhere. */
  async choose(loop: Loop, isSandboxed: boolean): Promise<void> {
    const { record } = this.task;
    const planOrCause = record.inPlace ? undefined : await this.#planCopy(loop, isSandboxed);
    this.#plan = typeof planOrCause === "object" ? planOrCause : undefined;
    if (this.#plan || this.#hasEnteredCheckout) return;
    const cause = planOrCause && `this task cannot run in a private copy, because ${planOrCause}`;
    try {
      await this.#enterCheckout();
    } catch (error) {
      throw cause && error instanceof UsageError ? new UsageError(`${cause}; and ${error.message}`) : error;
    }
    record.inPlace = true;
    if (cause) await this.#say(cause);
    await this.#say("working in this checkout; do not edit files or use git here until the round has ended");
  }

  async checkOut(): Promise<Checkout> {
    const { repo, env, signal, observe } = this.run;
    const { ledger } = this.task.store;
    const { task, head } = ledger;
    const keepFiles = hasKilledAttempt(ledger);
    if (this.#plan) {
      const copy = await this.#copy.open(this.#plan, {
        branch: task.branch,
        head,
        keepFiles,
        env,
        signal,
        emit: observe,
      });
      copy.packagesFrom = task.start;
      return copy;
    }
    // After a kill, the branch may hold commits that the baseline has yet to take in.
    const cause = await this.task.checkout.switchTo(task.branch, keepFiles ? undefined : head);
    if (cause) throw new UsageError(`this round must run in the checkout, on the branch ${task.branch}, but ${cause}`);
    await this.#shieldInitFiles(keepFiles);
    const checkout = new Checkout(repo, await this.task.checkout.workTree(), task.branch, head, true);
    checkout.findBranch = () => this.#findBranch();
    return checkout;
  }

  async #shieldInitFiles(isAfterKill: boolean): Promise<void> {
    const { repo } = this.run;
    const { store, record } = this.task;
    for (const [path, content] of Object.entries(record.initFiles ?? {})) {
      // The person may have committed the file since, on this branch or on another.
      const isHere = isAfterKill || !!statsOf(join(repo.root, path));
      if (isHere && !(await repo.objects.file(store.ledger.head, path))) this.#shielded[path] = content;
    }
    await shieldInitFiles(repo, this.#shielded);
  }

  /** Call it when the rounds have ended, in whatever way. */
  async restoreInitFiles(): Promise<void> {
    await cleanUp(this.run.observe, async () => {
      for (const notice of restoreInitFiles(this.run.repo, this.#shielded)) await this.#say(notice);
      this.#shielded = {};
    });
  }

  async #findBranch(): Promise<string> {
    const { store } = this.task;
    const isGone = !(await store.repo.objects.commitId(`refs/heads/${store.ledger.task.branch}`));
    if (isGone) await refreshBranchName(this.task);
    return store.ledger.task.branch;
  }

  /** A person has approved the ignored files as they are. */
  trustIgnoredFiles(): void {
    IgnoredFileTracker.forget(this.run.repo.stateDir, this.task.store.ledger.task.id);
    this.#copy.trustIgnoredFiles();
  }

  /** The copy is kept for the next round, until the task has passed. */
  async close(hasPassed: boolean): Promise<void> {
    await cleanUp(this.run.observe, async () => {
      const { ledger } = this.task.store;
      const keepsFiles = hasPassed && this.#copy.exists && wasHeldForIgnoredFiles(ledger);
      if (keepsFiles) await this.#say(`the ignored files that you approved stay for two weeks in ${this.#copy.root}`);
      const isDoneWith = (hasPassed && !keepsFiles) || this.task.record.inPlace;
      if (isDoneWith && this.#copy.exists) await this.#say("removing the workspace");
      if (isDoneWith) await this.#copy.remove();
      else if (!hasKilledAttempt(ledger)) this.#copy.noteWorkIsCommitted();
      await removeIdleCopies();
    });
  }

  async #planCopy(loop: Loop, isSandboxed: boolean): Promise<CopyPlan | string> {
    const { ledger, lastCommit } = this.task.store;
    // An earlier task of the same name may have left a copy.
    if (!lastCommit) await this.#copy.remove();
    const copyHoldsKilledWork = hasKilledAttempt(ledger) && this.#copy.exists;
    const project = { ...this.run, head: ledger.head, directory: ledger.task.directory };
    const cause = copyHoldsKilledWork ? undefined : await whyInPlace(project, loop, isSandboxed);
    return cause ?? this.#copy.plan(ledger.head, { isSandboxed, scan: this.task.checkout.takeScan() });
  }

  async #enterCheckout(): Promise<void> {
    const { checkout, store, edits, record } = this.task;
    if (!this.mayTouchCheckout)
      throw new UsageError("--no-switch forbids a round in the checkout; leave that flag out");
    const holdsAttempt = record.inPlace && hasKilledAttempt(store.ledger);
    await checkout.claim(holdsAttempt);
    const mayBeDirty = edits || (holdsAttempt && checkout.firstBranch === store.ledger.task.branch);
    const dirty = mayBeDirty ? [] : otherThan(record.initFiles, await checkout.dirtyPaths());
    if (dirty.length > 0)
      throw new UsageError(`the work tree has uncommitted changes (${listOf(dirty)}); commit or stash them`);
    // Only before the first agent is an edit in a submodule surely the person's. Later, confirming catches it.
    const { repo } = this.run;
    const edited = IgnoredFileTracker.hasRecord(repo.stateDir, store.ledger.task.id)
      ? []
      : await editedSubmodules(repo);
    if (edited.length > 0) {
      throw new UsageError(
        `the checks would see uncommitted edits in the submodule ${listOf(edited)}, which no commit holds; commit or stash them there`,
      );
    }
    this.#hasEnteredCheckout = true;
  }

  async #say(text: string): Promise<void> {
    await this.run.observe({ kind: "notice", text });
  }
}

/** Whether a round ended on checks that pass only with files which no commit holds. The copy is their only home. */
function wasHeldForIgnoredFiles({ rounds }: Ledger): boolean {
  const held = rounds.filter(({ result }) => result?.outcome === "needs_approval");
  return held.some((round) => latestJudged(round)?.confirmation?.holds.some(({ kind }) => kind === "ignored"));
}
