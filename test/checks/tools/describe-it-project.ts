import type { Files, Sample, Suite } from "./project.ts";

// The project that vitest, jest, node:test and tape share. Its tests ask the code under test which of them to run.

const FEATURES = '["tax", "label", "receipt", "rate", "settings"]';

function shop({ isFixed = false, features = FEATURES, paused = "[]", last = "" }): Files {
  const either = (wrong: string, right: string) => (isFixed ? right : wrong);
  return {
    "src/shop.js": `exports.features = ${features};
exports.paused = ${paused};
exports.total = () => ${either("4100", "4200")};
exports.label = () => "${either("Basket", "Trolley")}";
exports.receipt = () => ({ id: 7, lines: [{ item: "tea", cents: ${either("350", "375")} }] });
exports.rate = () => { ${either('throw new RangeError("no rate for Peru")', "return 18")}; };
exports.settings = () => {
  for (let n = 0; n < 50; n++) console.log("prices.yml:3:7: unknown key " + n);
  return "${either("pounds", "euros")}";
};
${last}
`,
  };
}

interface Dialect {
  /** One line, which must define `describe` and `it` unless they are global. */
  imports: string;
  equal(actual: string, expected: string): string;
}

/** 125 tests that run, of which 5 fail, and one that is skipped. */
export function shopProject({ imports, equal }: Dialect): Pick<Suite, "files" | "fix" | "fakes" | "ran" | "skipped"> {
  const files = {
    ...shop({}),
    ".gitignore": "node_modules/\ncoverage/\nreport.xml\n",
    "package.json": "{}",
    "prices.yml": "\n\ncurrency: euros\n",
    "test/cart.test.js": `${imports}
const shop = require("../src/shop.js");
const feature = (name) => (shop.paused.includes(name) ? it.skip : shop.features.includes(name) ? it : () => {});
describe("cart", () => {
  feature("tax")("adds the tax", () => { ${equal("shop.total()", "4200")}; });
  feature("label")("has a label", () => { ${equal("shop.label()", '"Trolley"')}; });
  feature("receipt")("prints a receipt", () => { ${equal("shop.receipt()", '{ id: 7, lines: [{ item: "tea", cents: 375 }] }')}; });
  feature("rate")("knows the rate", () => { ${equal("shop.rate()", "18")}; });
  feature("settings")("reads the settings", () => { ${equal("shop.settings()", '"euros"')}; });
  it.skip("ships abroad", () => {});
});
`,
    "test/stock.test.js": `${imports}
describe("stock", () => {
  for (let n = 0; n < 120; n++) it("holds item " + n, () => { ${equal("n", "n")}; });
});
`,
  };
  const fakes = { skip: shop({ paused: FEATURES }), vanish: shop({ features: "[]" }) };
  return { files, fix: shop({ isFixed: true }), fakes, ran: 125, skipped: 1 };
}

/** A fake that ends the process as soon as the code under test is loaded. */
export const exitsEarly = shop({ last: "process.exit(0);" });

/** `prefix` is what the runner puts before a test's title. */
export const shopFailures = (prefix: string): Suite["failures"] => [
  { name: `${prefix}adds the tax`, values: ["4100", "4200"], place: "test/cart.test.js:5" },
  { name: `${prefix}has a label`, values: ["Basket", "Trolley"], place: "test/cart.test.js:6" },
  { name: `${prefix}prints a receipt`, values: ["350", "375"], place: "test/cart.test.js:7" },
  { name: `${prefix}knows the rate`, values: ["no rate for Peru"], place: "src/shop.js:6" },
  { name: `${prefix}reads the settings`, values: ["pounds", "euros"], place: "test/cart.test.js:9" },
];

/** 301 tests that run, of which the one on line 4 fails. */
export const oneFailure = (imports: string, assertion: string) => `${imports}
describe("cart", () => {
  it("adds the tax", () => {
    ${assertion};
  });
  it.skip("ships abroad", () => {});
  it.todo("takes coupons");
  for (let n = 0; n < 300; n++) it("holds item " + n, () => {});
});
`;

export const unloadable = {
  files: { "package.json": "{}", "cart.test.js": 'throw new Error("no settings file");\n' },
  shows: ["cart.test.js", "no settings file"],
  findings: ["cart.test.js:1"],
} satisfies Partial<Sample>;

/** The output of a run of one test, which fails. */
export const FAILING_OUTPUT = {
  vitest: `
 RUN  v4.1.12 /elsewhere

⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

 FAIL  inner.test.js > inner
AssertionError: expected 1 to be 2
⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

 Test Files  1 failed (1)
      Tests  1 failed (1)
`,
  jest: `FAIL ./inner.test.js
  ● inner

    Expected: 2
    Received: 1

Test Suites: 1 failed, 1 total
Tests:       1 failed, 1 total
`,
  spec: `✖ inner (1.25ms)
ℹ tests 1
ℹ suites 0
ℹ pass 0
ℹ fail 1
ℹ cancelled 0
ℹ skipped 0
ℹ todo 0

✖ failing tests:

test at inner.test.js:1:1
✖ inner (1.25ms)
  Error: wrong
`,
  tape: "TAP version 13\n# inner\nnot ok 1 wrong\n\n1..1\n# tests 1\n# pass  0\n# fail  1\n",
  bats: "1..1\nnot ok 1 inner\n# (in test file inner.bats, line 1)\n",
};

/** A statement that prints the text as it is, past any runner's capture of the console. */
export const printing = (text: string) => `process.stdout.write(${JSON.stringify(text)})`;
export const printingAllFailures = printing(Object.values(FAILING_OUTPUT).join(""));
