import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Budget } from "../../../src/checks/digest/budget.ts";
import { Allowance } from "../../../src/checks/digest/failure.ts";
import { scanLog } from "../../../src/checks/digest/scan-log.ts";
import { SuiteRun } from "../../../src/checks/digest/suite-run.ts";
import { scratchFolder } from "../../support/scratch.ts";

const LONG = "x".repeat(250);
const repeated = (count: number, text: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => text(n)).join("");

/** By default it reads the log as it would one of over 64 MiB. */
function scan(log: string, allowance = new Allowance(0)) {
  const path = join(scratchFolder(), "log");
  writeFileSync(path, log);
  return scanLog(path, allowance).found;
}
const runsIn = (log: string) => scan(log, new Allowance(250_000)).runs;
const goEvent = (Package: string, Test: string | undefined, text: string) =>
  `${JSON.stringify({ Time: "t", Action: "output", Package, Test, Output: `${text}\n` })}\n`;

describe("counts", () => {
  test("a Go test that passes may print a failing run with a subtest", () => {
    const printed =
      "=== RUN   TestIn\n=== RUN   TestIn/a\n--- FAIL: TestIn (0.00s)\n    --- FAIL: TestIn/a (0.00s)\nFAIL\nFAIL\tin\t0.1s\n";
    const own = "=== RUN   TestTax\n--- FAIL: TestTax (0.00s)\nFAIL\nFAIL\tshop\t0.1s\n";
    const [run] = runsIn(`=== RUN   TestOut\n${printed}--- PASS: TestOut (0.00s)\n${own}`);
    expect(run.counts).toEqual({ passed: 1, failed: 1, skipped: 0 });
    expect(run.failureCount).toBe(1);
  });

  const HUGE = "9".repeat(20);
  test.for([
    ["RSpec", `Finished in 1 seconds (files took 1 seconds to load)\n${HUGE} examples, ${HUGE} failures`],
    ["minitest", `1 runs, 1 assertions, ${HUGE} failures, 0 errors, 0 skips`],
    ["ctest", `0% tests passed, ${HUGE} tests failed out of ${HUGE}`],
    ["PHPUnit", `OK (${HUGE} tests, 1 assertion)`],
    ["nextest", `     Summary [   0.010s] ${HUGE} tests run: 1 passed, 0 skipped`],
  ])("a number of 20 digits is no total of %s", ([, log]) => {
    expect(runsIn(log)).toEqual([]);
  });

  test("a number of 20 digits is no doctest's line", () => {
    const log = `running 1 test\ntest src/lib.rs - tax (line ${HUGE}) ... FAILED\ntest result: FAILED. 0 passed; 1 failed;\n`;
    expect(runsIn(log)[0].failures.map(({ places }) => places)).toEqual([[]]);
  });

  test("unittest's skipped hooks that its totals do not count add no passes", () => {
    const hook = "setUpClass (shop.Abroad) ... skipped 'later'\n";
    const [run] = runsIn(`${hook.repeat(2)}Ran 3 tests in 0.1s\n\nOK (skipped=1)\n`);
    expect(run.counts).toEqual({ passed: 3, failed: 0, skipped: 0 });
  });

  test.for([
    [-1, 0],
    [Number.NaN, 0],
    [2.5, 2],
    [1e20, 1e9],
  ])("a reader's total of %d counts as %d", ([given, count]) => {
    const run = new SuiteRun("x", new Allowance(0));
    run.totals = { passed: given, failed: given, skipped: given };
    expect(run.counts).toEqual({ passed: count, failed: count, skipped: count });
    expect(run.failureCount).toBe(count);
  });
});

describe("withdrawing failures", () => {
  test("each of 3,000 nextest tests may pass on its second try", () => {
    const tries = (status: string) => repeated(3000, (n) => `  ${status} [   0.004s] (───) shop t${n}\n`);
    const [run] = runsIn(`    Starting 3000 tests across 1 binary\n${tries("TRY 1 FAIL")}${tries("TRY 2 PASS")}`);
    expect(run.tests).toHaveLength(3000);
    expect(run.failureCount).toBe(0);
  });

  test("green totals withdraw the failures that were only counted, too", () => {
    const failures = repeated(3000, (n) => `  ${n + 1}) cart ${n}\n`);
    const totals = "Finished in 1 second (files took 1 second to load)\n1 example, 0 failures\n";
    expect(scan(`Failures:\n${failures}${totals}`).runs[0].failureCount).toBe(0);
  });

  test('a repeated "# ok" counts each test once', () => {
    const [run] = runsIn(`TAP version 13\nnot ok 1 - tax\nok 2 - label\n1..2\n${"# ok\n".repeat(3)}`);
    expect(run.counts).toEqual({ passed: 2, failed: 0, skipped: 0 });
  });

  test("a failure that turned out to be a fault is withdrawn as one", () => {
    const run = new SuiteRun("x", new Allowance(0));
    const [hook] = [run.failed("hook"), run.failed("tax")];
    run.turnIntoFault(hook);
    run.withdraw(hook);
    expect(run.failures.map(({ name }) => name)).toEqual(["tax"]);
    expect(run.counts.failed).toBe(1);
  });
});

