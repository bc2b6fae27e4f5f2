import type { Context, Probot } from "probot";
import type { GitHub } from "../github/client.ts";
import { acknowledge } from "../github/comments.ts";
import { isWriter } from "../github/permissions.ts";
import { dispatch } from "../github/workflow.ts";
import { commandOfLabel, commandsIn } from "../outer/commands.ts";

type Event = Context<"issues.labeled" | "issue_comment.created" | "pull_request_review.submitted">;

/** The app holds no state: it authorises, acknowledges and wakes the workflow up, which works out the rest. */
export function addHandlers(app: Probot): void {
  app.on("issues.labeled", async (context) => {
    if (commandOfLabel(context.payload.label?.name ?? "")) await wake(context, context.payload.issue.number);
  });
  app.on("issue_comment.created", async (context) => {
    const { issue, comment } = context.payload;
    if (commandsIn(comment.body).length > 0) await wake(context, issue.number, Number(comment.id));
  });
  app.on("pull_request_review.submitted", async (context) => {
    // The payload does not say whether the review has inline comments, so the workflow must look.
    const { pull_request: pull } = context.payload;
    if (/<!-- untilgreen:task /.test(pull.body ?? "")) await wake(context, pull.number);
  });
}

async function wake(context: Event, number: number, comment?: number): Promise<void> {
  const { sender, repository } = context.payload;
  const github: GitHub = { octokit: context.octokit, repo: context.repo() };
  if (!(await isWriter(github, { login: sender.login, bot: sender.type === "Bot" }))) return;
  await dispatch(github, repository.default_branch, number);
  await acknowledge(github, number, comment);
}
