import { setTimeout as sleep } from "node:timers/promises";
import type { Attempt, CheckResult, Round } from "../ledger/format.ts";
import { attemptId, countedAttempts } from "../ledger/queries.ts";
import type { Ending } from "../model/outcome.ts";
import { duration, oneLine, shorten } from "../text/format.ts";
import type { AgentPool } from "./agent-pool.ts";
import { type AgentTurn, agentTurn } from "./agent-turn.ts";
import { commitWork } from "./commit-work.ts";
import type { RoundContext } from "./context.ts";
import type { Evaluator } from "./evaluate.ts";
import { activePlan, judgeHead, settleItem, tickPlanFile } from "./items.ts";
import { pauseBefore } from "./rules/budget.ts";

export const SUMMARY_BYTES = 2000;

/** Prompt, agent, commit, checks. Returns an ending only if the agent's own failure ends the round. */
export async function makeAttempt(
  context: RoundContext,
  pool: AgentPool,
  evaluator: Evaluator,
  item: number | undefined,
): Promise<Ending | undefined> {
  const { round, loop, secrets } = context;
  const attempt = await startAttempt(context, pool.current?.name ?? "", item);
  const turn = await agentTurn(context, pool, attempt);
  const masked = (text: string | undefined) => text && shorten(secrets.mask(text), SUMMARY_BYTES);
  for (const thread of round.threads) thread.reply = masked(turn?.replies.get(thread.id)) ?? thread.reply;
  await commitWork(context, round, attempt, {
    ending: turn?.ending ?? "unavailable",
    summary: masked(turn?.summary ?? turn?.message) ?? "",
    question: masked(turn?.question),
    testChanges: masked(turn?.testChanges),
    complaint: turn?.complaint && oneLine(secrets.mask(turn.complaint)),
    durationMs: turn?.durationMs ?? 0,
  });

  if (!turn) {
    if (!attempt.work?.changedFiles && !attempt.costUsd && !attempt.tokens) round.attempts.pop();
    return { outcome: "agent_error", reason: secrets.mask(pool.causes) };
  }
  context.signal.throwIfAborted();
  const ending = loop.onError === "stop" ? failureOf(context, turn, attempt) : undefined;
  if (ending) return ending;
  const known = activePlan(context.store.ledger, loop) ? undefined : knownVerdicts(round, attempt);
  attempt.confirmation = known?.confirmation;
  await recordChecks(
    context,
    attempt,
    known?.checks ?? (await judgeHead(context, evaluator, attempt.number, item)),
    evaluator,
  );
  return undefined;
}

async function startAttempt(
  { store, round, loop, repo, signal, emit }: RoundContext,
  agent: string,
  item: number | undefined,
): Promise<Attempt> {
  const counted = countedAttempts(round).filter((attempt) => attempt.item === item).length;
  const pause = pauseBefore(counted + 1, loop.limits);
  if (pause > 0) {
    await emit({ kind: "notice", text: `waiting ${duration(pause)}` });
    await sleep(pause, undefined, { signal });
  }
  const number = round.attempts.length + 1;
  const attempt: Attempt = {
    number,
    startedAt: new Date().toISOString(),
    agent,
    item,
    costUsd: null,
    tokens: null,
    rules: round.rules,
  };
  round.attempts.push(attempt);
  const taken = store.ledger.plan?.items.find((other) => other.number === item);
  if (taken) {
    const until = new Date(Date.now() + loop.limits.roundMs).toISOString();
    taken.claim ??= { owner: store.ledger.lease?.run ?? "local", until };
    taken.startTree ??= await repo.objects.treeId(store.ledger.head);
  }
  // On record before it starts, so that a crash cannot spend without end.
  await store.save(`Attempt ${attemptId(round, attempt)} started`);
  await emit({ kind: "attempt-started", attempt: number, of: number - counted - 1 + loop.limits.attempts, agent });
  return attempt;
}

function failureOf({ loop }: RoundContext, turn: AgentTurn, { agent, work }: Attempt): Ending | undefined {
  if (turn.timedOut)
    return { outcome: "timeout", reason: `${agent} ran past the attempt's ${duration(loop.limits.attemptMs)}` };
  if (turn.ending === "finished") return undefined;
  return { outcome: "agent_error", reason: `${agent} ${work?.complaint ?? "was cut off"}` };
}

export async function recordChecks(
  context: RoundContext,
  attempt: Attempt,
  checks: CheckResult[],
  evaluator: Evaluator,
) {
  const { store, repo, emit } = context;
  attempt.checks = checks;
  settleItem(context, attempt, checks);
  if (attempt.closed) await emit({ kind: "notice", text: `item ${attempt.item} is closed` });
  for (const number of attempt.reopened ?? [])
    await emit({ kind: "notice", text: `item ${number} is open again, since its check fails` });
  if (attempt.work && (await tickPlanFile(context))) {
    // A verdict counts only for the tree that it ran on.
    Object.assign(attempt.work, { commit: store.ledger.head, tree: await repo.objects.treeId(store.ledger.head) });
    attempt.checks = await evaluator.evaluate(attempt.number);
  }
  // Verdicts cost nothing to get again, so they wait for the next save, which comes before any money is spent.
  if (attempt.closed) await store.save(`Item ${attempt.item} closed`);
  await emit({ kind: "attempt-ended" });
}

/** A tree is judged once. Run again, a flaky check would let an agent that changed nothing pass. */
export function knownVerdicts(round: Round, { work }: Attempt): Pick<Attempt, "checks" | "confirmation"> | undefined {
  const earlier = round.attempts.findLast((other) => other.checks && other.work?.tree === work?.tree);
  return earlier ?? (round.baseline?.tree === work?.tree ? round.baseline : undefined);
}
