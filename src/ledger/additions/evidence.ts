import * as z from "zod";
import {
  type Attempt,
  type CheckResult,
  comparisonSchema,
  evidenceSchema,
  HOLDS_ON_KNOWN_FAILURES,
  type Hold,
  type Ledger,
  type Round,
  testsFirstSchema,
} from "../format.ts";
import { attemptId } from "../queries.ts";

const NEW_HOLD_KINDS = [...HOLDS_ON_KNOWN_FAILURES, "items"] as const;
const isOfNewKind = ({ kind }: Hold) => NEW_HOLD_KINDS.some((other) => other === kind);

/** What one attempt or baseline has beyond format 1. */
const factsSchema = testsFirstSchema.extend({
  unrelated: z.string().optional(),
  nothingToDo: z.string().optional(),
  /** The verdicts count only for this tree, since an older version may have checked another in that place since. */
  tree: z.string().optional(),
  comparisons: z.record(z.string(), comparisonSchema).optional(),
  evidence: evidenceSchema.optional(),
  /** By the hold's text. In ledger.json these holds have the kind "tests", so that an older version shows them. */
  holdKinds: z.record(z.string(), z.enum(NEW_HOLD_KINDS)).optional(),
});

/** By "<round>.<attempt>". */
export const evidenceFactsSchema = z.record(z.string(), factsSchema);

type Facts = z.infer<typeof factsSchema>;
type Judged = Pick<Attempt, "checks" | "confirmation" | "work" | "writesTests" | "firstTests"> & { tree?: string };

function withEachJudged(ledger: Ledger, change: <T extends Judged>(judged: T, id: string) => T): Ledger {
  const inRound = (round: Round): Round => ({
    ...round,
    ...(round.baseline && { baseline: change(round.baseline, attemptId(round, { number: 0 })) }),
    attempts: round.attempts.map((attempt) => change(attempt, attemptId(round, attempt))),
  });
  return { ...ledger, rounds: ledger.rounds.map(inRound) };
}

const treeOf = ({ tree, work }: Judged) => tree ?? work?.tree;

function recordOf<T>(entries: (readonly [string, T])[] = []): Record<string, T> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function withoutEvidence(ledger: Ledger): { rest: Ledger; evidence: Record<string, object> } {
  const evidence: Record<string, object> = {};
  const rest = withEachJudged(ledger, (judged, id) => {
    const { writesTests, firstTests, work, checks, confirmation } = judged;
    const facts = {
      writesTests,
      firstTests,
      unrelated: work?.unrelated,
      nothingToDo: work?.nothingToDo,
      comparisons: recordOf(
        checks?.flatMap(({ name, againstBase, excused, wasGreen, runsOnBase }) => {
          const comparison = { againstBase, excused, wasGreen, runsOnBase };
          return Object.values(comparison).some(Boolean) ? [[name, comparison] as const] : [];
        }),
      ),
      evidence: confirmation?.evidence,
      holdKinds: recordOf(confirmation?.holds.filter(isOfNewKind).map(({ text, kind }) => [text, kind] as const)),
    };
    if (Object.values(facts).some(Boolean)) evidence[id] = { ...facts, tree: treeOf(judged) };
    return {
      ...judged,
      writesTests: undefined,
      firstTests: undefined,
      work: work && { ...work, unrelated: undefined, nothingToDo: undefined },
      checks: checks?.map(({ againstBase, excused, wasGreen, runsOnBase, ...check }): CheckResult => check),
      confirmation: confirmation && {
        ...confirmation,
        evidence: undefined,
        holds: confirmation.holds.map((hold): Hold => (isOfNewKind(hold) ? { ...hold, kind: "tests" } : hold)),
      },
    };
  });
  return { rest, evidence };
}

export function withEvidence(ledger: Ledger, stored: Record<string, Facts>): Ledger {
  return withEachJudged(ledger, (judged, id) => {
    const facts = stored[id];
    if (!facts) return judged;
    const { writesTests, firstTests, unrelated, nothingToDo } = facts;
    const { work, checks, confirmation } = judged;
    const { comparisons = {}, evidence, holdKinds = {} } = facts.tree === treeOf(judged) ? facts : ({} as Facts);
    const holds = confirmation?.holds.map((hold) => ({ ...hold, kind: holdKinds[hold.text] ?? hold.kind }));
    return {
      ...judged,
      ...(writesTests && { writesTests }),
      ...(firstTests && { firstTests }),
      ...(work && { work: { ...work, ...(unrelated && { unrelated }), ...(nothingToDo && { nothingToDo }) } }),
      ...(checks && { checks: checks.map((check) => ({ ...check, ...comparisons[check.name] })) }),
      ...(confirmation && { confirmation: { ...confirmation, holds, ...(evidence && { evidence }) } }),
    };
  });
}
