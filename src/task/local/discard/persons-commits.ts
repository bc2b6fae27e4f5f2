import type { CommitLine } from "../../../git/branches.ts";
import type { Ledger } from "../../../ledger/format.ts";
import { agentsCommits } from "../../../ledger/queries.ts";
import type { TaskRecord } from "../task-record.ts";

/**
 * Those of the commits that are not known to be this task's agents' or the runner's. We know ours by their ids, so one
 * that a person has amended or rebased is theirs. Without a ledger, any commit may be.
 */
export function personsCommits(
  commits: readonly CommitLine[],
  ledger: Ledger | undefined,
  record: Pick<TaskRecord, "ownCommits"> | undefined,
): CommitLine[] {
  const ours = new Set(ledger ? [...agentsCommits(ledger), ...(record?.ownCommits ?? [])] : []);
  return commits.filter(({ id }) => !ours.has(id));
}
