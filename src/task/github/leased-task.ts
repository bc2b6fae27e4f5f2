import { dispatch } from "../../github/workflow.ts";
import { currentRound, unfinishedRound } from "../../ledger/queries.ts";
import type { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { messageOf } from "../../model/errors.ts";
import { approve } from "../../round/rules/approve.ts";
import { answerRequests } from "./answers.ts";
import { fetchWork, followBranch, followBranchAfterRound } from "./branch/follow-branch.ts";
import { catchUpOnWorkflows } from "./branch/move-branch.ts";
import { committerOf } from "./committer.ts";
import type { Job, JobResult } from "./job.ts";
import { RELEASE_LEASE, takeLease } from "./lease.ts";
import { Publisher } from "./publisher.ts";
import { conversationOf, type TaskReader, type TaskSnapshot } from "./read-task.ts";
import { wasPushedTo } from "./requests/automatic-round.ts";
import type { Decision } from "./requests/decision.ts";
import { answeredRequests } from "./requests/our-comments.ts";
import { reconcile } from "./requests/reconcile.ts";
import { recreatedHead } from "./requests/recreation.ts";
import { upgradeTask } from "./upgrade.ts";
import { noteAskers } from "./what-people-said.ts";

/** What a job does to a task outside a round, while it holds the lease: settle, publish, and release. */
export class LeasedTask {
  readonly publisher: Publisher;

  constructor(
    private readonly job: Job,
    private readonly reader: TaskReader,
    readonly store: RemoteLedgerStore,
    private readonly snapshot: TaskSnapshot,
  ) {
    this.publisher = new Publisher(job, reader.writers, store, snapshot);
  }

  /**
   * Does all that needs no round: a stop, an approval, replies, and a result that GitHub does not show yet. Returns
   * undefined if there is none of that, and then has not taken the lease.
   */
  async settle(decision: Decision): Promise<JobResult | undefined> {
    const { job, store, publisher } = this;
    const { stop, approvedBy, wanted } = decision;
    const isAbandoned = !!unfinishedRound(store.ledger) && !wanted;
    const wasBehind = publisher.isBehind;
    const needsUpgrade = !store.ledger.conversation;
    const hasRequests = approvedBy || decision.answers.length > 0;
    if (!isAbandoned && !wasBehind && !store.ledger.lease && !hasRequests && !needsUpgrade) return undefined;

    // Wake-ups for the issue and for its pull request are in different concurrency groups, and must not both write.
    store.record(takeLease(job.runId));
    await fetchWork(store);
    // A run may have died before it stored the number, and without that the next read would miss the pull request.
    store.record({ type: "published", facts: { pull: store.ledger.published.pull ?? this.snapshot.pull?.number } });
    if (needsUpgrade) await upgradeTask(store, this.snapshot.timelines);
    if (isAbandoned || decision.stopsEndedRound) {
      const reason = stop ?? "the round lost its runner too often";
      const { passesMerge } = currentRound(store.ledger).result ?? {};
      store.record({ type: "round-ended", conclusion: { outcome: "stopped", reason, passesMerge } });
    }
    const handled = approvedBy && !wanted ? decision.handled : [];
    // A request that is handled is never read again, so one that needs a reply is recorded only once it has it.
    const needsReply = (id: string) => decision.answers.some(({ request }) => request.id === id);
    if (approvedBy) {
      store.record(
        ...approve(store.ledger, approvedBy),
        { type: "task-updated", task: { budgetUsd: decision.budgetUsd ?? store.ledger.task.budgetUsd } },
        ...noteAskers(decision),
        { type: "requests-handled", ids: handled.filter((id) => !needsReply(id)) },
      );
    }
    await store.commitAndPush("Woken");

    // Another run may have written to GitHub between our reading it and our winning the lease.
    const fresh = await this.reader.again(store, { withCi: false });
    publisher.catchUpWith(fresh);
    if (wasBehind && wanted?.kind === "verify") await followBranch(store, committerOf(job, store.ledger.task.id));
    const refusal = publisher.isBehind ? await publisher.publishResult() : undefined;
    // A run that died with the lease may not have got as far as the label, and a stop can change it.
    if (!wanted) await publisher.showState();
    const answered = answeredRequests([...conversationOf(this.snapshot), ...conversationOf(fresh)], job.bots);
    // If the next task has begun meanwhile, that one replies, under a lease of its own.
    const isReplaced = !!this.snapshot.origin && !fresh.origin;
    const answers = isReplaced ? [] : decision.answers.filter(({ request }) => !answered.has(request.id));
    await answerRequests(job.github, store.ledger, answers);
    store.record({ type: "requests-handled", ids: handled.filter(needsReply) });
    if (refusal) return { outcome: "publish_error", reason: refusal };
    return approvedBy ? this.#roundResult() : { outcome: "idle", reason: stop ?? "GitHub is up to date" };
  }

  /**
   * Takes in what people pushed during the round, and the base if GitHub demands that. If their commits clash with the
   * round's work, the round's result changes. Returns whether a bot has recreated the branch, which a new round mends.
   */
  async followBranchAfterRound(): Promise<boolean> {
    const { job, store } = this;
    const { head, task } = store.ledger;
    const clash = await followBranchAfterRound(store, committerOf(job, task.id));
    if (task.kind === "pull" && store.ledger.head !== head) {
      const { pull } = await this.reader.again(store, { withCi: false });
      if (recreatedHead(store.ledger, pull) === store.ledger.head) return true;
    }
    if (clash) {
      store.record({ type: "round-ended", conclusion: clash });
      // Otherwise a crash after the notice would have the next run publish the result that this one replaces.
      await store.commitAndPush("The branch clashes with the work");
    }
    await catchUpOnWorkflows(job, store);
    return false;
  }

  /** Shows the last round's result on GitHub, and gives up the lease. */
  async publishAndRelease(): Promise<JobResult> {
    await this.reader.again(this.store, { withCi: false }).then(
      (fresh) => this.publisher.catchUpWith(fresh),
      (error) => this.job.warn(`could not look at the task again before publishing: ${messageOf(error)}`),
    );
    const refusal = await this.publisher.publishResult();
    return this.release(refusal ? { outcome: "publish_error", reason: refusal, ranRound: true } : this.#roundResult());
  }

  /** Finishes with a closed task, before the next task begins. */
  async makeWayForNextTask(): Promise<void> {
    // Write to the ledger even with no lease, so that a run which is about to begin a round in it loses the race.
    await fetchWork(this.store);
    await this.#giveUpLease();
    // Another run may have set a label since we read them. The is left for the next task to replace.
    const fresh = await this.reader.again(this.store, { withCi: false });
    this.publisher.catchUpWith({ ...fresh, timelines: fresh.timelines.filter(({ pull }) => pull) });
    await this.publisher.showState();
  }

  async #giveUpLease(): Promise<void> {
    this.store.record(RELEASE_LEASE);
    await this.store.commitAndPush("Published");
  }

  /** Gives up the lease, and wakes the workflow again if more is due. */
  async release(result: JobResult): Promise<JobResult> {
    await this.#giveUpLease();
    await this.#wakeUpIfDue(result).catch((error) =>
      this.job.warn(`could not look for new feedback; the next wake-up will: ${messageOf(error)}`),
    );
    return { ...result, ledger: this.store.ledger };
  }

  /** Requests that were made while we held the lease were ignored by their own wake-ups. Check for them now. */
  async #wakeUpIfDue({ outcome }: JobResult): Promise<void> {
    const { ledger } = this.store;
    const number = ledger.task.number ?? ledger.published.pull;
    if (!number) return;
    const snapshot = await this.reader.again(this.store);
    const { wanted, handled, answers, approvedBy, restarts } = reconcile(snapshot);
    // After a fault or a signal, only a person's request or push is worth a new run. Otherwise one fault could repeat.
    const wentWrong = unfinishedRound(ledger) || this.job.signal.aborted || outcome === "publish_error";
    const isByPerson = handled.length > 0 || wasPushedTo(ledger, snapshot.timelines);
    const isDue = (wanted && (isByPerson || !wentWrong)) || approvedBy || restarts || answers.length > 0;
    if (isDue) await dispatch(this.job.github, snapshot.defaultBranch, number);
  }

  #roundResult(): JobResult {
    const { outcome = "stopped", reason = "" } = currentRound(this.store.ledger).result ?? {};
    return { outcome, reason, ranRound: true };
  }
}
