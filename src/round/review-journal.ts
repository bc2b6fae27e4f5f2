import { join } from "node:path";
import type { Ledger, Usage } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { readState, writeState } from "../process/state-file.ts";

// The ledger is stored only now and then while a reviewer runs. This file has each call's cost, so that a kill loses none.

interface ReviewJournal {
  /** The start of the review's round, and how many reviews the round had with this one. */
  startedAt: string;
  reviews: number;
  usage: Usage;
}

const fileIn = (stateDir: string) => join(stateDir, "review.json");

/** Notes all that the round's last review has spent. */
export function noteReviewSpend(ledger: Ledger, stateDir: string, usage: Usage): void {
  const { startedAt, reviews } = currentRound(ledger);
  writeState(fileIn(stateDir), { startedAt, reviews: reviews.length, usage } satisfies ReviewJournal);
}

/** Gives a review whose end we never saw the cost that was last noted. */
export function chargeKilledReview(store: LedgerStore, stateDir: string): void {
  const journal = readState<ReviewJournal>(fileIn(stateDir));
  const round = store.ledger.rounds.find(({ startedAt }) => startedAt === journal?.startedAt);
  if (!journal || round?.reviews.length !== journal.reviews || round.reviews.at(-1)?.costUsd !== null) return;
  store.record({ type: "review-charged", usage: journal.usage, round: round.number });
}
