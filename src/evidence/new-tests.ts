import type { CheckRun } from "../checks/run-check.ts";
import type { ChangedTestFile } from "../model/changed-tests.ts";
import { namesWith, ranToTheEnd, type SuiteResult } from "../model/test-results.ts";
import { hasRunOf, isRunOf, namesAllPassing } from "./test-names.ts";

// What a run of the changed tests on the old code shows.

type Changed = readonly ChangedTestFile[];

export const writtenTestsIn = (changed: Changed) => changed.flatMap(({ tests = [] }) => tests);

/** The names of the new and edited tests that assert something. */
export function assertingTestsIn(changed: Changed): string[] {
  return writtenTestsIn(changed).flatMap(({ name, asserts, isChanged }) => (asserts && isChanged ? name : []));
}

/** A file that cannot be parsed gets the benefit of the doubt. */
export function mayAssert({ tests, hasAssertion }: ChangedTestFile): boolean {
  return !tests || hasAssertion || tests.some(({ asserts }) => asserts);
}

/**
 * What the changed files say about a test that a runner has reported. It is "other" if it is an old test, or if we cannot
 * find it in them: its title may be computed, or its language may not be parsed.
 */
export function roleOf(reported: string, changed: Changed): "changed" | "asserts-nothing" | "other" {
  const written = writtenTestsIn(changed).filter(({ name }) => isRunOf(reported, name));
  if (written.some(({ asserts, isChanged }) => asserts && isChanged)) return "changed";
  return written.length > 0 && written.every(({ asserts, isChanged }) => isChanged && !asserts)
    ? "asserts-nothing"
    : "other";
}

/**
 * The changed files that kept `run` from reaching their tests, because they do not load or compile. `all` has the other
 * checks' runs too, since a build that this check needs may be what failed.
 */
export function filesThatDoNotLoad(run: CheckRun, all: readonly CheckRun[], changed: Changed): ChangedTestFile[] {
  const { suites = [] } = run.results ?? {};
  const stoppedShort = run.verdict === "failed" && (suites.length === 0 || !ranToTheEnd(suites));
  if (hasCrashed(run) || (!stoppedShort && run.verdict !== "blocked")) return [];
  const output = outputOf(stoppedShort ? [run] : all);
  const isNamed = ({ path }: ChangedTestFile) => output.includes(path.split("/").at(-1) ?? "");
  // A new helper or conftest.py that does not load takes the tests with it.
  const namesAHelper = changed.some((file) => file.tests?.length === 0 && isNamed(file));
  return filesNotReached(suites, changed).filter((file) => isNamed(file) || (namesAHelper && suites.length === 0));
}

const hasTimedOut = ({ note }: CheckRun) => !!note?.startsWith("timed out");

/** Whether the tests began, and then hung or ended their process. The pattern matches how we name a crash in Go and Rust. */
export function hasCrashed(run: CheckRun): boolean {
  const faults = run.results?.suites.flatMap((suite) => suite.faults) ?? [];
  return hasTimedOut(run) || faults.some(({ name }) => /did not finish|the test binary/.test(name));
}

/** The changed files whose tests gave no result, because the runner crashed or hung. */
export function filesLeftUnfinished(run: CheckRun, changed: Changed): ChangedTestFile[] {
  const { suites = [] } = run.results ?? {};
  const endedEarly = run.verdict === "failed" && (hasTimedOut(run) || !ranToTheEnd(suites));
  // If the runner counts passing tests without naming them, the new tests may have passed before the crash.
  const hidesPasses = !namesAllPassing(suites.filter(({ totals }) => totals));
  return endedEarly && !hidesPasses ? filesNotReached(suites, changed) : [];
}

function filesNotReached(suites: readonly SuiteResult[], changed: Changed): ChangedTestFile[] {
  const reported = [...namesWith("passed", suites), ...namesWith("failed", suites)];
  return changed.filter((file) => {
    const wanted = assertingTestsIn([file]);
    // A file with no test of its own is a script, or is not parsed.
    return file.tests?.length ? wanted.some((name) => !hasRunOf(reported, name)) : mayAssert(file);
  });
}

/** What the failed runs say, apart from their tests' own failures. */
export function outputOf(runs: readonly CheckRun[]): string {
  return runs
    .filter(({ verdict }) => verdict === "failed")
    .flatMap(({ excerpt, results }) => {
      const faults = results?.suites.flatMap((suite) => suite.faults) ?? [];
      return [excerpt, ...faults.flatMap(({ name, message, place }) => [name, message, place?.path])];
    })
    .join("\n");
}
