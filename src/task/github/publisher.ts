import { editComment, postComment } from "../../github/comments.ts";
import { isActions } from "../../github/permissions.ts";
import { editPull, setDraft } from "../../github/pulls.ts";
import { replyToThread } from "../../github/threads.ts";
import type { Ledger } from "../../ledger/format.ts";
import { currentRound, hasPassed, unfinishedRound } from "../../ledger/queries.ts";
import type { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { LeaseLost } from "../../ledger/store.ts";
import { messageOf } from "../../model/errors.ts";
import type { RoundEvent } from "../../model/events.ts";
import { taskReport } from "../../report/markdown.ts";
import { needsNotice, noticeId, noticeText } from "../../report/notice.ts";
import { type PullText, refreshedText } from "../../report/pull-request.ts";
import { stateOf } from "../../report/state.ts";
import { threadReply } from "../../report/thread-reply.ts";
import { answerMarker, MOVED_MARKER, replyMarker, STATUS_MARKER } from "../../text/markers.ts";
import { retireTask } from "./after-merge.ts";
import { moveBranch } from "./branch/move-branch.ts";
import { settleBaseMerge } from "./branch/unused-merge.ts";
import { CheckRuns } from "./check-runs.ts";
import { explainRefusal } from "./explain-refusal.ts";
import { setGates } from "./gates.ts";
import type { Job } from "./job.ts";
import { addLabelsAndReviewers } from "./labels-and-reviewers.ts";
import { openOurPull } from "./open-pull.ts";
import type { TaskSnapshot } from "./read-task.ts";
import { closedIssueOfOpenPull } from "./requests/closed-issue.ts";
import { answeredRequests, commentsOf, isOurs } from "./requests/our-comments.ts";
import { clearStatesOfClosedTask, showState } from "./state-labels.ts";
import type { Writers } from "./writers.ts";

/** Brings GitHub up to what the ledger holds. Each step can be repeated without making a second of anything. */
export class Publisher {
  readonly #checkRuns: CheckRuns;
  /** The markers of what this job has posted since it read the timelines. */
  readonly #posted = new Set<string>();
  #comment: { id: number; on: number } | undefined;

  constructor(
    private readonly job: Job,
    private readonly writers: Writers,
    private readonly store: RemoteLedgerStore,
    private snapshot: TaskSnapshot,
  ) {
    this.#checkRuns = new CheckRuns(job.github, store);
    this.#comment = this.#findComment();
  }

  get #ledger(): Ledger {
    return this.store.ledger;
  }

  get #runUrl(): string {
    return `${this.job.webUrl}/actions/runs/${this.job.runId}`;
  }

  #note(facts: Partial<Ledger["published"]>): void {
    this.store.record({ type: "published", facts });
  }

  #findComment(): { id: number; on: number } | undefined {
    // The stored id also finds a comment that we wrote with another token.
    const found = commentsOf(this.snapshot.timelines).findLast(
      (comment) =>
        comment.body.includes(STATUS_MARKER) &&
        (comment.restId === this.#ledger.published.comment || isOurs(comment, this.job.bots)),
    );
    return found && { id: found.restId, on: found.on };
  }

  /** Whether the last round has ended, and GitHub does not show its result in full. */
  get isBehind(): boolean {
    if (unfinishedRound(this.#ledger)) return false;
    const isShown = currentRound(this.#ledger).result?.endedAt === this.#ledger.published.result;
    return !isShown || (!this.#comment && !!this.#place) || !!this.#newlyMergedHead;
  }

  get #newlyMergedHead(): string | undefined {
    const { merged, head } = this.snapshot.pull?.pull ?? {};
    return merged && !this.#ledger.hosted?.mergedHead ? head : undefined;
  }

  /** Takes a newer snapshot, since people may close the issue or delete a thread while a round runs. */
  catchUpWith(fresh: TaskSnapshot): void {
    this.snapshot = { ...fresh, pull: fresh.pull ?? this.snapshot.pull };
    this.#comment = this.#findComment() ?? this.#comment;
  }

  /** A failure here is only a warning, so that it cannot end paid work. `publishResult` makes up for it. */
  async showProgress({ kind }: RoundEvent): Promise<void> {
    if (kind !== "round-started" && kind !== "attempt-started") return;
    try {
      if (kind === "round-started" && this.#ledger.published.pull) await this.#gate();
      await this.#checkRuns.publish();
      await this.#statusComment();
    } catch (error) {
      this.job.warn(`could not show progress on GitHub: ${messageOf(error)}`);
    }
    if (kind === "round-started") await this.showState();
  }

  /** Puts the state label on the issue and the pull request. A failure is only a warning, as the labels decide nothing. */
  async showState(): Promise<void> {
    const { github, warn } = this.job;
    const { timelines, origin } = this.snapshot;
    try {
      if (this.#isClosed) return await clearStatesOfClosedTask(github, timelines);
      const closedIssue = closedIssueOfOpenPull(timelines);
      if (closedIssue) await clearStatesOfClosedTask(github, [closedIssue]);
      for (const number of new Set([closedIssue ? undefined : origin?.number, this.#ledger.published.pull])) {
        // A pull request that this job has opened has no timeline yet.
        const known = timelines.find((timeline) => timeline.number === number) ?? { labels: [] as string[] };
        if (number)
          known.labels = await showState(github, number, known.labels, stateOf(this.#ledger, this.#wasToldToStop));
      }
    } catch (error) {
      warn(`could not set the state label: ${messageOf(error)}`);
    }
  }

  get #wasToldToStop(): boolean {
    return this.snapshot.requests.some(({ command }) => command.verb === "stop");
  }

  get #isClosed(): boolean {
    const { timelines } = this.snapshot;
    return timelines.some(({ open }) => !open) && !closedIssueOfOpenPull(timelines);
  }

  /** Publishes the last round's result. Returns what GitHub refused, if anything. The caller pushes the ledger. */
  async publishResult(): Promise<string | undefined> {
    const refused: string[] = [];
    const attempt = (what: string, permission: string, step: () => Promise<void>) =>
      step().catch((error) => {
        if (error instanceof LeaseLost) throw error;
        refused.push(explainRefusal(this.store, this.job.webUrl, { what, permission, error }));
      });

    this.store.record(...settleBaseMerge(this.#ledger));
    const mergedHead = this.#newlyMergedHead;
    if (mergedHead)
      await attempt("delete the work ref", "contents", () => retireTask(this.job, this.store, mergedHead));
    if (this.snapshot.pull?.open !== false) {
      await attempt("move the branch", "contents", () => moveBranch(this.job, this.store));
      await attempt("open or update the pull request", "pull-requests", () => this.#pullRequest());
      await attempt("update the pull request's text", "pull-requests", () => this.#refreshText());
      await addLabelsAndReviewers(this.job.github, this.store).catch((error) =>
        this.job.warn(`could not add the labels and reviewers; the next round will: ${messageOf(error)}`),
      );
    }
    await attempt("add the check runs", "checks", () => this.#checkRuns.publish());
    await attempt("set the commit status", "statuses", () => this.#gate());
    await attempt("reply to the review", "pull-requests", () => this.#replies());
    this.#note({ problem: refused[0] });
    await attempt("write the status comment", "issues", () => this.#statusComment());
    // The label comes before the notice, since a workflow hears a plain answer only while the label says "waiting".
    await this.showState();
    await attempt("post the round's result", "issues", () => this.#notice());

    if (refused.length === 0) this.#note({ result: currentRound(this.#ledger).result?.endedAt });
    return refused[0];
  }

  /** The issue until there is a pull request, and then that, which is where the reviewers are. */
  get #place(): number | undefined {
    return this.#ledger.published.pull ?? this.snapshot.origin?.number;
  }

  async #pullRequest(): Promise<void> {
    const ledger = this.#ledger;
    const { task, published } = ledger;
    if (!published.branchAt || published.branchAt === task.start) return;
    const draft = !hasPassed(ledger, ledger.head);
    const open = this.snapshot.pull;
    const known = published.pull ?? open?.number;
    this.#note({ byActions: await isActions(this.job.github), pull: known });
    if (!known && this.snapshot.origin?.open !== false) {
      this.#note({ pull: await openOurPull(this.job, this.writers, this.store, draft) });
      // Store its number before writing anything there. Otherwise a wake-up after a crash would not read it.
      await this.store.commitAndPush("Pull request opened");
    } else if (open?.pull && task.kind !== "pull" && open.pull.draft !== draft) {
      // Some repositories have no drafts and refuse this. The merge gate still shows that the work has not passed.
      await setDraft(this.job.github, open.nodeId, draft).catch((error) => (draft ? undefined : Promise.reject(error)));
      open.pull.draft = draft;
    }
  }

  async #refreshText(): Promise<void> {
    const { pull } = this.snapshot;
    if (!pull || this.#ledger.task.kind === "pull") return;
    const refresh = (text: PullText) =>
      refreshedText(this.#ledger, text, {
        title: text.title === pull.title && !pull.entries.some(({ kind }) => kind === "rename"),
        body: text.body === pull.body && pull.versions.length === 0,
      });
    const { title, body } = refresh(pull);
    if (title !== pull.title || body !== pull.body) await editPull(this.job.github, pull.number, refresh);
  }

  #gate(): Promise<void> {
    return setGates(this.job.github, this.store, this.#runUrl);
  }

  async #replies(): Promise<void> {
    const live = new Map(this.snapshot.pull?.pull?.threads.map((thread) => [thread.id, thread]));
    const lastOfWork = this.#ledger.rounds.findLast(({ kind }) => kind === "work");
    if (!lastOfWork?.result || lastOfWork.result.interrupted || lastOfWork.attempts.length === 0) return;
    const marker = replyMarker(lastOfWork.number);
    for (const thread of lastOfWork.threads) {
      const comments = live.get(thread.id)?.comments;
      if (
        !comments ||
        this.#posted.has(thread.id + marker) ||
        comments.some(({ body, mine, actor }) => body.includes(marker) && (mine || actor?.bot))
      )
        continue;
      await replyToThread(this.job.github, thread.id, threadReply(lastOfWork, thread));
      this.#posted.add(thread.id + marker);
    }
  }

  async #statusComment(): Promise<void> {
    const { github } = this.job;
    const on = this.#place;
    if (!on) return;
    const body = `${taskReport(this.#ledger, this.#runUrl)}\n\n${STATUS_MARKER}`;
    const old = this.#comment;
    if (old && old.on !== on)
      await editComment(github, old.id, `The work and its status are in #${on}.\n\n${MOVED_MARKER}`);
    const edited = old?.on === on && (await editComment(github, old.id, body));
    this.#comment = edited ? old : { id: await postComment(github, on, body), on };
    this.#note({ comment: this.#comment.id });
  }

  async #notice(): Promise<void> {
    const ledger = this.#ledger;
    const { result } = currentRound(ledger);
    const id = noticeId(ledger);
    // Whoever closed the task knows that it is over, and a `/loop stop` gets a reply of its own.
    if (result?.outcome === "stopped" && (this.#wasToldToStop || this.#isClosed)) return;
    if (!this.#place || ledger.published.result === result?.endedAt || !needsNotice(ledger)) return;
    if (this.#posted.has(id) || answeredRequests(this.snapshot.timelines, this.job.bots).has(id)) return;
    await postComment(this.job.github, this.#place, `${noticeText(ledger, this.job.webUrl)}\n\n${answerMarker(id)}`);
    this.#posted.add(id);
  }
}
