import { join } from "node:path";
import { type Metered, meteredUsage } from "../agents/metering.ts";
import type { Ledger } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { readState, writeState } from "../process/state-file.ts";

// The ledger stores a reviewer's cost only after it has ended. Until then this file has it, so that a kill loses none.

interface ReviewJournal {
  /** The start of the review's round, and how many reviews the round had with this one. */
  startedAt: string;
  reviews: number;
  metered: Metered;
}

const fileIn = (stateDir: string) => join(stateDir, "review.json");

export function noteReviewSpend(ledger: Ledger, stateDir: string, metered: Metered): void {
  const { startedAt, reviews } = currentRound(ledger);
  writeState(fileIn(stateDir), { startedAt, reviews: reviews.length, metered } satisfies ReviewJournal);
}

/** Gives a review whose end we never saw the cost that the gateway had counted. */
export function chargeKilledReview(store: LedgerStore, stateDir: string): void {
  const journal = readState<ReviewJournal>(fileIn(stateDir));
  const round = store.ledger.rounds.find(({ startedAt }) => startedAt === journal?.startedAt);
  if (!journal || round?.reviews.length !== journal.reviews || round.reviews.at(-1)?.costUsd !== null) return;
  const usage = meteredUsage(journal.metered, { costUsd: null, tokens: null }, { everAnswered: true });
  store.record({ type: "review-charged", usage, round: round.number });
}
