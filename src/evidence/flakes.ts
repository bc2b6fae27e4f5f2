import type { CheckResult, Ledger, TaskCensus } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import type { ChangedTestFile } from "../model/changed-tests.ts";
import type { Loop } from "../model/loop.ts";
import { countsAsPassed } from "../model/verdict.ts";
import { failingByThemselves } from "./known-failures.ts";
import { writtenTestsIn } from "./new-tests.ts";
import { isRunOf } from "./test-names.ts";

/** A change that makes a test fail every second time gets through this many runs once in eight tries. */
export const PASSES_IN_A_ROW = 3;

/**
 * The failing tests by check, if bad luck could explain all that is wrong with these results: each failure is a named
 * test that did not fail when the task began. Otherwise undefined.
 */
export function mayBeFlakes(
  checks: readonly CheckResult[],
  census: TaskCensus,
  loop: Pick<Loop, "checks" | "validators">,
): Map<string, readonly string[]> | undefined {
  const suspects = new Map<string, readonly string[]>();
  for (const { name, failingTests = [], failures = 0, againstBase } of failingByThemselves(checks, loop)) {
    const tests = againstBase?.newTests ?? failingTests;
    const namesAll = tests.length > 0 && tests.length + (againstBase?.knownCount ?? 0) >= failures;
    const failedAtStart = tests.some((test) => census.expected[name]?.failed?.includes(test));
    if (!namesAll || failedAtStart || !loop.checks.some((check) => check.name === name)) return undefined;
    suspects.set(name, tests);
  }
  return suspects.size > 0 ? suspects : undefined;
}

/** Whether the test is certainly none that the task added or edited. `oldNames` are those of the census, if it has any. */
export function isOldTest(
  test: string,
  oldNames: readonly string[] | undefined,
  changed: readonly ChangedTestFile[],
): boolean {
  const edited = writtenTestsIn(changed).filter(({ isChanged }) => isChanged);
  if (edited.some(({ name }) => isRunOf(test, name))) return false;
  if (oldNames) return oldNames.includes(test);
  // With no list of the old tests, any name that we cannot read from the changed files may be this one.
  const isComputed = edited.some(({ name }) => !name || /[%$`{]/.test(name));
  return !isComputed && changed.every(({ path, tests }) => tests && !test.includes(path.split("/").at(-1) ?? ""));
}

/** The tests that the ledger shows to have failed on this tree, in checks that pass on it now. */
export function failedEarlierOn(tree: string, ledger: Ledger, now: readonly CheckResult[]): string[] {
  const { rules } = currentRound(ledger);
  const earlier = ledger.rounds
    .filter((round) => round.rules === rules)
    .flatMap(({ baseline, attempts }) => [
      baseline,
      ...attempts.map(({ work, checks }) => ({ tree: work?.tree, checks })),
    ])
    .flatMap((judged) => (judged?.tree === tree ? (judged.checks ?? []) : []));
  return earlier.flatMap(({ name, verdict, flaky, excused, failingTests = [], againstBase }) => {
    const passes = now.some((check) => check.name === name && check.required && countsAsPassed(check));
    return passes && !excused && (verdict === "failed" || flaky) ? (againstBase?.newTests ?? failingTests) : [];
  });
}
