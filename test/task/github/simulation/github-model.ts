import { Octokit } from "octokit";
import type { GitHub } from "../../../../src/github/client.ts";
import type { RawComment, RawEntry, RawThread, TimelineAnswer } from "../../../../src/github/timeline-query.ts";
import type { ActionsModel, Run } from "./actions-model.ts";
import type { GitModel } from "./git-model.ts";

export const ISSUE = 1;
export const WRITERS = ["wanda", "walt"];
export const US = "github-actions";

interface Subject {
  number: number;
  body: string;
  entries: RawEntry[];
  threads: RawThread[];
  pull?: { branch: string; draft: boolean };
}

/** The parameters of all the requests that are modelled. Each has only some. */
type Parameters = Record<"body" | "head" | "base" | "username" | "id" | "head_sha" | "external_id" | "sha", string> &
  Record<"number" | "issue_number" | "comment_id" | "run_id", number> & { draft: boolean; inputs: { number: string } };

const NOWHERE = "0".repeat(40);
const page = <T>(nodes: T[]) => ({ nodes, pageInfo: { hasNextPage: false, endCursor: null } });
const refusal = (status: number, message: string) => Object.assign(new Error(message), { status });
const actor = (login: string) => ({ __typename: login === US ? "Bot" : "User", login });

/** One issue and whatever pull requests are opened for it. A request that is not modelled fails the history. */
export class GitHubModel {
  readonly subjects: Subject[] = [{ number: ISSUE, body: "The sum is wrong.", entries: [], threads: [] }];
  readonly checkRuns: { external_id: string }[] = [];
  readonly unknown: string[] = [];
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

  get threads(): RawThread[] {
    return this.subjects.flatMap(({ threads }) => threads);
  }

  label(login: string): string {
    const { id, at, actor } = this.#written(login, "");
    this.#subject(ISSUE).entries.push({ __typename: "LabeledEvent", id, at, actor, label: { name: "loop" } });
    return id;
  }

  comment(number: number, login: string, body: string): string {
    const comment = this.#written(login, body);
    this.#subject(number).entries.push({ __typename: "IssueComment", ...comment, fullDatabaseId: comment.id });
    return comment.id;
  }

