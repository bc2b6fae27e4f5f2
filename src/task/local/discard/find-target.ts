import { refsUnder } from "../../../git/history.ts";
import { TASKS } from "../../../git/own-refs.ts";
import { idsOfRefsUnder } from "../../../git/refs.ts";
import type { Ledger } from "../../../ledger/format.ts";
import { UnreadableLedger } from "../../../ledger/parse.ts";
import { LedgerStore } from "../../../ledger/store.ts";
import { UsageError } from "../../../model/errors.ts";
import { followRename, isLocalTaskId, localTaskId } from "../branch-name.ts";
import { isGitHubTaskId } from "../fetched-tasks.ts";
import { chooseTask } from "../find-task.ts";
import type { LocalProject } from "../project.ts";

/** A task that is to be discarded. */
export interface Target {
  id: string;
  /** Undefined if it cannot be read. */
  ledger: Ledger | undefined;
  /** Undefined if the branch is gone. */
  branch: { name: string; tip: string } | undefined;
  /** Commits the ledger, if the one in git still has the branch's earlier name. */
  storeBranchName(): Promise<void>;
}

/** Chooses as the other commands do, but also finds a task whose ledger cannot be read. Refuses a task from GitHub. */
export async function chooseIdToDiscard(project: LocalProject, name: string | undefined): Promise<string> {
  const isId = name !== undefined && (isGitHubTaskId(name) || (await idsOfRefsUnder(project.repo, TASKS)).has(name));
  const id = isId ? name : await chooseTask(project, name).then(({ ledger }) => ledger.task.id, idOfUnreadable);
  if (isLocalTaskId(id)) return id;
  throw new UsageError(
    `${id} is a task from GitHub, and only a local one can be discarded; close its pull request there`,
  );
}

function idOfUnreadable(error: unknown): string {
  if (error instanceof UnreadableLedger) return error.ref.slice(TASKS.length);
  throw error;
}

/** Call it with the task locked. */
export async function readTarget(project: LocalProject, id: string): Promise<Target> {
  const { repo, secrets } = project;
  const store = await LedgerStore.open(repo, secrets, id).catch((error) => {
    if (error instanceof UnreadableLedger) return undefined;
    throw error;
  });
  const storedName = store?.ledger.task.branch;
  if (store) await followRename(store);
  const name = store ? store.ledger.task.branch : await branchNamedLike(project, id);
  const tip = name && (await repo.objects.commitId(`refs/heads/${name}`));
  const storeBranchName = async () => (name === storedName ? undefined : store?.commit("The branch was renamed"));
  return { id, ledger: store?.ledger, branch: name && tip ? { name, tip } : undefined, storeBranchName };
}

/** A task's id is made from the name that its branch had at first. */
async function branchNamedLike({ repo }: LocalProject, id: string): Promise<string | undefined> {
  return (await refsUnder(repo, "refs/heads/")).find((name) => /^loop[/-]/.test(name) && localTaskId(name) === id);
}
