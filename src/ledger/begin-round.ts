import type { Ledger, Round, RoundResult } from "./format.ts";
import { currentRound, unfinishedRound } from "./queries.ts";

export type RoundOrder = Pick<Round, "kind" | "loop" | "rulesFrom" | "rules" | "ciRounds"> &
  Partial<Pick<Round, "feedback" | "threads" | "ci" | "skill" | "items">>;

/** Goes on with an unfinished round, unless there is new feedback, which gets a round and an attempt limit of its own. */
export function beginRound(ledger: Ledger, order: RoundOrder): Round {
  const unfinished = unfinishedRound(ledger);
  if (unfinished && !order.feedback?.length && order.loop === unfinished.loop && order.kind === unfinished.kind) {
    const { rulesFrom, rules } = order;
    return Object.assign(unfinished, { result: undefined, rulesFrom, rules, resumes: unfinished.resumes + 1 });
  }
  if (unfinished) endRound(ledger, { outcome: "stopped", reason: "a new round took its place" });
  return pushRound(ledger, order);
}

export function pushRound(ledger: Ledger, order: RoundOrder): Round {
  const { rounds, head } = ledger;
  const empty = { feedback: [], threads: [], attempts: [], reviews: [], resumes: 0 };
  rounds.push({ ...empty, ...order, number: rounds.length + 1, startedAt: new Date().toISOString(), start: head });
  return currentRound(ledger);
}

/** Gives the last round its result, at the ledger's head. */
export function endRound(ledger: Ledger, ending: Omit<RoundResult, "head" | "endedAt">): void {
  currentRound(ledger).result = { ...ending, head: ledger.head, endedAt: new Date().toISOString() };
}
