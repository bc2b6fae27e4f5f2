import type { Ledger } from "../ledger/format.ts";
import { spendOf } from "../ledger/queries.ts";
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
| \`/loop stop\` | Ends the round, and keeps the work. |
| \`/loop status\` | Says where the task stands. |
| \`/loop budget <usd>\` | Sets the dollars for the whole task. |
| \`/loop help\` | Shows this. |`;

export function answerText(
  asked: { verb: string; usd?: number; unknown?: string },
  ledger: Ledger | undefined,
): string {
  switch (asked.verb) {
    case "status":
      return ledger ? headline(ledger) : "There is no task here yet. Add the label `loop`, or comment `/loop`.";
    case "stop":
      return "Stopped. The work so far is kept; comment `/loop` to go on.";
    case "budget":
      return `The task's budget is now ${dollars(asked.usd ?? 0)} (so far: ${costText(spendOf(ledger?.rounds ?? []))}).`;
    case "fork":
      return "This pull request comes from a fork. The loop cannot push there, and would run a stranger's code with your secrets. Push the commits to a branch of this repository, and label that pull request.";
    case "ended":
      return "This task has ended, since its loop has `failure_handling: fail`. Open a new issue to try again.";
    case "nothing-to-approve":
      return "Nothing was approved: what is here now was not waiting for approval when you asked. Read the status comment, and comment `/loop continue` again if it asks for that.";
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

/** A question gets a new comment, because an edit to the status comment notifies nobody. */
export function questionText(question: string): string {
  return ["### ❓ A question", fenced(question, 2500), "Answer with `/loop <your answer>`."].join("\n\n");
}
