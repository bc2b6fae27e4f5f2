import { NOISE, ORDER, PRINT_FAILED_RUN, shop, shopFailures } from "../cart-project.ts";
import type { Sample, Suite } from "../project.ts";

const tests = `const assert = require("node:assert/strict");
const cart = require("../src/cart.cjs");
const check = cart.isEnabled ? it : it.skip;
describe("cart", () => {
  if (cart.hasCheckout) describe("checkout", () => {
    check("adds tax", () => assert.equal(cart.total(), 9900));
    check("has a label", () => assert.equal(cart.label(), "three items"));
    check("ships the order", () => assert.deepEqual(cart.order(), ${ORDER}));
    check("takes a card", () => cart.pay());
    check("counts the stock", () => { ${NOISE} assert.equal(cart.stock(), 4242); });
  });
  it("wraps gifts");
  it("is slow", (done) => setTimeout(done, 60));
});
describe("goods", () => {
  for (let n = 0; n < 119; n++) it("keeps good " + n, () => {});
});
`;

const spec: Suite = {
  ...shop,
  tools: ["mocha", "c8"],
  files: { ...shop.files, "test/cart.js": tests },
  command: "c8 mocha",
  colours: { command: "c8 mocha --color" },
  failures: shopFailures("cart > checkout > ", "test/cart.js", 6),
  ran: 125,
  skipped: 1,
  names: "all",
};

export const suites: Record<string, Suite> = {
  spec,
  dot: { ...spec, command: "mocha -R dot", colours: { command: "mocha -R dot --color" }, names: "failures" },
};

const project = (text: string, command = "mocha") => ({
  tools: ["mocha" as const],
  files: { "test/cart.js": text },
  command,
});

const hooks = `describe("cart", () => {
  after(() => { throw new Error("cannot close"); });
  it("adds", () => {});
});
describe("stock", () => {
  beforeEach(function connect() { throw new Error("no database"); });
  it("counts", () => {});
});
`;
const endsTwice = 'it("adds", (done) => { done(); done(); });\nit("counts", () => {});\n';

export const samples: Record<string, Sample> = {
  hooks: {
    ...project(hooks),
    failing: 2,
    shows: ['FAILED cart > "after all" hook', "cannot close", "no database"],
    findings: ["test/cart.js:2", "test/cart.js:6"],
    count: 1,
    names: ["cart > adds"],
  },
  "hooks-with-dots": { ...project(hooks, "mocha -R dot"), failing: 2, shows: ["no database"], count: 1 },
  "ends-twice": { ...project(endsTwice), shows: ["done() called multiple"], count: 2, names: ["adds", "counts"] },
  "ends-twice-with-dots": { ...project(endsTwice, "mocha -R dot"), shows: ["done() called multiple"], count: 2 },
  "missing-module": {
    ...project('\nrequire("./tax");\n'),
    shows: ["FAILED a file did not load", "Cannot find module './tax'"],
    findings: ["test/cart.js:2"],
  },
  "syntax-error": { ...project("\nlet = = 3;\n"), shows: ["SyntaxError"], findings: ["test/cart.js:2"] },
  "missing-module-in-parallel": {
    ...project(""),
    files: { "test/cart.js": 'require("./tax");\n', "test/stock.js": 'it("counts", () => {});\n' },
    command: "mocha --parallel --jobs 2",
    shows: ["Cannot find module './tax'"],
    count: 1,
    names: ["counts"],
  },
  retry: {
    ...project(
      'let n = 0;\nit("settles", () => { if (n++ === 0) throw new Error("not yet"); });\n',
      "mocha --retries 1",
    ),
    failing: 0,
    shows: [],
    count: 1,
    names: ["settles"],
  },
  "list-reporter": {
    ...project(
      'describe("cart", () => {\nit("adds", () => {});\nit("pays", () => { throw new Error("declined"); });\n});\n',
      "mocha -R list",
    ),
    shows: ["FAILED cart > pays (test/cart.js:3)", "declined"],
    count: 2,
  },
  // The printed lines have the indent of a suite's title, so the tests are only counted.
  "indented-output": {
    ...project(
      'describe("cart", () => {\nit("adds", () => {});\nit("logs", () => console.log("  job", Math.random()));\n});\n',
    ),
    failing: 0,
    shows: [],
    count: 2,
  },
  "prints-a-failed-run": {
    ...project(`it("adds", () => {});\nit("prints", () => { ${PRINT_FAILED_RUN} });\n`),
    failing: 0,
    shows: [],
    count: 2,
    names: ["adds", "prints"],
  },
};
