import type { CheckRun } from "../checks/run-check.ts";
import type { RunHistory } from "../checks/run-history.ts";
import type { ChangedTestFile } from "../model/changed-tests.ts";
import { namesWith, type Totals } from "../model/test-results.ts";
import { writtenTestsIn } from "./new-tests.ts";
import { isRunOf, namesAllPassing } from "./test-names.ts";

// Whether a test passes on the head. Many runners name only the tests that fail, and count the others.

/** Those of `names` that pass on the head, and are not flaky. */
export function passingOnHead({ results }: CheckRun, names: readonly string[], history: RunHistory): string[] {
  const { suites = [] } = results ?? {};
  const passed = new Set(namesWith("passed", suites));
  const notPassed = new Set([...namesWith("failed", suites), ...namesWith("skipped", suites)]);
  const mayBeUnnamed = suites.length === 0 || !namesAllPassing(suites);
  return names.filter((name) => (mayBeUnnamed || passed.has(name)) && !notPassed.has(name) && !history.flaky.has(name));
}

/** Drops each test that may have stopped failing only because it was skipped or deleted. */
export function withoutGoneTests(
  tests: readonly string[],
  head: CheckRun,
  base: CheckRun | undefined,
  { changed, removed }: { changed: readonly ChangedTestFile[]; removed: readonly string[] },
): string[] {
  const passed = new Set(namesWith("passed", head.results?.suites));
  const failedOnBase = new Set(namesWith("failed", base?.results?.suites));
  const isCounted = head.results?.suites.some(({ totals }) => totals);
  const hasMore = (status: keyof Totals) => !!base && countOf(status, head) > countOf(status, base);
  const [passesMore, skipsMore] = [hasMore("passed"), hasMore("skipped")];
  const written = writtenTestsIn(changed);
  return tests.filter((test) => {
    if (passed.has(test)) return true;
    if (removed.some((name) => isRunOf(test, name))) return false;
    if (!isCounted || !failedOnBase.has(test)) return true;
    return passesMore && !(skipsMore && written.some(({ name }) => isRunOf(test, name)));
  });
}

function countOf(status: keyof Totals, { results }: CheckRun): number {
  return results?.suites.reduce((sum, { totals }) => sum + (totals?.[status] ?? 0), 0) ?? 0;
}
