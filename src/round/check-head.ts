import { type CheckRun, logOf } from "../checks/run-check.ts";
import { compareWithMergeBase, markerOf } from "../confirm/against-base.ts";
import type { CheckResult } from "../ledger/format.ts";
import { currentAttemptId, logPath, resultsPath } from "../ledger/queries.ts";
import { plainText, readEnds } from "../process/read-output.ts";
import { checkItems } from "./check-items.ts";
import type { RoundContext } from "./context.ts";

const STORED_LOG_BYTES = 256 * 1024;

type Context = Pick<RoundContext, "store" | "loop" | "workspace" | "classifier" | "emit">;

/** Runs the loop's checks on the head, and compares their failures with the merge base's. `runs` spare the first part. */
export async function checkLoop({ store, loop, workspace, emit }: Context, runs?: CheckRun[]): Promise<CheckRun[]> {
  const task = { ledger: store.ledger, loop, emit };
  return compareWithMergeBase(task, workspace, runs ?? (await workspace.checks.check(markerOf(task, workspace))));
}

/** Runs the loop's checks on the head, then those of the closed items and of the item being worked on. */
export async function checkHead(context: Context, currentItem?: number, latest?: CheckRun[]): Promise<CheckResult[]> {
  const runs = await checkLoop(context, latest);
  const results = await storeRuns(context, runs);
  return [...results, ...(await storeRuns(context, await checkItems(context, runs, currentItem)))];
}

/** Attaches the runs' logs and their tests to the ledger, and returns the results as the ledger holds them. */
export async function storeRuns({ store, workspace }: Context, runs: readonly CheckRun[]): Promise<CheckResult[]> {
  const tree = await workspace.checkout.tree();
  for (const { name, verdict, results } of runs) {
    const ran = verdict !== "blocked" && verdict !== "skipped";
    const log = ran && readEnds(logOf(workspace.scratch.logs, name), STORED_LOG_BYTES);
    if (log) store.attach(logPath(currentAttemptId(store.ledger), name), plainText(log));
    if (results?.suites.length) store.attachJson(resultsPath(tree, name), { suites: results.suites });
  }
  return runs.map(({ results: _, ...result }) => result);
}
