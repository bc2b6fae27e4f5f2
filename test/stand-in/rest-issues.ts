import {
  addComment,
  createLabel,
  editComment,
  editIssue,
  hasLabel,
  mergePull,
  openIssue,
  openPull,
  requestReviewers,
  setLabel,
  setState,
  updateLabel,
} from "./conversation.ts";
import { type Call, created, ok, paged, type Reply, type Routes } from "./exchange.ts";
import { type Issue, isPull, type Reaction } from "./records.ts";
import { found, invalid, Refusal } from "./refusal.ts";
import { OWNER } from "./state.ts";
import { demand } from "./tokens.ts";
import { commentView, issueView, labelView, pullView, updatedAt, userView } from "./views.ts";

const READ = ["issues:read", "pull_requests:read"];
const WRITE = ["issues:write", "pull_requests:write"];

/** The issue routes serve pull requests too, and then want that permission instead. */
function permitted(call: Call, level: "read" | "write", issue = call.state.issue(call.params.issue_number)): Issue {
  demand(call.token, `${isPull(issue) ? "pull_requests" : "issues"}:${level}`);
  return issue;
}

function react({ state, token, body }: Call, subject: Reaction["subject"], subjectId: number): Reply {
  const existing = state.reactions.find(
    (it) =>
      it.subject === subject && it.subjectId === subjectId && it.user === token.login && it.content === body.content,
  );
  const reaction = existing ?? { id: state.nextId(), subject, subjectId, user: token.login, content: body.content };
  if (!existing) state.reactions.push(reaction);
  return { status: existing ? 200 : 201, body: { ...reaction, user: userView(state, token.login) } };
}

export const issueRoutes: Routes = {
  "issues/get": { needs: READ, handle: (call) => ok(issueView(call.state, permitted(call, "read"))) },
  "issues/create": {
    needs: ["issues:write"],
    handle: ({ state, token, body }) => created(issueView(state, openIssue(state, token, body.title, body.body ?? ""))),
  },
  "issues/list-comments": {
    needs: READ,
    query: ["since"],
    handle(call) {
      const issue = permitted(call, "read");
      const since = call.query.since ? Date.parse(call.query.since) : 0;
      const comments = call.state.comments(issue.number).filter((it) => Date.parse(updatedAt(it)) >= since);
      return paged(call, comments, (page) => page.map((comment) => commentView(call.state, issue, comment)));
    },
  },
  "issues/create-comment": {
    needs: WRITE,
    handle(call) {
      const issue = permitted(call, "write");
      return created(commentView(call.state, issue, addComment(call.state, call.token, issue, call.body.body).comment));
    },
  },
  "issues/update-comment": {
    needs: WRITE,
    handle(call) {
      const { issue, comment } = call.state.comment(call.params.comment_id);
      permitted(call, "write", issue);
      editComment(call.state, call.token, comment.id, call.body.body);
      return ok(commentView(call.state, issue, comment));
    },
  },
  "issues/get-label": {
    needs: READ,
    handle: ({ state, params }) => ok(labelView(state, found(state.label(params.name)).name)),
  },
  "issues/create-label": {
    needs: WRITE,
    handle({ state, body }) {
      createLabel(state, body);
      return created(labelView(state, body.name));
    },
  },
  "issues/update-label": {
    needs: WRITE,
    handle({ state, params, body: { new_name, color, description } }) {
      const label = found(state.label(params.name));
      updateLabel(state, label, { name: new_name, color, description });
      return ok(labelView(state, label.name));
    },
  },
  "issues/add-labels": {
    needs: WRITE,
    handle(call) {
      const issue = permitted(call, "write");
      for (const label of call.body.labels ?? []) {
        const name = label.name ?? label;
        if (!hasLabel(issue, name)) setLabel(call.state, call.token, issue, name, true);
      }
      return ok(issueView(call.state, issue).labels);
    },
  },
  "issues/remove-label": {
    needs: WRITE,
    handle(call) {
      const issue = permitted(call, "write");
      if (!hasLabel(issue, call.params.name)) throw new Refusal(404, "Label does not exist");
      setLabel(call.state, call.token, issue, call.params.name, false);
      return ok(issueView(call.state, issue).labels);
    },
  },
  "reactions/create-for-issue": {
    needs: WRITE,
    handle: (call) => react(call, "issue", permitted(call, "write").number),
  },
  "reactions/create-for-issue-comment": {
    needs: WRITE,
    handle(call) {
      const { issue, comment } = call.state.comment(call.params.comment_id);
      permitted(call, "write", issue);
      return react(call, "comment", comment.id);
    },
  },
  "reactions/create-for-pull-request-review-comment": {
    needs: ["pull_requests:write"],
    handle(call) {
      const comments = call.state.pulls.flatMap((pull) => pull.threads).flatMap((thread) => thread.comments);
      return react(call, "review_comment", found(comments.find((it) => it.id === Number(call.params.comment_id))).id);
    },
  },
  "pulls/create": {
    needs: ["pull_requests:write"],
    handle({ state, token, body: { head, base, title = "", body, draft } }) {
      const request = { head: head.replace(`${OWNER}:`, ""), base, title, body, draft };
      return created(pullView(state, openPull(state, token, request)));
    },
  },
  "pulls/list": {
    needs: ["pull_requests:read"],
    query: ["state", "head", "base", "direction"],
    handle(call) {
      const { state = "open", head, base, direction } = call.query;
      const pulls = call.state.pulls
        .map((pull) => pullView(call.state, pull))
        .filter((pull) => (state === "all" || pull.state === state) && (!base || pull.base.ref === base))
        // GitHub ignores a head that does not name its owner.
        .filter((pull) => !head?.includes(":") || pull.head.label === head);
      return paged(call, direction === "asc" ? pulls : pulls.reverse());
    },
  },
  "pulls/get": {
    needs: ["pull_requests:read", "contents:read"],
    handle({ state, params }) {
      const pull = state.pull(params.pull_number);
      const mergeable = state.repository.mergedTree(pull.base, pull.headSha) !== undefined;
      return ok({ ...pullView(state, pull), mergeable, mergeable_state: mergeable ? "clean" : "dirty" });
    },
  },
  "pulls/request-reviewers": {
    needs: ["pull_requests:write"],
    handle({ state, params, body: { reviewers = [], team_reviewers = [] } }) {
      const pull = state.pull(params.pull_number);
      requestReviewers(state, pull, reviewers, team_reviewers);
      return created(pullView(state, pull));
    },
  },
  "pulls/merge": {
    needs: ["contents:write"],
    handle({ state, token, params, body }) {
      const pull = state.pull(params.pull_number);
      if (body.sha && body.sha !== pull.headSha) throw new Refusal(409, "Head branch was modified.");
      mergePull(state, token, pull);
      return ok({
        sha: state.repository.commitOf(pull.base),
        merged: true,
        message: "Pull Request successfully merged",
      });
    },
  },
  "pulls/update": {
    needs: ["pull_requests:write"],
    handle({ state, token, params, body }) {
      const pull = state.pull(params.pull_number);
      if (pull.merged && body.state === "open")
        throw invalid("PullRequest", "A merged pull request cannot be reopened");
      if (body.title !== undefined || body.body !== undefined) editIssue(state, token, pull, body);
      if (body.state && body.state !== pull.state) setState(state, token, pull, body.state);
      pull.base = body.base ?? pull.base;
      return ok(pullView(state, pull));
    },
  },
};
