import { expect, test } from "vitest";
import { censusOf, firstCensus, testsMissingFrom } from "../../src/guard/census.ts";

/** A suite that names these tests as passed, and counts `count` in all. */
const suite = (names: string[], count = names.length) => ({
  runner: "x",
  tests: names.map((name) => ({ name, status: "passed" })),
  totals: { passed: count, failed: 0, skipped: 0 },
  faults: [],
});
const check = (suites: object[]) => [{ name: "test", verdict: "passed", results: { suites } }];

test("sums the suites, and takes names only from those that name every test", () => {
  const uncounted = { ...suite(["d"]), totals: undefined };
  expect(censusOf([suite(["a", "b"]), suite(["c"], 7), uncounted])).toEqual({ count: 9, names: ["a", "b"] });
});

test.for([
  ["the same tests", [suite(["a", "b"])], [suite(["b", "a"])], []],
  ["one gone", [suite(["a", "b"])], [suite(["a"])], ["b"]],
  ["one replaced", [suite(["a", "b"])], [suite(["a", "c"])], ["b"]],
  ["one of two with the same name gone", [suite(["a", "a"])], [suite(["a", "c"])], ["a"]],
  ["no output at all", [suite(["a", "b"])], [], ["a", "b"]],
  ["a smaller count", [suite([], 9)], [suite([], 7)], ["2 tests of test"]],
  ["names that became a count", [suite(["a", "b"])], [suite([], 2)], []],
  ["names that became a smaller count", [suite(["a", "b"])], [suite([], 1)], ["1 test of test"]],
  ["a count that became names", [suite([], 2)], [suite(["a", "b"])], []],
  ["one replaced beside a counted suite", [suite(["a"]), suite([], 5)], [suite(["c"]), suite([], 5)], ["a"]],
  [
    "a counted suite shrank beside a named one",
    [suite(["a"]), suite([], 5)],
    [suite(["a"]), suite([], 4)],
    ["1 test of test"],
  ],
])("finds what is missing: %s", ([, before, after, missing]) => {
  expect(testsMissingFrom(firstCensus(check(before)), check(after), false, [])).toEqual(missing);
});

test("only counts the missing tests of a held-out check", () => {
  const [before, after] = [check([suite(["a", "b"])]), check([suite(["a"])])];
  expect(testsMissingFrom(firstCensus(before), after, false, ["test"])).toEqual(["1 test of test"]);
});
