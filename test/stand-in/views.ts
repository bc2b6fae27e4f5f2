// The state as REST and webhooks show it. The schemas supply whatever is required and not given here.
import type * as Records from "./records.ts";
import { isPull } from "./records.ts";
import { ACTIONS_APP_ID, APP_BOT, APP_CLIENT_ID, APP_ID, FULL_NAME, OWNER, REPO, type State } from "./state.ts";

export const webUrl = (state: State, path: string) => `${state.url}/${FULL_NAME}/${path}`;
export const apiUrl = (state: State, path: string) => `${state.apiUrl}/repos/${FULL_NAME}/${path}`;
export const issueUrl = (state: State, issue: Records.Issue) =>
  webUrl(state, `${isPull(issue) ? "pull" : "issues"}/${issue.number}`);
export const issueNodeId = (issue: Records.Issue) => `${isPull(issue) ? "PR" : "I"}_${issue.id}`;
export const updatedAt = (text: Records.Text) => text.edits.at(-1)?.editedAt ?? text.createdAt;

export function closedAt(issue: Records.Issue): string | null {
  const closing = issue.timeline.findLast((it) => it.type === "ClosedEvent");
  return closing && issue.state === "closed" ? closing.createdAt : null;
}

export function userView(state: State, name: string) {
  const { id, login, type } = state.user(state.user(name).deleted ? "ghost" : name);
  return { id, node_id: `U_${id}`, login, type, html_url: `${state.url}/${encodeURIComponent(login)}` };
}

export function repositoryView(state: State) {
  return {
    id: 1,
    node_id: "R_1",
    name: REPO,
    full_name: FULL_NAME,
    owner: { ...userView(state, OWNER), type: "Organization" },
    private: state.settings.private,
    visibility: state.settings.private ? "private" : "public",
    default_branch: state.defaultBranch,
    topics: state.settings.topics,
    has_issues: true,
    url: `${state.apiUrl}/repos/${FULL_NAME}`,
    html_url: `${state.url}/${FULL_NAME}`,
    clone_url: `${state.url}/${FULL_NAME}.git`,
  };
}

export function appView(state: State, bot: string) {
  const slug = bot.replace("[bot]", "");
  const app = { id: ACTIONS_APP_ID, slug, name: slug, owner: userView(state, OWNER) };
  return bot === APP_BOT ? { ...app, id: APP_ID, client_id: APP_CLIENT_ID } : app;
}

export function labelView(state: State, name: string) {
  const label = state.label(name);
  return { ...label, node_id: `LA_${label?.id}` };
}

export const associationOf = (state: State, login: string) =>
  ["admin", "write"].includes(state.user(login).role) ? "COLLABORATOR" : "NONE";

function textView(state: State, text: Records.Text) {
  return {
    id: text.id,
    body: text.body,
    user: userView(state, text.author),
    author_association: associationOf(state, text.author),
    created_at: text.createdAt,
    updated_at: updatedAt(text),
  };
}

export function issueView(state: State, issue: Records.Issue) {
  const html_url = issueUrl(state, issue);
  const pull = isPull(issue) && {
    draft: issue.draft,
    pull_request: { url: apiUrl(state, `pulls/${issue.number}`), html_url, merged_at: issue.mergedAt ?? null },
  };
  return {
    ...textView(state, issue),
    ...pull,
    node_id: issueNodeId(issue),
    number: issue.number,
    title: issue.title,
    body: issue.body || null,
    state: issue.state,
    locked: false,
    labels: issue.labels.map((name) => labelView(state, name)),
    comments: state.comments(issue.number).length,
    closed_at: closedAt(issue),
    url: apiUrl(state, `issues/${issue.number}`),
    html_url,
  };
}

