import {
  commitsHeldOnlyBy,
  deleteBranch,
  type SwitchTarget,
  switchCheckout,
  workTreeWith,
} from "../../../git/branches.ts";
import { operationInProgress } from "../../../git/head.ts";
import { defaultBranch } from "../../../git/history.ts";
import { KEPT, RUNNER, TASKS, WORK } from "../../../git/own-refs.ts";
import { idsOfRefsUnder } from "../../../git/refs.ts";
import type { Repository } from "../../../git/repository.ts";
import { hasKilledAttempt } from "../../../ledger/queries.ts";
import { UsageError } from "../../../model/errors.ts";
import { count, listOf, oneLine } from "../../../text/format.ts";
import { PrivateCopy } from "../../../workspace/copy/private-copy.ts";
import { clearTaskLocks } from "../after-kill.ts";
import { PersonsCheckout } from "../persons-checkout.ts";
import type { LocalRun } from "../project.ts";
import { readTaskRecord, tryTaskLock } from "../task-record.ts";
import { chooseIdToDiscard, readTarget, type Target } from "./find-target.ts";
import { personsCommits } from "./persons-commits.ts";
import { removeTaskFiles } from "./task-files.ts";
import { prepareUndo } from "./undo.ts";
import { wayBack } from "./way-back.ts";

export interface Discarded {
  id: string;
  /** Undefined if it was gone already. */
  branch: string | undefined;
  /** Where the branch was, or else the task's latest commit. */
  commit: string | undefined;
  /** The shell command that brings the task back. */
  undo: string;
  /** Where the checkout went, if it was on the branch. */
  switchedTo: SwitchTarget | undefined;
  /** The commit that we made of a killed attempt's files. */
  killedWork: string | undefined;
}

/** `untilgreen discard`: removes a local task. Whatever can refuse comes before anything is removed. */
export async function discardTask(run: LocalRun, name: string | undefined, force: boolean): Promise<Discarded> {
  const id = await chooseIdToDiscard(run, name);
  const lock = tryTaskLock(run.repo, id);
  if ("holder" in lock)
    throw new UsageError(`${id} is running (process ${lock.holder}); wait for it, or stop it with Ctrl-C`);
  try {
    const target = await readTarget(run, id);
    if (lock.inherited && target.ledger) await clearTaskLocks(run.repo, target.ledger.task);
    return await PersonsCheckout.with(run, (checkout) => discardLocked(run, checkout, target, force));
  } finally {
    lock.release();
  }
}

async function discardLocked(
  run: LocalRun,
  checkout: PersonsCheckout,
  target: Target,
  force: boolean,
): Promise<Discarded> {
  const { repo } = run;
  const { id, ledger, branch } = target;
  const record = readTaskRecord(repo, id);
  const head = await repo.objects.commitId(ledger?.head ?? WORK + id);

  const isCheckedOut = !!branch && checkout.firstBranch === branch.name;
  if (branch) await refuseBranchInUse(repo, branch.name, isCheckedOut);
  const switchedTo = isCheckedOut ? await wayBack(repo, target) : undefined;
  if (!force) await refusePersonsCommits(repo, target, head, switchedTo);
  // A run that was killed in place may have left the person's files set aside.
  if (isCheckedOut || record?.inPlace) await checkout.recover();

  const copy = new PrivateCopy(repo, id);
  if (record?.repository) copy.followRepository(record.repository);
  const killedWork =
    head && (!ledger || hasKilledAttempt(ledger)) ? await commitKilledWork(repo, copy, head) : undefined;
  // Deleting the branch deletes its reflog, so only the ledger can then tell that it was renamed.
  await target.storeBranchName();
  const refs = await refsOfTask(repo, id);
  const toRestore = killedWork ? new Map([...refs, [KEPT + killedWork, killedWork]]) : refs;
  const undo = await prepareUndo(repo, target, toRestore, record);

  if (branch) await removeBranch(repo, branch.name, switchedTo);
  await repo.objects.deleteRefs(refs);
  removeTaskFiles(repo, id);
  // The person must get the command that undoes this, even if a file in the workspace will not go.
  await copy
    .remove()
    .catch(() => run.observe({ kind: "notice", text: `could not remove ${copy.root}; delete it yourself` }));
  return { id, branch: branch?.name, commit: branch?.tip ?? head, undo, switchedTo, killedWork };
}

