import type { CheckRun } from "../checks/run-check.ts";
import type { ChangedTestFile } from "../model/changed-tests.ts";
import { namesWith } from "../model/test-results.ts";
import { writtenTestsIn } from "./new-tests.ts";

// New code without its new tests is uncovered, so the reference run misses any coverage threshold that is tight.

/** Whether a threshold is all that failed, and every test has run. */
export function failsOnlyOnCoverage({ verdict, note = "", results }: CheckRun): boolean {
  if (verdict !== "failed" || !note.startsWith("exit ") || !results?.missesCoverage) return false;
  const { suites, notRun = [] } = results;
  const isWhole = suites.every(
    ({ isCutOff, faults, totals }) =>
      !isCutOff && !totals?.failed && faults.every(({ name, message }) => /coverage/i.test(`${name} ${message}`)),
  );
  return isWhole && namesWith("failed", suites).length === 0 && notRun.every(({ kind }) => kind !== "command");
}

/** Whether the tests that make up the coverage check what they run. False if there is none that we can read. */
export function everyAddedTestAsserts(changed: readonly ChangedTestFile[]): boolean {
  const added = writtenTestsIn(changed).filter(({ isChanged }) => isChanged);
  // A new row in a table of cases changes no test's own text.
  return added.length > 0 ? added.every(({ asserts }) => asserts) : changed.some(({ hasAssertion }) => hasAssertion);
}
