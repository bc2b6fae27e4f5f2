import { newThread, replyToThread, submitReview } from "./conversation.ts";
import { created, ok, paged, type Routes } from "./exchange.ts";
import { found } from "./refusal.ts";
import type { Json } from "./schemas.ts";
import { reviewCommentView } from "./views.ts";

const REVIEW_STATES = { COMMENT: "COMMENTED", APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED" } as const;

export const reviewRoutes: Routes = {
  "pulls/create-review": {
    needs: ["pull_requests:write"],
    handle({ state, token, params, body: { event, body = "", comments = [] } }) {
      const pull = state.pull(params.pull_number);
      const verdict = REVIEW_STATES[event as keyof typeof REVIEW_STATES];
      if (!verdict) throw new Error("a pending review is not implemented");
      const inline = comments.map((it: Json) => ({ thread: newThread(state, pull, it.path, it.line), body: it.body }));
      const { review } = submitReview(state, token, pull, { state: verdict, body }, inline).delivery.payload;
      return ok({ ...review, body, state: verdict });
    },
  },
  "pulls/list-review-comments": {
    needs: ["pull_requests:read"],
    handle(call) {
      const { threads } = call.state.pull(call.params.pull_number);
      return paged(
        call,
        threads.flatMap((thread) => thread.comments.map((it) => reviewCommentView(call.state, thread, it))),
      );
    },
  },
  "pulls/create-reply-for-review-comment": {
    needs: ["pull_requests:write"],
    handle({ state, token, params, body }) {
      const { threads } = state.pull(params.pull_number);
      const thread = found(threads.find(({ comments }) => comments[0]?.id === Number(params.comment_id)));
      replyToThread(state, token, thread.id, body.body);
      return created(reviewCommentView(state, thread, found(thread.comments.at(-1))));
    },
  },
};