  /** Asks for changes, with a new thread for each remark. */
  review(number: number, login: string, body: string, remarks: string[]): string {
    const review = this.#review(number, login, body, "CHANGES_REQUESTED");
    for (const remark of remarks) {
      const comments = page([{ ...this.#written(login, remark), diffHunk: "@@ -1 +1 @@", pullRequestReview: review }]);
      const place = { path: "sum.js", line: 1, originalLine: 1, resolved: false, outdated: false };
      this.#subject(number).threads.push({ id: `thread-${this.#ids}`, ...place, comments });
    }
    return review.id;
  }

  /** A real Octokit whose requests end here, before any throttling, retry or network. */
  clientFor(run: Run): GitHub {
    const answer = (options: any) => {
      if (options.url !== "/graphql") {
        // `paginate` expands the route into a whole URL.
        const path = options.url.replace(/^https:.*\/commits\/\w+\/check-runs\?.*/, "/commits/{ref}/check-runs");
        const route = `${options.method} ${path.replace("/repos/{owner}/{repo}", "")}`;
        return run.call(route, () => this.#rest(route, options));
      }
      const { query, variables: sent } = options;
      const field = /issueOrPullRequest|statusCheckRollup|viewer |\w+(?=\(input)/.exec(query)?.[0].trim() ?? query;
      return run.call(`${field} ${sent?.number ?? sent?.id ?? ""}`, () => ({ data: this.#graphql(field, sent) }));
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
    if (sent.body === "" || (sent.head_sha ?? sent.sha) === NOWHERE) throw refusal(422, "Validation Failed");
    switch (route) {
      case "GET /collaborators/{username}/permission":
        return { permission: WRITERS.includes(sent.username) ? "write" : "read" };
      case "POST /issues/{issue_number}/comments":
        return { id: Number(this.comment(sent.issue_number, US, sent.body)) };
      case "PATCH /issues/comments/{comment_id}": {
        const comment = this.comments.find(({ id }) => Number(id) === sent.comment_id);
        if (!comment) throw refusal(404, "Not Found");
        return Object.assign(comment, { body: sent.body, editedAt: wholeSeconds() });
      }
      case "POST /pulls":
        return this.#openPull(sent);
      case "GET /pulls":
        return this.pulls.filter(({ pull }) => sent.head === `acme:${pull?.branch}`).map(({ number }) => ({ number }));
      case "POST /check-runs":
        return this.checkRuns.push({ external_id: sent.external_id });
      case "GET /commits/{ref}/check-runs":
        return { total_count: this.checkRuns.length, check_runs: [...this.checkRuns] };
      case "POST /statuses/{sha}":
        return {};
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

  #graphql(field: string, sent: Parameters): unknown {
    switch (field) {
      case "issueOrPullRequest":
        return this.#timeline(this.#subject(sent.number));
      case "statusCheckRollup": {
        const commit = { oid: this.#head(this.#subject(sent.number)), statusCheckRollup: null };
        return { repository: { pullRequest: { commits: { nodes: [{ commit }] } } } };
      }
      case "viewer":
        return { viewer: { login: `${US}[bot]` } };
      case "convertPullRequestToDraft":
      case "markPullRequestReadyForReview":
        return Object.assign(this.#subject(Number(sent.id)).pull ?? {}, { draft: field.endsWith("Draft") });
      case "addPullRequestReviewThreadReply": {
        const { number = 0, threads } = this.pulls.find((pull) => pull.threads.some(({ id }) => id === sent.id)) ?? {};
        // GitHub wraps each reply in a review of its own.
        const pullRequestReview = this.#review(number, US, "", "COMMENTED");
        const reply = { ...this.#written(US, sent.body), diffHunk: "", pullRequestReview };
        return threads?.find(({ id }) => id === sent.id)?.comments.nodes?.push(reply);
      }
      default:
        return this.#notModelled(field);
    }
  }

  #openPull({ head, base, body, draft }: Parameters) {
    if (head === base || !this.git.refs.has(`refs/heads/${head}`)) throw refusal(422, "No commits between them");
    if (this.pulls.some(({ pull }) => pull?.branch === head)) throw refusal(422, "A pull request already exists");
    const number = this.subjects.length + 1;
    this.subjects.push({ number, body, entries: [], threads: [], pull: { branch: head, draft } });
    return { number };
  }

  /** A copy, since an answer must go stale. */
  #timeline(subject: Subject): TimelineAnswer {
    const { number, body, entries, threads, pull } = subject;
    const issue = {
      number,
      title: "Fix the sum",
      body,
      closed: false,
      author: actor(pull ? US : "wanda"),
      labels: page(entries.flatMap((entry) => (entry.__typename === "LabeledEvent" ? entry.label : []))),
      userContentEdits: null,
      timelineItems: page(entries.map((entry) => ({ ...entry }))),
    };
    const ofPull = pull && {
      nodeId: String(number),
      draft: pull.draft,
      fork: false,
      branch: pull.branch,
      head: this.#head(subject),
      base: "main",
      reviewThreads: page(threads.map((thread) => ({ ...thread, comments: page([...(thread.comments.nodes ?? [])]) }))),
    };
    return { repository: { defaultBranchRef: { name: "main" }, issueOrPullRequest: { ...issue, ...ofPull } } };
  }

  #review(number: number, login: string, body: string, reviewState: string): { id: string } {
    const written = this.#written(login, body);
    this.#subject(number).entries.push({
      __typename: "PullRequestReview",
      ...written,
      submittedAt: written.at,
      reviewState,
    });
    return { id: written.id };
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

  #head({ pull }: Subject): string {
    return this.git.refs.get(`refs/heads/${pull?.branch}`) ?? NOWHERE;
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
