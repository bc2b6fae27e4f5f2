import { join } from "node:path";
import { defaultBranch } from "../../git/history.ts";
import type { Committer, RefUpdate } from "../../git/objects.ts";
import { WORK } from "../../git/own-refs.ts";
import { filesAt } from "../../git/project-files.ts";
import type { Ledger } from "../../ledger/format.ts";
import { currentRound, endedGreen, hasKilledAttempt, hasPassed, pendingStage } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending } from "../../model/outcome.ts";
import type { Environment } from "../../process/environment.ts";
import { type Result, resultOf } from "../../report/result.ts";
import type { RoundRequest } from "../../round/rules/stage.ts";
import { findTools } from "../find-tools.ts";
import type { Host, Observer, Order } from "../host.ts";
import { runTask } from "../run-task.ts";
import { gitCommand } from "./command-line.ts";
import { withDayLimitOfBase } from "./day-limit.ts";
import { type LocalTask, refreshBranchName } from "./local-task.ts";
import { LocalWorkspace } from "./local-workspace.ts";
import { GIT_REFUSED } from "./persons-checkout.ts";
import type { LocalRun } from "./project.ts";
import { localRules } from "./rules.ts";
import { advanceBranch, takeInBranch } from "./task-branch.ts";
import { writeTaskRecord } from "./task-record.ts";

/** If a person commits faster than we can verify, `resume` catches up. */
const MOST_CATCH_UPS = 3;

/** How `run` or `resume` ended. There is no ledger if the command was turned away before any round. */
export interface LocalEnding {
  result: Result;
  ledger?: Ledger;
}

/** Whether a further stage follows by itself. After a timeout, the person decides whether to give the task more time. */
export function nextStageStarts(ledger: Ledger): boolean {
  return !!pendingStage(ledger) && currentRound(ledger).result?.outcome !== "timeout";
}

/** Runs a task on a person's machine. Its stages follow each other until one needs that person. Nothing is pushed. */
export class LocalHost implements Host<Result> {
  readonly env: Environment;
  readonly signal: AbortSignal;
  readonly observe: Observer;
  readonly commit: Committer;
  readonly workspace: LocalWorkspace;
  request: RoundRequest | undefined;
  /** The result of the last round that this host has run. */
  #result: Result | undefined;
  #obstacle: Ending | undefined;
  #isSandboxed = false;
  #catchUps = 0;
  /** The branch's commit when we last saw or moved it. */
  #lastKnownTip: string;

  constructor(
    private readonly localRun: LocalRun,
    private readonly task: LocalTask,
  ) {
    this.env = localRun.env;
    this.signal = localRun.signal;
    this.observe = localRun.observe;
    this.commit = async (draft) => {
      const id = await task.commit(draft);
      // The record is saved when the branch moves.
      task.record.ownCommits = [...(task.record.ownCommits ?? []), id];
      return id;
    };
    this.workspace = new LocalWorkspace(localRun, task);
    this.#lastKnownTip = task.record.branchAt ?? task.store.ledger.head;
  }

  /** Runs the rounds that `request` leads to, and then leaves the task's branch checked out. */
  async run(request: RoundRequest | undefined): Promise<LocalEnding> {
    const result = await this.runRounds(request);
    await this.#handBranchOver();
    const { ledger } = this.task.store;
    await this.workspace.close(result.outcome === "passed" && hasPassed(ledger, ledger.head));
    return { result: { ...result, branch: ledger.task.branch }, ledger };
  }

  /** Runs the rounds that `request` leads to. The caller must end with `run`. */
  async runRounds(request: RoundRequest | undefined): Promise<Result> {
    this.request = request;
    const result = await runTask(this).finally(() => this.workspace.restoreInitFiles());
    this.#result = undefined;
    return result;
  }

  /** Before a round: takes in what the person has committed on the branch, or has asked us to commit. */
  async catchUp(): Promise<void> {
    this.#obstacle = await this.#takeInBranch(this.task.edits);
  }

  async readLoopSource() {
    const { repo, ledger } = this.task.store;
    const { tree, commit } = await localRules(repo, ledger, this.task.record.initFiles);
    const files = filesAt(repo, tree, ledger.task.directory);
    const adjust = (loop: Loop) => withDayLimitOfBase(repo, ledger, loop);
    return { files, commit, settings: ledger.task.settings, ledger, adjust };
  }

  async getReady(loop: Loop, { kind }: RoundRequest) {
    const { repo, ledger } = this.task.store;
    const machine = { env: this.env, cwd: join(repo.root, ledger.task.directory), holdsWriteToken: false };
    const tools = await findTools(loop, kind, machine);
    this.#isSandboxed = tools.sandbox.usable;
    return tools;
  }

