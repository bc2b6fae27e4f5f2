import type { Ledger, Round } from "./format.ts";

/** Nobody knows what a job that never reported has spent, so it is taken to be all that it was allowed. */
export function chargeSilentJob({ attempts, startedAt, rules }: Round, costUsd: number, item?: number): void {
  const agent = "a job that never reported";
  attempts.push({ number: attempts.length + 1, startedAt, agent, item, rules, costUsd, tokens: null });
}

export function chargeReservation({ rounds }: Ledger): void {
  const round = rounds.at(-1);
  if (round?.reservedUsd === undefined) return;
  chargeSilentJob(round, round.reservedUsd);
  round.reservedUsd = undefined;
}
