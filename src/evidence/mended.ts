import type { CheckRun } from "../checks/run-check.ts";
import { roleOf, writtenTestsIn } from "./new-tests.ts";
import { passingOnHead, withoutGoneTests } from "./passing.ts";
import { realTestsIn } from "./test-names.ts";
import { type Proof, proofOf, type Trial } from "./trial.ts";

/** The tests, or else the whole checks, that failed on the base, failed `times` in all without the change, and pass now. */
export function mended(trial: Trial, times: number, onOldCode = [trial.base]): Proof | undefined {
  const { head, history, changed, base, earlier } = trial;
  const trees = [base, ...earlier, ...onOldCode];
  const byTests = proofOf("old-tests", head, (run) => {
    const failures = history.of(run.name, trees);
    const failedOnOldCode = new Set(history.of(run.name, onOldCode).flatMap(({ failed }) => [...failed]));
    if (failedOnOldCode.size === 0) return [];
    const passing = passingOnHead(run, [...failedOnOldCode], history);
    return withoutGoneTests(passing, run, history.runsOnBase(run.name).at(-1), trial).filter(
      (name) =>
        failures.filter(({ failed }) => failed.has(name)).length >= times &&
        roleOf(name, changed) !== "asserts-nothing",
    );
  });
  return (
    byTests ??
    proofOf("checks", head, (run) => {
      const failedWhole = history
        .of(run.name, onOldCode)
        .some(({ hasPassed, failed }) => !hasPassed && failed.size === 0);
      const failures = history.of(run.name, trees).filter(({ hasPassed }) => !hasPassed);
      return failedWhole && failures.length >= times && countsAsAWhole(run, trial) ? [run.name] : [];
    })
  );
}

/**
 * A check that names tests can also fail before it reaches any, as when the code does not compile. It counts as a whole
 * only if it now runs old tests too. Otherwise it may have failed just because the new test's file was missing.
 */
function countsAsAWhole({ name, verdict, results }: CheckRun, { changed, history }: Trial): boolean {
  const { suites = [] } = results ?? {};
  const changedTests = writtenTestsIn(changed).filter(({ isChanged }) => isChanged);
  const runsOldTests = suites.every(({ totals }) => !totals) || realTestsIn(suites) > changedTests.length;
  return verdict === "passed" && !history.flaky.has(name) && runsOldTests;
}
