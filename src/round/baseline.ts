import { isAncestor } from "../git/history.ts";
import { type CensusBook, firstCensus, forgiveRemovals, readCensus, testsIn, writeCensus } from "../guard/census.ts";
import { isGreen } from "../model/verdict.ts";
import { shorten } from "../text/format.ts";
import { swapTo } from "../workspace/swap.ts";
import { NOTES } from "./agent-turn.ts";
import { knownVerdicts, recordChecks, SUMMARY_BYTES } from "./attempt.ts";
import { commitWork } from "./commit-work.ts";
import type { RoundContext } from "./context.ts";
import type { Evaluator } from "./evaluate.ts";
import { activePlan, judgeHead, reopenBroken, tickPlanFile } from "./items.ts";
import { turnRecordOf } from "./turn-record.ts";

/** The baseline; or, in a round that was interrupted, whatever its last attempt still lacks. Returns the census. */
export async function findOutWhereWeStand(context: RoundContext, evaluator: Evaluator): Promise<CensusBook> {
  const { round, store, repo } = context;
  await commitKilledAttempt(context);
  await tickPlanFile(context);
  await context.workTree.shieldIgnoredFiles();
  const stored = (await readCensus(store)) ?? (await censusOfTheStart(context, evaluator));
  const last = round.attempts.at(-1);
  const untouched = !context.exposure.hasBegun;
  const checks = await judgeHead(context, evaluator, last?.number ?? 0, last?.closed ? undefined : last?.item);
  if (untouched) context.exposure.noteOutputs(await context.workTree.outsideTheCommit());
  const { tree = "", runs = [] } = evaluator.latest ?? {};

  const book = stored ?? firstCensus(runs);
  // A later stage may bring checks of its own.
  if (store.ledger.rounds.find(({ loop }) => loop === round.loop) === round)
    book.expected = { ...testsIn(runs), ...book.expected };
  // Tests that conflict markers keep from loading were not removed by anyone.
  const ours = store.ledger.conflicts.length === 0 && store.ledger.rounds.at(-2)?.result?.head;
  if (
    !last &&
    ours &&
    book.seen &&
    book.seen.tree !== tree &&
    book.seen.tree === (await repo.objects.read(`${ours}^{tree}`))?.id
  )
    forgiveRemovals(book, runs);
  // With setup broken no test has run, and the next baseline is the first that counts.
  if (stored || (context.loop.checks.length > 0 && runs.every(({ verdict }) => verdict !== "error")))
    writeCensus(store, { ...book, seen: { tree, tests: testsIn(runs) } });

  if (last?.work) {
    // A person may have committed since, and verdicts belong to the tree that they ran on.
    Object.assign(last.work, { commit: store.ledger.head, tree });
    last.confirmation = undefined;
    // Its own verdicts go, since a kill may have come before they were confirmed.
    last.checks = undefined;
    const known = last.item ? undefined : knownVerdicts(round, last)?.checks;
    await recordChecks(context, last, known && !isGreen(known) ? known : checks, evaluator);
  } else {
    round.baseline = { tree, checks };
    const plan = activePlan(store.ledger, context.loop);
    if (plan) reopenBroken(plan, checks);
  }
  return book;
}

/** What is on disk after a kill in the middle of an attempt is that attempt's work. */
async function commitKilledAttempt(context: RoundContext): Promise<void> {
  const {
    repo,
    store: { ledger },
  } = context;
  const round = ledger.rounds.findLast(({ attempts }) => attempts.length > 0);
  const attempt = round?.attempts.at(-1);
  if (!round || !attempt || attempt.work) return;
  // There is no telling a person's commits from the agent's by now, so all are kept.
  const tip = await repo.objects.commitId(`refs/heads/${ledger.task.branch}`);
  const parent = tip && (await isAncestor(repo, ledger.head, tip)) ? tip : ledger.head;
  await context.workTree.rebuildIndex(ledger.head);
  const record = turnRecordOf(context, attempt);
  if (record) Object.assign(attempt, { agent: record.agent, costUsd: record.costUsd, tokens: record.tokens });
  if (record?.notes) context.store.attach(NOTES, record.notes);
  // A lost runner takes the record with it. The attempt is then charged all that it was allowed, or stays unknown.
  attempt.costUsd ??= context.loop.limits.attemptUsd ?? null;
  const [summary = "", question, testChanges] = [record?.summary, record?.question, record?.testChanges].map(
    (text) => text && shorten(text, SUMMARY_BYTES),
  );
  const account = { ending: "cut-off", summary, question, testChanges, durationMs: 0 } as const;
  await commitWork(context, round, attempt, account, parent);
  if (round !== context.round) context.round.start = ledger.head;
}

/** A second checker takes nobody's word for which tests there were. */
async function censusOfTheStart(context: RoundContext, evaluator: Evaluator): Promise<CensusBook | undefined> {
  const {
    repo,
    workTree,
    store: { ledger },
    emit,
  } = context;
  if (ledger.head === ledger.task.start || context.loop.checks.length === 0) return undefined;
  await emit({ kind: "notice", text: "counting the tests as they were when the task began" });
  const tree = await repo.objects.treeId(ledger.task.start);
  return firstCensus(await swapTo(repo, workTree, ledger, tree, () => evaluator.runAfresh(tree, 0, "start")));
}
