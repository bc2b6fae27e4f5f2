import * as z from "zod";
import type { CheckResult, Ledger, Round } from "../format.ts";

/** By the signature of the check's result, which stays right even if an older version has written the ledger since. */
export const failingTestsSchema = z.record(z.string(), z.array(z.string()));

type FailingTests = z.infer<typeof failingTestsSchema>;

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

export function withoutFailingTests(ledger: Ledger): { rest: Ledger; failingTests: FailingTests } {
  const failingTests: FailingTests = {};
  const rest = withEachCheck(ledger, (check) => {
    if (!check.failingTests) return check;
    if (check.signature) failingTests[check.signature] = [...check.failingTests];
    return { ...check, failingTests: undefined };
  });
  return { rest, failingTests };
}

export function withFailingTests(ledger: Ledger, stored: FailingTests): Ledger {
  const bySignature = new Map(Object.entries(stored));
  return withEachCheck(ledger, (check) => {
    const failingTests = bySignature.get(check.signature ?? "");
    return failingTests ? { ...check, failingTests } : check;
  });
}
