import { setTimeout as sleep } from "node:timers/promises";
import type { Attempt, CheckResult, Confirmation, Round } from "../ledger/format.ts";
import { currentAttemptId, currentRound, loopChecks } from "../ledger/queries.ts";
import type { Loop } from "../model/loop.ts";
import type { Ending } from "../model/outcome.ts";
import { isGreen } from "../model/verdict.ts";
import { agentName } from "../report/agent-name.ts";
import { duration } from "../text/format.ts";
import type { AgentPool } from "./agent-pool.ts";
import { type AgentTurn, agentTurn } from "./agent-turn.ts";
import { checkHead, checkLoop, storeRuns } from "./check-head.ts";
import { wasGreen } from "./check-items.ts";
import { commitWork } from "./commit-work.ts";
import type { RoundContext } from "./context.ts";
import { noteFailingTests } from "./failing-tests-first.ts";
import { wereFlakes } from "./flakes.ts";
import { tickPlanInWorkspace } from "./plan-file.ts";
import { type Reservation, withReservation } from "./reservation.ts";
import { pauseBefore } from "./rules/budget.ts";
import { escalationOf } from "./rules/escalate.ts";
import { activePlan, settleItems } from "./rules/items.ts";
import { attemptsAt } from "./rules/step.ts";
import { needsFailingTests } from "./rules/tests-first.ts";

/** Prompt, agent, commit, checks. Returns an ending only if the day's limit or the agent's own failure ends the round. */
export async function makeAttempt(context: RoundContext, pool: AgentPool, item?: number): Promise<Ending | undefined> {
  const { store, loop } = context;
  await getReadyFor(context, item);
  const number = currentRound(store.ledger).attempts.length + 1;
  const paid = await withReservation(context, `attempt ${number}`, (reservation) =>
    runAndCommit(context, pool, item, reservation),
  );
  if ("ending" in paid) return paid.ending;

  const turn = paid.result;
  if (!turn) {
    const { work, costUsd, atLeastUsd, tokens } = currentRound(store.ledger).attempts.at(-1) ?? {};
    if (!work?.changedFiles && !costUsd && atLeastUsd === undefined && !tokens)
      store.record({ type: "attempt-withdrawn" });
    return { outcome: "agent_error", reason: pool.causes };
  }
  context.signal.throwIfAborted();
  const failure = loop.onError === "stop" ? failureOf(pool.current?.name, turn, loop) : undefined;
  if (failure) return failure;
  const { checks = [], confirmation } = await judgeAttempt(context, item);
  await finishAttempt(context, checks, confirmation);
  return undefined;
}

/** The part of an attempt that costs money. */
async function runAndCommit(
  context: RoundContext,
  pool: AgentPool,
  item: number | undefined,
  reservation: Reservation,
) {
  await startAttempt(context, pool, item);
  await reservation.begin(() => context.journal.spentUsd());
  const turn = await agentTurn(context, pool, reservation);
  await commitWork(context, {
    ending: turn?.ending ?? "unavailable",
    summary: turn?.summary ?? turn?.message ?? "",
    wroteSummary: !!turn?.summary || undefined,
    question: turn?.question,
    testChanges: turn?.testChanges,
    unrelated: turn?.unrelated,
    nothingToDo: item ? turn?.nothingToDo : undefined,
    complaint: turn?.complaint,
    durationMs: turn?.durationMs ?? 0,
  });
  return turn;
}

/** The verdicts on the attempt's tree. One that this round has judged already is not simply run again. */
async function judgeAttempt(context: RoundContext, item?: number): Promise<Pick<Attempt, "checks" | "confirmation">> {
  const { store, loop, workspace } = context;
  const { checks } = workspace;
  const tree = await workspace.checkout.tree();
  const round = currentRound(store.unmasked);
  const known = knownVerdicts(round, tree);
  if (!known?.checks) return { checks: await checkHead(context, item) };
  const latest = () => (checks.latest?.tree === tree ? checks.latest.runs : undefined);
  if (!isGreen(loopChecks(known.checks)) && (await wereFlakes(context, known.checks)))
    return { checks: await checkHead(context, item, latest()) };
  // With a plan, each attempt has its item's check to run too, so no earlier verdict is complete.
  if (activePlan(store.ledger, loop)) return { checks: await checkHead(context, item, latest()) };
  // The agent's word may now excuse what failed.
  const mayBeExcused = round.attempts.at(-1)?.work?.unrelated && known.checks.some((it) => it.againstBase?.isAllKnown);
  return mayBeExcused ? { checks: await checkHead(context, item, latest()) } : known;
}

