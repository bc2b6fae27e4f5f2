import { withProject } from "../../task/local/project.ts";
import { taskToRead } from "../../task/local/task-to-read.ts";
import { type GlobalFlags, print } from "../print.ts";
import { storedLogs } from "./stored-logs.ts";

type Flags = GlobalFlags & { task?: string; follow?: boolean };

export async function log(attempt: string | undefined, check: string | undefined, flags: Flags): Promise<void> {
  const logs = await withProject(flags.directory, async (project) =>
    storedLogs(await taskToRead(project, flags.task), attempt, check),
  );
  const text = logs.map((one) => `${check ? "" : `== ${one.attempt} ${one.name}\n`}${one.log.trimEnd()}`).join("\n\n");
  print(flags, { logs }, text);
}