export function pullView(state: State, pull: Records.Pull) {
  const home = repositoryView(state);
  const owner = pull.fork ? userView(state, pull.author) : home.owner;
  const repo = pull.fork ? { ...home, id: 2, fork: true, owner, full_name: `${owner.login}/${REPO}` } : home;
  const baseSha = state.knownBranches.get(pull.base);
  const teams = state.settings.teams.filter((slug) => pull.requestedReviewers.includes(`${OWNER}/${slug}`));
  const people = pull.requestedReviewers.filter((name) => !name.includes("/"));
  return {
    ...issueView(state, pull),
    pull_request: undefined,
    url: apiUrl(state, `pulls/${pull.number}`),
    merged: pull.merged,
    merged_at: pull.mergedAt ?? null,
    requested_reviewers: people.map((login) => userView(state, login)),
    requested_teams: teams.map((slug) => ({ slug, name: slug })),
    head: { ref: pull.head, sha: pull.headSha, label: `${owner.login}:${pull.head}`, user: owner, repo },
    base: { ref: pull.base, sha: baseSha, label: `${OWNER}:${pull.base}`, user: home.owner, repo: home },
  };
}

export function commentView(state: State, issue: Records.Issue, comment: Records.Comment) {
  return {
    ...textView(state, comment),
    node_id: `IC_${comment.id}`,
    html_url: `${issueUrl(state, issue)}#issuecomment-${comment.id}`,
    issue_url: apiUrl(state, `issues/${issue.number}`),
  };
}

export function reviewView(state: State, review: Records.Review) {
  return {
    ...textView(state, review),
    node_id: `PRR_${review.id}`,
    body: review.body || null,
    state: review.state.toLowerCase(),
    commit_id: review.sha,
    submitted_at: review.createdAt,
  };
}

export function reviewCommentView(state: State, thread: Records.Thread, comment: Records.ReviewComment) {
  return {
    ...textView(state, comment),
    node_id: `PRRC_${comment.id}`,
    pull_request_review_id: comment.review.id,
    in_reply_to_id: comment === thread.comments[0] ? undefined : thread.comments[0]?.id,
    path: thread.path,
    line: thread.line,
    original_line: thread.line,
    side: "RIGHT",
    diff_hunk: thread.diffHunk,
    commit_id: thread.sha,
    original_commit_id: thread.sha,
  };
}

function pullsAt(state: State, sha: string) {
  const open = state.pulls.filter((pull) => pull.state === "open" && !pull.fork && pull.headSha === sha);
  const elsewhere = { id: 3, name: REPO, url: `${state.apiUrl}/repos/elsewhere/${REPO}` };
  const foreign = state.settings.foreignPulls.map((number) => ({
    id: number,
    number,
    url: `${elsewhere.url}/pulls/${number}`,
    head: { ref: open[0]?.head ?? state.defaultBranch, sha, repo: repositoryView(state) },
    base: { ref: state.defaultBranch, sha, repo: elsewhere },
  }));
  return [...foreign, ...open.map((pull) => pullView(state, pull))];
}

export function checkRunView(state: State, check: Records.CheckRun) {
  const app = appView(state, check.creator);
  const pull_requests = pullsAt(state, check.head_sha);
  return {
    ...check,
    node_id: `CR_${check.id}`,
    html_url: webUrl(state, `runs/${check.id}`),
    output: { ...check.output, annotations_count: check.output.annotations.length },
    check_suite: { id: check.runId ?? app.id, head_sha: check.head_sha, app, pull_requests },
    app,
    pull_requests,
  };
}

export function workflowId(state: State, path: string): number {
  return state.runs.findIndex((run) => run.path === path) + 1;
}

export function runView(state: State, run: Records.Run) {
  return {
    ...run,
    node_id: `WFR_${run.id}`,
    workflow_id: workflowId(state, run.path),
    check_suite_id: run.id,
    run_number: state.runs.indexOf(run) + 1,
    run_attempt: 1,
    run_started_at: run.created_at,
    updated_at: run.created_at,
    html_url: webUrl(state, `actions/runs/${run.id}`),
    actor: userView(state, run.actor),
    triggering_actor: userView(state, run.actor),
    head_commit: { id: run.head_sha },
    pull_requests: pullsAt(state, run.head_sha),
    repository: repositoryView(state),
    head_repository: repositoryView(state),
  };
}
