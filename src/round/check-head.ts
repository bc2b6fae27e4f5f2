import { posix } from "node:path";
import { type CheckRun, logOf } from "../checks/run-check.ts";
import { openEdits, originalVersions } from "../guard/reference.ts";
import type { CheckResult } from "../ledger/format.ts";
import { currentAttemptId, currentRound, logPath, resultsPath } from "../ledger/queries.ts";
import type { Check } from "../model/loop.ts";
import { plainText, readEnds } from "../process/read-output.ts";
import type { RoundContext } from "./context.ts";
import { activePlan, checksOfItems } from "./rules/items.ts";

const STORED_LOG_BYTES = 256 * 1024;

type Context = Pick<RoundContext, "store" | "loop" | "workspace">;

/** Runs the loop's checks on the head, then those of the closed items and of the item being worked on. */
export async function checkHead(context: Context, currentItem?: number): Promise<CheckResult[]> {
  const { store, loop, workspace } = context;
  const round = currentRound(store.ledger);
  const results = await storeRuns(context, await workspace.checks.check());
  const inWork = round.kind === "verify" ? (round.items ?? []) : [currentItem];
  const items = activePlan(store.ledger, loop)?.items.filter(
    ({ number, closed }) => (closed && closed !== "given") || inWork.includes(number),
  );
  const checks = checksOfItems(items ?? [], currentItem);
  if (checks.length === 0 || results.some(({ verdict }) => verdict === "error")) return results;
  return [...results, ...(await storeRuns(context, await runItemChecks(context, checks)))];
}

/** An item's check runs with the original settings and scripts, and the original version of each file that it names. */
async function runItemChecks({ store: { repo, ledger }, workspace }: Context, checks: Check[]): Promise<CheckRun[]> {
  const isNamed = (path: string) =>
    checks.some(({ run }) => run?.includes(posix.relative(ledger.task.directory, path)));
  const edits = (await openEdits(repo, ledger)).filter(
    ({ kind, path, reference }) => reference && (kind === "setting" || isNamed(path)),
  );
  const tree = await repo.objects.editTree(await workspace.checkout.tree(), await originalVersions(repo, edits));
  return workspace.checkout.withTree(tree, () => workspace.checks.checkOnly(checks));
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
