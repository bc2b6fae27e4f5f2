import { expect, test } from "vitest";
import { Allowance } from "../../../src/checks/digest/failure.ts";
import { failingTotals, withoutNested, withoutRepeats } from "../../../src/checks/digest/own-runs.ts";
import { SuiteRun } from "../../../src/checks/digest/suite-run.ts";
import { hidesFailure, ignoredByCheck, ignoredTotals, withBaseline } from "../../../src/checks/hidden-failures.ts";

/** A run from line `from` to line `to`. One with a `banner` is known to have started at its first line. */
function run(
  from: number,
  to: number | undefined,
  { banner = true, failed = [], passed = 9, source = "", runner = "x" } = {},
) {
  const made = new SuiteRun(runner, new Allowance(100), source, from);
  for (const name of failed) made.failed(name);
  const start = banner ? { recognisedAt: from, startedAfter: from } : {};
  return Object.assign(made, { endedAt: to, totals: { passed, failed: failed.length, skipped: 0 }, ...start });
}
const FAILS = { failed: ["tax"] };
const firstLines = (runs: SuiteRun[]) => runs.map(({ firstLine }) => firstLine);

test.for([
  ["two in turn", [run(1, 5), run(6, 9)], [1, 6]],
  ["one inside another", [run(3, 5), run(1, 9)], [1]],
  ["one that is cut off inside another", [run(1, 9), run(3, undefined)], [1]],
  ["one with a prefix inside one with none", [run(3, 5, { source: "web" }), run(1, 9)], [1]],
  ["two packages at once", [run(3, 5, { source: "web" }), run(1, 9, { source: "api" })], [3, 1]],
  ["one after a run that crashed", [run(3, 5), run(1, undefined)], [1, 3]],
  ["one before totals that had no banner", [run(3, 5), run(1, 9, { banner: false })], [3, 1]],
])("keeps the check's own runs: %s", ([, runs, kept]) => {
  expect(firstLines(withoutNested(runs))).toEqual(kept);
});

test.for([
  ["the whole suite again", [run(1, 5, FAILS), run(6, 9, { passed: 10 })], [1]],
  ["only its failures", [run(1, 5, FAILS), run(6, 9, { passed: 1 })], [1]],
  ["a suite of another size", [run(1, 5, FAILS), run(6, 9, { passed: 4 })], [1, 6]],
  [
    "all of it, after a run that stopped early",
    [run(1, 5, FAILS), run(6, 9, { failed: ["tax", "total"], passed: 50 })],
    [1],
  ],
  ["another failure", [run(1, 5, FAILS), run(6, 9, { failed: ["total"] })], [1, 6]],
  ["another runner", [run(1, 5, FAILS), run(6, 9, { passed: 10, runner: "y" })], [1, 6]],
  ["a suite after a green one", [run(1, 5), run(6, 9)], [1, 6]],
])("tells a retry from a second suite: %s", ([, runs, kept]) => {
  expect(firstLines(withoutRepeats(runs))).toEqual(kept);
});

test.for([
  ["green", [run(1, 5)], false, false],
  ["the last totals fail", [run(1, 5), run(6, 9, FAILS)], true, false],
  ["an earlier suite fails", [run(1, 5, FAILS), run(6, 9)], false, true],
  ["the last runner may have printed the failure", [run(1, 5, FAILS), run(9, 9, { banner: false })], false, false],
  ["one package of two fails", [run(1, 5, { ...FAILS, source: "web" }), run(6, 9, { source: "api" })], true, false],
  ["a failure with no totals", [run(1, undefined, FAILS)], false, false],
])("finds the totals that count a failure: %s", ([, runs, final, earlier]) => {
  expect(failingTotals(runs)).toEqual({ final, earlier });
});

const [NONE, FINAL, EARLIER, BOTH] = [0, 1, 2, 3].map((n) => ({ final: n % 2 === 1, earlier: n > 1 }));

test.for([
  ["a green baseline", "passed", NONE, FINAL, true],
  ["a red baseline", "failed", FINAL, FINAL, true],
  ["a red baseline, whose first package failed", "failed", EARLIER, EARLIER, true],
  ["a baseline that did the same", "passed", FINAL, FINAL, false],
  ["a baseline that went on past a failure", "passed", EARLIER, EARLIER, false],
  ["a red baseline that went on past a failure", "failed", BOTH, EARLIER, false],
  ["a baseline that ignored only an earlier suite", "passed", EARLIER, FINAL, true],
  ["no failure", "failed", FINAL, NONE, false],
])("judges an exit 0 after %s", ([, verdict, inBaseline, now, fails]) => {
  expect(hidesFailure(now, ignoredTotals(verdict === "passed", { failingTotals: inBaseline }))).toBe(fails);
});

test("a command that goes on after a failure is believed, unless its baseline was green and counted none", () => {
  const ignored = (exitedWith0: boolean) => ignoredTotals(exitedWith0, { failingTotals: NONE, survivesFailure: true });
  expect([ignored(false), ignored(true)]).toEqual(["all", "none"]);
});

test("a baseline that passed on a retry has ignored nothing", () => {
  const checks = [{ name: "test", run: "npm test" }];
  const runs = [{ name: "test", verdict: "passed", flaky: true, results: { failingTotals: FINAL } }];
  expect(ignoredByCheck(withBaseline(undefined, checks, runs), checks)).toEqual({ test: "none" });
});

test("a check's first baseline stands until its command changes", () => {
  const [check, changed] = ["npm test", "npm test -- --bail"].map((command) => [{ name: "test", run: command }]);
  const ran = (verdict: string) => [{ name: "test", verdict, results: { failingTotals: FINAL } }];
  const first = withBaseline(undefined, check, ran("failed"));
  expect(ignoredByCheck(withBaseline(first, check, ran("passed")), check)).toEqual({ test: "none" });
  expect(ignoredByCheck(first, changed)).toEqual({});
  expect(ignoredByCheck(withBaseline(first, changed, ran("passed")), changed)).toEqual({ test: "all" });
});

test("a check that the baseline never reached ignores failures only if its command says so", () => {
  const checks = [
    { name: "a", run: "npm test" },
    { name: "b", run: "npm test || true" },
  ];
  const blocked = checks.map(({ name }) => ({ name, verdict: "blocked" }));
  expect(ignoredByCheck(withBaseline(undefined, checks, blocked), checks)).toEqual({ a: "none", b: "all" });
});
