import { bodyHtml } from "./attachments.ts";
import { connection } from "./graphql-connection.ts";
import type * as Records from "./records.ts";
import { isPull } from "./records.ts";
import type { Json } from "./schemas.ts";
import { FULL_NAME, type State } from "./state.ts";
import { demand } from "./tokens.ts";
import { appView, associationOf, closedAt, issueNodeId, issueUrl, updatedAt, webUrl, workflowId } from "./views.ts";

const constantCase = (name: string) => name.replace(/(?<=.)[A-Z]/g, "_$&").toUpperCase();

export const pullState = (pull: Records.Pull) => (pull.merged ? "MERGED" : pull.state.toUpperCase());

/** Users report that GitHub leaves such a review out of a pull request's timeline. */
function onlyWrapsReplies(issue: Records.Issue, item: Records.Issue["timeline"][number]): boolean {
  if (!isPull(issue) || item.type !== "PullRequestReview" || item.state !== "COMMENTED" || item.body) return false;
  return !issue.threads.some(({ comments }) => comments[0]?.review === item);
}

/** The state as GraphQL shows it to one viewer. A function is a field that is resolved only when asked for. */
export class Nodes {
  private readonly state: State;
  private readonly viewer: Records.Token;

  constructor(state: State, viewer: Records.Token) {
    this.state = state;
    this.viewer = viewer;
  }

  actor(name: string | undefined) {
    const user = name === undefined ? undefined : this.state.user(name);
    if (!user || user.deleted) return null;
    return { __typename: user.type, id: `U_${user.id}`, databaseId: user.id, login: user.login.replace("[bot]", "") };
  }

  private text(__typename: string, id: string, text: Records.Text) {
    return {
      __typename,
      id,
      databaseId: text.id,
      fullDatabaseId: String(text.id),
      body: text.body,
      bodyHTML: () => bodyHtml(this.state, text.body),
      author: this.actor(text.author),
      authorAssociation: associationOf(this.state, text.author),
      viewerDidAuthor: text.author === this.viewer.login,
      createdAt: text.createdAt,
      updatedAt: updatedAt(text),
      lastEditedAt: text.edits.at(-1)?.editedAt ?? null,
      editor: this.actor(text.edits.at(-1)?.editor),
      userContentEdits: connection(
        () => text.edits.toReversed(),
        ({ editedAt, editor, body }) => ({ editedAt, deletedAt: null, editor: this.actor(editor), diff: body }),
      ),
    };
  }

  private label(name: string) {
    return { id: `LA_${this.state.label(name)?.id}`, name };
  }

  timelineItem(issue: Records.Issue, item: Records.Issue["timeline"][number]): Json {
    const url = issueUrl(this.state, issue);
    if (item.type === "IssueComment") {
      return { ...this.text(item.type, `IC_${item.id}`, item), url: `${url}#issuecomment-${item.id}` };
    }
    if (item.type !== "PullRequestReview") {
      const label = item.label && this.label(item.label);
      return { ...item, __typename: item.type, id: `E_${item.id}`, actor: this.actor(item.actor), label };
    }
    const pull = this.state.pull(issue.number);
    const inline = pull.threads.flatMap((thread) => thread.comments.map((comment) => ({ thread, comment })));
    return {
      ...this.text(item.type, `PRR_${item.id}`, item),
      url: `${url}#pullrequestreview-${item.id}`,
      state: item.state,
      submittedAt: item.createdAt,
      commit: () => this.commit(item.sha),
      comments: connection(
        () => inline.filter(({ comment }) => comment.review === item),
        ({ thread, comment }) => this.reviewComment(pull, thread, comment),
      ),
    };
  }

  reviewComment(pull: Records.Pull, thread: Records.Thread, comment: Records.ReviewComment) {
    return {
      ...this.text("PullRequestReviewComment", `PRRC_${comment.id}`, comment),
      url: `${issueUrl(this.state, pull)}#discussion_r${comment.id}`,
      path: thread.path,
      diffHunk: thread.diffHunk,
      pullRequestReview: () => this.timelineItem(pull, comment.review),
    };
  }

  thread(pull: Records.Pull, thread: Records.Thread) {
    const lineAt = (sha: string) =>
      this.state.repository.file(sha, thread.path)?.toString().split("\n")[thread.line - 1];
    const isOutdated = () => thread.sha !== pull.headSha && lineAt(thread.sha) !== lineAt(pull.headSha);
    return {
      __typename: "PullRequestReviewThread",
      id: thread.id,
      path: thread.path,
      isResolved: thread.isResolved,
      isOutdated,
      line: () => (isOutdated() ? null : thread.line),
      originalLine: thread.line,
      comments: connection(
        () => thread.comments,
        (comment) => this.reviewComment(pull, thread, comment),
      ),
    };
  }

