import { type BranchLog, readBranchLogs } from "../../git/branch-logs.ts";
import type { Repository } from "../../git/repository.ts";
import type { Ledger } from "../../ledger/format.ts";
import { commitsMadeIn } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";

// A person may rename a task's branch at any time, so the name in the ledger can be out of date. git's reflog follows
// a rename, and lists the old name.

export function localTaskId(branch: string): string {
  return `local-${branch.replace(/^loop[/-]/, "")}`;
}

export const isLocalTaskId = (id: string) => id.startsWith("local-");

/** The name that the task's branch has now. If the branch is gone, this is the name in the ledger. */
export async function currentBranchOf(repo: Repository, ledger: Ledger): Promise<string> {
  const { id, branch } = ledger.task;
  // Usually nothing was renamed, and then there is no need to read the reflog of every branch.
  const [log] = await readBranchLogs(repo, branch);
  return log && wasMadeFor(log, id) ? branch : branchAmong(await readBranchLogs(repo), ledger);
}

/** Returns a function that does what `currentBranchOf` does, for any number of tasks, after one git process. */
export async function readBranchNames(repo: Repository): Promise<(ledger: Ledger) => string> {
  const byName = new Map<string, BranchLog[]>();
  for (const log of await readBranchLogs(repo))
    for (const name of new Set(log.names)) byName.set(name, [...(byName.get(name) ?? []), log]);
  return (ledger) => branchAmong(byName.get(ledger.task.branch) ?? [], ledger);
}

/** Puts the branch's present name into the ledger in memory. The ledger's next commit stores it. */
export async function followRename(store: LedgerStore): Promise<void> {
  const branch = await currentBranchOf(store.repo, store.ledger);
  if (branch !== store.ledger.task.branch) store.record({ type: "task-updated", task: { branch } });
}

/** Several branches may have had the name in the ledger, one after the other. This picks the task's. */
export function branchAmong(logs: readonly BranchLog[], { task, rounds, head }: Ledger): string {
  const isUnrenamed = (log: BranchLog) => log.branch === task.branch;
  const candidates = logs
    .filter(({ names }) => names.includes(task.branch))
    .sort((one, other) => Number(isUnrenamed(other)) - Number(isUnrenamed(one)));
  const made = candidates.find((log) => wasMadeFor(log, task.id));
  if (made) return made.branch;

  // The branch came from GitHub or was made again, or git has expired the start of its reflog. So its commits decide.
  const ownCommits = [...new Set([...rounds.flatMap(commitsMadeIn), head])].filter((commit) => commit !== task.start);
  const held = ({ commits }: BranchLog) => ownCommits.filter((commit) => commits.has(commit)).length;
  const [best] = candidates.filter((log) => held(log) > 0).sort((one, other) => held(other) - held(one));
  return best?.branch ?? task.branch;
}

function wasMadeFor({ isMadeByUs, names: [firstName = ""] }: BranchLog, id: string): boolean {
  return isMadeByUs && localTaskId(firstName) === id;
}
