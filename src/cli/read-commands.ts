import { resultOf } from "../report/result.ts";
import { statusText } from "../report/status-text.ts";
import { taskOfBranch, withProject } from "../task/local/project.ts";
import { storedLogs } from "./log.ts";
import { type GlobalFlags, print } from "./print.ts";

export async function status(flags: GlobalFlags): Promise<void> {
  const { ledger } = await withProject(flags.directory, taskOfBranch);
  print(flags, resultOf(ledger), statusText(ledger));
}

export async function log(attempt: string | undefined, check: string | undefined, flags: GlobalFlags): Promise<void> {
  const logs = await withProject(flags.directory, async (project) =>
    storedLogs(await taskOfBranch(project), attempt, check),
  );
  const text = logs.map((one) => `${check ? "" : `== ${one.attempt} ${one.name}\n`}${one.log.trimEnd()}`).join("\n\n");
  print(flags, { logs }, text);
}
