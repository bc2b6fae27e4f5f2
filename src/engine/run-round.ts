import { latestChecks } from "../ledger/queries.ts";
import { LeaseLost, PushRefused } from "../ledger/store.ts";
import type { Ending } from "../model/outcome.ts";
import { duration, listOf } from "../model/text.ts";
import { isGreen } from "../model/verdict.ts";
import { AgentPool } from "./agent-pool.ts";
import { makeAttempt, recordChecks } from "./attempt.ts";
import { commitWork } from "./commit-work.ts";
import type { RoundContext } from "./context.ts";
import { Evaluator } from "./evaluate.ts";
import { nextStep } from "./next-step.ts";

/** Runs the ledger's last round to its end, from wherever it had got to, and records the result. */
export async function runRound(outer: RoundContext): Promise<Ending> {
  const { store, round, loop, emit } = outer;
  const context = { ...outer, signal: AbortSignal.any([outer.signal, AbortSignal.timeout(loop.limits.roundMs)]) };
  await emit({ kind: "round-started" });

  const ending = await drive(context).catch((error): Ending & { interrupted?: true } => {
    if (error instanceof LeaseLost) throw error;
    if (error instanceof PushRefused) return { outcome: "publish_error", reason: error.message, interrupted: true };
    if (outer.signal.aborted)
      return { outcome: "stopped", reason: `ended by ${outer.signal.reason}`, interrupted: true };
    if (!context.signal.aborted) throw error;
    return { outcome: "timeout", reason: `the round's time limit of ${duration(loop.limits.roundMs)} ran out` };
  });

  round.result = { ...ending, head: store.ledger.head, endedAt: new Date().toISOString() };
  await store.save(`Round ${round.number}: ${ending.outcome}`);
  await emit({ kind: "round-ended" });
  return ending;
}

async function drive(context: RoundContext): Promise<Ending> {
  const evaluator = new Evaluator(context);
  const pool = new AgentPool(context.agents);
  await findOutWhereWeStand(context, evaluator);
  for (;;) {
    const step = nextStep(context.store.ledger, context.loop.limits);
    if (step.kind === "stop") return { outcome: step.outcome, reason: step.reason };
    if (step.kind === "confirm") return { outcome: "passed", reason: await passReason(context) };
    context.signal.throwIfAborted();
    const ending = await makeAttempt(context, pool, evaluator);
    if (ending) return ending;
  }
}

/** The baseline; or, in a round that was interrupted, whatever its last attempt still lacks. */
async function findOutWhereWeStand(context: RoundContext, evaluator: Evaluator): Promise<void> {
  const { round, store, repo } = context;
  const last = round.attempts.at(-1);
  if (last && !last.work) await commitWork(context, last, { ending: "cut-off", summary: "", durationMs: 0 });
  const checks = await evaluator.evaluate(last?.number ?? 0);
  const tree = await repo.objects.treeId(store.ledger.head);
  if (!last?.work) {
    round.baseline = { tree, checks };
    return;
  }
  // A person may have committed since, and verdicts belong to the tree that they ran on.
  Object.assign(last.work, { commit: store.ledger.head, tree });
  await recordChecks(context, last, tree === round.baseline?.tree ? round.baseline.checks : checks);
}

/** A new round may judge a tree again, since a person may have repaired the machine. The reviewer should know. */
async function passReason({ repo, store: { ledger }, round }: RoundContext): Promise<string> {
  const tree = await repo.objects.treeId(ledger.head);
  const failedIn = ledger.rounds.findLast(
    (other) =>
      other !== round &&
      [other.baseline, ...other.attempts.map(({ work, checks }) => ({ tree: work?.tree, checks }))].some(
        (judged) => judged?.tree === tree && judged.checks && !isGreen(judged.checks),
      ),
  );
  const skipped = latestChecks(round).filter(({ required, verdict }) => required && verdict === "skipped");
  const except = skipped.length > 0 ? ` or were skipped (${listOf(skipped.map(({ name }) => name))})` : "";
  return `all required checks passed${except}${failedIn ? `, though the same files failed in round ${failedIn.number}` : ""}`;
}
