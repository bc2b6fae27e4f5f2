import * as z from "zod";
import { type Ledger, makerSchema, type Round } from "../format.ts";

/** Which model made an attempt. The key holds the attempt's start and its agent, since an older version may change both. */
export const makersSchema = z.record(z.string(), makerSchema);

type Makers = z.infer<typeof makersSchema>;

const keyOf = (round: Round, { number, startedAt, agent }: Round["attempts"][number]) =>
  `${round.number}.${number} ${startedAt} ${agent}`;

export function withoutMakers(ledger: Ledger): { rest: Ledger; makers: Makers } {
  const makers: Makers = {};
  const rounds = ledger.rounds.map((round) => ({
    ...round,
    attempts: round.attempts.map(({ model, escalated, ...attempt }) => {
      if (model || escalated) makers[keyOf(round, attempt)] = { model, escalated };
      return attempt;
    }),
  }));
  return { rest: { ...ledger, rounds }, makers };
}

export function withMakers(ledger: Ledger, makers: Makers): Ledger {
  const rounds = ledger.rounds.map((round) => ({
    ...round,
    attempts: round.attempts.map((attempt) => ({ ...attempt, ...makers[keyOf(round, attempt)] })),
  }));
  return { ...ledger, rounds };
}
