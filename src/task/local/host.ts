import { join } from "node:path";
import { defaultBranch } from "../../git/history.ts";
import type { Committer, RefUpdate } from "../../git/objects.ts";
import { filesAt } from "../../git/project-files.ts";
import { referenceTree } from "../../guard/reference.ts";
import { currentRound, lastRoundWithAttempts, pendingStage } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import type { Loop } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { type Result, resultOf } from "../../report/result.ts";
import type { RoundRequest } from "../../round/rules/stage.ts";
import { findTools } from "../find-tools.ts";
import type { Host, Observer } from "../host.ts";
import { plainCommitter } from "../plain-worker.ts";
import { switchingTo } from "./after-kill.ts";
import type { LockedCheckout } from "./lock-checkout.ts";

/** Runs a task in a person's checkout. Its stages follow each other until one needs that person. Nothing is pushed. */
export class LocalHost implements Host<Result> {
  readonly env: Environment;
  readonly signal: AbortSignal;
  readonly observe: Observer;
  readonly commit: Committer;
  request: RoundRequest | undefined;
  /** The result of the last round that this host has run. */
  #result: Result | undefined;

  constructor(
    private readonly checkout: LockedCheckout,
    private readonly store: LedgerStore,
    feedback: RoundRequest["feedback"],
  ) {
    this.env = checkout.env;
    this.signal = checkout.signal;
    this.observe = checkout.observe;
    this.commit = plainCommitter(store.repo, checkout.author);
    this.request = { kind: "work", feedback };
  }

  async readLoopSource() {
    const { repo, ledger } = this.store;
    const files = filesAt(repo, await referenceTree(repo, ledger), ledger.task.directory);
    return { files, commit: ledger.head, settings: ledger.task.settings, ledger };
  }

  getReady(loop: Loop) {
    const cwd = join(this.store.repo.root, this.store.ledger.task.directory);
    return findTools(loop, "work", { env: this.env, cwd, holdsWriteToken: false });
  }

  async openTask({ requiresBase, baseBranch }: Loop) {
    const { store } = this;
    return { store, baseBranch: requiresBase ? (baseBranch ?? (await defaultBranch(store.repo))) : undefined };
  }

  /** Also makes the task's branch, or moves it to the head, and switches to it. */
  async saveNewRound(): Promise<void> {
    const { repo, ledger, lastCommit } = this.store;
    const { task, head } = ledger;
    // After a kill in the middle of an attempt, the branch may hold commits that the baseline has yet to take in.
    const lastAttempt = lastRoundWithAttempts(ledger)?.attempts.at(-1);
    const wasKilled = lastAttempt && !lastAttempt.work;
    const move = { ref: `refs/heads/${task.branch}`, to: head, from: lastCommit ? undefined : null };
    await switchingTo(repo, task.branch, async () => {
      await this.store.commit(`Round ${currentRound(ledger).number} started`, wasKilled ? [] : [move]);
      await this.checkout.workTree.attach(task.branch);
    });
  }

  async refuse(error: unknown): Promise<void> {
    if (!this.#result || !(error instanceof UsageError)) throw error;
    const next = pendingStage(this.store.ledger)?.loop;
    this.#result.reason += `; the loop ${next} cannot start: ${error.message}`;
  }

  async checkOut() {
    return this.checkout.workTree;
  }

  checkpoint(store: LedgerStore, message: string, alsoMove?: RefUpdate[]): Promise<void> {
    return store.commit(message, alsoMove);
  }

  async finishRound(): Promise<void> {
    this.#result = resultOf(this.store.ledger);
    // After a timeout, the user decides whether to give the task more time.
    const goesOn = pendingStage(this.store.ledger) && this.#result.outcome !== "timeout";
    this.request = goesOn ? { kind: "work", feedback: [] } : undefined;
  }

  result(): Result {
    return this.#result ?? resultOf(this.store.ledger);
  }
}
