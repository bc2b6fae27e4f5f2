import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withHiddenVariables } from "../agents/hidden-variables.ts";
import { CHECKS_FILE } from "../agents/loop-dir.ts";
import { DiskMemo } from "../checks/disk-memo.ts";
import { waitsFor, withPrerequisites } from "../checks/graph.ts";
import { memoKeys } from "../checks/memo-key.ts";
import type { CheckContext } from "../checks/run-check.ts";
import { type CheckPlan, checkPlanOf, runChecks } from "../checks/run-checks.ts";
import { verdictReport } from "../checks/verdict-report.ts";
import { loadLoop } from "../config/load-loop.ts";
import { quoted, suggest } from "../config/suggest.ts";
import { filesAt } from "../git/project-files.ts";
import { WorkTree } from "../git/work-tree.ts";
import type { CheckResult } from "../ledger/format.ts";
import { UsageError } from "../model/errors.ts";
import type { Listener } from "../model/events.ts";
import { checkEnvironment } from "../process/environment.ts";
import { tryLock } from "../process/lock.ts";
import { launcherOf, startDetached } from "../process/run.ts";
import { findTaskOfBranch } from "../task/local/find-task.ts";
import type { LocalProject } from "../task/local/project.ts";

/** With the headline and the log's path, this keeps a plain failure's report under 554 bytes. */
const PLAIN_BYTES = 420;

export interface CheckOptions {
  names: string[];
  loop?: string;
  memo: boolean;
  signal: AbortSignal;
  emit: Listener;
}

type ProjectPlan = CheckPlan &
  Pick<CheckContext, "ignoredInBaseline"> & { directory: string; setup?: string; closesNetwork?: boolean };

/** Inside an attempt, all state stays in the agent's own folder. */
function stateOf({ repo, env }: LocalProject) {
  const inAttempt = env.LOOP_DIR && existsSync(join(env.LOOP_DIR, CHECKS_FILE)) ? env.LOOP_DIR : undefined;
  const folder = inAttempt ? join(inAttempt, "check") : repo.stateDir;
  mkdirSync(join(folder, "logs"), { recursive: true });
  return { inAttempt, folder, lock: join(folder, "check.lock") };
}

/** Runs the checks alone on what is on disk now. It changes nothing that git tracks, and runs no setup. */
export async function checkProject(
  project: LocalProject,
  options: CheckOptions,
): Promise<{ results: CheckResult[]; report: string }> {
  const { repo } = project;
  const { folder, lock } = stateOf(project);
  // If a run is under way in the background, wait for it. Its verdicts are then replayed from the memo.
  let held = tryLock(lock);
  for (; "holder" in held; held = tryLock(lock)) await sleep(50, undefined, { signal: options.signal });
  try {
    const workTree = new WorkTree(repo, join(folder, "check.index"));
    const { tree } = await workTree.snapshot();
    const plan = await planOf(project, tree, options);
    const logDir = join(folder, "logs");
    const memo = new DiskMemo(
      join(folder, "memo"),
      logDir,
      memoKeys(repo, tree, plan.directory, plan.beforeChecks),
      options.memo,
      plan.awaited,
    );
    const launcher = launcherOf(checkEnvironment(withHiddenVariables(project.env)));
    const context = {
      ...options,
      root: repo.root,
      cwd: join(repo.root, plan.directory),
      launcher,
      logDir,
      plainBytes: PLAIN_BYTES,
      ignoredInBaseline: plan.ignoredInBaseline,
    };
    const results = await runChecks(plan, context, memo);
    // If the files changed during the run, the verdicts belong to no single tree, and are not remembered.
    if ((await workTree.snapshot()).tree === tree) memo.commit();
    const shortest = [logDir, relative(process.cwd(), logDir)].sort((a, b) => a.length - b.length)[0] ?? logDir;
    const mayLackSetup = plan.setup && results.some(({ verdict }) => verdict === "error");
    const hint = mayLackSetup
      ? `\nThis command runs no setup. If that has not run here yet, it is:\n${plan.setup}`
      : "";
    const network = plan.closesNetwork
      ? "\nThis command leaves the network open. A round closes it, as the loop file says."
      : "";
    return { results, report: verdictReport(results, shortest) + hint + network };
  } finally {
    held.release();
  }
}

/** Starts `argv`, which is to call `checkProject`. Returns false if a run is under way already. */
export async function checkInBackground(
  project: LocalProject,
  options: CheckOptions,
  argv: string[],
): Promise<boolean> {
  const { folder, lock } = stateOf(project);
  const held = tryLock(lock);
  if ("holder" in held) return false;
  try {
    // Bad input must be refused here, since nobody reads what the background prints.
    await planOf(project, (await new WorkTree(project.repo, join(folder, "check.index")).snapshot()).tree, options);
    held.passTo(startDetached(argv));
    return true;
  } catch (error) {
    held.release();
    throw error;
  }
}

async function planOf(
  project: LocalProject,
  tree: string,
  { names, loop }: CheckOptions,
): Promise<ProjectPlan & { awaited: Set<string> }> {
  const plan = await wholePlan(project, tree, loop);
  const known = plan.checks.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new UsageError(`unknown check ${quoted(unknown)}; ${suggest(unknown, known)}`);
  const awaited = new Set(plan.checks.flatMap((check) => waitsFor(check, plan.checks)));
  return { ...plan, awaited, checks: withPrerequisites(names.length > 0 ? names : known, plan.checks) };
}

async function wholePlan(project: LocalProject, tree: string, loop: string | undefined): Promise<ProjectPlan> {
  const { inAttempt } = stateOf(project);
  if (inAttempt && !loop) return JSON.parse(readFileSync(join(inAttempt, CHECKS_FILE), "utf8"));
  const task = loop ? undefined : (await findTaskOfBranch(project))?.ledger.task;
  const directory = task?.directory ?? project.directory;
  const loaded = await loadLoop(filesAt(project.repo, tree, directory), task?.settings ?? { loop });
  return { ...checkPlanOf(loaded), directory, setup: loaded.setup, closesNetwork: !inAttempt && !!loaded.network };
}
