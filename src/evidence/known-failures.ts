import type { CheckRun } from "../checks/run-check.ts";
import type { CheckResult } from "../ledger/format.ts";
import type { Loop } from "../model/loop.ts";
import { ranIn, ranToTheEnd, type SuiteResult, type TestResult, testsWith } from "../model/test-results.ts";
import { unmet } from "../model/verdict.ts";
import { maskVaryingText } from "../text/varying-text.ts";

// A failure is known if the same test failed in the same way on the merge base, and the run is otherwise whole.

const MOST_LISTED = 20;

type AgainstBase = NonNullable<CheckResult["againstBase"]>;

/**
 * Whether any of this run's failures could be known. Those of an item's own check or of a held-out check never are,
 * since they are what the task is measured by.
 */
export function mayHaveKnownFailures(
  { name, required, verdict, results }: CheckRun,
  loop: Pick<Loop, "checks">,
): boolean {
  const check = loop.checks.find((other) => other.name === name);
  return (
    !!check && !check.heldOut && required && verdict === "failed" && testsWith("failed", results?.suites).length > 0
  );
}

/** The unmet checks, without the blocked ones and the validators, which may fail only because another check did. */
export function failingByThemselves(
  checks: readonly CheckResult[],
  { validators }: Pick<Loop, "validators">,
): CheckResult[] {
  const isValidator = (name: string) => validators.some(({ tool }) => name.startsWith(`${tool}.`));
  return unmet(checks).filter(({ name, verdict }) => verdict !== "blocked" && !isValidator(name));
}

/** Compares a run with those of the same check on the merge base. A known test must have failed in each of them. */
export function compareWithBase(run: CheckRun, onBase: readonly CheckRun[]): AgainstBase {
  const suites = run.results?.suites ?? [];
  let known = onBase.length > 0 ? testsWith("failed", suites) : [];
  for (const base of onBase) known = alsoFailingIn(base, known);
  const isComplete = onBase.every((base) => testsRunIn(suites) >= testsRunIn(base.results?.suites));
  const isCoverageAsBefore = !run.results?.missesCoverage || onBase.every(({ results }) => results?.missesCoverage);
  return split(run, new Set(known), isComplete && isCoverageAsBefore);
}

/** For when only the names of the base's failures are at hand. That is enough to show them apart, and excuses nothing. */
export function compareByName(run: CheckRun, failedOnBase: readonly string[]): AgainstBase {
  const names = new Set(failedOnBase);
  return split(run, new Set(testsWith("failed", run.results?.suites).filter(({ name }) => names.has(name))), true);
}

/** Whether nothing is wrong with `run` that is not wrong with `other` in the same way. It may have fewer tests. */
export function failsOnlyLike(run: CheckRun, other: CheckRun): boolean {
  return split(run, new Set(alsoFailingIn(other, testsWith("failed", run.results?.suites))), true).isAllKnown;
}

function split(run: CheckRun, known: ReadonlySet<TestResult>, isComplete: boolean): AgainstBase {
  const failed = testsWith("failed", run.results?.suites);
  const listed = (tests: readonly TestResult[]) => tests.slice(0, MOST_LISTED).map(({ name }) => name);
  return {
    knownTests: listed([...known]),
    knownCount: known.size,
    newTests: listed(failed.filter((test) => !known.has(test))),
    isAllKnown: known.size > 0 && known.size === failed.length && isComplete && failsOnlyInNamedTests(run),
  };
}

/** False if the command timed out or was killed, a file did not load, or the runner counts failures that it does not name. */
function failsOnlyInNamedTests({ note = "", results }: CheckRun): boolean {
  const { suites = [] } = results ?? {};
  const namesAll = (suite: SuiteResult) => testsWith("failed", [suite]).length >= (suite.totals?.failed ?? 0);
  return note.startsWith("exit ") && ranToTheEnd(suites) && suites.every(namesAll);
}

/** One for one, since several tests may share a name. */
function alsoFailingIn(other: CheckRun, tests: readonly TestResult[]): TestResult[] {
  const left = new Map<string, number>();
  for (const key of testsWith("failed", other.results?.suites).map(wayOfFailing))
    left.set(key, (left.get(key) ?? 0) + 1);
  return tests.filter((test) => {
    const key = wayOfFailing(test);
    return (left.set(key, (left.get(key) ?? 0) - 1).get(key) ?? -1) >= 0;
  });
}

const STACK_FRAME = /^\s*(?:at |❯ |File ".*", line \d|# \S+:\d+:in ).*$/gm;

/** An edit elsewhere moves the lines that a message names, so those are left out. */
function wayOfFailing({ name, message = "" }: TestResult): string {
  const said = message.replace(STACK_FRAME, "").replace(/(\.[a-z]{1,4})(?::\d+){1,2}/g, "$1");
  return `${name}\n${maskVaryingText(said).replace(/\s+/g, " ").trim()}`;
}

function testsRunIn(suites: readonly SuiteResult[] = []): number {
  return suites.reduce((sum, { totals }) => sum + ranIn(totals), 0);
}
