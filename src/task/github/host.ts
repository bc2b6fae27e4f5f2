import { join } from "node:path";
import type { CommitDraft, RefUpdate } from "../../git/objects.ts";
import { filesAt } from "../../git/project-files.ts";
import { missingPermissions } from "../../github/permissions.ts";
import { DayRecord } from "../../ledger/day/record.ts";
import { currentRound, endedGreen } from "../../ledger/queries.ts";
import { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { LeaseLost, type LedgerStore, newLedger, PushRefused } from "../../ledger/store.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import type { RoundEvent } from "../../model/events.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending } from "../../model/outcome.ts";
import type { Environment } from "../../process/environment.ts";
import { chargeSilentJob } from "../../round/rules/budget.ts";
import type { RoundRequest } from "../../round/rules/stage.ts";
import { findTools, NO_WORKERS, type Tools } from "../find-tools.ts";
import type { Host, OpenedTask, Order } from "../host.ts";
import { recordLostWork } from "../lost-work.ts";
import { answerRefusal } from "./answers.ts";
import { catchUpWithGit } from "./branch/catch-up.ts";
import { tipOf } from "./branch/follow-base.ts";
import { checkOutWithLfs } from "./check-out.ts";
import { ciExcerpts } from "./ci-excerpts.ts";
import { committerOf } from "./committer.ts";
import { dayOnGitHub } from "./day-on-github.ts";
import { describeTask, newTask } from "./describe-task.ts";
import { noteGateIsPending } from "./gates.ts";
import { fetchImages } from "./images.ts";
import type { Job, JobResult, Target } from "./job.ts";
import { takeLease } from "./lease.ts";
import { LeasedTask } from "./leased-task.ts";
import { conversationOf, type TaskReader, type TaskSnapshot } from "./read-task.ts";
import type { Decision } from "./requests/decision.ts";
import { reconcile } from "./requests/reconcile.ts";
import { noteAskers, whatPeopleSaid } from "./what-people-said.ts";

const LOOK_FOR_STOP_MS = 60_000;
/** If people push faster than we can verify, the next wake-up catches up. */
const MOST_ROUNDS_IN_A_JOB = 3;

/** Given only in the prepare job of split jobs. It readies a new round for the jobs that will run it. */
export type PrepareForWorkJobs = (order: Order, imageFolder?: string) => Promise<void>;

interface WakeUp {
  target: Target;
  snapshot: TaskSnapshot;
  reader: TaskReader;
  /** Absent until the task has a ledger. */
  task?: LeasedTask;
  prepareForWorkJobs?: PrepareForWorkJobs;
}

/** Runs a task in a GitHub job. Every checkpoint pushes the ledger, and results go to the issue and the pull request. */
export class GitHubHost implements Host<JobResult> {
  readonly env: Environment;
  readonly signal: AbortSignal;
  imageFolder: string | undefined;
  readonly #stop = new AbortController();
  #stopTimer: NodeJS.Timeout | undefined;
  #roundsStarted = 0;
  #isPublishing = false;
  #result: JobResult = { outcome: "idle", reason: "no round was started" };

