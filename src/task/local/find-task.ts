import { currentBranch, refsUnder } from "../../git/history.ts";
import { TASKS } from "../../git/own-refs.ts";
import type { Ledger } from "../../ledger/format.ts";
import { unfinishedRound } from "../../ledger/queries.ts";
import { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import { listOf, oneLine } from "../../text/format.ts";
import type { LocalProject } from "./project.ts";
import { isTaskRunning, readTaskRecord, workTreeName } from "./task-record.ts";

export function localTaskId(branch: string): string {
  return `local-${branch.replace(/^loop[/-]/, "")}`;
}

/** The task with this id or branch. Without a name: the current branch's, or else the one last started from here. */
export async function chooseTask(project: LocalProject, name: string | undefined): Promise<LedgerStore> {
  const store = await (name === undefined ? findCurrentTask(project) : findNamedTask(project, name));
  if (store) return store;
  if (name !== undefined) {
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
export function resumeCommand({ repo }: LocalProject, ledger: Ledger): string | undefined {
  const { id, kind } = ledger.task;
  const isWaiting = kind === "text" && unfinishedRound(ledger) && !ledger.lease && !isTaskRunning(repo, id);
  return isWaiting ? `untilgreen resume --task ${id}` : undefined;
}

async function findNamedTask(project: LocalProject, name: string): Promise<LedgerStore | undefined> {
  const { repo, secrets } = project;
  // git would read more than a name in text such as "a^" or "a:b".
  const id = (await refsUnder(repo, TASKS)).find((known) => known === name || known === localTaskId(name));
  return id ? LedgerStore.open(repo, secrets, id) : findByBranch(project, name);
}

async function findByBranch({ repo, secrets }: LocalProject, branch: string): Promise<LedgerStore | undefined> {
  // If the ledger that is named after the branch is damaged, say so. Any other damaged one is skipped.
  const named = await LedgerStore.open(repo, secrets, localTaskId(branch));
  if (named) return named.ledger.task.branch === branch ? named : undefined;
  for (const id of await refsUnder(repo, TASKS)) {
    const store = await LedgerStore.open(repo, secrets, id).catch(() => undefined);
    if (store && store.ledger.task.branch === branch) return store;
  }
  return undefined;
}

async function findLastStarted({ repo, secrets }: LocalProject): Promise<LedgerStore | undefined> {
  const ids = (await refsUnder(repo, TASKS)).filter((id) => id.startsWith("local-"));
  // The first release did not note where or when a task was started, so its tasks come last, the latest one first.
  const [last] = ids
    .map((id) => ({ id, ...(readTaskRecord(repo, id)?.started ?? { from: workTreeName(repo), at: 0 }) }))
    .filter(({ from }) => from === workTreeName(repo))
    .sort((one, other) => other.at - one.at);
  return last && LedgerStore.open(repo, secrets, last.id);
}
