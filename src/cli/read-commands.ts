import { resultOf } from "../report/result.ts";
import { statusText } from "../report/status-text.ts";
import { chooseTask, resumeCommand } from "../task/local/find-task.ts";
import { withProject } from "../task/local/project.ts";
import { storedLogs } from "./log.ts";
import { type GlobalFlags, print } from "./print.ts";

type Flags = GlobalFlags & { task?: string };

export function status(flags: Flags): Promise<void> {
  return withProject(flags.directory, async (project) => {
    const { ledger } = await chooseTask(project, flags.task);
    const result = resultOf(ledger);
    const resume = resumeCommand(project, ledger);
    if (resume) result.reason += `; it was interrupted; to continue, run "${resume}"`;
    print(flags, result, statusText(ledger, result));
  });
}

export async function log(attempt: string | undefined, check: string | undefined, flags: Flags): Promise<void> {
  const logs = await withProject(flags.directory, async (project) =>
    storedLogs(await chooseTask(project, flags.task), attempt, check),
  );
  const text = logs.map((one) => `${check ? "" : `== ${one.attempt} ${one.name}\n`}${one.log.trimEnd()}`).join("\n\n");
  print(flags, { logs }, text);
}
