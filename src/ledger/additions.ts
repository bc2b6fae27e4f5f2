import * as z from "zod";
import { parseJson } from "../text/json.ts";
import type { CheckResult, Ledger, Round } from "./format.ts";

// The first release refuses a ledger.json with a field that it does not know, and its app may still be running. So
// later fields are taken out before the ledger is written, stored in this file, and put back when it is read.

export const ADDITIONS_FILE = "additions.json";

const additionsSchema = z.object({
  /** By the signature of the check's result, which stays right even if an older version has written the ledger since. */
  failingTests: z.record(z.string(), z.array(z.string())).default({}),
});

type Additions = z.infer<typeof additionsSchema>;

function withEachCheck(ledger: Ledger, change: (check: CheckResult) => CheckResult): Ledger {
  const inRound = ({ baseline, attempts, ...round }: Round): Round => ({
    ...round,
    ...(baseline && { baseline: { ...baseline, checks: baseline.checks.map(change) } }),
    attempts: attempts.map((attempt) =>
      attempt.checks ? { ...attempt, checks: attempt.checks.map(change) } : attempt,
    ),
  });
  return { ...ledger, rounds: ledger.rounds.map(inRound) };
}

/** The ledger in format 1, and the text of the file that holds the rest. The text is undefined if there is no rest. */
export function splitAdditions(ledger: Ledger): { format1: Ledger; additions?: string } {
  const failingTests: Additions["failingTests"] = {};
  const format1 = withEachCheck(ledger, (check) => {
    if (!check.failingTests) return check;
    if (check.signature) failingTests[check.signature] = [...check.failingTests];
    return { ...check, failingTests: undefined };
  });
  return { format1, additions: Object.keys(failingTests).length > 0 ? JSON.stringify({ failingTests }) : undefined };
}

/** The additions only enrich reports, so a ledger opens without them if their file is damaged. */
export function withAdditions(ledger: Ledger, file: Buffer | undefined): Ledger {
  const { data } = additionsSchema.safeParse(parseJson(file?.toString()));
  if (!data) return ledger;
  const bySignature = new Map(Object.entries(data.failingTests));
  return withEachCheck(ledger, (check) => {
    const failingTests = bySignature.get(check.signature ?? "");
    return failingTests ? { ...check, failingTests } : check;
  });
}
