import type { Ledger, Round } from "./format.ts";
import { unfinishedRound } from "./queries.ts";

export type RoundOrder = Pick<Round, "kind" | "loop" | "feedback" | "rulesFrom" | "rules">;

/** Goes on with an unfinished round, unless there is new feedback, which gets a round and an attempt limit of its own. */
export function beginRound(ledger: Ledger, order: RoundOrder): Round {
  const unfinished = unfinishedRound(ledger);
  if (unfinished && order.feedback.length === 0 && order.loop === unfinished.loop && order.kind === unfinished.kind) {
    return Object.assign(unfinished, { result: undefined, rulesFrom: order.rulesFrom, rules: order.rules });
  }
  if (unfinished) {
    unfinished.result = {
      outcome: "stopped",
      reason: "a new round took its place",
      head: ledger.head,
      endedAt: new Date().toISOString(),
    };
  }
  return pushRound(ledger, order);
}

export function pushRound(ledger: Ledger, order: RoundOrder): Round {
  const round = {
    ...order,
    number: ledger.rounds.length + 1,
    startedAt: new Date().toISOString(),
    start: ledger.head,
    attempts: [],
    reviews: [],
  };
  ledger.rounds.push(round);
  return round;
}

/** Nobody knows what a job that never reported has spent, so it is taken to be all that it was allowed. */
export function chargeReservation(ledger: Ledger): void {
  const round = ledger.rounds.at(-1);
  if (round?.reservedUsd === undefined) return;
  const { attempts, reservedUsd, startedAt, rules } = round;
  attempts.push({
    number: attempts.length + 1,
    startedAt,
    agent: "a job that never reported",
    rules,
    costUsd: reservedUsd,
    tokens: null,
  });
  round.reservedUsd = undefined;
}