  private checkRun(check: Records.CheckRun) {
    const run = this.state.runs.find(({ id }) => id === check.runId);
    const { id: databaseId, slug } = appView(this.state, check.creator);
    const workflowRun = () => {
      if (!run) return null;
      demand(this.viewer, "actions:read");
      return {
        databaseId: run.id,
        event: run.event,
        workflow: { databaseId: workflowId(this.state, run.path), name: run.name },
      };
    };
    return {
      __typename: "CheckRun",
      id: `CR_${check.id}`,
      databaseId: check.id,
      name: check.name,
      status: check.status.toUpperCase(),
      conclusion: check.conclusion?.toUpperCase() ?? null,
      externalId: check.external_id,
      startedAt: check.started_at,
      completedAt: check.completed_at,
      detailsUrl: check.details_url ?? webUrl(this.state, `runs/${check.id}`),
      checkSuite: { databaseId: check.runId ?? databaseId, app: { databaseId, slug }, workflowRun },
    };
  }

  commit(oid: string) {
    const statusCheckRollup = () => {
      // Unlike the REST list, this one keeps the runs that a newer one has superseded.
      const checks = this.state.checkRuns
        .filter((check) => check.head_sha === oid)
        .map((check) => this.checkRun(check));
      const statuses = this.state.latestStatuses(oid).map((status) => ({
        __typename: "StatusContext",
        context: status.context,
        state: status.state.toUpperCase(),
        description: status.description,
        targetUrl: status.target_url,
        createdAt: status.created_at,
        creator: this.actor(status.creator),
      }));
      if (checks.length > 0) demand(this.viewer, "checks:read");
      if (statuses.length > 0) demand(this.viewer, "statuses:read");
      const contexts: object[] = [...checks, ...statuses];
      return contexts.length === 0
        ? null
        : {
            contexts: connection(
              () => contexts,
              (context) => context,
            ),
          };
    };
    return { __typename: "Commit", id: `C_${oid}`, oid, statusCheckRollup };
  }

  issue(issue: Records.Issue) {
    demand(this.viewer, isPull(issue) ? "pull_requests:read" : "issues:read");
    const toNode = (item: Records.Issue["timeline"][number]) => this.timelineItem(issue, item);
    return {
      ...this.text(isPull(issue) ? "PullRequest" : "Issue", issueNodeId(issue), issue),
      number: issue.number,
      url: issueUrl(this.state, issue),
      title: issue.title,
      state: issue.state.toUpperCase(),
      closed: issue.state === "closed",
      closedAt: closedAt(issue),
      labels: connection(
        () => issue.labels,
        (name) => this.label(name),
      ),
      comments: connection(() => this.state.comments(issue.number), toNode),
      timelineItems: connection(
        ({ itemTypes }) =>
          issue.timeline.filter(
            (item) => (!itemTypes || itemTypes.includes(constantCase(item.type))) && !onlyWrapsReplies(issue, item),
          ),
        toNode,
        ["itemTypes"],
      ),
      ...(isPull(issue) && this.pullFields(issue)),
    };
  }

  private pullFields(pull: Records.Pull) {
    const { repository } = this.state;
    const commits = () => {
      demand(this.viewer, "contents:read");
      const own = repository.git(["rev-list", "--reverse", pull.headSha, "--not", pull.base, "--"]);
      return own ? own.split("\n") : [pull.headSha];
    };
    return {
      state: pullState(pull),
      merged: pull.merged,
      mergedAt: pull.mergedAt ?? null,
      isDraft: pull.draft,
      isCrossRepository: pull.fork,
      headRepository: { nameWithOwner: pull.fork ? FULL_NAME.replace(/^[^/]+/, pull.author) : FULL_NAME },
      headRefName: pull.head,
      headRefOid: pull.headSha,
      baseRefName: pull.base,
      baseRefOid: () => repository.commitOf(pull.base),
      mergeable: () => (repository.mergedTree(pull.base, pull.headSha) ? "MERGEABLE" : "CONFLICTING"),
      reviewThreads: connection(
        () => pull.threads,
        (thread) => this.thread(pull, thread),
      ),
      commits: connection(commits, (oid) => ({ commit: this.commit(oid) })),
    };
  }

  byId(id: string): object | undefined {
    for (const issue of this.state.issuesAndPulls()) {
      if (issueNodeId(issue) === id) return this.issue(issue);
      const item = issue.timeline.find((it) => id.endsWith(`_${it.id}`));
      if (item) return this.timelineItem(issue, item);
    }
    for (const pull of this.state.pulls) {
      for (const thread of pull.threads) {
        if (thread.id === id) return this.thread(pull, thread);
        const comment = thread.comments.find((it) => `PRRC_${it.id}` === id);
        if (comment) return this.reviewComment(pull, thread, comment);
      }
    }
    return undefined;
  }
}
