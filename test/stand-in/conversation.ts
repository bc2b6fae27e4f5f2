// What can be done to issues and pull requests, whether by a person, through REST or through GraphQL.
import { identity } from "./bare-repository.ts";
import { emit, emitAbout, noticePushes } from "./events.ts";
import type { Actor, Change, Comment, Delivery, Issue, Label, Pull, Review, Text, Thread } from "./records.ts";
import { invalid, limitLength, Refusal } from "./refusal.ts";
import { FULL_NAME, OWNER, type State } from "./state.ts";
import { commentView, issueView, labelView, pullView, reviewCommentView, reviewView } from "./views.ts";

const BODY_LIMIT = 65_536;
const TITLE_LIMIT = 256;

function newText(state: State, actor: Actor, resource: string, body: string): Text {
  limitLength(resource, "Body", body, BODY_LIMIT);
  return { id: state.nextId(), author: actor.login, body, createdAt: state.timestamp(), edits: [] };
}

function rewrite(state: State, actor: Actor, text: Text, resource: string, body: string): void {
  limitLength(resource, "Body", body, BODY_LIMIT);
  if (text.edits.length === 0) text.edits.push({ editor: text.author, editedAt: text.createdAt, body: text.body });
  text.edits.push({ editor: actor.login, editedAt: state.timestamp(), body });
  text.body = body;
}

function record(state: State, actor: Actor, issue: Issue, change: Omit<Change, "id" | "actor" | "createdAt">): void {
  issue.timeline.push({ ...change, id: state.nextId(), actor: actor.login, createdAt: state.timestamp() });
}

function newIssue(state: State, actor: Actor, resource: string, title: string, body: string): Issue {
  if (!title.trim()) throw invalid(resource, "Title can't be blank");
  limitLength(resource, "Title", title, TITLE_LIMIT);
  const number = state.issuesAndPulls().length + 1;
  return { ...newText(state, actor, resource, body), number, title, state: "open", labels: [], timeline: [] };
}

export function openIssue(state: State, actor: Actor, title: string, body: string): Issue {
  const issue = newIssue(state, actor, "Issue", title, body);
  state.issues.push(issue);
  emitAbout(state, actor, issue, "opened");
  return issue;
}

export interface NewPull {
  head: string;
  title: string;
  body?: string;
  base?: string;
  draft?: boolean;
  fork?: boolean;
}

export function openPull(state: State, actor: Actor, request: NewPull): Pull {
  const { head, base = state.defaultBranch, draft = false, fork = false } = request;
  const { repository, settings } = state;
  if (actor.kind === "actions" && !settings.actionsMayCreatePulls) {
    throw new Refusal(403, "GitHub Actions is not permitted to create or approve pull requests.");
  }
  const headSha = repository.commitOf(`refs/heads/${head}`);
  const baseSha = repository.commitOf(`refs/heads/${base}`);
  if (!headSha || !baseSha) {
    const field = headSha ? "base" : "head";
    throw new Refusal(422, "Validation Failed", [{ resource: "PullRequest", field, code: "invalid" }]);
  }
  if (!fork && state.pulls.some((it) => it.state === "open" && !it.fork && it.head === head && it.base === base)) {
    throw invalid("PullRequest", `A pull request already exists for ${OWNER}:${head}.`);
  }
  if (repository.isAncestor(headSha, baseSha)) throw invalid("PullRequest", `No commits between ${base} and ${head}`);
  if (draft && settings.draftsRefused) {
    throw invalid("PullRequest", "Draft pull requests are not supported in this repository.");
  }
  const issue = newIssue(state, actor, "PullRequest", request.title, request.body ?? "");
  const pull: Pull = { ...issue, head, headSha, base, draft, fork, merged: false, threads: [], requestedReviewers: [] };
  state.pulls.push(pull);
  repository.git(["update-ref", `refs/pull/${pull.number}/head`, headSha]);
  if (fork) {
    // A fork's branch is not in this repository: only refs/pull/ reaches its commits.
    repository.git(["update-ref", "-d", `refs/heads/${head}`]);
    state.knownBranches.delete(head);
  }
  emitAbout(state, actor, pull, "opened");
  return pull;
}

export function editIssue(state: State, actor: Actor, issue: Issue, edit: { title?: string; body?: string }): Delivery {
  const changes: Record<string, { from: string }> = {};
  limitLength("Issue", "Title", edit.title, TITLE_LIMIT);
  if (edit.body !== undefined && edit.body !== issue.body) {
    changes.body = { from: issue.body };
    rewrite(state, actor, issue, "Issue", edit.body);
  }
  if (edit.title !== undefined && edit.title !== issue.title) {
    changes.title = { from: issue.title };
    record(state, actor, issue, { type: "RenamedTitleEvent", previousTitle: issue.title, currentTitle: edit.title });
    issue.title = edit.title;
  }
  return emitAbout(state, actor, issue, "edited", { changes });
}

