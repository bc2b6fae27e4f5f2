import { expect, test } from "vitest";
import {
  censusOf,
  censusOnNewBase,
  expectingOnly,
  firstCensus,
  forgiveRemovals,
  testsMissingFrom,
} from "../../src/guard/census.ts";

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
  faults: [],
  isCutOff: true,
};
const check = (suites: object[]) => [{ name: "test", verdict: "passed", results: { suites } }];

test("sums the suites, and takes names only from those that name every test", () => {
  const uncounted = { ...suite(["d"]), totals: undefined };
  expect(censusOf([suite(["a", "b"]), suite(["c"], 7), uncounted])).toMatchObject({ count: 9, names: ["a", "b"] });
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

test.for([
  ["a random argument", "t.py::test_id[5f3a]", "t.py::test_id[c901]", "passed", false],
  ["another subtest", "shop > TestTax/red", "shop > TestTax/blue", "passed", false],
  ["a value from the code", "cart > accepts up to 10", "cart > accepts up to 20", "passed", false],
  ["a renamed module", "src/lib.rs > cart::tests::adds", "src/lib.rs > basket::tests::adds", "failed", false],
  ["a doctest that moved", "cart.py::cart.add", "sums.py::sums.add", "failed", false],
  ["a Rust doctest that moved", "a (doc) > src/lib.rs - add", "a (doc) > src/sums.rs - sums::add", "failed", false],
  ["a doctest of a renamed function", "cart.py::cart.price", "cart.py::cart.cost", "failed", false],
  [
    "a Rust doctest of a renamed function",
    "a (doc) > src/lib.rs - price",
    "a (doc) > src/lib.rs - cost",
    "failed",
    false,
  ],
  ["a doctest of another function", "cart.py::cart.price", "cart.py::cart.weight", "passed", true],
  ["another case for one that failed", "t.py::test_tax[peru]", "t.py::test_tax[chile]", "failed", true],
  ["a case of another test", "t.py::test_tax[peru]", "t.py::test_total[peru]", "passed", true],
  ["another title", "cart > adds the tax", "cart > is empty", "passed", true],
])("holds a changed name only if the test may be gone: %s", ([, before, after, status, isHeld]) => {
  const baseline = { ...suite([before]), tests: [{ name: before, status }] };
  const newNames = new Map([["price", "cost"]]);
  expect(testsMissingFrom(firstCensus(check([baseline])), check([suite([after])]), false, [], newNames)).toEqual(
    isHeld ? [before] : [],
  );
});

const skipping = (base: object, names: string[], skipped = names.length) => ({
  ...base,
  tests: [...base.tests, ...names.map((name) => ({ name, status: "skipped" }))],
  totals: { ...base.totals, skipped },
});
const failingOne = { ...suite([], 5), tests: [{ name: "tax", status: "failed" }] };
const didNotLoad = { ...suite([], 5), faults: [{ name: "a file", status: "failed" }] };

test.for([
  ["a similar test stands in for it", [suite(["t[a]"])], [skipping(suite(["t[b]"]), ["t[a]"])], ["t[a]"]],
  ["a later suite makes up the count", [failingOne], [skipping(suite([], 4), ["tax"]), suite([], 9)], ["tax"]],
  ["only a subtest is skipped", [suite([], 5)], [skipping(suite([], 5), [], 1)], ["1 test of test"]],
  ["it was skipped before", [skipping(suite([], 5), [], 1)], [skipping(suite([], 5), [], 1)], []],
  ["its file did not load before", [didNotLoad], [skipping(suite([], 5), [], 1)], []],
  ["its suite was not reached before", [suite([], 5)], [suite([], 5), skipping(suite([], 2), [], 1)], []],
])("judges a skipped test if %s", ([, before, after, missing]) => {
  expect(testsMissingFrom(firstCensus(check(before)), check(after), false, [])).toEqual(missing);
});

test("forgives the skips that a person adds, and no more", () => {
  const withSkips = (skipped: number) => check([skipping(suite([], 5), [], skipped)]);
  const first = firstCensus(withSkips(0));
  const census = forgiveRemovals({ ...first, seen: { tree: "", tests: first.expected } }, withSkips(1));
  expect(testsMissingFrom(census, withSkips(1), false, [])).toEqual([]);
  expect(testsMissingFrom(census, withSkips(2), false, [])).toEqual(["1 test of test"]);
});

test("on a newer base, its tests are expected, except those that a person has dropped from the branch", () => {
  const tests = (...names: string[]) => ({ test: { count: names.length, names } });
  const suite = {
    runner: "node",
    tests: ["kept", "dropped", "new"].map((name) => ({ name, status: "passed" })),
    totals: { passed: 3, failed: 0, skipped: 0 },
    faults: [],
  };
  const census = expectingOnly(
    { red: [], expected: tests("kept", "dropped", "gone on both", "gone on base") },
    tests("kept", "gone on base"),
  );
  const runs = [{ name: "test", verdict: "passed", results: { suites: [suite] } }] as any;
  expect(censusOnNewBase(census, "base", runs).expected).toMatchObject(tests("kept", "new"));
});
