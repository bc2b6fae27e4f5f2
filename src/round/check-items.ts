import { posix } from "node:path";
import type { CheckRun } from "../checks/run-check.ts";
import { proofCheck, proofOfHead } from "../confirm/proof.ts";
import { realTestsIn } from "../evidence/test-names.ts";
import { openEdits, originalVersions } from "../guard/reference.ts";
import type { Item } from "../ledger/format.ts";
import { currentRound, itemCheckName } from "../ledger/queries.ts";
import type { Check } from "../model/loop.ts";
import { isGreen } from "../model/verdict.ts";
import { openItems } from "../plan/items.ts";
import type { RoundContext } from "./context.ts";
import { activePlan, checksOfItems, provenItemChecks, reasonForNoChange } from "./rules/items.ts";

type Context = Pick<RoundContext, "store" | "loop" | "workspace" | "classifier" | "emit">;

/** Runs the checks of the closed items and of those being worked on. `runs` are those of the loop's checks. */
export async function checkItems(context: Context, runs: CheckRun[], currentItem?: number): Promise<CheckRun[]> {
  const { store, loop } = context;
  const round = currentRound(store.ledger);
  const inWork = round.kind === "verify" ? (round.items ?? []) : [currentItem];
  const all = activePlan(store.ledger, loop)?.items ?? [];
  const items = all.filter(({ number, closed }) => (closed && closed !== "given") || inWork.includes(number));
  const checks = checksOfItems(items, currentItem);
  if (checks.length === 0 || runs.some(({ verdict }) => verdict === "error")) return [];

  const itemRuns: CheckRun[] = [];
  for (const run of await runItemChecks(context, checks)) {
    const item = items.find(({ number, closed }) => !closed && itemCheckName(number) === run.name);
    itemRuns.push(
      item && run.verdict === "passed" && (await wasGreen(context, item)) ? { ...run, wasGreen: true } : run,
    );
  }
  return [...itemRuns, ...(await proofForItems(context, runs, itemRuns, inWork.length))];
}

/** Whether the item's own check passed before the work on it. Call it before that work, and it need not swap the files. */
export async function wasGreen({ store, workspace }: Context, item: Item): Promise<boolean> {
  const { checkout, checks } = workspace;
  const { startTree = "" } = item;
  const name = itemCheckName(item.number);
  // A clone may lack the tree that an earlier round began the item from.
  const tree = startTree && (await store.repo.objects.read(startTree)) ? startTree : checks.history.base;
  if (checks.history.of(name, [tree]).length === 0)
    await checkout.withTree(tree, () =>
      checks.checkOnly(checksOfItems([item]), { logFolder: "before", onOldCode: true }),
    );
  return checks.history.of(name, [tree]).some(({ hasPassed }) => hasPassed);
}

/**
 * Under `tests.require_proof`, a check that was green already cannot close an item if it still runs no test, nor close the
 * plan's last items while nothing proves the change. Returns the failed check that keeps them open.
 */
async function proofForItems(context: Context, runs: CheckRun[], itemRuns: CheckRun[], inWork: number) {
  const { store, loop, workspace, classifier, emit } = context;
  const { ledger } = store;
  // An item that needs no change can have no proof. Confirming asks a person about it instead.
  const needsNoChange = (name: string) =>
    ledger.plan?.items.some((item) => itemCheckName(item.number) === name && reasonForNoChange(ledger, item));
  const greenBefore = itemRuns.filter(({ name, wasGreen }) => wasGreen && !needsNoChange(name));
  if (!loop.tests.requireProof || !ledger.plan || greenBefore.length === 0 || !isGreen(runs)) return [];
  const runsNoTest = ({ results }: CheckRun) =>
    results?.suites.some(({ totals }) => totals) && realTestsIn(results.suites) <= 0;
  if (greenBefore.some(runsNoTest)) return [proofCheck(undefined)];
  if (openItems(ledger.plan).length > inWork) return [];
  const itemChecks = provenItemChecks(ledger, loop);
  return (await proofOfHead({ ledger, loop, classifier, emit, itemChecks }, workspace, runs))
    ? []
    : [proofCheck(undefined)];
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