/** Waits for `limits.interval`, and runs the item's own check as it stands before the work. */
async function getReadyFor(context: RoundContext, item: number | undefined): Promise<void> {
  const { store, loop, workspace, signal, emit } = context;
  const used = attemptsAt(currentRound(store.ledger), item, needsFailingTests(store.ledger, loop)).length;
  const pause = pauseBefore(used + 1, loop.limits);
  if (pause > 0) {
    await emit({ kind: "notice", text: `waiting ${duration(pause)}` });
    await sleep(pause, undefined, { signal });
  }
  const taken = activePlan(store.ledger, loop)?.items.find(({ number }) => number === item);
  if (taken?.check)
    await wasGreen(context, { ...taken, startTree: taken.startTree ?? (await workspace.checkout.tree()) });
}

async function startAttempt(context: RoundContext, pool: AgentPool, item: number | undefined): Promise<void> {
  const { store, loop, workspace, emit } = context;
  const round = currentRound(store.ledger);
  const writesTests = needsFailingTests(store.ledger, loop);
  const used = attemptsAt(round, item, writesTests).length;
  const { level, cause } = escalationOf(round, loop, item);
  pool.level = level;
  const agent = agentName(pool.currentMaker);
  store.record({ type: "attempt-started", ...pool.currentMaker, item, writesTests });
  if (item) store.record({ type: "item-started", item, startTree: await workspace.checkout.tree() });
  // Stored before the agent starts, so that an attempt which crashes the runner still counts against the limit.
  await context.checkpoint(`Attempt ${currentAttemptId(store.ledger)} started`);
  const earlier = round.attempts.length;
  await emit({ kind: "attempt-started", attempt: earlier + 1, of: earlier - used + loop.limits.attempts, agent });
  if (cause) await emit({ kind: "notice", text: `${agent} takes over, because ${cause}` });
}

function failureOf(agent: string | undefined, turn: AgentTurn, { limits }: Loop): Ending | undefined {
  if (turn.timedOut)
    return { outcome: "timeout", reason: `${agent} ran past the attempt's ${duration(limits.attemptMs)}` };
  // An agent that the gateway stopped at a cap has not failed.
  if (turn.ending === "finished" || turn.stoppedAt) return undefined;
  return { outcome: "agent_error", reason: `${agent} ${turn.complaint ?? "was cut off"}` };
}

/** Records the verdicts on the last attempt, and closes or reopens the plan's items by them. */
export async function finishAttempt(
  context: RoundContext,
  checks: readonly CheckResult[],
  confirmation?: Confirmation,
): Promise<void> {
  const { store, loop, workspace, emit } = context;
  store.record({ type: "head-checked", tree: await workspace.checkout.tree(), checks, confirmation });
  await noteFailingTests(context);
  const settled = settleItems(store.ledger, loop, checks, currentRound(store.ledger).attempts.slice(-1));
  store.record(...settled);
  const closed = settled.find((change) => change.type === "item-closed");
  const how = closed?.noChange ? ` with no change, and stays unticked. The agent says: ${closed.noChange.reason}` : "";
  if (closed) await emit({ kind: "notice", text: `item ${closed.item} is closed${how}` });
  for (const { item } of settled.filter((change) => change.type === "item-reopened"))
    await emit({ kind: "notice", text: `item ${item} is open again, since its check fails` });
  if (await tickPlanInWorkspace(context)) {
    // The tick made a new tree, and a verdict counts only for the tree that it ran on.
    const onTickedTree = await storeRuns(context, await checkLoop(context));
    store.record({ type: "head-checked", tree: await workspace.checkout.tree(), checks: onTickedTree });
  }
  // Store the ledger only if an item closed. Verdicts that a crash loses can be had again without paying an agent.
  if (closed) await context.checkpoint(`Item ${closed.item} closed`);
  await emit({ kind: "attempt-ended" });
}

/** This round's earlier verdicts on `tree`. A second run could let a flaky check pass an agent that changed nothing. */
export function knownVerdicts(round: Round, tree: string): Pick<Attempt, "checks" | "confirmation"> | undefined {
  const earlier = round.attempts.slice(0, -1).findLast(({ checks, work }) => checks && work?.tree === tree);
  return earlier ?? (round.baseline?.tree === tree ? round.baseline : undefined);
}
