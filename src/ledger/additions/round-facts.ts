import * as z from "zod";
import {
  BUDGET_LIMITS,
  FEEDBACK_KINDS,
  type Ledger,
  ROUND_CAUSES,
  type Round,
  stageSchema,
  supersededSchema,
} from "../format.ts";

/** What a round has beyond format 1, apart from its verdicts. An older version may since have resumed the round. */
const factsSchema = z.object({
  ofRound: z.object({
    hasHumanGate: z.boolean().optional(),
    cause: z.enum(ROUND_CAUSES).optional(),
    superseded: z.array(supersededSchema).readonly().optional(),
  }),
  /** These count only for the result that ended at `endedAt`. */
  ofResult: z.object({
    endedAt: z.string().optional(),
    limit: z.enum(BUDGET_LIMITS).optional(),
    notBefore: z.iso.datetime().optional(),
    blocked: stageSchema.optional(),
    passesMerge: z.boolean().optional(),
  }),
  /** In the order of the round's feedback. */
  feedbackKinds: z.array(z.enum(FEEDBACK_KINDS).nullable()).default([]),
  /** The numbers of the attempts whose agent wrote summary.md. */
  wroteSummary: z.array(z.number()).default([]),
});

/** By the round's number. */
export const roundFactsSchema = z.record(z.string(), factsSchema);

export function withoutRoundFacts(ledger: Ledger): { rest: Ledger; roundFacts: Record<string, object> } {
  const roundFacts: Record<string, object> = {};
  const rounds = ledger.rounds.map(
    ({ hasHumanGate, cause, superseded, feedback, attempts, result, ...round }): Round => {
      const { limit, notBefore, blocked, passesMerge, endedAt } = result ?? {};
      const wroteSummary = attempts.filter(({ work }) => work?.wroteSummary).map(({ number }) => number);
      const feedbackKinds = feedback.map(({ kind }) => kind ?? null);
      const facts = [cause, superseded, limit, notBefore, blocked, passesMerge, ...wroteSummary, ...feedbackKinds];
      if (hasHumanGate !== undefined || facts.some(Boolean)) {
        const ofResult = { endedAt, limit, notBefore, blocked, passesMerge };
        roundFacts[round.number] = {
          ofRound: { hasHumanGate, cause, superseded },
          ofResult,
          feedbackKinds,
          wroteSummary,
        };
      }
      return {
        ...round,
        feedback: feedback.map(({ by, text }) => ({ by, text })),
        attempts: attempts.map(({ work, ...rest }) => ({
          ...rest,
          work: work && { ...work, wroteSummary: undefined },
        })),
        result: result && {
          ...result,
          limit: undefined,
          notBefore: undefined,
          blocked: undefined,
          passesMerge: undefined,
        },
      };
    },
  );
  return { rest: { ...ledger, rounds }, roundFacts };
}

export function withRoundFacts(ledger: Ledger, stored: z.infer<typeof roundFactsSchema>): Ledger {
  const rounds = ledger.rounds.map((round): Round => {
    const facts = stored[round.number];
    if (!facts) return round;
    const { ofRound, feedbackKinds, wroteSummary } = facts;
    const { endedAt, ...ofResult } = facts.ofResult;
    const { result } = round;
    return {
      ...round,
      ...ofRound,
      feedback: round.feedback.map((given, at) => (feedbackKinds[at] ? { ...given, kind: feedbackKinds[at] } : given)),
      attempts: round.attempts.map((attempt) =>
        attempt.work && wroteSummary.includes(attempt.number)
          ? { ...attempt, work: { ...attempt.work, wroteSummary: true } }
          : attempt,
      ),
      ...(result && result.endedAt === endedAt && { result: { ...result, ...ofResult } }),
    };
  });
  return { ...ledger, rounds };
}
