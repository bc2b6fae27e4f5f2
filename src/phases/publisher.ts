import { ATTEMPT_CHECK, createCheckRun, hasCheckRun, setGate } from "../github/checks.ts";
import { statusOf } from "../github/client.ts";
import { editComment, postComment } from "../github/comments.ts";
import { openPull, setDraft } from "../github/pulls.ts";
import type { Attempt, Ledger, Round } from "../ledger/format.ts";
import { attemptId, currentRound, hasPassed } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { messageOf } from "../model/errors.ts";
import type { RoundEvent } from "../model/events.ts";
import type { Timeline } from "../model/timeline.ts";
import { isGreen } from "../model/verdict.ts";
import { gateOf } from "../report/gate.ts";
import { code } from "../report/inert.ts";
import { attemptReport, pullRequestText, STATUS_MARKER, taskReport } from "../report/markdown.ts";
import { type Job, runUrl } from "./job.ts";
import type { Survey } from "./survey.ts";

/** Our own comment with this marker. Anyone can type one, so it counts only from this identity or from Actions. */
export function ourComment(timeline: Timeline | undefined, marker: string, knownId?: number): number | undefined {
  const ours = timeline?.entries
    .filter((entry) => entry.kind === "comment")
    .find(({ body, mine, actor, restId }) => {
      return body.includes(marker) && (mine || restId === knownId || (actor?.bot && actor.login === "github-actions"));
    });
  return ours?.restId;
}

/** Brings GitHub up to what the ledger holds. Each step can be repeated without making a second of anything. */
export class Publisher {
  readonly #ledger: Ledger;
  /** Attempts from before this job, whose check run a killed job may have made without recording it. */
  readonly #inherited: Set<Attempt>;
  #comment: { id: number; on: number } | undefined;

  constructor(
    private readonly job: Job,
    private readonly survey: Survey,
    private readonly store: LedgerStore,
  ) {
    this.#ledger = store.ledger;
    this.#inherited = new Set(store.ledger.rounds.flatMap((round) => round.attempts));
    for (const timeline of [survey.origin, survey.pull]) {
      const id = ourComment(timeline, STATUS_MARKER, store.ledger.published.comment);
      if (id && timeline) this.#comment = { id, on: timeline.number };
    }
  }

