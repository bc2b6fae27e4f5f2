import { currentBranch, isAncestor } from "../../git/history.ts";
import { FETCHED } from "../../git/own-refs.ts";
import { FetchFailed } from "../../git/persons-remote.ts";
import { idsOfRefsUnder } from "../../git/refs.ts";
import { LedgerStore, readLedger, readLedgerWithoutCensus } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import { listOf } from "../../text/format.ts";
import { isLocalTaskId } from "./branch-name.ts";
import { fetchTask, isGitHubTaskId, ledgersToShow } from "./fetched-tasks.ts";
import { chooseTask, findByBranch } from "./find-task.ts";
import type { LocalProject } from "./project.ts";

/** The task that `status` or `log` shows. It is fetched first if `name` is the id or the number of a task on GitHub. */
export async function taskToRead(project: LocalProject, name: string | undefined): Promise<LedgerStore> {
  if (name !== undefined && isGitHubTaskId(name)) return fetchAndOpen(project, name);
  const fetched = await findFetched(project, name);
  if (fetched) return fetchAndOpen(project, fetched);
  const number = /^#?(\d+)$/.exec(name ?? "")?.[1];
  const store = await chooseTask(project, name).catch((error) => {
    if (number && error instanceof UsageError) return undefined;
    throw error;
  });
  if (!store) return fetchAndOpen(project, `issue-${number}`);
  const { id } = store.ledger.task;
  return isLocalTaskId(id) ? store : ((await openCopyToShow(project, id)) ?? store);
}

/**
 * The id of a task that was fetched earlier, by its branch, or by its pull request as "12" or "#12". With no name, the
 * current branch counts. A task that is here in full comes first.
 */
async function findFetched(project: LocalProject, given: string | undefined): Promise<string | undefined> {
  const { repo } = project;
  const copies = await idsOfRefsUnder(repo, FETCHED);
  const name = copies.size > 0 && (given ?? (await currentBranch(repo)));
  if (!name) return undefined;
  let found: string | undefined;
  for (const [id, commit] of copies) {
    const { ledger } = (await readLedgerWithoutCensus(repo, id, commit).catch(() => undefined)) ?? {};
    if (ledger?.task.branch === name || ledger?.published.pull?.toString() === name.replace(/^#/, "")) found = id;
  }
  return found && !(await findByBranch(project, name)) ? found : undefined;
}

async function fetchAndOpen(project: LocalProject, id: string): Promise<LedgerStore> {
  let failure: FetchFailed | undefined;
  try {
    const later = await fetchTask(project, id);
    if (later.length > 0) tell(project, `this issue has later tasks too: ${listOf(later)}`);
  } catch (error) {
    if (!(error instanceof FetchFailed)) throw error;
    failure = error;
  }
  const store = await openCopyToShow(project, id);
  if (store && failure) tell(project, `showing ${id} as it was last fetched, because ${failure.reason}`);
  // A local task's branch can have a name such as "issue-12" too.
  const found = store ?? (await chooseTask(project, id).catch(() => undefined));
  if (found) return found;
  throw new UsageError(
    !failure || failure.why === "no such ref"
      ? `there is no task "${id}", here or on GitHub; "untilgreen list --remote" shows those that there are`
      : project.secrets.mask(`there is no task "${id}" here, and ${failure.message}`),
  );
}

async function openCopyToShow(project: LocalProject, id: string): Promise<LedgerStore | undefined> {
  const { repo, secrets } = project;
  const commit = (await ledgersToShow(repo)).find((copy) => copy.id === id)?.commit;
  if (!commit) return undefined;
  const fetched = await repo.objects.commitId(FETCHED + id);
  if (fetched && !(await isAncestor(repo, fetched, commit)))
    tell(project, `showing ${id} with the rounds that you ran here; on GitHub it has gone on without them`);
  return new LedgerStore(repo, secrets, await readLedger(repo, id, commit));
}

function tell({ secrets }: LocalProject, notice: string): void {
  process.stderr.write(`untilgreen: ${secrets.mask(notice)}\n`);
}
