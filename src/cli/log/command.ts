import { hasKilledAttempt, lastAttemptId } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import { plainText } from "../../process/read-output.ts";
import { isLocalTaskId } from "../../task/local/branch-name.ts";
import { type LocalProject, withProject } from "../../task/local/project.ts";
import { taskToRead } from "../../task/local/task-to-read.ts";
import { type GlobalFlags, print } from "../print.ts";
import { findRunningTask, followRound, whyNotFollowed } from "./follow.ts";
import { storedLogs } from "./stored-logs.ts";
import { colouredTranscript, transcriptOf } from "./transcript.ts";

type Flags = GlobalFlags & { task?: string; follow?: boolean };

const { stdout, stderr } = process;

export async function log(attempt: string | undefined, check: string | undefined, flags: Flags): Promise<void> {
  if (flags.follow && flags.json)
    throw new UsageError("--follow prints lines as they come, and --json prints one object; leave one of them out");
  if (flags.follow && attempt !== undefined)
    throw new UsageError("--follow shows the whole running round, and takes no attempt or check; leave those out");
  await withProject(flags.directory, async (project) =>
    flags.follow ? follow(project, flags) : printLogs(await taskToRead(project, flags.task), flags, attempt, check),
  );
}

async function follow(project: LocalProject, flags: Flags): Promise<void> {
  const store = await taskToRead(project, flags.task ?? (await findRunningTask(project)));
  const { id } = store.ledger.task;
  if (await followRound(project, id)) return;
  // A round may have ended while we waited for one.
  const latest = isLocalTaskId(id) ? await taskToRead(project, id) : store;
  await printLogs(latest, flags);
  stderr.write(`These are the stored logs. ${whyNotFollowed(project, latest.ledger)}.\n`);
}

async function printLogs(store: LedgerStore, flags: Flags, attempt?: string, check?: string): Promise<void> {
  const logs = await storedLogs(store, attempt, check);
  const sections = logs.map(async (one) => {
    const text = stdout.isTTY && !flags.json ? await readable(store, one) : one.log;
    return `${check ? "" : `== ${one.attempt} ${one.name}\n`}${text.trimEnd()}`;
  });
  print(flags, { logs }, (await Promise.all(sections)).join("\n\n"));
  const isPending = hasKilledAttempt(store.ledger) && logs[0]?.attempt === lastAttemptId(store.ledger);
  if (isPending && !flags.json)
    stderr.write("This attempt has not ended. Its logs are stored when it does, or when it is resumed.\n");
}

async function readable(store: LedgerStore, one: { attempt: string; name: string; log: string }): Promise<string> {
  if (one.name !== "agent") return plainText(one.log);
  // An agent that failed before its first event has only its raw output to show.
  const transcript = (await transcriptOf(store, one.attempt, one.log)) || plainText(one.log);
  return stdout.hasColors() ? colouredTranscript(transcript) : transcript;
}