  async openTask({ requiresBase, baseBranch }: Loop) {
    const { store } = this.task;
    const base = requiresBase ? (baseBranch ?? (await defaultBranch(store.repo)) ?? store.ledger.task.base) : undefined;
    return { store, baseBranch: base, obstacle: this.#obstacle };
  }

  /** Also chooses where the round runs, and makes the task's branch. */
  async saveNewRound({ store, loop }: Order): Promise<void> {
    const { task, head } = store.ledger;
    const { number, result } = currentRound(store.ledger);
    if (!result) await this.workspace.choose(loop, this.#isSandboxed);
    this.#saveRecord();
    const newBranch = store.lastCommit ? [] : [{ ref: `refs/heads/${task.branch}`, to: head, from: null }];
    await store.commit(`Round ${number} started`, newBranch);
    if (this.task.edits) await this.task.checkout.adopt(task.branch, this.task.edits);
    this.task.edits = undefined;
    this.#obstacle = undefined;
    await this.#advanceBranch();
  }

  async refuse(error: unknown): Promise<void> {
    if (!this.#result || !(error instanceof UsageError)) throw error;
    const next = pendingStage(this.task.store.ledger)?.loop;
    const what = next ? `the loop ${next} cannot start` : "the new commits on the branch cannot be verified";
    this.#result.reason += `; ${what}: ${error.message}`;
  }

  checkOut() {
    return this.workspace.checkOut();
  }

  async checkpoint(store: LedgerStore, message: string, alsoMove?: RefUpdate[]): Promise<void> {
    await store.commit(message, alsoMove);
    await this.#advanceBranch();
  }

  /** If the person committed on the branch during a green round, the merge is verified before they get a result. */
  async finishRound(): Promise<void> {
    const { store } = this.task;
    if (!this.signal.aborted && this.#catchUps < MOST_CATCH_UPS) await this.#catchUpAfterRound();
    const round = currentRound(store.ledger);
    this.#result = resultOf(store.ledger);
    const goesOn = nextStageStarts(store.ledger);
    const isUnverified = endedGreen(round) && round.result?.head !== store.ledger.head;
    this.request = goesOn || isUnverified ? { kind: goesOn ? "work" : "verify", feedback: [] } : undefined;
  }

  result(): Result {
    return this.#result ?? resultOf(this.task.store.ledger);
  }

  async #catchUpAfterRound(): Promise<void> {
    const { store } = this.task;
    const before = store.ledger.head;
    const clash = await this.#takeInBranch();
    if (store.ledger.head === before) return;
    this.#catchUps++;
    if (clash) store.record({ type: "round-ended", conclusion: clash });
    else
      await this.observe({ kind: "notice", text: "took in the commits that you made on the branch during the round" });
    await this.checkpoint(store, "Took in new commits on the branch");
  }

  async #takeInBranch(edits?: string): Promise<Ending | undefined> {
    const { store } = this.task;
    await refreshBranchName(this.task);
    // A killed attempt's files were made from the head as it is now. They must be committed first.
    const theirs = hasKilledAttempt(store.ledger) ? undefined : (edits ?? (await this.#tip()));
    if (!theirs) return undefined;
    const clash = await takeInBranch(store, this.commit, this.#lastKnownTip, theirs);
    this.#lastKnownTip = theirs;
    return clash;
  }

  async #advanceBranch(): Promise<void> {
    if ((await this.#tip()) !== this.task.store.ledger.head) await refreshBranchName(this.task);
    this.#lastKnownTip = await advanceBranch(this.task.store, this.#lastKnownTip);
    if (this.#lastKnownTip !== this.task.record.branchAt) this.#saveRecord();
  }

  #saveRecord(): void {
    const { store, record } = this.task;
    record.branchAt = this.#lastKnownTip;
    record.repository = store.repo.commonDir;
    writeTaskRecord(store.repo, store.ledger.task.id, record);
  }

  async #handBranchOver(): Promise<void> {
    const { store, checkout } = this.task;
    await this.#advanceBranch();
    const { task, head } = store.ledger;
    const cause = this.workspace.mayTouchCheckout ? await checkout.switchTo(task.branch, head) : "--no-switch";
    await this.#advanceBranch();
    if (!cause) return;
    const merge = this.#lastKnownTip === head ? "" : ` && ${gitCommand(this.localRun, "merge", WORK + task.id)}`;
    const command = gitCommand(this.localRun, "switch", task.branch) + merge;
    await this.observe({ kind: "notice", text: `your checkout is left as it is (${cause})` });
    const first = cause.startsWith(GIT_REFUSED) ? "commit, stash or move what is in the way; then " : "";
    await this.observe({ kind: "notice", text: `${first}to get the work, run: ${command}` });
  }

  #tip(): Promise<string | undefined> {
    const { repo, ledger } = this.task.store;
    return repo.objects.commitId(`refs/heads/${ledger.task.branch}`);
  }
}
