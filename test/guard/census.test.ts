import { expect, test } from "vitest";
import { censusOf, firstCensus, testsMissingFrom, withCurrentNames } from "../../src/guard/census.ts";

/** A suite that names these tests as passed, and counts `count` in all. */
const suite = (names: string[], count = names.length) => ({
  runner: "x",
  tests: names.map((name) => ({ name, status: "passed" })),
  totals: { passed: count, failed: 0, skipped: 0 },
  faults: [],
});
const cutOff = {
  tests: [
    { name: "a", status: "passed" },
    { name: "b", status: "failed" },
  ],
  totals: { passed: 1, failed: 1, skipped: 0 },
  isCutOff: true,
};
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
  [
    "one line garbled, and another suite's no longer",
    [suite(["a", "b", "c"]), suite(["x"], 2)],
    [suite(["a", "b"], 3), suite(["x", "y"])],
    [],
  ],
  ["one failed, and the run was cut off", [suite(["a", "b"])], [cutOff], ["b"]],
  ["cut off in the same way as before", [cutOff], [cutOff], []],
])("finds what is missing: %s", ([, before, after, missing]) => {
  expect(testsMissingFrom(firstCensus(check(before)), check(after), false, [])).toEqual(missing);
});

test("a census with the first release's spellings holds no honest run, and still counts", () => {
  const stored = { red: [], expected: { test: { count: 2, names: ["(empty) > a > a", "b"] } } };
  const census = withCurrentNames(stored, check([suite(["a", "b"])]));
  expect(testsMissingFrom(census, check([suite(["a", "b"])]), false, [])).toEqual([]);
  expect(testsMissingFrom(census, check([suite(["b"])]), false, [])).toEqual(["1 test of test"]);
});
