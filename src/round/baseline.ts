import { ignoredByCheck, withBaseline } from "../checks/hidden-failures.ts";
import type { CheckRun } from "../checks/run-check.ts";
import { isAncestor } from "../git/history.ts";
import { firstCensus, forgiveRemovals, testsIn } from "../guard/census.ts";
import type { CheckResult, Ledger, TaskCensus } from "../ledger/format.ts";
import {
  baseOf,
  currentRound,
  hasKilledAttempt,
  lastAttemptId,
  latestChecks,
  logPath,
  startBeforeMerge,
} from "../ledger/queries.ts";
import { knownUsd } from "../ledger/spend.ts";
import { NOTES } from "../ledger/store.ts";
import { isGreen } from "../model/verdict.ts";
import { listOf } from "../text/format.ts";
import { finishAttempt, knownVerdicts } from "./attempt.ts";
import { checkHead } from "./check-head.ts";
import { commitWork } from "./commit-work.ts";
import type { RoundContext } from "./context.ts";
import { wereFlakes } from "./flakes.ts";
import { oldCodeOf } from "./old-code.ts";
import { tickPlanInWorkspace } from "./plan-file.ts";
import { chargeKilledReview } from "./review-journal.ts";
import { settleItems } from "./rules/items.ts";
import { verdictsToReuse } from "./rules/reuse-baseline.ts";

/**
 * Runs the checks before any agent does. In a resumed round, that run is the verdict on the last attempt instead.
 * Returns the census, against which a green head is later compared.
 */
export async function runBaseline(context: RoundContext): Promise<TaskCensus> {
  const { store, loop, workspace } = context;
  const { checkout, ignoredFiles } = workspace;
  chargeKilledReview(store, checkout.repo.stateDir);
  await commitKilledAttempt(context);
  await tickPlanInWorkspace(context);
  await checkout.workTree.shieldIgnoredFiles();
  workspace.checks.history.base = await oldCodeOf(store.repo, store.ledger);
  await rememberFirstBaseline(context);
  const earlierCensus = store.ledger.census ?? (await censusAtTaskStart(context));
  workspace.checks.ignoredInBaseline = ignoredByCheck(earlierCensus?.baselines, loop.checks);
  if (earlierCensus && (await reuseLastPass(context))) return earlierCensus;
  const last = currentRound(store.ledger).attempts.at(-1);
  const isFirstRun = !ignoredFiles.hasBegun;
  let checks = await checkHead(context, last?.closed ? undefined : last?.item);
  if (isFirstRun) ignoredFiles.noteOutputs(await checkout.outsideTheCommit());
  const census = await updateCensus(context, earlierCensus);
  workspace.checks.ignoredInBaseline = ignoredByCheck(census.baselines, loop.checks);

  const tree = await checkout.tree();
  if (!isGreen(checks) && verifiesAGreenTree(store.ledger, tree) && (await wereFlakes(context, checks)))
    checks = await checkHead(context, undefined, workspace.checks.latest?.runs);
  if (last) {
    // Restarting a round must not give a flaky check a second chance on a tree that it has failed.
    const known = last.item ? undefined : knownVerdicts(currentRound(store.unmasked), tree)?.checks;
    await finishAttempt(context, known && !isGreen(known) ? known : checks);
  } else {
    checks = await withErrorsTriedOnBase(context, checks);
    store.record({ type: "head-checked", tree, checks }, ...settleItems(store.ledger, loop, checks, []));
  }
  return census;
}

/** Tries each check that cannot run on the old code too. An agent is paid to repair it only if it runs there. */
async function withErrorsTriedOnBase({ workspace, emit }: RoundContext, results: CheckResult[]) {
  const { checks, checkout } = workspace;
  const broken = results.filter(({ required, verdict }) => required && verdict === "error").map(({ name }) => name);
  if (broken.length === 0 || (await checkout.tree()) === checks.history.base) return results;
  await emit({ kind: "notice", text: `trying ${listOf(broken)} on the code as it was before the task` });
  const canRun = (runs: CheckRun[], name: string) =>
    !runs.some((run) => run.verdict === "error" && (run.name === name || run.name === "setup"));
  const onBase = await checks.checkOn(checks.history.base, { logFolder: "base", onOldCode: true });
  return results.map((result) =>
    broken.includes(result.name) && canRun(onBase, result.name) ? { ...result, runsOnBase: true } : result,
  );
}

/** Whether this round only checks again what the last one found green. One unlucky run must not overturn that. */
function verifiesAGreenTree(ledger: Ledger, tree: string): boolean {
  const before = ledger.rounds.at(-2);
  const isSame = before?.attempts.at(-1)?.work?.tree === tree;
  return currentRound(ledger).kind === "verify" && !!before && isSame && isGreen(latestChecks(before));
}

