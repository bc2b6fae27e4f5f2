import { join } from "node:path";
import { loadLoop } from "../../config/load-loop.ts";
import { orderFor } from "../../config/rules-hash.ts";
import { currentBranch, defaultBranch, freeBranchName, localAuthor, refsUnder } from "../../git/history.ts";
import { filesAt } from "../../git/project-files.ts";
import type { Repository } from "../../git/repository.ts";
import { WorkTree } from "../../git/work-tree.ts";
import { adoptPeoplesEdits, referenceTree } from "../../guard/reference.ts";
import { beginRound } from "../../ledger/begin-round.ts";
import type { Feedback, Ledger, Task } from "../../ledger/format.ts";
import { awaitsApproval, nextStage, pendingStage, stageWithAgent, unfinishedRound } from "../../ledger/queries.ts";
import { LedgerStore, RUNNER, TASKS } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import type { Listener } from "../../model/events.ts";
import type { Loop, Settings } from "../../model/loop.ts";
import { tryLock } from "../../process/lock.ts";
import { secretsIn } from "../../process/secrets-in.ts";
import { emptyResult, type Result, resultOf } from "../../report/result.ts";
import { approve } from "../../round/approve.ts";
import { freezePlan } from "../../round/plan-file.ts";
import { listOf, oneLine, slugOf } from "../../text/format.ts";
import { IgnoredFileTracker } from "../../workspace/ignored-files.ts";
import { recoverAside } from "../../workspace/set-aside.ts";
import { recoverSwap } from "../../workspace/swap.ts";
import { equip } from "../find-tools.ts";
import { plainCommitter } from "../github/committer.ts";
import { work } from "../work.ts";
import { clearGitLocks, finishSwitch, switchingTo } from "./after-kill.ts";
import { areFromInit, INIT_COMMIT } from "./init-files.ts";
import { type LocalProject, localTaskId, taskOfBranch } from "./project.ts";

export interface LocalOptions {
  allowDirty: boolean;
  signal: AbortSignal;
  listenTo(ledger: Ledger | undefined): Listener;
}

export interface Resumption {
  feedback: string;
  approve: boolean;
  /** A new budget for the task. */
  budgetUsd?: number;
}

type Desk = LocalProject & LocalOptions & { workTree: WorkTree; author: string };

/** Starts a task on a new branch, and leaves that checked out. */
export function startTask(
  project: LocalProject,
  text: string,
  settings: Settings,
  options: LocalOptions,
): Promise<Result> {
  return atDesk(project, options, async (desk) => {
    const { repo, directory } = desk;
    const dirty = await desk.workTree.dirtyPaths();
    const fromInit = await areFromInit(desk, dirty);
    if (!fromInit && !desk.allowDirty) return dirtyTree(dirty);
    const start = dirty.length > 0 ? await commitEdits(desk, fromInit ? INIT_COMMIT : undefined) : desk.head;

    const masked = secretsIn(desk.env).mask(text);
    const title = oneLine(masked.split("\n")[0] ?? "", 200) || "Make the checks pass";
    // The branch of an earlier task may be deleted, but its ledger still has the name.
    const used = (await refsUnder(repo, TASKS)).flatMap((id) =>
      ["loop/", "loop-"].map((prefix) => id.replace(/^local-/, prefix)),
    );
    const branch = freeBranchName(`loop/${slugOf(title)}`, [...(await refsUnder(repo, "refs/heads/")), ...used]);
    const base = (await currentBranch(repo)) ?? desk.head;
    const task: Task = {
      id: localTaskId(branch),
      kind: "text",
      title,
      text: masked,
      branch,
      base,
      start,
      directory,
      settings,
    };
    if (fromInit && dirty.length > 0) {
      const notice = `the files from init are committed on ${branch} only; a label needs them on the default branch`;
      await desk.listenTo(undefined)({ kind: "notice", text: notice });
    }
    return runStages(desk, LedgerStore.create(repo, task), []);
  });
}

/** Goes on with this branch's task: the round that was interrupted, or else a new one. */
export function resumeTask(project: LocalProject, asked: Resumption, options: LocalOptions): Promise<Result> {
  return atDesk(project, options, async (desk) => {
    desk.head = (await finishSwitch(desk.repo, desk.workTree)) ?? desk.head;
    const store = await taskOfBranch(desk.repo);
    const { ledger } = store;
    if (ledger.rounds.at(-1)?.result?.final)
      throw new UsageError('this task has ended (failure_handling: fail); start another with "untilgreen run"');
    ledger.task.settings.budgetUsd = asked.budgetUsd ?? ledger.task.settings.budgetUsd;

    // After a kill in the middle of an attempt, what is on disk is that attempt's work, which the round commits.
    const open = unfinishedRound(ledger)?.attempts.at(-1);
    let dirty = await desk.workTree.dirtyPaths();
    if (!open || open.work) {
      const killed = !ledger.rounds.at(-1)?.result;
      if (killed && dirty.length > 0 && (await onlyTheIndexLags(desk))) dirty = [];
      if (dirty.length > 0 && !desk.allowDirty)
        return { ...dirtyTree(dirty), round: ledger.rounds.length, branch: ledger.task.branch };
      ledger.head = dirty.length > 0 ? await commitEdits(desk) : desk.head;
      await adoptPeoplesEdits(desk.repo, store);
    }

    const by = desk.author.replace(/ <.*/, "");
    if (asked.approve) {
      if (!awaitsApproval(ledger)) {
        throw new UsageError(
          'nothing at this commit is waiting for approval; "untilgreen resume" checks it and shows what is held',
        );
      }
      await approve(store, by);
      await store.save("Approved");
      IgnoredFileTracker.forget(desk.repo.stateDir, ledger.task.id);
      if (!asked.feedback && !pendingStage(ledger)) return resultOf(ledger);
    }
    return runStages(desk, store, asked.feedback ? [{ by, text: secretsIn(desk.env).mask(asked.feedback) }] : []);
  });
}

