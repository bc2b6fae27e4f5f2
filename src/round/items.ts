import { posix } from "node:path";
import type { CheckRun } from "../checks/run-check.ts";
import { toCheck } from "../config/resolve-checks.ts";
import { openEdits, putBack } from "../guard/reference.ts";
import type { Attempt, CheckResult, Item, Ledger, Plan } from "../ledger/format.ts";
import { itemCheckName, loopChecks } from "../ledger/queries.ts";
import type { Check, Loop } from "../model/loop.ts";
import { isBad, isGreen } from "../model/verdict.ts";
import { closeItem, reopenItem } from "../plan/items.ts";
import { swapTo } from "../workspace/swap.ts";
import type { RoundContext } from "./context.ts";
import type { Evaluator } from "./evaluate.ts";
import { tickIfDone } from "./plan-file.ts";
import { isEarlierSkill } from "./rules/step.ts";

export function activePlan(ledger: Ledger, loop: Pick<Loop, "plan">): Plan | undefined {
  return loop.plan && ledger.plan;
}

/** The frozen checks of these items. Only those of `current` are required; a closed one that fails reopens instead. */
export function checksOfItems(items: readonly Item[], current?: number): Check[] {
  return items.flatMap(({ number, check }) =>
    check ? toCheck(itemCheckName(number), { run: check, required: number === current }) : [],
  );
}

/** Checks the head: the loop's checks, then those of the closed items and of the ones being worked on. */
export async function judgeHead(
  context: RoundContext,
  evaluator: Evaluator,
  attempt: number,
  current?: number,
): Promise<CheckResult[]> {
  const { store, loop, round } = context;
  const results = await evaluator.evaluate(attempt);
  const claimed = round.kind === "verify" ? (round.items ?? []) : [current];
  const items = activePlan(store.ledger, loop)?.items.filter(
    ({ number, closed }) => (closed && closed !== "given") || claimed.includes(number),
  );
  const checks = checksOfItems(items ?? [], current);
  if (checks.length === 0 || results.some(({ verdict }) => verdict === "error")) return results;
  return [...results, ...evaluator.keep(await runUnedited(context, evaluator, checks, attempt), attempt)];
}

/** An item's check runs with the scripts and settings that it rests on, and the files that it names, as they were. */
async function runUnedited(
  { repo, workTree, store: { ledger } }: RoundContext,
  evaluator: Evaluator,
  checks: Check[],
  attempt: number,
): Promise<CheckRun[]> {
  const isNamed = (path: string) =>
    checks.some(({ run }) => run?.includes(posix.relative(ledger.task.directory, path)));
  const edits = (await openEdits(repo, ledger)).filter(
    ({ kind, path, reference }) => reference && (kind === "setting" || isNamed(path)),
  );
  const head = await repo.objects.treeId(ledger.head);
  const tree = await repo.objects.editTree(head, await putBack(repo, edits));
  const run = () => evaluator.runOnly(checks, tree, attempt);
  return tree === head ? run() : swapTo(repo, workTree, ledger, tree, run);
}

/** Reopens the closed items whose check now fails although the tree is sound. */
export function reopenBroken(plan: Plan, results: readonly CheckResult[]): number[] {
  if (!isGreen(loopChecks(results))) return [];
  const failing = new Set(results.filter(isBad).map(({ name }) => name));
  const broken = plan.items
    .filter(({ number, closed }) => closed && failing.has(itemCheckName(number)))
    .map(({ number }) => number);
  for (const number of broken) reopenItem(plan, number);
  return broken;
}

/** Only the runner ticks an item: on its own check and the loop's, or else on a green change that the agent finished. */
export function settleItem(
  { store, loop, round }: RoundContext,
  attempt: Attempt,
  results: readonly CheckResult[],
): void {
  const plan = activePlan(store.ledger, loop);
  if (!plan) return;
  attempt.reopened = reopenBroken(plan, results);
  const item = plan.items.find(({ number }) => number === attempt.item);
  const { work } = attempt;
  const skillsLeft = loop.humanGate
    ? isEarlierSkill(round, loop)
    : loop.skills.length > 1 && work?.ending === "cut-off";
  if (!item || item.closed || !work || work.question || skillsLeft || !isGreen(results)) return;
  const done = item.check
    ? results.some(({ name }) => name === itemCheckName(item.number))
    : work.ending === "finished" && work.tree !== item.startTree;
  if (done) attempt.closed = closeItem(plan, item.number, item.claim?.owner ?? "", item.check ? "proven" : "unproven");
}

/** Returns whether the head moved, and so must be checked again. */
export async function tickPlanFile({
  repo,
  store,
  loop,
  workTree,
  commit,
  share,
  round,
}: RoundContext): Promise<boolean> {
  const { ledger } = store;
  if (!loop.plan || share !== undefined || round.kind !== "work" || !(await tickIfDone(repo, ledger, commit)))
    return false;
  await store.save("Plan ticked", [{ ref: `refs/heads/${ledger.task.branch}`, to: ledger.head }]);
  await workTree.moveTo(ledger.head);
  await workTree.attach(ledger.task.branch);
  return true;
}
