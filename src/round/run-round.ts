import type { Agent } from "../agents/find-agent.ts";
import { confirm } from "../confirm/confirm.ts";
import { testsIn } from "../guard/census.ts";
import type { TaskCensus } from "../ledger/format.ts";
import { currentRound, latestJudged } from "../ledger/queries.ts";
import type { Ending } from "../model/outcome.ts";
import { AgentPool } from "./agent-pool.ts";
import { makeAttempt } from "./attempt.ts";
import { runBaseline } from "./baseline.ts";
import { censusAfterMerge } from "./census-of-base.ts";
import { storeRuns } from "./check-head.ts";
import type { RoundContext } from "./context.ts";
import { review } from "./review.ts";
import { withoutExcuses } from "./rules/at-limit.ts";
import { provenItemChecks } from "./rules/items.ts";
import { nextStep } from "./rules/next-step.ts";
import { pass } from "./rules/pass.ts";
import { whyNotTestsFirst } from "./rules/tests-first.ts";

/** Runs the ledger's last round from wherever it had got to, until `nextStep` ends it. The caller records the ending. */
export async function runRound(context: RoundContext, agents: Agent[], reviewer: Agent | undefined): Promise<Ending> {
  const { store, loop, workspace, emit } = context;
  const pool = new AgentPool(agents);
  await emit({ kind: "round-started" });
  const notFirst = loop.tests.first && store.ledger.rounds.length === 1 && whyNotTestsFirst(store.ledger, loop);
  if (notFirst) await emit({ kind: "notice", text: `tests.first does not apply, because ${notFirst}` });
  let census = await runBaseline(context);
  for (;;) {
    const step = nextStep(store.ledger, loop, context.assignedItem);
    const tree = await workspace.checkout.tree();
    if (step.kind === "stop" || step.kind === "pass") {
      rememberTests(context);
      return step.kind === "stop" ? { outcome: step.outcome, reason: step.reason } : pass(store.ledger, tree);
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
      await review(context, reviewer);
    }
  }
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
