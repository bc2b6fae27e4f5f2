import type { Agent } from "../agents/find-agent.ts";
import { confirm } from "../confirm/confirm.ts";
import { testsIn } from "../guard/census.ts";
import type { TaskCensus } from "../ledger/format.ts";
import { currentRound, latestJudged } from "../ledger/queries.ts";
import type { Ending } from "../model/outcome.ts";
import { AgentPool, type Workers } from "./agent-pool.ts";
import { makeAttempt } from "./attempt.ts";
import { runBaseline } from "./baseline.ts";
import { censusAfterMerge } from "./census-of-base.ts";
import { storeRuns } from "./check-head.ts";
import type { RoundContext } from "./context.ts";
import { settleKilledAttempt } from "./reservation.ts";
import { review } from "./review.ts";
import { withoutExcuses } from "./rules/at-limit.ts";
import { heldBack } from "./rules/day.ts";
import { escalationNotices, unreachableEscalations } from "./rules/escalate.ts";
import { activePlan, provenItemChecks } from "./rules/items.ts";
import { nextStep } from "./rules/next-step.ts";
import { pass } from "./rules/pass.ts";
import { mayAttempt } from "./rules/step.ts";
import { whyNotTestsFirst } from "./rules/tests-first.ts";

/** Runs the ledger's last round from wherever it had got to, until `nextStep` ends it. The caller records the ending. */
export async function runRound(context: RoundContext, workers: Workers, reviewer: Agent | undefined): Promise<Ending> {
  const { store, loop, workspace, emit } = context;
  const pool = new AgentPool(workers);
  await emit({ kind: "round-started" });
  const notFirst = loop.tests.first && store.ledger.rounds.length === 1 && whyNotTestsFirst(store.ledger, loop);
  if (notFirst) await emit({ kind: "notice", text: `tests.first does not apply, because ${notFirst}` });
  if (mayAttempt(currentRound(store.ledger), loop))
    for (const text of [...escalationNotices(loop), ...unreachableEscalations(loop)])
      await emit({ kind: "notice", text });
  if (currentRound(store.ledger).kind === "work")
    for (const text of activePlan(store.ledger, loop)?.notices ?? [])
      await emit({ kind: "notice", text, isWarning: true });
  await settleKilledAttempt(context);
  let census = await runBaseline(context);
  for (;;) {
    const step = nextStep(store.ledger, loop, context.assignedItem);
    const tree = await workspace.checkout.tree();
    if (step.kind === "stop" || step.kind === "pass") {
      rememberTests(context);
      if (step.kind !== "stop") return pass(store.ledger, tree);
      return (await cutShortByDay(context, step)) ?? { outcome: step.outcome, reason: step.reason };
    }
    context.signal.throwIfAborted();
    if (step.kind === "attempt") {
      await explainHolds(context);
      const ending = await makeAttempt(context, pool, step.item);
      if (ending) return ending;
    } else if (step.kind === "confirm") {
      census = await censusAfterMerge(context, census);
      await confirmHead(context, census, step.isAtLimit);
    } else {
      if (!reviewer) throw new Error("the round needs a review, but has no reviewer");
      const ending = await review(context, reviewer);
      if (ending) return ending;
    }
  }
}

/** If the last attempt was cut off and the day is full, the round ends as held back and not as failed. That says when it can go on. */
async function cutShortByDay({ day, store }: RoundContext, { outcome }: Ending): Promise<Ending | undefined> {
  const wasCutOff = currentRound(store.ledger).attempts.at(-1)?.work?.ending === "cut-off";
  if (!day || !wasCutOff || (outcome !== "max_attempts" && outcome !== "stalled")) return undefined;
  const noRoom = await day.whyFull().catch(() => undefined);
  return noRoom && heldBack(noRoom);
}

async function confirmHead(context: RoundContext, census: TaskCensus, isAtLimit?: boolean): Promise<void> {
  const { store, loop, workspace, classifier, emit } = context;
  const { ledger } = store;
  const itemChecks = provenItemChecks(ledger, loop);
  const { runs, confirmation } = await confirm(
    { ledger, loop, classifier, census, emit, itemChecks, isAtLimit },
    workspace,
  );
  const standing = isAtLimit ? withoutExcuses(runs, !!confirmation) : runs;
  const tree = await workspace.checkout.tree();
  store.record({ type: "head-checked", tree, checks: await storeRuns(context, standing), confirmation });
}

/** Says why another attempt follows one whose checks passed. */
async function explainHolds({ store, emit }: RoundContext): Promise<void> {
  const holds = latestJudged(currentRound(store.ledger))?.confirmation?.holds ?? [];
  for (const { text } of holds) await emit({ kind: "notice", text: `not yet a pass, because ${text}` });
}

/** Notes the tests of the last run, so that the next round can tell which ones a person has removed since. */
function rememberTests({ store, workspace }: RoundContext): void {
  const { census } = store.ledger;
  const { latest } = workspace.checks;
  if (!census || !latest) return;
  store.record({
    type: "census-changed",
    census: { ...census, seen: { tree: latest.tree, tests: testsIn(latest.runs) } },
  });
}