describe("what readers hold", () => {
  test("a part is limited by its share and by the whole, and gives back only its own", () => {
    const whole = new Budget(100);
    const [half, other] = [whole.part(0.5), whole.part()];
    expect(half.take(51)).toBe(false);
    expect(half.take(50)).toBe(true);
    expect(other.take(51)).toBe(false);
    other.take(50);
    half.release(80);
    expect(whole.take(51)).toBe(false);
    expect(whole.take(50)).toBe(true);
  });

  /** The most bytes that were charged at once to the shared budgets. */
  function peakHeld(log: string): number {
    const allowance = new Allowance(0);
    let [held, peak] = [0, 0];
    for (const budget of [allowance.held.names, allowance.held.lines]) {
      const [take, release] = [budget.take.bind(budget), budget.release.bind(budget)];
      budget.take = (bytes) => {
        const hasRoom = take(bytes);
        if (hasRoom) held += bytes;
        peak = Math.max(peak, held);
        return hasRoom;
      };
      budget.release = (bytes = 0) => {
        held -= bytes;
        release(bytes);
      };
    }
    scan(log, allowance);
    return peak;
  }

  test.for<[string, string, (n: number) => string]>([
    ["go test", "", (n) => `=== RUN   Test${n}\n    a_test.go:1: ${LONG}\n`],
    ["go test -json", "", (n) => goEvent("shop", "T", `=== RUN   Test${n}${LONG}`)],
    ["node:test", "", (n) => `▶ ${n}${LONG}\n✔ ${n}${LONG} (1.5ms)\n`],
    ["pytest", "=== FAILURES ===\n", (n) => `___ test_${n} ___\nE   ${LONG}\n`],
    ["unittest", "", (n) => `${"=".repeat(70)}\nFAIL: test_${n} (shop.Cart)\n`],
    ["cargo test", "running 9 tests\n", (n) => `test t${n} ... ${LONG}\n`],
    ["ctest", "Test project /shop\n", (n) => `${n}: Test command: a\n`],
    ["ava", "", (n) => `  ✘ [fail]: ${n}${LONG}\n`],
    ["Playwright", "Running 9 tests using 1 worker\n", (n) => `  ✓  1 a.spec.ts:1:1 › ${n}${LONG} (1ms)\n`],
  ])("%s is charged to one allowance under 50 prefixes", ([, opening, lines]) => {
    const text = (n: number) => (n < 50 ? opening : "") + lines(n);
    const peak = peakHeld(repeated(15_000, (n) => text(n).replace(/^(?=.)/gm, `pkg/p${n % 50} test: `)));
    expect(peak).toBeGreaterThan(2 ** 20);
    expect(peak).toBeLessThan(5 * 2 ** 20);
  });

  test("go test -json counts every test of two packages whose lines would not fit", () => {
    const passing = (path: string, name: string) =>
      [`=== RUN   ${name}`, `    a_test.go:1: ${LONG}`, `--- PASS: ${name} (0.00s)`]
        .map((text) => goEvent(path, name, text))
        .join("");
    const tests = repeated(10_000, (n) => passing("web", `Test${n}${LONG}`) + passing("api", `Test${n}`));
    const ends = ["web", "api"].map((path) => goEvent(path, undefined, `ok  \t${path}\t0.1s`));
    expect(scan(tests + ends.join("")).runs.map(({ counts }) => counts.passed)).toEqual([10_000, 10_000]);
  });

  test("pytest's totals count the failures for which there was no room", () => {
    const listed = repeated(10_000, (n) => `FAILED test_cart.py::test_${n} - ${LONG}\n`);
    const [run] = scan(`=== short test summary info ===\n${listed}10000 failed in 1.00s\n`).runs;
    expect(run.counts.failed).toBe(10_000);
  });

  test("a run that has ended leaves room for the next", () => {
    const failing = "=== FAILURES ===\n___ test_tax ___\nE   41 is not 42\n1 failed in 0.01s\n";
    expect(scan(failing.repeat(190)).runs.at(-1)?.failures[0].details).toHaveLength(1);
  });

  test("a reader can look back under the hundredth prefix too", () => {
    const lint = (n: number) => `pkg/p${n} lint: /shop/café${n}.js\npkg/p${n} lint:   3:1  error  Unexpected var\n`;
    const { failure } = scan(repeated(100, lint)).diagnostics.error.kept[99];
    expect(failure.places).toEqual([{ path: "/shop/café99.js", line: 3 }]);
  });
});
