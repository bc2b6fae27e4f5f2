import * as z from "zod";
import { type Ledger, type Round, refusedHostSchema, type Usage } from "../format.ts";

/** What the gateway and the closed network have recorded in a round. */
const factsSchema = z.object({
  refusedHosts: z.array(refusedHostSchema).readonly().optional(),
  /** The known part of each unknown cost: by the attempt's number, and by the review's index. */
  ofAttempts: z.record(z.string(), z.number().nonnegative()).default({}),
  ofReviews: z.record(z.string(), z.number().nonnegative()).default({}),
});

/** By the round's number. */
export const gatewayFactsSchema = z.record(z.string(), factsSchema);

export function withoutGatewayFacts(ledger: Ledger): { rest: Ledger; gatewayFacts: Record<string, object> } {
  const gatewayFacts: Record<string, object> = {};
  const rounds = ledger.rounds.map(({ refusedHosts, attempts, reviews, ...round }): Round => {
    const ofAttempts = attempts.flatMap(({ number, atLeastUsd }) =>
      atLeastUsd === undefined ? [] : [[number, atLeastUsd]],
    );
    const ofReviews = reviews.flatMap(({ atLeastUsd }, at) => (atLeastUsd === undefined ? [] : [[at, atLeastUsd]]));
    if (refusedHosts || ofAttempts.length > 0 || ofReviews.length > 0) {
      gatewayFacts[round.number] = {
        refusedHosts,
        ofAttempts: Object.fromEntries(ofAttempts),
        ofReviews: Object.fromEntries(ofReviews),
      };
    }
    return {
      ...round,
      attempts: attempts.map(({ atLeastUsd: _, ...attempt }) => attempt),
      reviews: reviews.map(({ atLeastUsd: _, ...review }) => review),
    };
  });
  return { rest: { ...ledger, rounds }, gatewayFacts };
}

export function withGatewayFacts(ledger: Ledger, stored: z.infer<typeof gatewayFactsSchema>): Ledger {
  const rounds = ledger.rounds.map((round): Round => {
    const facts = stored[round.number];
    if (!facts) return round;
    const { refusedHosts, ofAttempts, ofReviews } = facts;
    return {
      ...round,
      ...(refusedHosts && { refusedHosts }),
      attempts: round.attempts.map((attempt) => withKnownPart(attempt, ofAttempts[attempt.number])),
      reviews: round.reviews.map((review, at) => withKnownPart(review, ofReviews[at])),
    };
  });
  return { ...ledger, rounds };
}

/** An older version may since have given the run a cost. */
function withKnownPart<T extends Usage>(run: T, atLeastUsd: number | undefined): T {
  return atLeastUsd !== undefined && run.costUsd === null ? { ...run, atLeastUsd } : run;
}