  get isBehind(): boolean {
    const { result } = currentRound(this.#ledger);
    return !!result && result.endedAt !== this.#ledger.published.result;
  }

  /** Progress is a courtesy, and no failure to show it may end paid work. The round's end makes up for it. */
  async showProgress({ kind }: RoundEvent): Promise<void> {
    if (kind !== "round-started" && kind !== "attempt-started") return;
    try {
      const head = this.survey.pull?.pull?.head;
      const working = { state: "pending", description: "A round is running" } as const;
      if (kind === "round-started" && head) await setGate(this.job.github, head, working, runUrl(this.job));
      await this.#checkRuns();
      await this.#statusComment();
    } catch (error) {
      this.job.warn(`could not show progress on GitHub: ${messageOf(error)}`);
    }
  }

  /** Publishes the round's result and lets go of the lease. Returns what GitHub refused, if anything. */
  async publishResult(): Promise<string | undefined> {
    const { published } = this.#ledger;
    const refused: string[] = [];
    const attempt = (what: string, permission: string, step: () => Promise<void>) =>
      step().catch((error) => void refused.push(this.#explain(what, permission, error)));

    await attempt("move the branch", "contents", () => this.#branch());
    await attempt("open or update the pull request", "pull-requests", () => this.#pullRequest());
    await attempt("add the check runs", "checks", () => this.#checkRuns());
    await attempt("set the commit status", "statuses", () => this.#gate());
    published.problem = refused[0];
    await attempt("write the status comment", "issues", () => this.#statusComment());

    if (refused.length === 0) published.result = currentRound(this.#ledger).result?.endedAt;
    this.#ledger.lease = undefined;
    await this.store.save("Published");
    return refused[0];
  }

  #explain(what: string, permission: string, error: unknown): string {
    const { task } = this.#ledger;
    if (/not permitted to create or approve pull requests/.test(messageOf(error))) {
      const compare = `${this.job.webUrl}/compare/${[task.base, task.branch].map(encodeURIComponent).join("...")}?expand=1`;
      return `The work is on ${code(task.branch)}, but Actions may not open pull requests here. Switch on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General, or [open it yourself](${compare}).`;
    }
    const fix = statusOf(error) === 403 ? ` Give the job the permission \`${permission}: write\`.` : "";
    return `Could not ${what}: ${code(this.job.secrets.mask(messageOf(error)))}.${fix} The work is kept at \`refs/untilgreen/work/${task.id}\`.`;
  }

  get #hasWork(): boolean {
    return this.#ledger.head !== this.#ledger.task.start;
  }

  async #branch(): Promise<void> {
    this.store.branchFollows = false;
    if (!this.#hasWork || this.#ledger.head === this.#ledger.published.branchAt) return;
    const refusal = await this.store.saveWithBranch("Branch moved");
    if (refusal) throw new Error(refusal);
  }

  async #pullRequest(): Promise<void> {
    const ledger = this.#ledger;
    const { task, published } = ledger;
    const draft = !hasPassed(ledger, ledger.head);
    const { pull: open } = this.survey;
    published.pull ??= open?.number;
    if (!published.pull && published.branchAt) {
      published.pull = await openPull(this.job.github, {
        ...pullRequestText(ledger),
        head: task.branch,
        base: task.base,
        draft,
      });
    } else if (open?.pull && open.open && open.pull.draft !== draft) {
      // A repository without drafts refuses, and the closed gate says enough there.
      await setDraft(this.job.github, open.pull.nodeId, draft).catch((error) =>
        draft ? undefined : Promise.reject(error),
      );
      open.pull.draft = draft;
    }
  }

  async #checkRuns(): Promise<void> {
    for (const round of this.#ledger.rounds) {
      for (const attempt of round.attempts) await this.#checkRun(round, attempt);
    }
  }

  async #checkRun(round: Round, attempt: Attempt): Promise<void> {
    const { task, published } = this.#ledger;
    const id = attemptId(round, attempt);
    // With no change yet, the commit is the base branch's own, which is not ours to mark.
    if (!attempt.work || !attempt.checks || attempt.work.commit === task.start || published.checkRuns.includes(id))
      return;
    const run = { name: ATTEMPT_CHECK, sha: attempt.work.commit, externalId: `${task.id}/${id}` };
    if (!this.#inherited.has(attempt) || !(await hasCheckRun(this.job.github, run))) {
      const last = round.attempts.at(-1) === attempt && !!round.result;
      const green = last && hasPassed(this.#ledger, run.sha) ? "success" : "neutral";
      const conclusion = isGreen(attempt.checks) ? green : "failure";
      const findings = attempt.checks.flatMap(({ name, required, findings = [] }) =>
        findings.map((finding) => ({ ...finding, check: name, required })),
      );
      await createCheckRun(this.job.github, {
        ...run,
        conclusion,
        findings,
        ...attemptReport(this.#ledger, round, attempt),
      });
    }
    published.checkRuns.push(id);
  }

  async #gate(): Promise<void> {
    const { branchAt } = this.#ledger.published;
    if (branchAt) await setGate(this.job.github, branchAt, gateOf(this.#ledger, branchAt), runUrl(this.job));
  }

  /** The one status comment is where the reviewers are: on the issue until there is a pull request, and then on that. */
  async #statusComment(): Promise<void> {
    const { github } = this.job;
    const { published } = this.#ledger;
    const on = published.pull ?? this.survey.origin.number;
    const body = `${taskReport(this.#ledger, runUrl(this.job))}\n\n${STATUS_MARKER}`;
    const old = this.#comment;
    if (old && old.on !== on) await editComment(github, old.id, `The work and its status are in #${on}.`);
    const edited = old?.on === on && (await editComment(github, old.id, body));
    this.#comment = edited ? old : { id: await postComment(github, on, body), on };
    published.comment = this.#comment.id;
  }
}