  constructor(
    private readonly job: Job,
    private readonly wakeUp: WakeUp,
    private decision: Decision,
  ) {
    this.env = job.env;
    this.signal = AbortSignal.any([job.signal, this.#stop.signal]);
  }

  get request() {
    return this.#isPublishing ? undefined : this.decision.wanted;
  }

  /** The loop comes from the tip of the default branch, and never from the task's branch. */
  async readLoopSource() {
    const { repo, remote, directory } = this.job;
    const ledger = this.wakeUp.task?.store.ledger;
    // A person's push during a round is verified under that round's own loop.
    const ofThisJob = ledger && this.#roundsStarted > 0 ? currentRound(ledger).rulesFrom : undefined;
    const commit = ofThisJob ?? (await tipOf(remote, this.wakeUp.snapshot.defaultBranch));
    const files = filesAt(repo, commit, ledger?.task.directory ?? directory);
    return { files, commit, settings: this.#settings, ledger };
  }

  async getReady(loop: Loop, { kind }: RoundRequest): Promise<Tools> {
    const { github, repo, env, directory, tempDir } = this.job;
    const { defaultBranch, origin } = this.wakeUp.snapshot;
    const issue = origin?.pull ? undefined : origin?.number;
    const missing = kind === "work" ? await missingPermissions(github, defaultBranch, issue) : [];
    if (missing.length > 0) {
      const needed = missing.map((name) => `"${name}: write"`).join(", ");
      throw new UsageError(`the token lacks a permission; give the job (or the app of client-id) ${needed}`);
    }
    // With split jobs, the work job finds its own tools.
    if (this.wakeUp.prepareForWorkJobs) return { env, workers: NO_WORKERS, sandbox: { usable: false } };
    return findTools(loop, kind, { env, cwd: join(repo.root, directory), holdsWriteToken: true, installInto: tempDir });
  }

  async openTask(loop: Loop, { kind }: RoundRequest): Promise<OpenedTask> {
    const { job, decision } = this;
    const { target, snapshot, reader } = this.wakeUp;
    if (!this.wakeUp.task) {
      const ledger = newLedger(await newTask(job, target, snapshot, loop));
      const created = new RemoteLedgerStore(job.repo, job.secrets, job.remote, { ledger });
      created.record(
        { type: "conversation-changed", facts: { earlierPulls: snapshot.earlier.map(({ number }) => number) } },
        { type: "requests-handled", ids: snapshot.previous?.requests ?? [] },
      );
      this.wakeUp.task = new LeasedTask(job, reader, created, snapshot);
    }
    const { store } = this.#task;
    const { task, published, rounds } = store.ledger;
    const budgetUsd = decision.budgetUsd ?? task.budgetUsd;
    const said =
      kind === "work" ? await whatPeopleSaid(reader.writers, snapshot, store.ledger, decision, job.bots) : undefined;
    const text = said && (await describeTask(reader.writers, target, snapshot, task, said.byOthers));
    const { labels, reviewers } = loop.pullRequest;
    const ownPull = task.kind === "pull" ? { pull: task.number, branchAt: published.branchAt ?? task.start } : {};
    // People can change the base of a pull request.
    const base = snapshot.pull?.pull?.base ?? task.base;
    store.record(
      { type: "task-updated", task: { ...text, settings: this.#settings, budgetUsd, base } },
      { type: "hosted-changed", facts: { bots: job.bots, signCommits: job.signCommits } },
      { type: "published", facts: { ...ownPull, problem: undefined } },
      { type: "requests-handled", ids: decision.handled },
      { type: "conversation-changed", facts: { labels, reviewers } },
      ...noteAskers(decision),
      ...(said?.changes ?? []),
      ...chargeSilentJob(rounds.at(-1)?.reservedUsd),
      takeLease(job.runId, loop.limits.roundMs),
    );
    const { wanted = { kind, feedback: [] } } = decision;
    const obstacle = await catchUpWithGit(store, loop, committerOf(job, task.id), wanted, snapshot.pull);
    store.record(...noteGateIsPending(store.ledger));
    const ci = wanted.ci && (await ciExcerpts(job, wanted.ci));
    return { store, obstacle, ci, cause: wanted.cause, feedback: said?.feedback, threads: said?.threads };
  }

  async saveNewRound(order: Order): Promise<void> {
    const { store, publisher } = this.#task;
    const { number, kind, result } = currentRound(store.ledger);
    if (kind === "work" && !result)
      this.imageFolder = await fetchImages(this.job, store, conversationOf(this.wakeUp.snapshot));
    const prepareForWorkJobs = result ? undefined : this.wakeUp.prepareForWorkJobs;
    await prepareForWorkJobs?.(order, this.imageFolder);
    await store.commitAndPush(`Round ${number} started`);
    this.#roundsStarted++;
    if (prepareForWorkJobs) {
      await publisher.showProgress({ kind: "round-started" });
      this.#result = { outcome: "idle", reason: "the round is ordered", ledger: store.ledger, handedOver: true };
    } else {
      this.#stopTimer ??= setInterval(() => this.#lookForStop(), LOOK_FOR_STOP_MS).unref();
    }
  }

  async refuse(error: unknown): Promise<void> {
    if (this.#roundsStarted === 0) {
      await answerRefusal(this.job, this.wakeUp.snapshot, this.decision, error);
      throw error;
    }
    if (!(error instanceof UsageError)) throw error;
    this.job.warn(`could not verify the new commits on the branch: ${error.message}`);
    await this.#publish();
  }

  checkOut(store: LedgerStore) {
    return checkOutWithLfs(this.job, store);
  }

  dayAccount(capUsd: number) {
    return new DayRecord(dayOnGitHub(this.job), capUsd);
  }

  async commit(draft: CommitDraft): Promise<string> {
    const { store } = this.#task;
    try {
      return await committerOf(this.job, store.ledger.task.id)(draft);
    } catch (error) {
      const attempt = currentRound(store.ledger).attempts.at(-1);
      if (error instanceof PushRefused && attempt && !attempt.work) await recordLostWork(store);
      throw error;
    }
  }

  /** Until there is a pull request, the branch gets each attempt at once. After that, it moves only at a round's end. */
  async checkpoint(_: LedgerStore, message: string, alsoMove?: RefUpdate[]): Promise<void> {
    const { store } = this.#task;
    const { head, task, published } = store.ledger;
    if (published.pull || head === (published.branchAt ?? task.start)) await store.commitAndPush(message, alsoMove);
    else await store.commitAndPushWithBranch(message, alsoMove);
  }

  async observe(event: RoundEvent): Promise<void> {
    await this.job.observe(event, this.#task.store.ledger);
    // After a signal, the few seconds that are left go to the commit and the push.
    if (this.job.signal.aborted) return;
    await this.#task.publisher.showProgress(event);
    if (event.kind === "attempt-ended") await this.#lookForStop();
  }

  /** If the head has moved on from a green round's, it is verified first, so that the result is about the real head. */
  async finishRound(): Promise<void> {
    const { store } = this.#task;
    const isRecreated = !this.job.signal.aborted && (await this.#task.followBranchAfterRound());
    const round = currentRound(store.ledger);
    const isUnverified = endedGreen(round) && round.result?.head !== store.ledger.head;
    if (!isUnverified || isRecreated || this.#roundsStarted === MOST_ROUNDS_IN_A_JOB) return this.#publish();
    this.decision = { wanted: { kind: "verify", feedback: [] }, answers: [], handled: [] };
  }

  /** After a fault of ours or of the machine during a round. People are told, and the round can be resumed. */
  async publishFailure(error: unknown): Promise<JobResult> {
    if (this.#roundsStarted === 0 || this.#isPublishing || error instanceof LeaseLost) throw error;
    const ending: Ending =
      error instanceof PushRefused
        ? { outcome: "publish_error", reason: error.message }
        : { outcome: "check_error", reason: `the runner failed: ${messageOf(error)}` };
    this.#task.store.record({ type: "round-ended", conclusion: { ...ending, interrupted: true } });
    await this.#publish();
    return this.#result;
  }

  result(): JobResult {
    return this.#result;
  }

  async #publish(): Promise<void> {
    clearInterval(this.#stopTimer);
    this.#isPublishing = true;
    this.#result = await this.#task.publishAndRelease();
  }

  /** The wake-up for a `/loop stop` waits behind this job in the concurrency group, so the round has to look by itself. */
  async #lookForStop(): Promise<void> {
    try {
      const { stop } = reconcile(await this.wakeUp.reader.again(this.#task.store, { withCi: false }));
      if (stop) this.#stop.abort(stop);
    } catch (error) {
      this.job.warn(`could not look for a stop: ${messageOf(error)}`);
    }
  }

  /** The job's inputs. A budget from `/loop budget` outranks the one in them. */
  get #settings() {
    const { settings } = this.job;
    const budgetUsd = this.decision.budgetUsd ?? this.wakeUp.task?.store.ledger.task.budgetUsd ?? settings.budgetUsd;
    return { ...settings, budgetUsd };
  }

  get #task(): LeasedTask {
    if (!this.wakeUp.task) throw new Error("the task is not open yet");
    return this.wakeUp.task;
  }
}
