import type { Feedback, Ledger } from "./format.ts";
import { unfinishedRound } from "./queries.ts";

export interface RoundOrder {
  loop: string;
  feedback: Feedback[];
  rulesFrom: string;
}

/** Goes on with an unfinished round, unless there is new feedback, which gets a round and an attempt limit of its own. */
export function beginRound(ledger: Ledger, order: RoundOrder): void {
  const now = new Date().toISOString();
  const unfinished = unfinishedRound(ledger);
  if (unfinished && order.feedback.length === 0 && order.loop === unfinished.loop) {
    unfinished.result = undefined;
    return;
  }
  if (unfinished) {
    unfinished.result = { outcome: "stopped", reason: "a new round took its place", head: ledger.head, endedAt: now };
  }
  ledger.rounds.push({ ...order, number: ledger.rounds.length + 1, startedAt: now, start: ledger.head, attempts: [] });
}
