import { sizeOfBlob } from "../../git/blobs.ts";
import { TASKS } from "../../git/own-refs.ts";
import { commitTime } from "../../git/refs.ts";
import type { Ledger } from "../../ledger/format.ts";
import { damagedLedger, refuseTooLarge, UnreadableLedger } from "../../ledger/parse.ts";
import { LEDGER_FILES, readLedgerWithoutCensus } from "../../ledger/store.ts";
import { messageOf } from "../../model/errors.ts";
import { type ListedTask, listedTask, type TaskList, type UnreadableTask } from "../../report/task-list/listed-task.ts";
import { waitingFirst } from "../../report/task-list/standing.ts";
import { isLocalTaskId, readBranchNames } from "./branch-name.ts";
import { type LedgerCopy, ledgersToShow } from "./fetched-tasks.ts";
import type { LocalProject } from "./project.ts";
import { isTaskRunning } from "./task-record.ts";

const MOST_TASKS = 10_000;

/** Reads the tasks that have had a round since `since`. All ledgers are read through the same few git processes. */
export async function listTasks(
  project: LocalProject,
  since: number | undefined,
  most = MOST_TASKS,
): Promise<TaskList> {
  const now = Date.now();
  const isRecent = (time: number) => since === undefined || time >= since;
  const all = [];
  for (const copy of await ledgersToShow(project.repo))
    all.push({ ...copy, writtenAt: (await commitTime(project.repo, copy.commit)) ?? now });
  // A ledger is written after each thing that it tells of, so an old one need not be opened.
  const recent = all
    .filter(({ writtenAt }) => isRecent(writtenAt))
    .sort((one, other) => other.writtenAt - one.writtenAt);

  const branchOf = await readBranchNames(project.repo);
  const tasks: ListedTask[] = [];
  const unreadable: UnreadableTask[] = [];
  for (const copy of recent.slice(0, most)) {
    const task = await readTask(project, copy, branchOf, now);
    if ("problem" in task) unreadable.push(task);
    else if (isRecent(task.activeAt)) tasks.push(task);
  }
  const overLimit = Math.max(0, recent.length - most);
  const older = all.length - tasks.length - unreadable.length - overLimit;
  return { tasks: tasks.sort(waitingFirst), unreadable, since, older, overLimit };
}

async function readTask(
  { repo, secrets }: LocalProject,
  { id, commit }: LedgerCopy,
  branchOf: (ledger: Ledger) => string,
  now: number,
): Promise<ListedTask | UnreadableTask> {
  try {
    for (const file of LEDGER_FILES) refuseTooLarge((await sizeOfBlob(repo, `${commit}:${file}`)) ?? 0, TASKS + id);
    const { ledger } = await readLedgerWithoutCensus(repo, id, commit);
    const branch = isLocalTaskId(id) ? branchOf(ledger) : ledger.task.branch;
    return listedTask(ledger, { id, branch, isLocked: isTaskRunning(repo, id), now, secrets });
  } catch (error) {
    const { why, message } = error instanceof UnreadableLedger ? error : damagedLedger(TASKS + id, messageOf(error));
    return { id, why, problem: secrets.mask(message) };
  }
}
