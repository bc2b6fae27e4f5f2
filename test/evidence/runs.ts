// Runs of a check, made up for the tests of the pure rules.
import type { CheckRun } from "../../src/checks/run-check.ts";
import type { ChangedTestFile } from "../../src/model/changed-tests.ts";
import type { RunResults, SuiteResult, TestResult } from "../../src/model/test-results.ts";

/** By the test's name: true if it passes, null if it is skipped, and else its message. */
export type Outcomes = Record<string, true | null | string>;

export function runOf(outcomes: Outcomes, suite: Partial<SuiteResult> = {}, more: Partial<RunResults> = {}): CheckRun {
  const tests = Object.entries(outcomes).map(([name, outcome]): TestResult => {
    if (typeof outcome === "string") return { name, status: "failed", message: outcome };
    return { name, status: outcome ? "passed" : "skipped" };
  });
  const counted = (wanted: string) => tests.filter(({ status }) => status === wanted).length;
  const totals = { passed: counted("passed"), failed: counted("failed"), skipped: counted("skipped") };
  const whole = { runner: "TAP", tests, totals, isCutOff: false, faults: [], ...suite };
  const run = namelessRun(!whole.totals?.failed && whole.faults.length === 0 && !more.missesCoverage);
  return { ...run, results: { ...run.results, suites: [whole], ...more } };
}

/** As `runOf`, from a runner that names only the tests that failed. */
export function countingRun(outcomes: Outcomes): CheckRun {
  const [{ tests }] = runOf(outcomes).results.suites;
  return runOf(outcomes, { tests: tests.filter(({ status }) => status === "failed") });
}

export function namelessRun(passes: boolean, more: Partial<CheckRun> = {}): CheckRun {
  const results = { suites: [], failingTotals: { final: false, earlier: false }, survivesFailure: false };
  const ending = passes ? ({ verdict: "passed" } as const) : ({ verdict: "failed", note: "exit 1" } as const);
  return { name: "test", required: true, durationMs: 1, results, ...ending, ...more };
}

export function unloaded(path: string): CheckRun {
  return runOf({}, { faults: [{ name: path, status: "failed", message: "Cannot find module" }] });
}

/** A file whose tests are all new. A name that ends in "?" is that of a test which asserts nothing. */
export function newTestFile(path: string, ...names: string[]): ChangedTestFile {
  const tests = names.map((name) => ({ name: name.replace("?", ""), asserts: !name.endsWith("?"), isChanged: true }));
  return { path, tests, hasAssertion: tests.some(({ asserts }) => asserts), hasSyntaxError: false };
}

export const unparsedFile = (path: string): ChangedTestFile => ({ path, hasAssertion: false, hasSyntaxError: false });
