import { NOISE, ORDER, PRINT_FAILED_RUN, shop, shopFailures } from "../cart-project.ts";
import type { Sample, Suite } from "../project.ts";

// No test here asks for a page, so no browser is needed.

const command = 'NODE_PATH="$(dirname "$(command -v playwright)")/.." playwright test';

const project = (tests: string, config: object = {}) => ({
  tools: ["playwright" as const],
  files: {
    ...shop.files,
    "playwright.config.js": `module.exports = ${JSON.stringify({ workers: 1, ...config })};\n`,
    "test/cart.spec.js": `const { expect, test } = require("@playwright/test");\n${tests}\n`,
  },
  command,
});

const tests = `const cart = require("../src/cart.cjs");
const check = cart.isEnabled ? test : test.skip;
if (cart.hasCheckout) test.describe("checkout", () => {
  check("adds tax", () => expect(cart.total()).toBe(9900));
  check("has a label", () => test.step("reads it", () => expect(cart.label()).toBe("three items")));
  check("ships the order", () => expect(cart.order()).toEqual(${ORDER}));
  check("takes a card", () => cart.pay());
  check("counts the stock", () => { ${NOISE} expect(cart.stock()).toBe(4242); });
});
test.skip("wraps gifts", () => {});
test.fixme("takes vouchers", () => {});
for (let n = 0; n < 120; n++) test("keeps good " + n, () => {});`;

const list: Suite = {
  ...shop,
  ...project(tests),
  colours: { env: { FORCE_COLOR: "1" } },
  failures: shopFailures("test/cart.spec.js > checkout > ", "test/cart.spec.js", 5),
  ran: 125,
  skipped: 2,
  names: "all",
};

export const suites: Record<string, Suite> = {
  list,
  dot: { ...list, command: `CI=true ${command}`, names: "failures" },
};

const adds = 'test("adds", () => {});';
const pays = 'test("pays", () => expect(1000).toBe(9900));';
const onlyAdds = { count: 1, names: ["test/cart.spec.js > adds"] };
const values = ["Expected: 9900", "Received: 1000"];

export const samples: Record<string, Sample> = {
  "line-and-github": {
    ...project(`${adds}\n${pays}`, { reporter: [["line"], ["github"]] }),
    shows: ["FAILED test/cart.spec.js > pays", ...values],
    findings: ["test/cart.spec.js:3"],
    count: 2,
  },
  "projects-and-retries": {
    ...project(`${adds}\ntest("pays", () => expect(test.info().project.name).toBe("desk"));`, {
      projects: [{ name: "desk" }, { name: "small phone" }],
      retries: 1,
    }),
    shows: ["FAILED [small phone] > test/cart.spec.js > pays", 'Received: "small phone"'],
    count: 4,
    names: ["[desk] > test/cart.spec.js > pays", "[small phone] > test/cart.spec.js > adds"],
  },
  "flaky-and-expected-failure": {
    ...project(`test("adds", () => expect(test.info().retry).toBe(1));\n${pays.replace("test", "test.fail")}`, {
      retries: 1,
    }),
    failing: 0,
    shows: [],
    ...onlyAdds,
  },
  "did-not-run": {
    ...project(`${pays}\n${adds}`, { maxFailures: 1 }),
    shows: values,
    count: 1,
    names: ["test/cart.spec.js > pays"],
  },
  timeout: {
    ...project('test("adds", () => new Promise(() => {}));', { timeout: 100 }),
    shows: ["Test timeout of 100ms exceeded"],
    findings: ["test/cart.spec.js:2"],
    ...onlyAdds,
  },
  "does-not-load": {
    ...project('require("./tax");'),
    shows: ["Cannot find module './tax'"],
    findings: ["test/cart.spec.js:2"],
  },
  teardown: {
    ...project(adds),
    files: {
      ...project(adds, { globalTeardown: "./teardown.js" }).files,
      "teardown.js": 'module.exports = () => { throw new Error("cannot close"); };\n',
    },
    shows: ["FAILED an error outside any test", "cannot close"],
    ...onlyAdds,
  },
  "prints-a-failed-run": {
    ...project(`test("adds", () => { ${PRINT_FAILED_RUN} console.log("  1 failed"); });`),
    failing: 0,
    shows: [],
    ...onlyAdds,
  },
};
