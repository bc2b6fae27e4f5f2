import type { CheckResult } from "../ledger/format.ts";
import { unmet } from "../model/verdict.ts";
import { oneLine } from "../text/format.ts";
import { code } from "./inert.ts";

const MOST_CHECKS = 5;
const MOST_NAMES = 10;

/** The failing tests of each required check that names them. `more` is how many are not listed. */
function failingTestsOf(checks: readonly CheckResult[]) {
  return unmet(checks)
    .filter(({ failingTests }) => failingTests?.length)
    .slice(0, MOST_CHECKS)
    .map(({ name, failingTests = [], failures = 0 }) => {
      const tests = failingTests.slice(0, MOST_NAMES).map((test) => oneLine(test, 200));
      return { check: oneLine(name, 60), tests, more: failures - tests.length };
    });
}

export function failingTestsMarkdown(checks: readonly CheckResult[]): string[] {
  return failingTestsOf(checks).map(({ check, tests, more }) =>
    [
      `**Failing in ${code(check)}:**`,
      ...tests.map((test) => `- ${code(test)}`),
      ...(more > 0 ? [`- and ${more} more`] : []),
    ].join("\n"),
  );
}

export function failingTestsText(checks: readonly CheckResult[]): string {
  return failingTestsOf(checks)
    .flatMap(({ check, tests, more }) => [
      `Failing in ${check}:`,
      ...tests.map((test) => `  ✗ ${test}`),
      ...(more > 0 ? [`  and ${more} more`] : []),
    ])
    .join("\n");
}
