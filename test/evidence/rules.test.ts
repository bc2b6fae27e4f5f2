import { describe, expect, test } from "vitest";
import { everyAddedTestAsserts, failsOnlyOnCoverage } from "../../src/evidence/coverage.ts";
import { failedEarlierOn, isOldTest, mayBeFlakes } from "../../src/evidence/flakes.ts";
import { failingNewTests } from "../../src/evidence/reproduction.ts";
import { isNamedIn, isRunOf } from "../../src/evidence/test-names.ts";
import { attempt, check, GREEN, ledgerOf, loopOf, round } from "../support/ledger-of.ts";
import { namelessRun, newTestFile, runOf, unloaded, unparsedFile } from "./runs.ts";

test.each([
  ["test/cart.test.js > cart > adds the tax", "adds the tax", true],
  ["Prices adds the tax", "adds the tax", true],
  ["tests/test_cart.py::Cart::test_tax[2-3]", "test_tax", true],
  ["example.com/shop > TestTax/zero", "TestTax", true],
  ["shop.CartTest > printsTheLabel{String}[2]", "printsTheLabel", true],
  ["PriceTest#test_0001_adds the tax", "adds the tax", true],
  ["src/lib.rs - Cart::total", "Cart.total", true],
  ["cart > adds the tax twice", "adds the tax", false],
  ["tests/test_cart.py::test_tax_rate", "test_tax", false],
  ["example.com/shop > TestTaxes", "TestTax", false],
  ["anything", "", false],
])("%s is a run of %s: %s", (reported, written, expected) => expect(isRunOf(reported, written)).toBe(expected));

test.each([
  ["`test_tax` fails", "tests/test_cart.py::test_tax[2-3]", true],
  ["See tests/test_cart.py", "tests/test_cart.py::test_tax", true],
  ["TestTax is red", "example.com/shop > TestTax/zero", true],
  ['"Adds the tax" broke', "cart > adds the tax", true],
  ["test_rate broke", "test_cart.Cart.test_rate", true],
  ["Fix TestCart too", "test_cart.py::TestCart::test_tax", true],
  ["Add a cart", "cart > adds the tax", false],
  ["Make the tests pass", "tests/test_cart.py::test_tax", false],
])("%s names %s: %s", (text, name, expected) => expect(isNamedIn(text, name)).toBe(expected));

describe("flakes", () => {
  const census = { red: [], expected: { test: { count: 2, names: ["adds", "net"], failed: ["adds"] } } };
  const failing = (failingTests: string[] | undefined, failures = 1) =>
    check("test", "failed", { failingTests, failures });

  test.each([
    ["a test that passed at the start", [failing(["net"])], true],
    ["that, and a check which it blocks", [failing(["net"]), check("e2e", "blocked")], true],
    ["a test that failed at the start", [failing(["adds"])], false],
    ["a check that names no tests", [failing(undefined)], false],
    ["more failures than names", [failing(["net"], 2)], false],
    ["that, and a review", [failing(["net"]), check("review", "failed")], false],
  ])("%s may be bad luck: %s", (_, checks, expected) => expect(!!mayBeFlakes(checks, census, loopOf())).toBe(expected));

  test.each([
    ["the census lists it", ["net"], [newTestFile("a.test.js", "mul")], true],
    ["the census lacks it", ["adds"], [], false],
    ["the task has edited it", ["net"], [newTestFile("a.test.js", "net")], false],
    ["no changed test has its name", undefined, [newTestFile("a.test.js", "mul")], true],
    ["a changed test's title is computed", undefined, [newTestFile("a.test.js", "case %s")], false],
    ["a changed file cannot be parsed", undefined, [unparsedFile("ATest.php")], false],
  ])("a test is an old one if %s", (_, names, changed, expected) =>
    expect(isOldTest("net", names, changed)).toBe(expected),
  );

  test("the ledger shows one that failed on the same tree, and on no other", () => {
    const attempts = [attempt("a", [failing(["adds"])]), attempt("b", [failing(["net"])]), attempt("b", GREEN)];
    expect(failedEarlierOn("b", ledgerOf(round(GREEN, attempts)), GREEN)).toEqual(["net"]);
  });
});

describe("coverage", () => {
  const low = { missesCoverage: true };
  test.each([
    ["alone", runOf({ adds: true }, {}, low), true],
    ["before a linter", runOf({ adds: true }, {}, { ...low, notRun: [{ kind: "tool", what: "eslint" }] }), true],
    ["before other tests", runOf({ adds: true }, {}, { ...low, notRun: [{ kind: "command", what: "e2e" }] }), false],
    ["beside a failing test", runOf({ adds: "1 !== 3" }, {}, low), false],
    ["beside a file that did not load", runOf({}, unloaded("a.js").results.suites[0], low), false],
    ["not at all", namelessRun(false), false],
  ])("is the only failure when it fails %s", (_, run, expected) => expect(failsOnlyOnCoverage(run)).toBe(expected));

  test.each([
    [[newTestFile("a.test.js", "one", "two")], true],
    [[newTestFile("a.test.js", "one", "two?")], false],
    [[unparsedFile("ATest.php")], false],
  ])("is excused only if every added test asserts: %#", (changed, expected) => {
    expect(everyAddedTestAsserts(changed)).toBe(expected);
  });
});

describe("under tests.first, the tests that count as failing", () => {
  const census = { red: ["test"], expected: { test: { count: 2, names: ["adds", "net"], failed: ["net"] } } };
  const mul = newTestFile("mul.test.js", "multiplies");
  test.each([
    ["a new one", runOf({ net: "down", multiplies: "no mul" }), mul, ["multiplies"]],
    ["one that does not load", unloaded("mul.test.js"), mul, ["multiplies"]],
    ["no old one", runOf({ adds: "broken", net: "down", multiplies: true }), mul, []],
    ["none that asserts nothing", runOf({ multiplies: "no mul" }), newTestFile("mul.test.js", "multiplies?"), []],
    ["none with a syntax error", unloaded("mul.test.js"), { ...mul, hasSyntaxError: true }, []],
    [
      "a script that turns a check red",
      namelessRun(false, { name: "e2e" }),
      unparsedFile("tests/mul.sh"),
      ["tests/mul.sh"],
    ],
  ])("%s", (_, run, file, expected) => expect(failingNewTests([run], [file], census)).toEqual(expected));
});
