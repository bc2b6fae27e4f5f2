import type { CommitLine } from "../../../git/branches.ts";
import type { Ledger } from "../../../ledger/format.ts";
import { agentsCommits } from "../../../ledger/queries.ts";
import { TICK_MESSAGE } from "../../../round/plan-file.ts";
import { JOIN_MESSAGE } from "../../join-branch.ts";

/** The runner's own commits. The ledger does not list them, and they have the person as their author. */
const RUNNERS_SUBJECTS = [TICK_MESSAGE, JOIN_MESSAGE];

/**
 * Those of the commits that are not known to be an agent's or the runner's. The ledger knows an agent's by their ids, so
 * one that a person has amended or rebased is theirs. Without a ledger, any commit may be.
 */
export function personsCommits(commits: readonly CommitLine[], ledger: Ledger | undefined): CommitLine[] {
  if (!ledger) return [...commits];
  const agents = agentsCommits(ledger);
  return commits.filter(({ id, subject }) => !agents.has(id) && !RUNNERS_SUBJECTS.includes(subject));
}
