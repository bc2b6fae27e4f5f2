import type { Files } from "./bare-repository.ts";
import * as conversation from "./conversation.ts";
import { emit, noticePushes } from "./events.ts";
import type { Actor, Review } from "./records.ts";
import { found } from "./refusal.ts";
import type { State } from "./state.ts";
import { checkRunView } from "./views.ts";
import { dispatchWorkflow } from "./workflows.ts";

export interface NewReview {
  state?: Review["state"] | Lowercase<Review["state"]>;
  body?: string;
  comments?: { path: string; line: number; body: string }[];
}

export interface PushOptions {
  message?: string;
  /** The parent of the new commit. Default: the branch, or the default branch for a new one. */
  from?: string;
  force?: boolean;
}

export type Person = ReturnType<typeof person>;

/** Someone at GitHub's web interface. No role is checked, so that a test can show that the product checks it. */
export function person(state: State, login: string) {
  const actor: Actor = { login: state.user(login).login, kind: "personal" };
  const { repository } = state;
  return {
    login,
    openIssue: async ({ title, body = "" }: { title: string; body?: string }) =>
      conversation.openIssue(state, actor, title, body).number,
    /** With `fork`, the branch `head` leaves this repository and becomes the fork's. */
    openPull: async (pull: conversation.NewPull) => conversation.openPull(state, actor, pull).number,
    label: async (number: number, name: string) => conversation.setLabel(state, actor, state.issue(number), name, true),
    unlabel: async (number: number, name: string) =>
      conversation.setLabel(state, actor, state.issue(number), name, false),
    comment: async (number: number, body: string) =>
      conversation.addComment(state, actor, state.issue(number), body).delivery,
    editIssue: async (number: number, edit: { title?: string; body?: string }) =>
      conversation.editIssue(state, actor, state.issue(number), edit),
    editComment: async (commentId: number, body: string) => conversation.editComment(state, actor, commentId, body),
    replyToThread: async (threadId: string, body: string) => conversation.replyToThread(state, actor, threadId, body),
    resolveThread: async (threadId: string) => conversation.resolveThread(state, actor, threadId),
    close: async (number: number) => conversation.setState(state, actor, state.issue(number), "closed"),
    reopen: async (number: number) => conversation.setState(state, actor, state.issue(number), "open"),
    dispatch: async (file: string, inputs: Record<string, string> = {}) =>
      dispatchWorkflow(state, actor, file, state.defaultBranch, inputs).event,

    async review(number: number, { state: verdict = "COMMENTED", body = "", comments = [] }: NewReview) {
      const pull = state.pull(number);
      const inline = comments.map((it) => ({
        thread: conversation.newThread(state, pull, it.path, it.line),
        body: it.body,
      }));
      const review = { state: verdict.toUpperCase() as Review["state"], body };
      return conversation.submitReview(state, actor, pull, review, inline).delivery;
    },

    /** Dismisses the reviewer's latest approval or request for changes. GitHub cannot dismiss a review that only comments. */
    dismissReview: async (number: number, reviewer: string) =>
      conversation.dismissReview(state, actor, state.pull(number), reviewer),

    merge: async (number: number) => conversation.mergePull(state, actor, state.pull(number)),

    /** Adds the pull request to the merge queue, and returns the `merge_group` event. */
    async enqueue(number: number) {
      const { base, headSha } = state.pull(number);
      const baseSha = found(repository.commitOf(base));
      const tree = found(repository.mergedTree(base, headSha));
      const sha = repository.writeCommit(tree, [baseSha, headSha], `Merge pull request #${number}\n`, {});
      const ref = `refs/heads/gh-readonly-queue/${base}/pr-${number}-${baseSha}`;
      repository.git(["update-ref", ref, sha]);
      noticePushes(state, actor);
      const merge_group = { head_sha: sha, head_ref: ref, base_sha: baseSha, base_ref: `refs/heads/${base}` };
      return emit(state, actor, "merge_group", { action: "checks_requested", merge_group });
    },

    async push(branch: string, files: Files, { message = "Change some files", from, force }: PushOptions = {}) {
      const tip = repository.commitOf(`refs/heads/${branch}`);
      const parent = found(repository.commitOf(from ?? tip ?? state.defaultBranch));
      if (tip && !force && !repository.isAncestor(tip, parent)) {
        throw new Error(`The push to ${branch} is not a fast-forward; pass force: true.`);
      }
      const sha = repository.commitFiles(parent, files, message, login);
      repository.git(["update-ref", `refs/heads/${branch}`, sha]);
      noticePushes(state, actor);
      return sha;
    },

    async pressButton(checkRunId: number, identifier: string) {
      const check = found(state.checkRuns.find(({ id }) => id === checkRunId));
      if (!check.actions.some((action) => action.identifier === identifier)) {
        throw new Error(`The check run "${check.name}" has no button ${identifier}.`);
      }
      const fields = { check_run: checkRunView(state, check), requested_action: { identifier } };
      return emit(state, actor, "check_run", { action: "requested_action", ...fields });
    },
  };
}
