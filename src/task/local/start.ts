import { currentBranch, freeBranchName, refsUnder } from "../../git/history.ts";
import { TASKS } from "../../git/own-refs.ts";
import { adoptPeoplesEdits } from "../../guard/reference.ts";
import type { Task } from "../../ledger/format.ts";
import { awaitsApproval, pendingStage, unfinishedRound } from "../../ledger/queries.ts";
import { LedgerStore, newLedger } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import type { Settings } from "../../model/loop.ts";
import { emptyResult, type Result, resultOf } from "../../report/result.ts";
import { approve } from "../../round/rules/approve.ts";
import { listOf, oneLine, slugOf } from "../../text/format.ts";
import { IgnoredFileTracker } from "../../workspace/ignored-files.ts";
import { runTask } from "../run-task.ts";
import { finishSwitch } from "./after-kill.ts";
import { LocalHost } from "./host.ts";
import { areFromInit, INIT_COMMIT } from "./init-files.ts";
import type { LockedCheckout } from "./lock-checkout.ts";
import { localTaskId, taskOfBranch } from "./project.ts";

/** `untilgreen run`: starts a task on a new branch, and leaves that checked out. */
export async function startTask(checkout: LockedCheckout, text: string, settings: Settings): Promise<Result> {
  const { repo, secrets, directory, head } = checkout;
  const dirty = await checkout.workTree.dirtyPaths();
  const fromInit = await areFromInit(checkout, dirty);
  if (!fromInit && !checkout.allowDirty) return dirtyTree(dirty);
  const start = dirty.length > 0 ? await commitEdits(checkout, head, fromInit ? INIT_COMMIT : undefined) : head;

  const title = oneLine(text.split("\n")[0] ?? "", 200) || "Make the checks pass";
  // The branch of an earlier task may be deleted, but its ledger still has the name.
  const used = (await refsUnder(repo, TASKS)).flatMap((id) =>
    ["loop/", "loop-"].map((prefix) => id.replace(/^local-/, prefix)),
  );
  const taken = [...(await refsUnder(repo, "refs/heads/")), ...used];
  const branch = freeBranchName(`loop/${slugOf(secrets.mask(title))}`, taken);
  const base = (await currentBranch(repo)) ?? head;
  const task: Task = { id: localTaskId(branch), kind: "text", title, text, branch, base, start, directory, settings };
  if (fromInit && dirty.length > 0) {
    const notice = `the files from init are committed on ${branch} only; a label needs them on the default branch`;
    await checkout.observe({ kind: "notice", text: notice });
  }
  return runTask(new LocalHost(checkout, new LedgerStore(repo, secrets, { ledger: newLedger(task) }), []));
}

/** `untilgreen resume`: goes on with this branch's task, in the round that was interrupted or else in a new one. */
export async function resumeTask(
  checkout: LockedCheckout,
  asked: { feedback: string; approve: boolean; budgetUsd?: number },
): Promise<Result> {
  const { repo, workTree } = checkout;
  const head = (await finishSwitch(repo, workTree)) ?? checkout.head;
  const store = await taskOfBranch(checkout);
  const { task, rounds } = store.ledger;
  if (rounds.at(-1)?.result?.final)
    throw new UsageError('this task has ended (failure_handling: fail); start another with "untilgreen run"');
  const budgetUsd = asked.budgetUsd ?? task.settings.budgetUsd;
  store.record({ type: "task-updated", task: { settings: { ...task.settings, budgetUsd } } });

  let dirty = await workTree.dirtyPaths();
  // After a kill in the middle of an attempt, what is on disk is that attempt's work, which the baseline commits.
  const lastAttempt = unfinishedRound(store.ledger)?.attempts.at(-1);
  if (!lastAttempt || lastAttempt.work) {
    const wasKilled = !rounds.at(-1)?.result;
    if (wasKilled && dirty.length > 0 && (await onlyTheIndexLags(checkout, head))) dirty = [];
    if (dirty.length > 0 && !checkout.allowDirty)
      return { ...dirtyTree(dirty), round: rounds.length, branch: task.branch };
    store.record({ type: "head-moved", head: dirty.length > 0 ? await commitEdits(checkout, head) : head });
    await adoptPeoplesEdits(store);
  }

  const by = checkout.author.replace(/ <.*/, "");
  if (asked.approve) {
    await approveHead(store, by);
    if (!asked.feedback && !pendingStage(store.ledger)) return resultOf(store.ledger);
  }
  return runTask(new LocalHost(checkout, store, asked.feedback ? [{ by, text: asked.feedback }] : []));
}

async function approveHead(store: LedgerStore, by: string): Promise<void> {
  if (!awaitsApproval(store.ledger)) {
    throw new UsageError(
      'nothing at this commit is waiting for approval; "untilgreen resume" checks it and shows what is held',
    );
  }
  store.record(...approve(store.ledger, by));
  await store.commit("Approved");
  IgnoredFileTracker.forget(store.repo.stateDir, store.ledger.task.id);
}

/** We update the user's index just after each commit. A kill between the two makes the commit look like an edit. */
async function onlyTheIndexLags({ repo, workTree }: LockedCheckout, head: string): Promise<boolean> {
  return (await workTree.snapshot()).tree === (await repo.objects.treeId(head));
}

function dirtyTree(paths: string[]): Result {
  const reason = `the work tree has uncommitted changes (${listOf(paths)}); commit or stash them, or pass --allow-dirty`;
  return emptyResult({ outcome: "check_error", reason });
}

async function commitEdits(
  { repo, workTree, author }: LockedCheckout,
  parent: string,
  message = "Uncommitted changes from before the round",
): Promise<string> {
  const { tree } = await workTree.snapshot();
  return repo.objects.writeCommit({ tree, parents: [parent], message, author });
}
