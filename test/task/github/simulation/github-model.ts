import { Octokit } from "octokit";
import type { GitHub } from "../../../../src/github/client.ts";
import type { RawComment, RawEntry, RawThread, TimelineAnswer } from "../../../../src/github/timeline-query.ts";
import type { ActionsModel, Run } from "./actions-model.ts";
import type { GitModel } from "./git-model.ts";
import { BLOCKED_SECRET, CODE, soundCode } from "./project.ts";

export const ISSUE = 1;
export const WRITERS = ["wanda", "walt"];
export const REVIEW_BOT = "reviewbot";
const US = "github-actions";

export interface Subject {
  number: number;
  title: string;
  body: string;
  closedAt?: string;
  labels: Set<string>;
  entries: RawEntry[];
  threads: RawThread[];
  /** `lastHead` is its head when it was closed, which later pushes to the branch leave as it is. */
  pull?: { branch: string; draft: boolean; merged: boolean; lastHead?: string };
}

interface NewReview {
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED";
  body?: string;
  inline?: string[];
  commit?: string;
}

/** A comment of ours, as it was first posted. */
export interface Posted {
  on: number;
  at: number;
  body: string;
}

/** The gate, as it was once set on a commit. */
export interface Status {
  commit: string;
  state: string;
  description: string;
  at: number;
}

/** The parameters of all the requests that are modelled. Each has only some. */
type Parameters = Record<"body" | "head" | "base" | "username" | "id" | "head_sha" | "external_id" | "sha", string> &
  Record<"title" | "name" | "state" | "description", string> &
  Record<"number" | "issue_number" | "comment_id" | "run_id" | "pull_number", number> & {
    draft: boolean;
    output: object;
    labels: string[];
    inputs: { number: string };
  };

const NOWHERE = "0".repeat(40);
const page = <T>(nodes: T[]) => ({ nodes, pageInfo: { hasNextPage: false, endCursor: null } });
const refusal = (status: number, message: string) => Object.assign(new Error(message), { status });
const actor = (login: string) => ({ __typename: [US, REVIEW_BOT].includes(login) ? "Bot" : "User", login });
const untouched = () => ({ labels: new Set<string>(), entries: [], threads: [] });

/** One issue and whatever pull requests are opened for it. A request that is not modelled fails the history. */
export class GitHubModel {
  readonly issue: Subject = { number: ISSUE, title: "Fix the sum", body: "The sum is wrong.", ...untouched() };
  readonly subjects = [this.issue];
  readonly posted: Posted[] = [];
  readonly checkRuns: { external_id: string }[] = [];
  readonly statuses: Status[] = [];
  /** The commits that a person has pushed to a pull request of their own. */
  readonly authorsCommits = new Set<string>();
  /** The requests that held the blocked secret. */
  readonly toldTheSecret = new Set<string>();
  readonly unknown: string[] = [];
  onPost: (posted: Posted) => void = () => {};
  onReply: (on: number, thread: string) => void = () => {};
  #ids = 100;

  constructor(
    private readonly git: GitModel,
    private readonly actions: ActionsModel,
  ) {}

  get pulls(): Subject[] {
    return this.subjects.filter(({ pull }) => pull);
  }

  get comments() {
    return this.subjects.flatMap(({ entries }) => entries.filter((entry) => entry.__typename === "IssueComment"));
  }

  /** Makes the issue a writer's own pull request, on which the task is then asked. */
  beginAsPull(): void {
    const branch = "wandas-fix";
    this.git.refs.set(`refs/heads/${branch}`, this.git.main);
    this.issue.pull = { branch, draft: false, merged: false };
    this.authorsCommits.add(this.git.commitOn(`refs/heads/${branch}`, { [CODE]: soundCode("wanda") }));
  }

  label(number: number, login: string, name: string): string {
    const { id, at, actor } = this.#written(login, "");
    this.#subject(number).labels.add(name);
    this.#subject(number).entries.push({ __typename: "LabeledEvent", id, at, actor, label: { name } });
    return id;
  }

  comment(number: number, login: string, body: string): string {
    const comment = this.#written(login, body);
    this.#subject(number).entries.push({ __typename: "IssueComment", ...comment, fullDatabaseId: comment.id });
    return comment.id;
  }

