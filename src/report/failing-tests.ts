import type { CheckResult } from "../ledger/format.ts";
import { unmet } from "../model/verdict.ts";
import { oneLine } from "../text/format.ts";
import { code } from "./inert.ts";

const MOST_CHECKS = 5;
const MOST_NAMES = 10;

/**
 * The failing tests of each required check that names them. Those that failed before the task too have a list of their
 * own. `more` is how many are not listed.
 */
function failingTestsOf(checks: readonly CheckResult[]) {
  return unmet(checks)
    .filter(({ failingTests }) => failingTests?.length)
    .slice(0, MOST_CHECKS)
    .flatMap(({ name, failingTests = [], failures = 0, againstBase }) => {
      const list = (remark: string, names: readonly string[], total: number) => {
        const tests = names.slice(0, MOST_NAMES).map((test) => oneLine(test, 200));
        return tests.length > 0 ? [{ check: oneLine(name, 60), remark, tests, more: total - tests.length }] : [];
      };
      if (!againstBase) return list("", failingTests, failures);
      const { newTests, knownTests, knownCount } = againstBase;
      return [
        ...list(", new", newTests, failures - knownCount),
        ...list(", as before the task", knownTests, knownCount),
      ];
    });
}

export function failingTestsMarkdown(checks: readonly CheckResult[]): string[] {
  return failingTestsOf(checks).map(({ check, remark, tests, more }) =>
    [
      `**Failing in ${code(check)}${remark}:**`,
      ...tests.map((test) => `- ${code(test)}`),
      ...(more > 0 ? [`- and ${more} more`] : []),
    ].join("\n"),
  );
}

export function failingTestsText(checks: readonly CheckResult[]): string {
  return failingTestsOf(checks)
    .flatMap(({ check, remark, tests, more }) => [
      `Failing in ${check}${remark}:`,
      ...tests.map((test) => `  ✗ ${test}`),
      ...(more > 0 ? [`  and ${more} more`] : []),
    ])
    .join("\n");
}
