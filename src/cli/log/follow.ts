import { styleText } from "node:util";
import { refsUnder } from "../../git/history.ts";
import { TASKS } from "../../git/own-refs.ts";
import type { Ledger } from "../../ledger/format.ts";
import { UsageError } from "../../model/errors.ts";
import { plainText } from "../../process/read-output.ts";
import { isLocalTaskId } from "../../task/local/branch-name.ts";
import { taskCommand } from "../../task/local/command-line.ts";
import { findCurrentTask, resumeCommand } from "../../task/local/find-task.ts";
import type { LocalProject } from "../../task/local/project.ts";
import { type FeedNews, readFeed } from "../../task/local/read-feed.ts";
import { isTaskRunning } from "../../task/local/task-record.ts";
import { listOf } from "../../text/format.ts";
import { inertInPipe } from "../progress/inert-in-pipe.ts";

const { stdout } = process;

/** The running task that `--follow` means if none is named. The checked-out branch may be an earlier task's. */
export async function findRunningTask(project: LocalProject): Promise<string | undefined> {
  const running = (await refsUnder(project.repo, TASKS)).filter((id) => isTaskRunning(project.repo, id));
  if (running.length <= 1) return running[0];
  const current = (await findCurrentTask(project))?.ledger.task.id;
  if (current && running.includes(current)) return current;
  throw new UsageError(`several tasks are running; choose one of ${listOf(running, 10)} with --task`);
}

/** Prints the task's running round until it ends. Returns false if there was none to follow. */
export async function followRound(project: LocalProject, id: string): Promise<boolean> {
  let hasFollowed = false;
  for await (const news of readFeed(project.repo, id)) {
    hasFollowed = true;
    const text = plainText(textOf(news, taskCommand(project, id, "resume")));
    const isBold = stdout.isTTY && stdout.hasColors() && news.kind !== "line";
    const error = await new Promise((resolve) =>
      stdout.write(`${isBold ? styleText("bold", text) : inertInPipe(text)}\n`, resolve),
    );
    // The reader, such as `head`, has exited.
    if (error) break;
  }
  return hasFollowed;
}

function textOf(news: FeedNews, resume: string): string {
  if (news.kind === "died") return `The process stopped before the round had ended. To continue, run "${resume}".`;
  return news.kind === "result" ? `The round has ended: ${news.text}` : news.text;
}

/** Why `--follow` prints only the stored logs. */
export function whyNotFollowed(project: LocalProject, ledger: Ledger): string {
  const { id } = ledger.task;
  if (!isLocalTaskId(id))
    return `${id} is a task on GitHub, which cannot be followed from here; its job's log shows the agent as it works`;
  const resume = resumeCommand(project, ledger);
  return `${id} is not running${resume ? `; to continue it, run "${resume}"` : ""}`;
}
