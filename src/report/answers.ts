import type { Ledger } from "../ledger/format.ts";
import { standingPass } from "../ledger/queries.ts";
import { spendOf } from "../ledger/spend.ts";
import { dollars, shorten } from "../text/format.ts";
import { code, fenced } from "./inert.ts";
import { headline } from "./markdown.ts";
import { costText } from "./result.ts";

const HELP = `| Command | What it does |
|---|---|
| \`/loop\` | Starts the task, or another round. |
| \`/loop <feedback>\` | Starts a round with your feedback, of two words or more. |
| \`/loop run <name>\` | Runs the loop of that name. |
| \`/loop continue\` | Approves what is waiting for approval. |
| \`/loop stop\` | Withdraws the request, ends its round, and keeps the work. |
| \`/loop update\` | Merges the base branch in and verifies that. The agent runs only to resolve a conflict. |
| \`/loop status\` | Says where the task stands. |
| \`/loop budget <usd>\` | Sets the dollars for the whole task. |
| \`/loop help\` | Shows this. |`;

/** The replies that are the same in every task. */
export const STANDARD_REPLIES = {
  fork: "This pull request comes from a fork. The loop cannot push there, and would run a stranger's code with your secrets. Push the commits to a branch of this repository, and label that pull request.",
  ended: "This task has ended, since its loop has `failure_handling: fail`. Open a new issue to try again.",
  "nothing-to-approve":
    "Nothing was approved: what is here now was not waiting for approval when you asked. Read the status comment, and comment `/loop continue` again if it asks for that.",
  "review-is-not-enough":
    "An approving review accepts only held tests and shortcuts. It does not pass a human gate, an edited rule file, an ignored file or a known failure, and the status comment says which of those is waiting. Comment `/loop continue` to approve that too.",
  "task-over":
    "This task is over, since its pull request is closed. Comment `/loop` to start a new one, with a new branch and budget.",
  "nothing-to-update": "There is no branch to update yet. Comment `/loop`, and the work starts from the newest code.",
  "use-the-pull": "Nothing ran, since the issue is closed. Its pull request is still open, so comment there to go on.",
  "issue-closed": "The issue is closed, so nothing runs. Reopen it, then comment `/loop`.",
  "pull-merged":
    "This pull request is merged, so nothing runs. For more work, open an issue and give it the label `loop`.",
  "pull-closed": "This pull request is closed, so nothing runs. Reopen it, then comment `/loop`.",
};
export type StandardReply = keyof typeof STANDARD_REPLIES;

export function answerText(
  asked: { verb: string; usd?: number; unknown?: string },
  ledger: Ledger | undefined,
): string {
  switch (asked.verb) {
    case "status":
      return ledger ? headline(ledger) : "There is no task here yet. Add the label `loop`, or comment `/loop`.";
    case "stop":
      return `Stopped, and the request is withdrawn. ${ledger && standingPass(ledger) ? "The earlier pass stands" : "The work so far is kept"}. Comment \`/loop\` to ask for it again.`;
    case "budget":
      return `The task's budget is now ${dollars(asked.usd ?? 0)} (so far: ${costText(spendOf(ledger?.rounds ?? []))}).`;
    default:
      return asked.unknown ? `${code(shorten(asked.unknown, 60))} is no command.\n\n${HELP}` : HELP;
  }
}

export function refusalText(cause: string): string {
  return [
    "### ⚠️ Could not start",
    fenced(cause, 2000),
    "Nothing was spent. Put that right, then comment `/loop`.",
  ].join("\n\n");
}
