import { resultOf } from "../report/result.ts";
import { statusText } from "../report/status-text.ts";
import { lastRanHere } from "../task/local/fetched-tasks.ts";
import { resumeCommand } from "../task/local/find-task.ts";
import { withProject } from "../task/local/project.ts";
import { isTaskRunning } from "../task/local/task-record.ts";
import { taskToRead } from "../task/local/task-to-read.ts";
import { type GlobalFlags, print } from "./print.ts";

type Flags = GlobalFlags & { task?: string };

export function status(flags: Flags): Promise<void> {
  return withProject(flags.directory, async (project) => {
    const store = await taskToRead(project, flags.task);
    const { ledger } = store;
    const result = resultOf(ledger);
    // A round that was interrupted on GitHub goes on there.
    const resume = (await lastRanHere(store)) && resumeCommand(project, ledger);
    if (resume) result.reason += `; it was interrupted; to continue, run "${resume}"`;
    if (!result.outcome && isTaskRunning(project.repo, ledger.task.id)) result.reason += "; it is running";
    print(flags, result, statusText(ledger, result));
  });
}
