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

/** For an old test that no longer fails, in a run that does not name it: may it have been skipped or deleted instead? */
export function mayBeGone(
  test: string,
  head: CheckRun,
  base: CheckRun | undefined,
  { changed, removed }: { changed: readonly ChangedTestFile[]; removed: readonly string[] },
): boolean {
  if (namesWith("passed", head.results?.suites).includes(test)) return false;
  if (removed.some((name) => isRunOf(test, name))) return true;
  const isCounted = head.results?.suites.some(({ totals }) => totals);
  if (!base || !isCounted || !namesWith("failed", base.results?.suites).includes(test)) return false;
  const isInChangedFile = writtenTestsIn(changed).some(({ name }) => isRunOf(test, name));
  const more = (status: keyof Totals) => countOf(status, head) > countOf(status, base);
  return !more("passed") || (isInChangedFile && more("skipped"));
}

function countOf(status: keyof Totals, { results }: CheckRun): number {
  return results?.suites.reduce((sum, { totals }) => sum + (totals?.[status] ?? 0), 0) ?? 0;
}
