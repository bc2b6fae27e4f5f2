import * as z from "zod";
import { BUDGET_LIMITS, FEEDBACK_KINDS, type Ledger, ROUND_CAUSES, type Round, stageSchema } from "../format.ts";

/** What a round has beyond format 1, apart from its verdicts. An older version may since have resumed the round. */
const factsSchema = z.object({
  hasHumanGate: z.boolean().optional(),
  cause: z.enum(ROUND_CAUSES).optional(),
  /** These three count only for the result that ended at `endedAt`. */
  limit: z.enum(BUDGET_LIMITS).optional(),
  blocked: stageSchema.optional(),
  passesMerge: z.boolean().optional(),
  endedAt: z.string().optional(),
  /** In the order of the round's feedback. */
  feedbackKinds: z.array(z.enum(FEEDBACK_KINDS).nullable()).default([]),
  /** The numbers of the attempts whose agent wrote summary.md. */
  wroteSummary: z.array(z.number()).default([]),
});

/** By the round's number. */
export const roundFactsSchema = z.record(z.string(), factsSchema);

type RoundFacts = z.infer<typeof roundFactsSchema>;

export function withoutRoundFacts(ledger: Ledger): { rest: Ledger; roundFacts: RoundFacts } {
  const roundFacts: RoundFacts = {};
  const rounds = ledger.rounds.map(({ hasHumanGate, cause, feedback, attempts, result, ...round }): Round => {
    const { limit, blocked, passesMerge, endedAt } = result ?? {};
    const wroteSummary = attempts.filter(({ work }) => work?.wroteSummary).map(({ number }) => number);
    const feedbackKinds = feedback.map(({ kind }) => kind ?? null);
    const hasFacts = [cause, limit, blocked, passesMerge, ...wroteSummary, ...feedbackKinds].some(Boolean);
    if (hasHumanGate !== undefined || hasFacts)
      roundFacts[round.number] = {
        hasHumanGate,
        cause,
        limit,
        blocked,
        passesMerge,
        endedAt,
        feedbackKinds,
        wroteSummary,
      };
    return {
      ...round,
      feedback: feedback.map(({ by, text }) => ({ by, text })),
      attempts: attempts.map(({ work, ...rest }) => ({ ...rest, work: work && { ...work, wroteSummary: undefined } })),
      result: result && { ...result, limit: undefined, blocked: undefined, passesMerge: undefined },
    };
  });
  return { rest: { ...ledger, rounds }, roundFacts };
}

export function withRoundFacts(ledger: Ledger, stored: RoundFacts): Ledger {
  const rounds = ledger.rounds.map((round): Round => {
    const facts = stored[round.number];
    if (!facts) return round;
    const { hasHumanGate, cause, limit, blocked, passesMerge, endedAt, feedbackKinds, wroteSummary } = facts;
    const { result } = round;
    return {
      ...round,
      hasHumanGate,
      cause,
      feedback: round.feedback.map((given, at) => (feedbackKinds[at] ? { ...given, kind: feedbackKinds[at] } : given)),
      attempts: round.attempts.map((attempt) =>
        attempt.work && wroteSummary.includes(attempt.number)
          ? { ...attempt, work: { ...attempt.work, wroteSummary: true } }
          : attempt,
      ),
      ...(result && result.endedAt === endedAt && { result: { ...result, limit, blocked, passesMerge } }),
    };
  });
  return { ...ledger, rounds };
}
