import { join } from "node:path";
import { findAgents } from "../agents/find-agent.ts";
import { loadLoop } from "../config/load-loop.ts";
import { currentBranch, freeBranchName, isAncestor, localAuthor, refsUnder } from "../git/history.ts";
import { filesAt } from "../git/project-files.ts";
import { WorkTree } from "../git/work-tree.ts";
import { beginRound } from "../ledger/begin-round.ts";
import type { Ledger, Task } from "../ledger/format.ts";
import { unfinishedRound } from "../ledger/queries.ts";
import { LedgerStore, TASKS } from "../ledger/store.ts";
import { UsageError } from "../model/errors.ts";
import type { Listener } from "../model/events.ts";
import type { Settings } from "../model/loop.ts";
import { Secrets } from "../model/secrets.ts";
import { listOf, oneLine, slugOf } from "../model/text.ts";
import { tryLock } from "../process/lock.ts";
import { emptyResult, type Result, resultOf } from "../report/result.ts";
import { type LocalProject, localTaskId, taskOfBranch } from "./local-project.ts";
import { work } from "./work.ts";

export interface LocalOptions {
  allowDirty: boolean;
  /** A new budget for a task that is resumed. */
  budgetUsd?: number;
  signal: AbortSignal;
  listenTo(ledger: Ledger): Listener;
}

/** Starts a task on a new branch, and leaves that checked out. */
export function startTask(
  project: LocalProject,
  text: string,
  settings: Settings,
  options: LocalOptions,
): Promise<Result> {
  return inWorkTree(project, async (workTree, author) => {
    const { repo, directory } = project;
    const dirty = await workTree.dirtyPaths();
    if (dirty.length > 0 && !options.allowDirty) return dirtyTree(dirty);
    const start = dirty.length > 0 ? await commitEdits(project, workTree, author) : project.head;
    const rules = await loadRules(project, start, { settings, directory });

    const title = oneLine(text.split("\n")[0] ?? "", 200) || "Make the checks pass";
    // The branch of an earlier task may be deleted, but its ledger still has the name.
    const used = (await refsUnder(repo, `${TASKS}`)).flatMap((id) =>
      ["loop/", "loop-"].map((prefix) => id.replace(/^local-/, prefix)),
    );
    const branch = freeBranchName(`loop/${slugOf(title)}`, [...(await refsUnder(repo, "refs/heads/")), ...used]);
    const base = (await currentBranch(repo)) ?? project.head;
    const secrets = new Secrets(project.env);
    const task: Task = { id: localTaskId(branch), kind: "text", title, text, branch, base, start, directory, settings };
    const store = LedgerStore.create(repo, task);
    beginRound(store.ledger, { loop: rules.loop.name, feedback: [], rulesFrom: start });
    await store.save("Round 1 started", [{ ref: `refs/heads/${branch}`, to: start, from: null }]);
    await workTree.attach(branch);
    await work({
      ...project,
      ...rules,
      ...options,
      store,
      workTree,
      author,
      secrets,
      emit: options.listenTo(store.ledger),
    });
    return resultOf(store.ledger);
  });
}

/** Goes on with this branch's task: the round that was interrupted, or else a new one. */
export function resumeTask(project: LocalProject, feedback: string, options: LocalOptions): Promise<Result> {
  return inWorkTree(project, async (workTree, author) => {
    const store = await taskOfBranch(project.repo);
    const { ledger } = store;
    ledger.task.settings.budgetUsd = options.budgetUsd ?? ledger.task.settings.budgetUsd;
    const rules = await loadRules(project, ledger.task.start, ledger.task);
    const place = { ...project, ...rules, ...options, store, workTree, author, secrets: new Secrets(project.env) };

    // After a kill in the middle of an attempt, what is on disk is that attempt's work, which the round commits.
    const open = unfinishedRound(ledger)?.attempts.at(-1);
    const killedAtWork = !!open && !open.work;
    const dirty = await workTree.dirtyPaths();
    if (dirty.length > 0 && !options.allowDirty && !killedAtWork)
      return { ...resultOf(ledger), ...pick(dirtyTree(dirty)) };
    if (!killedAtWork || feedback)
      ledger.head = dirty.length > 0 ? await commitEdits(project, workTree, author) : project.head;
    // After a kill there is no telling a person's commits from the agent's, so all are kept.
    else if (await isAncestor(project.repo, ledger.head, project.head)) ledger.head = project.head;

    const by = author.replace(/ <.*/, "");
    beginRound(ledger, {
      loop: rules.loop.name,
      feedback: feedback ? [{ by, text: feedback }] : [],
      rulesFrom: ledger.task.start,
    });
    await store.save(`Round ${ledger.rounds.length} started`, [
      { ref: `refs/heads/${ledger.task.branch}`, to: ledger.head },
    ]);
    await workTree.attach(ledger.task.branch);
    await work({ ...place, emit: options.listenTo(ledger) });
    return resultOf(ledger);
  });
}

const pick = ({ outcome, reason, attempts }: Result) => ({ outcome, reason, attempts });

async function inWorkTree({ repo }: LocalProject, run: (workTree: WorkTree, author: string) => Promise<Result>) {
  // Two runs in one work tree would commit each other's edits.
  const lock = tryLock(join(repo.stateDir, "lock"));
  if ("holder" in lock) {
    throw new UsageError(
      `another untilgreen (process ${lock.holder}) is working here; wait for it, or use another git worktree`,
    );
  }
  try {
    return await run(new WorkTree(repo), (await localAuthor(repo)) ?? "untilgreen <untilgreen@localhost>");
  } finally {
    lock.release();
  }
}

async function loadRules({ repo, env }: LocalProject, commit: string, task: Pick<Task, "settings" | "directory">) {
  const loop = await loadLoop(filesAt(repo, commit, task.directory), task.settings);
  return {
    loop,
    agents: findAgents([loop.agent, ...loop.fallbacks], loop.limits, env, join(repo.root, task.directory)),
  };
}

function dirtyTree(paths: string[]): Result {
  const reason = `the work tree has uncommitted changes (${listOf(paths)}); commit or stash them, or pass --allow-dirty`;
  return emptyResult({ outcome: "check_error", reason });
}

async function commitEdits({ repo, head }: LocalProject, workTree: WorkTree, author: string): Promise<string> {
  const { tree } = await workTree.snapshot();
  return repo.objects.writeCommit({
    tree,
    parents: [head],
    message: "Uncommitted changes from before the round",
    author,
  });
}