/** Runs a round, and those that follow from it, until one needs a person. On a laptop, the time limit is the user's to renew. */
async function runStages(desk: Desk, store: LedgerStore, feedback: Feedback[]): Promise<Result> {
  const { ledger } = store;
  await runLocalRound(desk, store, feedback);
  for (let next = pendingStage(ledger); next && resultOf(ledger).outcome !== "timeout"; next = pendingStage(ledger)) {
    try {
      await runLocalRound(desk, store, []);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const result = resultOf(ledger);
      return { ...result, reason: `${result.reason}; the loop ${next.loop} cannot start: ${error.message}` };
    }
  }
  return resultOf(ledger);
}

async function runLocalRound(desk: Desk, store: LedgerStore, feedback: Feedback[]): Promise<void> {
  const { repo, env, workTree } = desk;
  const { ledger } = store;
  const { task } = ledger;
  const stage = nextStage(ledger);
  const files = filesAt(repo, await referenceTree(repo, ledger), task.directory);
  const load = (name = task.settings.loop) => loadLoop(files, { ...task.settings, loop: name });
  const staged = await load(stage?.loop);
  const wantsAgent = feedback.length > 0 || !pendingStage(ledger);
  const loop = wantsAgent && staged.skills.length === 0 ? await load(stageWithAgent(ledger) ?? staged.name) : staged;
  if (!stage && loop.requiresBase) await requireBase(repo, task.base, loop);
  await freezePlan(repo, ledger, loop);
  const equipment = await equip(loop, "work", { env, cwd: join(repo.root, task.directory), holdsWriteToken: false });

  const branch = { ref: `refs/heads/${task.branch}`, to: ledger.head };
  const killedAtWork = ledger.rounds.at(-1)?.attempts.some((attempt) => !attempt.work);
  const moves = ledger.rounds.length === 0 ? [{ ...branch, from: null }] : killedAtWork ? [] : [branch];
  const round = beginRound(ledger, { ...orderFor("work", loop, ledger.head), feedback, skill: stage?.skill });
  await switchingTo(repo, task.branch, async () => {
    await store.save(`Round ${round.number} started`, moves);
    await workTree.attach(task.branch);
  });
  await work({
    ...desk,
    ...equipment,
    loop,
    store,
    commit: plainCommitter(desk, desk.author),
    secrets: secretsIn(env),
    emit: desk.listenTo(ledger),
  });
}

async function requireBase(repo: Repository, branch: string, { name, baseBranch }: Loop): Promise<void> {
  const base = baseBranch ?? (await defaultBranch(repo));
  if (base && branch !== base)
    throw new UsageError(
      `the loop ${name} must start from ${base} (require_branch: base); switch to that branch first`,
    );
}

/** Takes the work tree for this process alone, and first undoes whatever a crash left half done. */
async function atDesk(
  project: LocalProject,
  options: LocalOptions,
  run: (desk: Desk) => Promise<Result>,
): Promise<Result> {
  const { repo } = project;
  const lock = tryLock(join(repo.stateDir, "lock"));
  if ("holder" in lock) {
    throw new UsageError(
      `another untilgreen (process ${lock.holder}) is working here; wait for it, or use another git worktree`,
    );
  }
  try {
    const say = (text: string) => options.listenTo(undefined)({ kind: "notice", text });
    if (lock.inherited) await clearGitLocks(repo);
    const edited = await recoverSwap(repo);
    if (edited.length > 0)
      await say(
        `a killed run had swapped ${listOf(edited)} for another version, and you have edited or committed since; check them`,
      );
    const kept = recoverAside(repo);
    if (kept) await say(`put back files that a killed run had set aside; what stood in their place is in ${kept}`);
    const author = (await localAuthor(repo)) ?? RUNNER;
    return await run({ ...project, ...options, workTree: new WorkTree(repo), author });
  } finally {
    lock.release();
  }
}

/** The user's index follows a commit of ours by a moment, and a kill in between makes the commit look like an edit. */
async function onlyTheIndexLags({ repo, head, workTree }: Desk): Promise<boolean> {
  return (await workTree.snapshot()).tree === (await repo.objects.treeId(head));
}

function dirtyTree(paths: string[]): Result {
  const reason = `the work tree has uncommitted changes (${listOf(paths)}); commit or stash them, or pass --allow-dirty`;
  return emptyResult({ outcome: "check_error", reason });
}

async function commitEdits(
  { repo, head, workTree, author }: Desk,
  message = "Uncommitted changes from before the round",
): Promise<string> {
  const { tree } = await workTree.snapshot();
  return repo.objects.writeCommit({
    tree,
    parents: [head],
    message,
    author,
  });
}