/** Takes the last round's verdicts as the baseline, where that is allowed. The agent still needs what setup installs. */
async function reuseLastPass({ store, workspace, emit }: RoundContext): Promise<boolean> {
  const checks = verdictsToReuse(store.ledger);
  if (!checks || !(await workspace.checks.setUp())) return false;
  await emit({ kind: "notice", text: "the checks passed on this commit in the last round" });
  store.record({ type: "head-checked", tree: await workspace.checkout.tree(), checks });
  return true;
}

/** The census has what failed in the task's first baseline. That counts as one failure without the change. */
async function rememberFirstBaseline({ store: { repo, ledger }, workspace }: RoundContext): Promise<void> {
  const { census, task } = ledger;
  const tree = census && (await repo.objects.read(`${task.start}^{tree}`))?.id;
  if (!census || !tree) return;
  for (const check of census.red)
    workspace.checks.history.note({ tree, check, hasPassed: false, failed: new Set(census.expected[check]?.failed) });
}

/** After a kill in the middle of an attempt, the files on disk are that attempt's work. */
async function commitKilledAttempt(context: RoundContext): Promise<void> {
  const { store, loop, workspace } = context;
  const { repo, ledger } = store;
  if (!hasKilledAttempt(ledger)) return;
  // In a person's checkout, they may have committed since. Their commits cannot be told from the agent's, so all stay.
  const tip = workspace.checkout.isPersons && (await repo.objects.commitId(`refs/heads/${ledger.task.branch}`));
  const parent = tip && (await isAncestor(repo, ledger.head, tip)) ? tip : ledger.head;
  await workspace.checkout.workTree.rebuildIndex(ledger.head);
  const { agent, usage, words, log } = context.journal.read();
  const { notes, summary = "", ...otherWords } = words;
  // If the journal has no cost, the attempt is charged `attempt_usd`. Without that limit, its cost stays unknown.
  const { attemptUsd } = loop.limits;
  const isCharged = usage.costUsd === null && attemptUsd !== undefined;
  const charged = isCharged ? { costUsd: Math.max(attemptUsd, knownUsd(usage)), tokens: usage.tokens } : usage;
  store.record({ type: "attempt-charged", agent, usage: charged });
  if (notes) store.attach(NOTES, notes);
  if (log) await store.append(logPath(lastAttemptId(ledger), "agent"), log);
  const wroteSummary = !!summary || undefined;
  await commitWork(context, { ...otherWords, summary, wroteSummary, ending: "cut-off", durationMs: 0 }, parent);
}

/** The verify job gets commits but no census, since it may not trust the work job's. So it counts the tests itself. */
async function censusAtTaskStart({ store, loop, workspace, emit }: RoundContext): Promise<TaskCensus | undefined> {
  const { head, task } = store.ledger;
  if (head === task.start || loop.checks.length === 0) return undefined;
  await emit({ kind: "notice", text: "counting the tests as they were when the task began" });
  const runs = await workspace.checks.checkOn(workspace.checks.history.base, { logFolder: "start", onOldCode: true });
  return { ...firstCensus(runs), base: baseOf(store.ledger), baselines: withBaseline(undefined, loop.checks, runs) };
}

/** Brings the census up to the run that has just ended. */
async function updateCensus({ store, loop, workspace }: RoundContext, earlier: TaskCensus | undefined) {
  const { repo, ledger } = store;
  const round = currentRound(ledger);
  const { tree = "", runs = [] } = workspace.checks.latest ?? {};
  let census: TaskCensus = {
    ...(earlier ?? firstCensus(runs)),
    baselines: withBaseline(earlier?.baselines, loop.checks, runs),
  };
  // The first release named and counted some tests differently. On the same tree, that is all that can have changed.
  if (earlier && !earlier.baselines && earlier.seen?.tree === tree) census = forgiveRemovals(census, runs);
  // A later stage may bring checks of its own.
  const isNewStage = ledger.rounds.find((other) => other.loop === round.loop)?.number === round.number;
  if (isNewStage) census = { ...census, expected: { ...testsIn(runs), ...census.expected } };

  // Only people's commits are forgiven here. A merge of the base can keep tests from loading, with or without conflict
  // markers, and census-of-base.ts finds out which ones the base has removed.
  const ourLastHead = ledger.rounds.at(-2)?.result?.head;
  const seen = census.seen?.tree;
  const havePeopleCommitted = ourLastHead && ourLastHead !== startBeforeMerge(ledger) && round.attempts.length === 0;
  if (havePeopleCommitted && seen && seen !== tree && ledger.conflicts.length === 0) {
    if (seen === (await repo.objects.read(`${ourLastHead}^{tree}`))?.id) census = forgiveRemovals(census, runs);
  }
  // If setup is broken, no test has run. The first census is then left to a later baseline.
  if (earlier || (loop.checks.length > 0 && runs.every(({ verdict }) => verdict !== "error")))
    store.record({ type: "census-changed", census: { ...census, seen: { tree, tests: testsIn(runs) } } });
  return census;
}