export function setState(state: State, actor: Actor, issue: Issue, to: Issue["state"]): Delivery {
  issue.state = to;
  record(state, actor, issue, { type: to === "closed" ? "ClosedEvent" : "ReopenedEvent" });
  return emitAbout(state, actor, issue, to === "closed" ? "closed" : "reopened");
}

export function mergePull(state: State, actor: Actor, pull: Pull): Delivery {
  const { repository } = state;
  const { number } = pull;
  const tree = repository.mergedTree(pull.base, pull.headSha);
  if (!tree || pull.draft || pull.state === "closed") {
    throw new Refusal(405, `Pull request #${number} cannot be merged: it has a conflict, is a draft or is closed.`);
  }
  const message = `Merge pull request #${number} from ${pull.head}\n`;
  const sha = repository.writeCommit(tree, [pull.base, pull.headSha], message, identity("AUTHOR", actor.login));
  repository.git(["update-ref", `refs/heads/${pull.base}`, sha]);
  Object.assign(pull, { merged: true, mergedAt: state.timestamp() });
  noticePushes(state, actor);
  const delivery = setState(state, actor, pull, "closed");
  for (const [, fixed] of pull.body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi)) {
    const issue = state.issues.find((it) => it.number === Number(fixed) && it.state === "open");
    if (issue && pull.base === state.defaultBranch) setState(state, actor, issue, "closed");
  }
  return delivery;
}

export function setDraft(state: State, actor: Actor, pull: Pull, draft: boolean): void {
  if (draft && state.settings.draftsRefused) {
    throw new Refusal(422, "Draft pull requests are not supported in this repository.");
  }
  if (pull.draft === draft) return;
  pull.draft = draft;
  emitAbout(state, actor, pull, draft ? "converted_to_draft" : "ready_for_review");
}

function validateLabel(state: State, { id, name, color, description }: Label): void {
  limitLength("Label", "name", name, 50);
  limitLength("Label", "description", description, 100);
  const refusal = (field: string, code: string) =>
    new Refusal(422, "Validation Failed", [{ resource: "Label", code, field }]);
  if (!/^[\da-f]{6}$/i.test(color)) throw refusal("color", "invalid");
  const namesake = state.label(name);
  if (namesake && namesake.id !== id) throw refusal("name", "already_exists");
}

export function createLabel(state: State, { name, color = "ededed", description }: Partial<Label> & { name: string }) {
  const label = { id: state.nextId(), name, color, description };
  validateLabel(state, label);
  state.labels.push(label);
  return label;
}

export function updateLabel(state: State, label: Label, edit: Partial<Label>): void {
  const { name = label.name, color = label.color, description = label.description } = edit;
  validateLabel(state, { id: label.id, name, color, description });
  for (const issue of state.issuesAndPulls()) {
    issue.labels = issue.labels.map((it) => (it === label.name ? name : it));
    for (const item of issue.timeline) if ("label" in item && item.label === label.name) item.label = name;
  }
  Object.assign(label, { name, color, description });
}

export function hasLabel(issue: Issue, name: string): boolean {
  return issue.labels.some((it) => it.toLowerCase() === name.toLowerCase());
}

export function setLabel(state: State, actor: Actor, issue: Issue, spelling: string, present: boolean): Delivery {
  const { name } = state.label(spelling) ?? createLabel(state, { name: spelling });
  issue.labels = [...issue.labels.filter((other) => other !== name), ...(present ? [name] : [])];
  record(state, actor, issue, { type: present ? "LabeledEvent" : "UnlabeledEvent", label: name });
  return emitAbout(state, actor, issue, present ? "labeled" : "unlabeled", { label: labelView(state, name) });
}

function emitComment(state: State, actor: Actor, issue: Issue, comment: Comment, fields: object): Delivery {
  const views = { issue: issueView(state, issue), comment: commentView(state, issue, comment) };
  return emit(state, actor, "issue_comment", { ...fields, ...views });
}

export function addComment(state: State, actor: Actor, issue: Issue, body: string) {
  if (!body.trim()) throw invalid("IssueComment", "Body cannot be blank");
  const comment: Comment = { ...newText(state, actor, "IssueComment", body), type: "IssueComment" };
  issue.timeline.push(comment);
  return { comment, delivery: emitComment(state, actor, issue, comment, { action: "created" }) };
}

export function editComment(state: State, actor: Actor, id: number, body: string): Delivery {
  const { issue, comment } = state.comment(id);
  const changes = { body: { from: comment.body } };
  rewrite(state, actor, comment, "IssueComment", body);
  return emitComment(state, actor, issue, comment, { action: "edited", changes });
}

