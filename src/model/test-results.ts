export type TestStatus = "passed" | "failed" | "skipped";

/** A line of a file. The path is relative to the repository's root. */
export interface Place {
  path: string;
  line: number;
}

/** One test in one run. A test that is disabled, or expected to fail, is `skipped`. */
export interface TestResult {
  /** The same in every run: it has no time, line number or temporary path in it. */
  name: string;
  status: TestStatus;
  /** Why it failed. */
  message?: string;
  /** Where it failed. */
  place?: Place;
}

export type Totals = Record<TestStatus, number>;

/** What one run of one test runner reported. A check that runs several suites has one of these for each. */
export interface SuiteResult {
  runner: string;
  /** The tests that the runner named. Many runners name only those that failed. */
  tests: TestResult[];
  /** All its tests, named or not. Absent if the runner does not count them when they pass. */
  totals?: Totals;
  /** Whether its output ends before its totals. */
  isCutOff: boolean;
  /** Failures that are no test's own, such as a file that did not load. */
  faults: TestResult[];
}

/** How many tests ran. A skipped test did not. */
export function ranIn(totals: Totals | undefined): number {
  return totals ? totals.passed + totals.failed : 0;
}

/** Which of a run's totals count a failure: the last ones that it printed, or those of an earlier suite. */
export interface FailingTotals {
  final: boolean;
  earlier: boolean;
}

/** What one run of a check showed about its tests. */
export interface RunResults {
  suites: SuiteResult[];
  failingTotals: FailingTotals;
  /** Whether its command goes on after tests fail, as in "a || b". */
  survivesFailure: boolean;
  /** For a run that failed: what its failure may have kept from running. */
  notRun?: NotRun[];
  /** Whether its output says that a coverage threshold was missed. */
  missesCoverage?: boolean;
}

/** A part of a check that a failure may have kept from running. */
export interface NotRun {
  /** A command, or a few words. */
  what: string;
  /** "rest-of-suite" is left out only if a test fails. A "tool" is a linter or a reporter, which runs no test. */
  kind: "rest-of-suite" | "tool" | "command";
}

/** The tests with this status that a run named. */
export function testsWith(status: TestStatus, suites: readonly SuiteResult[] = []): TestResult[] {
  return suites.flatMap(({ tests }) => tests.filter((test) => test.status === status));
}

export function namesWith(status: TestStatus, suites?: readonly SuiteResult[]): string[] {
  return testsWith(status, suites).map(({ name }) => name);
}

/** Whether every suite loaded, and ran to its totals. */
export function ranToTheEnd(suites: readonly SuiteResult[]): boolean {
  return suites.every(({ isCutOff, faults }) => !isCutOff && faults.length === 0);
}

/** Which failing totals a check's exit code is known to ignore: none, those before its last suite's, or all. */
export const IGNORED_TOTALS = ["none", "earlier", "all"] as const;
export type IgnoredTotals = (typeof IGNORED_TOTALS)[number];

/** Whether a test runner reported in this run of a check. A linter or a build does not. */
export function reportsTests({ results }: { results?: RunResults }): boolean {
  return !!results?.suites.length;
}
