import { readCensus, testsIn, writeCensus } from "../guard/census.ts";
import { endRound } from "../ledger/begin-round.ts";
import { latestChecks, latestJudged } from "../ledger/queries.ts";
import { LeaseLost, PushRefused } from "../ledger/store.ts";
import type { Ending } from "../model/outcome.ts";
import { isGreen } from "../model/verdict.ts";
import { releaseClaims } from "../plan/items.ts";
import { duration, listOf } from "../text/format.ts";
import { AgentPool } from "./agent-pool.ts";
import { makeAttempt } from "./attempt.ts";
import { findOutWhereWeStand } from "./baseline.ts";
import { confirm } from "./confirm.ts";
import type { RoundContext } from "./context.ts";
import { Evaluator } from "./evaluate.ts";
import { review } from "./review.ts";
import { conclude } from "./rules/conclude.ts";
import { nextStep } from "./rules/next-step.ts";

/** Runs the ledger's last round to its end, from wherever it had got to, and records the result. */
export async function runRound(outer: RoundContext): Promise<Ending> {
  const { store, round, loop, emit } = outer;
  // Not AbortSignal.timeout: inside AbortSignal.any, Node can collect that as garbage, and it then never fires.
  const clock = new AbortController();
  setTimeout(() => clock.abort(), loop.limits.roundMs).unref();
  const context = { ...outer, signal: AbortSignal.any([outer.signal, clock.signal]) };
  // Whoever runs a whole round has the task to itself, so any claim is that of a worker that died.
  if (store.ledger.plan && !outer.leavesConclusion) releaseClaims(store.ledger.plan);
  await emit({ kind: "round-started" });

  const ending = await drive(context).catch((error): Ending & { interrupted?: true } => {
    if (error instanceof LeaseLost) throw error;
    if (error instanceof PushRefused) return { outcome: "publish_error", reason: error.message, interrupted: true };
    if (outer.signal.aborted) return { outcome: "stopped", reason: String(outer.signal.reason), interrupted: true };
    if (!context.signal.aborted) throw error;
    return { outcome: "timeout", reason: `the round's time limit of ${duration(loop.limits.roundMs)} ran out` };
  });

  if (ending.outcome === "passed") store.ledger.conflicts = [];
  const { ledger } = store;
  if (ledger.plan && !outer.leavesConclusion) releaseClaims(ledger.plan);
  const conclusion = outer.leavesConclusion ? ending : conclude(ledger, loop, ending);
  endRound(ledger, conclusion);
  await store.save(`Round ${round.number}: ${conclusion.outcome}`);
  await emit({ kind: "round-ended" });
  return conclusion;
}

async function drive(context: RoundContext): Promise<Ending> {
  const { store, round, loop, repo, reviewer } = context;
  const evaluator = new Evaluator(context);
  const pool = new AgentPool(context.agents);
  const book = await findOutWhereWeStand(context, evaluator);
  for (;;) {
    const step = nextStep(store.ledger, loop, { hasReviewer: !!reviewer, share: context.share });
    const judged = latestJudged(round) ?? {};
    const attempt = round.attempts.length;
    if (step.kind === "stop" || step.kind === "pass") {
      const { latest } = evaluator;
      if (latest && (await readCensus(store)))
        writeCensus(store, { ...book, seen: { tree: latest.tree, tests: testsIn(latest.runs) } });
      return step.kind === "stop"
        ? { outcome: step.outcome, reason: step.reason }
        : { outcome: "passed", reason: await passReason(context) };
    }
    context.signal.throwIfAborted();
    if (step.kind === "confirm") {
      const tree = await repo.objects.treeId(store.ledger.head);
      Object.assign(judged, await confirm({ context, evaluator, book, attempt, tree }));
    } else if (step.kind === "review" && reviewer && judged.confirmation) {
      judged.checks = [...(judged.checks ?? []), await review(context, reviewer, attempt, judged.confirmation)];
    } else {
      const ending = await makeAttempt(context, pool, evaluator, step.kind === "attempt" ? step.item : undefined);
      if (ending) return ending;
    }
  }
}

/** A new round may judge a tree again, since a person may have repaired the machine. The reviewer should know. */
async function passReason({ repo, store: { ledger }, round }: RoundContext): Promise<string> {
  const tree = await repo.objects.treeId(ledger.head);
  const failedIn = ledger.rounds.findLast(
    (other) =>
      other !== round &&
      other.loop === round.loop &&
      [other.baseline, ...other.attempts.map(({ work, checks }) => ({ tree: work?.tree, checks }))].some(
        (judged) => judged?.tree === tree && judged.checks && !isGreen(judged.checks),
      ),
  );
  const skipped = latestChecks(round).filter(({ required, verdict }) => required && verdict === "skipped");
  const except = skipped.length > 0 ? ` or were skipped (${listOf(skipped.map(({ name }) => name))})` : "";
  return `all required checks passed${except}${failedIn ? `, though the same files failed in round ${failedIn.number}` : ""}`;
}