export function newThread(state: State, pull: Pull, path: string, line: number): Thread {
  const lines = state.repository.file(pull.headSha, path)?.toString().split("\n") ?? [];
  if (line > lines.length)
    throw new Error(`${path} has no line ${line} on ${pull.head}; comment on a line that exists.`);
  const shown = lines.slice(Math.max(0, line - 4), line);
  const start = line - shown.length + 1;
  const diffHunk = [`@@ -${start - 1},0 +${start},${shown.length} @@`, ...shown.map((text) => `+${text}`)].join("\n");
  return { id: `PRRT_${state.nextId()}`, path, line, sha: pull.headSha, diffHunk, isResolved: false, comments: [] };
}

/** A lone inline comment or a reply is a review too, so all of them come through here. */
export function submitReview(
  state: State,
  actor: Actor,
  pull: Pull,
  verdict: { state: Review["state"]; body: string },
  inline: { thread: Thread; body: string }[],
) {
  const text = newText(state, actor, "PullRequestReview", verdict.body);
  const review: Review = { ...text, type: "PullRequestReview", state: verdict.state, sha: pull.headSha };
  const added = inline.map(({ thread, body }) => ({
    thread,
    comment: { ...newText(state, actor, "PullRequestReviewComment", body), review },
  }));
  pull.timeline.push(review);
  pull.requestedReviewers = pull.requestedReviewers.filter((login) => login !== actor.login);
  for (const { thread, comment } of added) {
    if (!pull.threads.includes(thread)) pull.threads.push(thread);
    thread.comments.push(comment);
  }
  const pull_request = pullView(state, pull);
  const fields = { action: "submitted", pull_request, review: reviewView(state, review) };
  const delivery = emit(state, actor, "pull_request_review", fields);
  const commentDeliveries = added.map(({ thread, comment }) =>
    emit(state, actor, "pull_request_review_comment", {
      action: "created",
      pull_request,
      comment: reviewCommentView(state, thread, comment),
    }),
  );
  return { delivery, commentDeliveries };
}

export function dismissReview(state: State, actor: Actor, pull: Pull, reviewer: string): Delivery {
  const review = pull.timeline
    .filter((item) => item.type === "PullRequestReview")
    .findLast((it) => it.author === reviewer && ["APPROVED", "CHANGES_REQUESTED"].includes(it.state));
  if (!review) throw new Error(`${reviewer} has no approval or request for changes on #${pull.number} to dismiss.`);
  review.state = "DISMISSED";
  const views = { pull_request: pullView(state, pull), review: reviewView(state, review) };
  return emit(state, actor, "pull_request_review", { action: "dismissed", ...views });
}

/** The role `read` is what a stranger has here, so it does not make a collaborator. */
function collaborator(state: State, login: string): string | undefined {
  const user = [...state.users.values()].find((it) => it.login.toLowerCase() === login.toLowerCase());
  return user && !user.deleted && ["admin", "write", "triage"].includes(user.role) ? user.login : undefined;
}

/** One reviewer that GitHub refuses makes it refuse them all. */
export function requestReviewers(state: State, pull: Pull, logins: string[], teams: string[]): void {
  if (logins.some((login) => login.toLowerCase() === pull.author.toLowerCase())) {
    throw new Refusal(422, "Review cannot be requested from pull request author.");
  }
  const reviewers = [
    ...logins.map((login) => collaborator(state, login)),
    ...teams.map((slug) => (state.settings.teams.includes(slug) ? `${OWNER}/${slug}` : undefined)),
  ];
  if (!reviewers.every((reviewer) => reviewer !== undefined)) {
    const cause = `One or more of the users or teams you specified is not a collaborator of the ${FULL_NAME} repository.`;
    throw new Refusal(422, `Reviews may only be requested from collaborators. ${cause}`);
  }
  pull.requestedReviewers = [...new Set([...pull.requestedReviewers, ...reviewers])];
}

export function replyToThread(state: State, actor: Actor, threadId: string, body: string): Delivery {
  const { pull, thread } = state.thread(threadId);
  const { commentDeliveries } = submitReview(state, actor, pull, { state: "COMMENTED", body: "" }, [{ thread, body }]);
  return commentDeliveries[0] as Delivery;
}

export function resolveThread(state: State, actor: Actor, threadId: string): Delivery {
  const { pull, thread } = state.thread(threadId);
  thread.isResolved = true;
  return emit(state, actor, "pull_request_review_thread", {
    action: "resolved",
    pull_request: pullView(state, pull),
    thread: { node_id: thread.id, comments: thread.comments.map((it) => reviewCommentView(state, thread, it)) },
  });
}
