import { FETCHED, TASKS } from "../../git/own-refs.ts";
import { fetchAsPerson } from "../../git/persons-remote.ts";
import { commitsOnlyIn, idsOfRefsUnder } from "../../git/refs.ts";
import type { Repository } from "../../git/repository.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { isLocalTaskId } from "./branch-name.ts";
import type { LocalProject } from "./project.ts";
import { readTaskRecord } from "./task-record.ts";

// A task from GitHub can be here twice. Our fetches write only under FETCHED. A person may also have fetched its ledger
// into TASKS by hand, and have run rounds on it there.

/** Whether this has the form of the ids that `task-ids.ts` gives to tasks on GitHub. */
export const isGitHubTaskId = (name: string) => /^(issue-\d+(_\d+)?|pull-\d+|key-[a-z0-9-]+_\d+)$/.test(name);

const refspec = (pattern: string) => `+${TASKS}${pattern}:${FETCHED}${pattern}`;

/** Fetches every ledger on GitHub, but for local tasks that somebody has pushed there. */
export function fetchAllTasks({ repo, env }: LocalProject): Promise<void> {
  return fetchAsPerson(repo, [refspec("*"), `^${TASKS}local-*`], env);
}

/** Fetches one task's ledger. An issue's first task brings the later ones along, and their ids are returned. */
export async function fetchTask({ repo, env }: LocalProject, id: string): Promise<string[]> {
  await fetchAsPerson(repo, [refspec(id), refspec(`${id}_*`)], env);
  return [...(await idsOfRefsUnder(repo, FETCHED)).keys()].filter((other) => other.startsWith(`${id}_`));
}

export interface LedgerCopy {
  id: string;
  commit: string;
}

/** Each task's ledger as we show it. That is the fetched copy, unless the one in TASKS has commits which that lacks. */
export async function ledgersToShow(repo: Repository): Promise<LedgerCopy[]> {
  const [own, fetched] = await Promise.all([idsOfRefsUnder(repo, TASKS), idsOfRefsUnder(repo, FETCHED)]);
  const differing = [...own].filter(([id, commit]) => (fetched.get(id) ?? commit) !== commit);
  const onlyHere = await commitsOnlyIn(
    repo,
    differing.map(([, commit]) => commit),
    differing.flatMap(([id]) => fetched.get(id) ?? []),
  );
  const shown = new Map(fetched);
  for (const [id, commit] of own) if (!fetched.has(id) || onlyHere.has(commit)) shown.set(id, commit);
  return Array.from(shown, ([id, commit]) => ({ id, commit }));
}

/** Whether this ledger's last round ran on this machine, and not on GitHub. */
export async function lastRanHere({ repo, ledger, lastCommit }: LedgerStore): Promise<boolean> {
  const { id } = ledger.task;
  if (isLocalTaskId(id)) return true;
  return !!readTaskRecord(repo, id) && (await repo.objects.commitId(FETCHED + id)) !== lastCommit;
}
