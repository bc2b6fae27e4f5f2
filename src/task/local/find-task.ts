import { readBranchLogs } from "../../git/branch-logs.ts";
import { currentBranch, refsUnder } from "../../git/history.ts";
import { FETCHED, TASKS } from "../../git/own-refs.ts";
import type { Ledger } from "../../ledger/format.ts";
import { unfinishedRound } from "../../ledger/queries.ts";
import { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import { listOf, oneLine } from "../../text/format.ts";
import { followRename, isLocalTaskId, localTaskId } from "./branch-name.ts";
import { taskCommand } from "./command-line.ts";
import type { LocalProject } from "./project.ts";
import { isTaskRunning, readTaskRecord, workTreeName } from "./task-record.ts";

// In the ledger of each task that is found here, `task.branch` is the name that the branch has now.

/** The task with this id or branch. Without a name: the current branch's, or else the one last started from here. */
export async function chooseTask(project: LocalProject, name: string | undefined): Promise<LedgerStore> {
  const store = await (name === undefined ? findCurrentTask(project) : findNamedTask(project, name));
  if (store) return store;
  if (name !== undefined) {
    if ((await refsUnder(project.repo, FETCHED)).includes(name)) {
      throw new UsageError(
        `only the ledger of ${name} is here; to get its code too, run: git fetch origin "refs/untilgreen/*:refs/untilgreen/*"`,
      );
    }
    const ids = await refsUnder(project.repo, TASKS);
    const fix = ids.length > 0 ? `choose one of ${listOf(ids, 10)}` : 'start one with "untilgreen run"';
    throw new UsageError(`there is no task "${oneLine(name, 100)}"; ${fix}`);
  }
  const branch = await currentBranch(project.repo);
  throw new UsageError(
    `${branch ? `the branch ${branch}` : "a detached HEAD"} has no task; switch to a task's branch, name one with --task, or start one with "untilgreen run"`,
  );
}

export async function findCurrentTask(project: LocalProject): Promise<LedgerStore | undefined> {
  return (await findTaskOfBranch(project)) ?? findLastStarted(project);
}

/** The task whose branch is checked out. */
export async function findTaskOfBranch(project: LocalProject): Promise<LedgerStore | undefined> {
  const branch = await currentBranch(project.repo);
  return branch ? findByBranch(project, branch) : undefined;
}

/** The command that goes on with a task which was killed or interrupted. Undefined for any other task. */
export function resumeCommand(project: LocalProject, ledger: Ledger): string | undefined {
  const { id, kind } = ledger.task;
  const isWaiting = kind === "text" && unfinishedRound(ledger) && !ledger.lease && !isTaskRunning(project.repo, id);
  return isWaiting ? taskCommand(project, id, "resume") : undefined;
}

export async function openTask({ repo, secrets }: LocalProject, id: string): Promise<LedgerStore | undefined> {
  const store = await LedgerStore.open(repo, secrets, id);
  if (store) await followRename(store);
  return store;
}

async function findNamedTask(project: LocalProject, name: string): Promise<LedgerStore | undefined> {
  // git would read more than a name in text such as "a^" or "a:b".
  const ids = await refsUnder(project.repo, TASKS);
  if (ids.includes(name)) return openTask(project, name);
  const id = localTaskId(name);
  return (await findByBranch(project, name)) ?? (ids.includes(id) ? openTask(project, id) : undefined);
}

/** The task whose branch has this name now. */
export async function findByBranch(project: LocalProject, branch: string): Promise<LedgerStore | undefined> {
  const { repo, secrets } = project;
  const [ids, [log]] = await Promise.all([refsUnder(repo, TASKS), readBranchLogs(repo, branch)]);
  const names = log?.names ?? [branch];
  // If a ledger that is named after the branch is damaged, say so. Any other damaged one is skipped.
  const named = ids.filter((id) => names.some((name) => localTaskId(name) === id));
  for (const id of new Set([...named, ...ids])) {
    const opening = LedgerStore.open(repo, secrets, id);
    const store = await (named.includes(id) ? opening : opening.catch(() => undefined));
    if (!store || !names.includes(store.ledger.task.branch)) continue;
    await followRename(store);
    if (store.ledger.task.branch === branch) return store;
  }
  return undefined;
}

async function findLastStarted(project: LocalProject): Promise<LedgerStore | undefined> {
  const { repo } = project;
  const ids = (await refsUnder(repo, TASKS)).filter(isLocalTaskId);
  // The first release did not note where or when a task was started, so its tasks come last, the latest one first.
  const [last] = ids
    .map((id) => ({ id, ...(readTaskRecord(repo, id)?.started ?? { from: workTreeName(repo), at: 0 }) }))
    .filter(({ from }) => from === workTreeName(repo))
    .sort((one, other) => other.at - one.at);
  return last && openTask(project, last.id);
}
