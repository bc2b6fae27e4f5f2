import type { Agent } from "../agents/find-agent.ts";
import { confirm } from "../confirm/confirm.ts";
import { testsIn } from "../guard/census.ts";
import type { Ledger } from "../ledger/format.ts";
import { currentRound, latestChecks, latestJudged } from "../ledger/queries.ts";
import type { Ending } from "../model/outcome.ts";
import { isGreen } from "../model/verdict.ts";
import { listOf } from "../text/format.ts";
import { AgentPool } from "./agent-pool.ts";
import { makeAttempt } from "./attempt.ts";
import { runBaseline } from "./baseline.ts";
import { storeRuns } from "./check-head.ts";
import type { RoundContext } from "./context.ts";
import { review } from "./review.ts";
import { nextStep } from "./rules/next-step.ts";

/** Runs the ledger's last round from wherever it had got to, until `nextStep` ends it. The caller records the ending. */
export async function runRound(context: RoundContext, agents: Agent[], reviewer: Agent | undefined): Promise<Ending> {
  const { store, loop, workspace, classifier, emit } = context;
  const pool = new AgentPool(agents);
  await emit({ kind: "round-started" });
  const census = await runBaseline(context);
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
      const { runs, confirmation } = await confirm({ ledger: store.ledger, loop, classifier, census, emit }, workspace);
      store.record({ type: "head-checked", tree, checks: await storeRuns(context, runs), confirmation });
    } else {
      if (!reviewer) throw new Error("the round needs a review, but has no reviewer");
      await review(context, reviewer);
    }
  }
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

/** A new round may pass a tree that failed before, since a person may have repaired the machine. The reason says so. */
function pass(ledger: Ledger, tree: string): Ending {
  const round = currentRound(ledger);
  const failedIn = ledger.rounds.slice(0, -1).findLast(({ loop, baseline, attempts }) => {
    const verdicts = [baseline, ...attempts.map(({ work, checks }) => ({ tree: work?.tree, checks }))];
    return loop === round.loop && verdicts.some((run) => run?.tree === tree && run.checks && !isGreen(run.checks));
  });
  const skipped = latestChecks(round).filter(({ required, verdict }) => required && verdict === "skipped");
  const except = skipped.length > 0 ? ` or were skipped (${listOf(skipped.map(({ name }) => name))})` : "";
  const though = failedIn ? `, though the same files failed in round ${failedIn.number}` : "";
  return { outcome: "passed", reason: `all required checks passed${except}${though}` };
}