  /** Opens a thread for each inline remark. The review is given on the head, unless it names a commit. */
  review(number: number, login: string, { state, body = "", inline = [], commit }: NewReview): string {
    const subject = this.#subject(number);
    const review = this.#written(login, body);
    const given = { submittedAt: review.at, reviewState: state, commit: { oid: commit ?? this.headOf(subject) } };
    subject.entries.push({ __typename: "PullRequestReview", ...review, ...given });
    for (const remark of inline) {
      const first = { ...this.#written(login, remark), diffHunk: "@@ -1 +1 @@", pullRequestReview: { id: review.id } };
      const place = { path: "sum.js", line: 1, originalLine: 1, resolved: false, outdated: false };
      subject.threads.push({ id: `thread-${this.#ids}`, ...place, comments: page([first]) });
    }
    return review.id;
  }

  /** GitHub wraps each reply in a review of its own, whose id this returns. */
  reply(number: number, thread: string, login: string, body: string): string {
    const id = this.review(number, login, { state: "COMMENTED" });
    const { comments } = this.#subject(number).threads.find((other) => other.id === thread) ?? {};
    comments?.nodes?.push({ ...this.#written(login, body), diffHunk: "", pullRequestReview: { id } });
    return id;
  }

  dismiss(number: number, review: string): void {
    const entry = this.#subject(number).entries.find(({ id }) => id === review);
    if (entry?.__typename === "PullRequestReview") entry.reviewState = "DISMISSED";
  }

  close(number: number): void {
    const subject = this.#subject(number);
    subject.closedAt = wholeSeconds();
    if (subject.pull) subject.pull.lastHead = this.headOf(subject);
  }

  /** False if it conflicts with main. */
  merge(number: number, how: "merge" | "squash"): boolean {
    const subject = this.#subject(number);
    if (!subject.pull || !this.git.mergeIntoMain(this.headOf(subject), how)) return false;
    subject.pull.merged = true;
    this.close(number);
    return true;
  }

  reopen(number: number, login: string): void {
    const { id, at, actor } = this.#written(login, "");
    this.#subject(number).closedAt = undefined;
    this.#subject(number).entries.push({ __typename: "ReopenedEvent", id, at, actor });
  }

  headOf({ pull }: Subject): string {
    return pull?.lastHead ?? this.git.refs.get(`refs/heads/${pull?.branch}`) ?? NOWHERE;
  }

  /** A real Octokit whose requests end here, before any throttling, retry or network. */
  clientFor(run: Run): GitHub {
    const answer = (options: any) => {
      if (options.url !== "/graphql") {
        // `paginate` expands the route into a whole URL.
        const path = options.url.replace(/^https:.*\/commits\/\w+\/check-runs\?.*/, "/commits/{ref}/check-runs");
        const route = `${options.method} ${path.replace("/repos/{owner}/{repo}", "")}`;
        return run.call(
          options.sha && options.sha !== NOWHERE ? `sets ${options.sha.slice(0, 7)} to ${options.state}` : route,
          () => this.#rest(route, options),
        );
      }
      const { query, variables: sent } = options;
      const field = /issueOrPullRequest|statusCheckRollup|viewer |\w+(?=\(input)/.exec(query)?.[0].trim() ?? query;
      return run.call(`${field} ${sent?.number ?? sent?.id ?? ""}`, () => ({ data: this.#graphql(field, sent, run) }));
    };
    // Unlike `octokit.hook`, this one is called synchronously, so the clock knows of the request before it looks again.
    const request = {
      hook: async (_: unknown, options: any) => ({ url: options.url, headers: {}, data: await answer(options) }),
    };
    const octokit = new Octokit();
    Object.assign(octokit, {
      request: octokit.request.defaults({ request }),
      graphql: octokit.graphql.defaults({ request }),
    });
    return { octokit, repo: { owner: "acme", repo: "sums" } };
  }

  #rest(route: string, sent: Parameters): unknown {
    const run = this.actions.runs.find(({ id }) => id === sent.run_id);
    const commit = sent.head_sha ?? sent.sha;
    if (sent.body === "") throw refusal(422, "Validation Failed");
    if (commit && !this.git.received.has(commit)) throw refusal(422, `No commit found for SHA: ${commit}`);
    if (JSON.stringify([sent.title, sent.body, sent.description, sent.output]).includes(BLOCKED_SECRET))
      this.toldTheSecret.add(route);
    switch (route) {
      case "GET /collaborators/{username}/permission":
        return { permission: WRITERS.includes(sent.username) ? "write" : "read" };
      case "POST /issues/{issue_number}/comments": {
        const posted = { on: sent.issue_number, at: Date.now(), body: sent.body };
        this.posted.push(posted);
        this.onPost(posted);
        return { id: Number(this.comment(posted.on, US, posted.body)) };
      }
      case "POST /issues/{issue_number}/labels": {
        const { number, labels } = this.#subject(sent.issue_number);
        for (const name of sent.labels) if (!labels.has(name)) this.label(number, US, name);
        return [...labels].map((name) => ({ name, color: "0969da", description: null }));
      }
      case "DELETE /issues/{issue_number}/labels/{name}":
        if (!this.#subject(sent.issue_number).labels.delete(sent.name)) throw refusal(404, "Label does not exist");
        return {};
      case "PATCH /issues/comments/{comment_id}": {
        const comment = this.comments.find(({ id }) => Number(id) === sent.comment_id);
        if (!comment) throw refusal(404, "Not Found");
        return Object.assign(comment, { body: sent.body, editedAt: wholeSeconds() });
      }
      case "POST /pulls":
        return this.#openPull(sent);
      case "GET /pulls":
        return this.pulls
          .filter(({ pull, closedAt }) => sent.head === `acme:${pull?.branch}` && (!closedAt || sent.state === "all"))
          .map(({ number, body, closedAt }) => ({
            number,
            body,
            state: closedAt ? "closed" : "open",
            user: { login: `${US}[bot]`, type: "Bot" },
            base: { ref: "main" },
          }));
      case "GET /pulls/{pull_number}": {
        const { title, body } = this.#subject(sent.pull_number);
        return { title, body };
      }
      case "PATCH /pulls/{pull_number}": {
        const pull = this.#subject(sent.pull_number);
        return void Object.assign(pull, { title: sent.title ?? pull.title, body: sent.body ?? pull.body });
      }
      case "POST /check-runs":
        return this.checkRuns.push({ external_id: sent.external_id });
      case "GET /commits/{ref}/check-runs":
        return { total_count: this.checkRuns.length, check_runs: [...this.checkRuns] };
      case "POST /statuses/{sha}":
        return this.statuses.push({ commit, state: sent.state, description: sent.description, at: Date.now() });
      case "GET /actions/runs/{run_id}":
        return { status: run?.over ? "completed" : "in_progress" };
      case "POST /actions/runs/{run_id}/cancel":
        if (!run) throw refusal(404, "Not Found");
        if (run.over) throw refusal(409, "Cannot cancel a workflow run that is completed.");
        return this.actions.cancel(run);
      case "POST /actions/workflows/{workflow_id}/dispatches":
        return this.actions.send(Number(sent.inputs.number));
      default:
        return this.#notModelled(route);
    }
  }

  #graphql(field: string, sent: Parameters, { readAt }: Run): unknown {
    switch (field) {
      case "issueOrPullRequest":
        if (!readAt.has(sent.number)) readAt.set(sent.number, Date.now());
        return this.#timeline(this.#subject(sent.number));
      case "statusCheckRollup": {
        const oid = this.headOf(this.#subject(sent.number));
        const state = this.statuses.findLast(({ commit }) => commit === oid)?.state.toUpperCase();
        const commit = {
          oid,
          statusCheckRollup: state ? { contexts: page([{ context: "untilgreen", state }]) } : null,
        };
        return { repository: { pullRequest: { commits: { nodes: [{ commit }] } } } };
      }
      case "viewer":
        return { viewer: { login: `${US}[bot]` } };
      case "convertPullRequestToDraft":
      case "markPullRequestReadyForReview":
        return Object.assign(this.#subject(Number(sent.id)).pull ?? {}, { draft: field.endsWith("Draft") });
      case "addPullRequestReviewThreadReply": {
        const on = this.pulls.find(({ threads }) => threads.some(({ id }) => id === sent.id))?.number ?? 0;
        this.reply(on, sent.id, US, sent.body);
        return this.onReply(on, sent.id);
      }
      default:
        return this.#notModelled(field);
    }
  }

  #openPull({ head, base, title, body, draft }: Parameters) {
    const tip = this.git.refs.get(`refs/heads/${head}`);
    if (head === base || !tip || this.git.objects.historyOf(this.git.main).has(tip))
      throw refusal(422, "No commits between them");
    if (this.pulls.some(({ pull, closedAt }) => pull?.branch === head && !closedAt))
      throw refusal(422, "A pull request already exists");
    const number = this.subjects.length + 1;
    this.subjects.push({ number, title, body, ...untouched(), pull: { branch: head, draft, merged: false } });
    return { number };
  }

  /** A copy, since an answer must go stale. */
  #timeline(subject: Subject): TimelineAnswer {
    const { number, title, body, closedAt, labels, entries, threads, pull } = subject;
    const issue = {
      nodeId: String(number),
      number,
      title,
      body,
      closed: !!closedAt,
      closedAt: closedAt ?? null,
      author: actor(number === ISSUE ? "wanda" : US),
      labels: page([...labels].map((name) => ({ name }))),
      userContentEdits: null,
      timelineItems: page(entries.map((entry) => ({ ...entry }))),
    };
    const ofPull = pull && {
      draft: pull.draft,
      merged: pull.merged,
      fork: false,
      branch: pull.branch,
      head: this.headOf(subject),
      base: "main",
      reviewThreads: page(threads.map((thread) => ({ ...thread, comments: page([...(thread.comments.nodes ?? [])]) }))),
    };
    return { repository: { defaultBranchRef: { name: "main" }, issueOrPullRequest: { ...issue, ...ofPull } } };
  }

  #written(login: string, body: string): RawComment {
    const id = String(++this.#ids);
    return {
      id,
      at: wholeSeconds(),
      editedAt: null,
      body,
      mine: login === US,
      actor: actor(login),
    };
  }

  #subject(number: number): Subject {
    return this.subjects[number - 1] ?? this.#notModelled(`#${number}`);
  }

  /** Recorded too, since the product survives some failed requests without a word. */
  #notModelled(what: string): never {
    this.unknown.push(what);
    throw new Error(`the model of GitHub has no ${what}; add it`);
  }
}

function wholeSeconds(): string {
  return `${new Date().toISOString().slice(0, 19)}Z`;
}
