import { type SwitchTarget, workTreeWith } from "../../../git/branches.ts";
import { defaultBranch } from "../../../git/history.ts";
import type { Repository } from "../../../git/repository.ts";
import { UsageError } from "../../../model/errors.ts";
import { baseBranchOf } from "../base-branch.ts";
import type { Target } from "./find-target.ts";

/** Where the checkout goes when it is on the branch that is discarded: to the task's base, or else the default branch. */
export async function wayBack(repo: Repository, { ledger, branch }: Target): Promise<SwitchTarget> {
  const { objects } = repo;
  const { base, start } = ledger?.task ?? {};
  // A task that began on a detached HEAD has that commit as its base.
  if (base && (await objects.commitId(base)) === base) return { commit: base };
  for (const name of [ledger && (await baseBranchOf(repo, ledger)), await defaultBranch(repo)]) {
    const tip = name && name !== branch?.name && (await objects.commitId(`refs/heads/${name}`));
    // git lets only one work tree have a branch checked out.
    if (name && tip) return (await workTreeWith(repo, name)) ? { commit: tip } : { branch: name };
  }
  if (start) return { commit: start };
  throw new UsageError(`there is no branch to go back to from ${branch?.name}; switch to another, and use --task`);
}