/** The ledger, the work ref, and the stashes and side branches that its agents left, each with its commit. */
async function refsOfTask(repo: Repository, id: string): Promise<Map<string, string>> {
  const refs = new Map<string, string>();
  for (const prefix of [TASKS, WORK, KEPT]) {
    for (const [name, commit] of await idsOfRefsUnder(repo, prefix))
      if (name === id || name.startsWith(`${id}/`)) refs.set(prefix + name, commit);
  }
  return refs;
}

async function refuseBranchInUse(repo: Repository, branch: string, isCheckedOutHere: boolean): Promise<void> {
  if (branch === (await defaultBranch(repo)))
    throw new UsageError(`the task's branch is now ${branch}, the default branch, which discard never deletes`);
  const elsewhere = !isCheckedOutHere && (await workTreeWith(repo, branch));
  if (elsewhere) {
    throw new UsageError(
      `${branch} is checked out in ${elsewhere}; discard the task from there, or run "git worktree prune" if that folder is gone`,
    );
  }
  const operation = isCheckedOutHere && (await operationInProgress(repo));
  if (operation) throw new UsageError(`a ${operation} is in progress on ${branch}; finish or abort it first`);
}

async function refusePersonsCommits(
  repo: Repository,
  { id, ledger, branch }: Target,
  head: string | undefined,
  switchedTo: SwitchTarget | undefined,
): Promise<void> {
  const tips = [branch?.tip, head].filter((tip) => tip !== undefined);
  // The commit that the checkout has afterwards stays reachable, even if it is on no branch.
  const stays = switchedTo ? ("commit" in switchedTo ? [switchedTo.commit] : []) : ["HEAD"];
  const onlyHere = await commitsHeldOnlyBy(repo, branch?.name, tips, stays);
  const atRisk = personsCommits(onlyHere, ledger, readTaskRecord(repo, id));
  if (atRisk.length === 0) return;
  const lines = atRisk.map((commit) => `${commit.id.slice(0, 8)} ${oneLine(commit.subject, 50)}`);
  const commits = count(atRisk.length, "commit");
  const cause = ledger
    ? `${id} has ${commits} that its agents did not make, and that no other branch has`
    : `the ledger of ${id} cannot be read, so ${commits} that no other branch has may be yours`;
  throw new UsageError(`${cause} (${listOf(lines, 3)}); keep that work on another branch, or pass --force`);
}

/** Undefined unless the workspace has files that differ from the head. */
async function commitKilledWork({ objects }: Repository, copy: PrivateCopy, head: string): Promise<string | undefined> {
  const tree = await copy.snapshotUncommittedWork(head);
  if (!tree || tree === (await objects.treeId(head))) return undefined;
  return objects.writeCommit({ tree, parents: [head], message: "The files of a killed attempt", author: RUNNER });
}

async function removeBranch(repo: Repository, branch: string, switchTo: SwitchTarget | undefined): Promise<void> {
  const inTheWay = switchTo && (await switchCheckout(repo, switchTo));
  if (inTheWay) {
    throw new UsageError(
      `git would not leave ${branch} (${inTheWay}), so nothing was discarded; stash or move what is in the way`,
    );
  }
  const refusal = await deleteBranch(repo, branch);
  if (refusal) {
    throw new UsageError(
      `git would not delete ${branch} (${refusal}), so nothing was discarded; finish any rebase or bisect of it first`,
    );
  }
}
