import {
  FAILING_OUTPUT,
  oneFailure,
  printingAllFailures,
  shopFailures,
  shopProject,
  unloadable,
} from "../describe-it-project.ts";
import type { Sample, Suite } from "../project.ts";

const run = "vitest run --globals";
const junit = { command: `${run} --reporter=junit --outputFile=report.xml`, junit: "report.xml" };

const shop = {
  ...shopProject({ imports: "", equal: (actual, expected) => `expect(${actual}).toEqual(${expected})` }),
  // vitest prints colours in a pipe too.
  command: `NO_COLOR=1 ${run}`,
  colours: { command: run },
  failures: shopFailures("test/cart.test.js > cart > "),
};

export const suites: Record<string, Suite> = {
  default: { ...shop, names: "failures" },
  verbose: {
    ...shop,
    command: `${shop.command} --reporter=verbose`,
    colours: { command: `${run} --reporter=verbose` },
    names: "all",
  },
};

const cart = {
  files: { "cart.test.js": oneFailure("", "expect(41).toBe(42)") },
  command: run,
  shows: ["cart.test.js > cart > adds the tax", "expected 41 to be 42"],
  findings: ["cart.test.js:4"],
  count: 301,
};
const file = (text: string) => ({ command: run, files: { "cart.test.js": text } });
const rejects = file(
  'it("saves", async () => {\n  Promise.reject(new Error("disk full"));\n  await new Promise((done) => setTimeout(done, 20));\n});\n',
);

const projects = {
  files: {
    "vitest.config.mjs":
      'export default { test: { projects: ["web", "api"].map((name) => ({ test: { name, root: "packages/" + name, globals: true } })) } };\n',
    "packages/web/cart.test.js": 'it("adds", () => expect(41).toBe(42));\n',
    "packages/api/cart.test.js": 'it("adds", () => {});\n',
  },
  command: "vitest run --reporter=verbose",
  shows: ["FAILED web > cart.test.js > adds"],
  findings: ["packages/web/cart.test.js:1"],
  count: 2,
  names: ["web > cart.test.js > adds", "api > cart.test.js > adds"],
};

export const samples: Record<string, Sample> = {
  dot: { ...cart, command: `${run} --reporter=dot` },
  agent: { ...cart, env: { AI_AGENT: "some-agent" } },
  "github-actions": { ...cart, env: { CI: "true", GITHUB_ACTIONS: "true" } },
  "tap-flat": { ...cart, command: `${run} --reporter=tap-flat`, names: ["cart.test.js > cart > holds item 7"] },
  // This reporter has a point for the file and for the suite too.
  tap: {
    ...cart,
    command: `${run} --reporter=tap`,
    failing: 3,
    shows: ["expected 41 to be 42"],
    count: 303,
    names: ["holds item 7"],
  },
  junit: { ...cart, ...junit, names: ["cart.test.js > cart > adds the tax"] },
  unloadable: { ...unloadable, command: run },
  "junit-unloadable": { ...unloadable, ...junit },
  projects,
  "projects-without-colours": { ...projects, env: { NO_COLOR: "1" } },
  "several-errors": {
    ...file(`it("checks twice", () => { expect.soft(1).toBe(2); expect.soft(3).toBe(4); });
it("is retried", { retry: 2 }, () => { throw new Error("still down"); });
it.for([1, 2])("shares error %i", () => { throw new Error("same for both"); });
describe("with a database", () => { beforeAll(() => { throw new Error("no database"); }); it("saves", () => {}); });
`),
    failing: 5,
    shows: [
      "expected 3 to be 4",
      "still down",
      "shares error 1 (cart.test.js:3)\n  Error: same for both",
      "no database",
    ],
    count: 4,
    names: ["cart.test.js > checks twice", "cart.test.js > shares error 2"],
  },
  "expected-and-flaky": {
    ...file(`it.fails("rounds", () => expect(1).toBe(2));
let tries = 0;
it("connects", { retry: 1 }, () => expect(++tries).toBe(2));
`),
    failing: 0,
    shows: [],
    count: 1,
  },
  unhandled: { ...rejects, shows: ["Unhandled Rejection", "disk full"], findings: ["cart.test.js:2"], count: 1 },
  "unhandled-ignored": {
    ...rejects,
    command: `${run} --dangerouslyIgnoreUnhandledErrors`,
    failing: 0,
    shows: [],
    count: 1,
  },
  exit: {
    ...file('it("stops", () => process.exit(0));\nit("goes on", () => {});\n'),
    shows: ["cart.test.js > stops", "process.exit unexpectedly called"],
    count: 2,
  },
  "prints-failures": { ...file(`it("prints", () => { ${printingAllFailures}; });\n`), failing: 0, shows: [], count: 1 },
  "without-banner": {
    ...cart,
    printed: `⎯⎯⎯ Failed Tests 1 ⎯⎯⎯
 FAIL  cart.test.js > cart > adds the tax
AssertionError: expected 41 to be 42
 ❯ cart.test.js:4:16
⎯⎯⎯[1/1]⎯
 Test Files  1 failed (1)
      Tests  1 failed | 300 passed (301)
`,
  },
  "failure-quotes-a-run": {
    ...file(`it("quotes", () => { throw new Error(${JSON.stringify(`it said${FAILING_OUTPUT.vitest}`)}); });
it("adds", () => expect(41).toBe(42));
it("passes", () => {});
`),
    failing: 2,
    shows: ["cart.test.js > quotes (cart.test.js:1)", "expected 41 to be 42"],
    count: 3,
  },
};
