import {
  exitsEarly,
  FAILING_OUTPUT,
  oneFailure,
  printing,
  printingAllFailures,
  shopFailures,
  shopProject,
  unloadable,
} from "../describe-it-project.ts";
import type { Files, Sample, Suite } from "../project.ts";

const tools: Suite["tools"] = ["jest"];
const project = shopProject({ imports: "", equal: (actual, expected) => `expect(${actual}).toEqual(${expected})` });
const shop = {
  ...project,
  tools,
  colours: { env: { FORCE_COLOR: "1" } },
  failures: shopFailures("test/cart.test.js > cart > "),
};

export const suites: Record<string, Suite> = {
  // Only in band does process.exit end jest itself.
  default: { ...shop, command: "jest --runInBand", names: "failures", fakes: { ...project.fakes, exit: exitsEarly } },
  verbose: { ...shop, command: "jest --verbose", names: "all" },
};

const withTests = (files: Files) => ({ tools, command: "jest", files: { "package.json": "{}", ...files } });
const file = (text: string) => withTests({ "cart.test.js": text });
const passes = 'it("passes", () => {});\n';
const cart = {
  ...file(oneFailure("", "expect(41).toBe(42)")),
  shows: ["FAILED cart.test.js > cart > adds the tax", "Expected: 42", "Received: 41"],
  findings: ["cart.test.js:4"],
  count: 301,
};
const names = ["cart.test.js > cart > adds the tax", "cart.test.js > cart > holds item 7"];
const manyFiles = Object.fromEntries(Array.from({ length: 21 }, (_, n) => [`part${n}.test.js`, passes]));

const projects = {
  ...withTests({
    "package.json": JSON.stringify({ jest: { projects: [{ displayName: "web" }, { displayName: "api" }] } }),
    "cart.test.js": 'it("adds", () => expect(41).toBe(42));\n',
  }),
  failing: 2,
  shows: ["FAILED web cart.test.js > adds", "FAILED api cart.test.js > adds"],
  count: 2,
  names: ["web cart.test.js > adds"],
};

export const samples: Record<string, Sample> = {
  "single-file": { ...cart, command: "jest --verbose cart.test.js", names },
  agent: { ...cart, env: { AI_AGENT: "some-agent" } },
  "github-actions": {
    ...cart,
    command: "jest --reporters=github-actions --reporters=summary",
    env: { CI: "true", GITHUB_ACTIONS: "true" },
  },
  coverage: {
    ...cart,
    ...withTests({ ...cart.files, "other.test.js": passes }),
    command: "jest --coverage",
    count: 302,
  },
  summary: { ...cart, ...withTests({ ...cart.files, ...manyFiles }), command: "jest --runInBand", count: 322 },
  unloadable: { ...unloadable, tools, command: "jest" },
  projects: { ...projects, env: { FORCE_COLOR: "1" } },
  "snapshot-and-hooks": {
    ...file(`afterEach(() => { throw new Error("still connected"); });
afterAll(() => { throw new Error("no database"); });
it("prints", () => expect("Basket").toMatchInlineSnapshot(\`"Trolley"\`));
`),
    failing: 2,
    shows: ["still connected", "no database", 'Snapshot: "Trolley"', 'Received: "Basket"'],
    count: 1,
    names: ["cart.test.js > prints"],
  },
  // jest reports a test that is expected to fail exactly like one that passed.
  "expected-and-flaky": {
    ...file(`it.failing("rounds", () => expect(1).toBe(2));
jest.retryTimes(1, { logErrorsBeforeRetry: true });
let tries = 0;
it("connects", () => expect(++tries).toBe(2));
`),
    command: "jest --verbose",
    failing: 0,
    shows: [],
    count: 2,
    names: ["cart.test.js > connects"],
  },
  "logs-failures": {
    ...file(`it("prints", () => console.log(${JSON.stringify(Object.values(FAILING_OUTPUT).join(""))}));\n`),
    command: "jest --verbose=false",
    failing: 0,
    shows: [],
    count: 1,
  },
  // jest prints nothing when it starts, so these five runs cannot be told from earlier steps of the check.
  "prints-failures": {
    ...file(`it("prints", () => { ${printingAllFailures}; });\n`),
    failing: 0,
    shows: [],
    count: 6,
    names: [],
  },
  "prints-one-failure": {
    ...file(`it("prints", () => { ${printing("FAIL ./inner.test.js\n  ● inner\n")}; });\n`),
    failing: 0,
    shows: [],
    count: 1,
  },
};
