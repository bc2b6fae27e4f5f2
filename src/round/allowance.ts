import { type Agent, reportsOnlyTokens } from "../agents/find-agent.ts";
import type { AgentRun } from "../agents/run-agent.ts";
import type { Ledger } from "../ledger/format.ts";
import { knownUsd } from "../ledger/spend.ts";
import type { Limits } from "../model/loop.ts";
import type { Allowance } from "../workspace/gateway/meter.ts";
import type { Reservation } from "./reservation.ts";
import { attemptBudget, spentBudget, tokensLeft } from "./rules/budget.ts";

/** What this agent may spend. `usedUsd` is what earlier agents of the same attempt have cost. */
export function allowanceOf(
  agent: Agent,
  ledger: Ledger,
  limits: Limits,
  reservation: Reservation,
  usedUsd = 0,
): Allowance {
  const ofTask = attemptBudget(ledger, limits, agent.access?.via === "gateway" ? usedUsd : 0);
  return {
    usd: Math.min(ofTask, reservation.usd - usedUsd),
    tokens: tokensLeft(ledger, limits),
    needsPrice: !!limits.setAt.usd && reportsOnlyTokens(agent),
  };
}

/** Why the gateway stopped an agent, if it did. The ledger must hold the run's cost already. */
export function whyStopped(
  { stoppedAt }: AgentRun,
  ledger: Ledger,
  limits: Limits,
  { isShort }: Reservation,
): string | undefined {
  if (!stoppedAt) return undefined;
  if (stoppedAt === "price") return "was stopped, since a cap in dollars is set and its model has no price";
  const spent = spentBudget(ledger, limits);
  return spent ? `was stopped, since ${spent}` : `was stopped at limits.${isShort ? "day_usd" : "attempt_usd"}`;
}

/** What a person should know about a run's cost. The ledger must hold that cost already. */
export function spendNotices(
  { name }: Agent,
  run: AgentRun,
  ledger: Ledger,
  limits: Limits,
  reservation: Reservation,
): string[] {
  const stopped = whyStopped(run, ledger, limits, reservation);
  const isOver = knownUsd(run) > (limits.attemptUsd ?? Number.POSITIVE_INFINITY);
  const unknown = run.unlistedModel
    ? `the model ${run.unlistedModel} is not in the price list, so no limit in dollars can count it; name another "model", or give the agent a "price"`
    : "an answer of the model had no usage that could be read";
  return [
    stopped ? `${name} ${stopped}` : isOver && `${name} spent more than limits.attempt_usd`,
    run.atLeastUsd !== undefined && `the cost of ${name} is unknown, because ${unknown}`,
  ].filter((text) => typeof text === "string");
}
