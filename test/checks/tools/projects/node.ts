import {
  exitsEarly,
  oneFailure,
  printing,
  printingAllFailures,
  shopFailures,
  shopProject,
  unloadable,
} from "../describe-it-project.ts";
import type { Sample, Suite } from "../project.ts";

const imports = 'const { describe, it, before } = require("node:test"), assert = require("node:assert");';
const project = shopProject({ imports, equal: (actual, expected) => `assert.deepStrictEqual(${actual}, ${expected})` });
const shop = {
  ...project,
  fakes: { ...project.fakes, exit: exitsEarly },
  failures: shopFailures("cart > "),
  names: "all" as const,
};

const spec = { command: "node --test" };
const tap = { command: "node --test --test-reporter=tap" };
const junit = {
  command: "node --test --test-reporter=junit --test-reporter-destination=report.xml",
  junit: "report.xml",
};
/** The Node that runs this repository's tests, which may be as old as 20. */
const own = (reporter: string) => ({
  command: `"$OWN_NODE" --test --test-reporter=${reporter}`,
  env: { OWN_NODE: process.execPath },
});

export const suites: Record<string, Suite> = {
  spec: { ...shop, ...spec, colours: { env: { FORCE_COLOR: "1" } } },
  tap: { ...shop, ...tap, colours: null },
  junit: { ...shop, ...junit, colours: null },
};

const file = (text: string) => ({ files: { "cart.test.js": `${imports}\n${text}` } });
const cart = {
  files: { "cart.test.js": oneFailure(imports, "assert.strictEqual(41, 42)"), "empty.test.js": "" },
  shows: ["cart > adds the tax", "41 !== 42"],
  findings: ["cart.test.js:4"],
  count: 301,
  names: ["cart > adds the tax", "cart > holds item 7"],
};
const crashes = { ...unloadable, files: { ...unloadable.files, "empty.test.js": "" } };
const hook = {
  ...file(`describe("with a database", () => {
  before(() => { throw new Error("no database"); });
  it("saves", () => {});
});
it("rounds", { todo: "next week" }, () => assert.fail("not yet"));
`),
  failing: 2,
  shows: ["FAILED with a database (cart.test.js:3)", "no database", "FAILED with a database > saves"],
  count: 1,
  names: ["with a database > saves"],
};
const subtests = {
  ...file(`it("cart", async (t) => {
  await t.test("adds", () => assert.strictEqual(41, 42));
  await t.test("empties", () => {});
});
`),
  failing: 2,
  shows: ["FAILED cart > adds", "41 !== 42", "FAILED cart\n  a subtest failed"],
  findings: ["cart.test.js:3"],
  count: 3,
  names: ["cart", "cart > adds", "cart > empties"],
};
const passes = { failing: 0, shows: [], count: 1, names: ["passes"] };
const expected = {
  ...file(`it("rounds", { expectFailure: true }, () => assert.fail("not yet"));
it("splits", { todo: true }, () => assert.fail("not yet"));
it("passes", () => {});
`),
  ...passes,
};
const prints = { ...file(`it("passes", () => { ${printingAllFailures}; });\n`), ...passes };

export const samples: Record<string, Sample> = {
  "spec-one": { ...cart, ...spec },
  "own-spec": { ...cart, ...own("spec") },
  "own-tap": { ...cart, ...own("tap") },
  "junit-one": { ...cart, ...junit },
  // This reporter prints no totals, and lists a failed suite as if it were a test.
  dot: {
    ...cart,
    command: "node --test --test-reporter=dot",
    failing: 2,
    shows: ["adds the tax", "41 !== 42"],
    count: undefined,
    names: undefined,
  },
  "spec-unloadable": { ...crashes, ...spec },
  "tap-unloadable": { ...crashes, ...own("tap") },
  "junit-unloadable": { ...crashes, ...junit, shows: ["cart.test.js"], findings: undefined },
  "spec-hook": { ...hook, ...spec },
  "own-spec-hook": { ...hook, ...own("spec") },
  "tap-hook": { ...hook, ...own("tap") },
  "spec-subtests": { ...subtests, ...spec },
  "tap-subtests": { ...subtests, ...own("tap") },
  "spec-expected": { ...expected, ...spec },
  "tap-expected": { ...expected, ...tap },
  // The spec reporter prints nothing when it starts, so these five runs cannot be told from earlier steps of the check.
  "spec-prints-failures": { ...prints, ...spec, count: 6 },
  "tap-prints-failures": { ...prints, ...tap },
  "spec-prints-one-failure": {
    ...file(`it("passes", () => { ${printing("✖ inner (1.25ms)\n")}; });\n`),
    ...passes,
    ...spec,
    names: undefined,
  },
};
