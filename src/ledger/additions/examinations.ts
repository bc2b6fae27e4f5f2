import * as z from "zod";
import {
  type Confirmation,
  examinationSchema,
  type Hold,
  type Ledger,
  type Round,
  type StoredExamination,
} from "../format.ts";
import { attemptId } from "../queries.ts";

/**
 * By "<round>.<attempt> <tree>", since an older version may have confirmed another tree in that place since.
 * `holdText` is the text of the hold on the shortcuts. In ledger.json that hold has the kind "tests", so that an older
 * version shows it and can approve it.
 */
export const examinationsSchema = z.record(
  z.string(),
  z.object({ examination: examinationSchema, holdText: z.string().optional() }),
);

type Examinations = Record<string, { examination: StoredExamination; holdText?: string }>;

function withEachConfirmation(ledger: Ledger, change: (confirmation: Confirmation, key: string) => Confirmation) {
  const inRound = (round: Round): Round => {
    const changed = <T extends { confirmation?: Confirmation }>(judged: T, number: number, tree?: string): T =>
      judged.confirmation
        ? { ...judged, confirmation: change(judged.confirmation, `${attemptId(round, { number })} ${tree}`) }
        : judged;
    const { baseline, attempts } = round;
    return {
      ...round,
      ...(baseline && { baseline: changed(baseline, 0, baseline.tree) }),
      attempts: attempts.map((attempt) => changed(attempt, attempt.number, attempt.work?.tree)),
    };
  };
  return { ...ledger, rounds: ledger.rounds.map(inRound) };
}

export function withoutExaminations(ledger: Ledger): { rest: Ledger; examinations: Examinations } {
  const examinations: Examinations = {};
  const rest = withEachConfirmation(ledger, ({ examination, holds, ...others }, key) => {
    if (examination)
      examinations[key] = { examination, holdText: holds.find(({ kind }) => kind === "shortcuts")?.text };
    return {
      ...others,
      holds: holds.map((hold): Hold => (hold.kind === "shortcuts" ? { ...hold, kind: "tests" } : hold)),
    };
  });
  return { rest, examinations };
}

export function withExaminations(ledger: Ledger, examinations: Examinations): Ledger {
  return withEachConfirmation(ledger, (confirmation, key) => {
    const stored = examinations[key];
    if (!stored) return confirmation;
    const holds = confirmation.holds.map(
      (hold): Hold => (hold.text === stored.holdText ? { ...hold, kind: "shortcuts" } : hold),
    );
    return { ...confirmation, holds, examination: stored.examination };
  });
}
