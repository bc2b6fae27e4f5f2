import { NOISE, ORDER, PRINT_FAILED_RUN, shop, shopFailures } from "../cart-project.ts";
import type { Files, Sample, Suite } from "../project.ts";

const project = (tests: Files, command = "bun test") => ({
  tools: ["bun" as const],
  files: {
    ...shop.files,
    ...Object.fromEntries(
      Object.entries(tests).map(([name, text]) => [
        `test/${name}.test.js`,
        `import { afterAll, describe, expect, test } from "bun:test";\n${text}\n`,
      ]),
    ),
  },
  command,
});

const cart = `import cart from "../src/cart.cjs";
const check = cart.isEnabled ? test : test.skip;
if (cart.hasCheckout) describe("checkout", () => {
  check("adds tax", () => { expect(cart.total()).toBe(9900); });
  check("has a label", () => { expect(cart.label()).toBe("three items"); });
  check("ships the order", () => { expect(cart.order()).toEqual(${ORDER}); });
  check("takes a card", () => { cart.pay(); });
  check("counts the stock", () => { ${NOISE} expect(cart.stock()).toBe(4242); });
});
test.skip("wraps gifts", () => {});
test.todo("takes vouchers");`;

const plain: Suite = {
  ...shop,
  ...project({ cart, goods: 'for (let n = 0; n < 120; n++) test("keeps good " + n, () => {});' }),
  colours: { env: { FORCE_COLOR: "1" } },
  failures: shopFailures("test/cart.test.js > checkout > ", "test/cart.test.js", 5),
  ran: 125,
  skipped: 2,
  names: "all",
};

export const suites: Record<string, Suite> = {
  default: plain,
  quiet: { ...plain, command: "AGENT=1 bun test", names: "failures" },
};

const adds = 'test("adds", () => {});';
const pays = 'test("pays", () => { expect(1000).toBe(9900); });';
const onlyAdds = { count: 1, names: ["test/cart.test.js > adds"] };
const withPays = {
  shows: ["FAILED test/cart.test.js > pays (test/cart.test.js:3)", "Expected: 9900", "Received: 1000"],
  count: 2,
};

export const samples: Record<string, Sample> = {
  "github-actions": {
    ...project({ cart: `${adds}\n${pays}` }),
    env: { CI: "true", GITHUB_ACTIONS: "true" },
    ...onlyAdds,
    ...withPays,
  },
  dots: { ...project({ cart: `${adds}\n${pays}` }, "bun test --dots"), ...withPays },
  bail: { ...project({ cart: `${adds}\n${pays}` }, "bun test --bail"), ...onlyAdds, ...withPays },
  "does-not-load": {
    ...project({ cart: adds, stock: 'throw new Error("no database");' }),
    shows: ["FAILED test/stock.test.js > (an error outside any test)", "no database"],
    findings: ["test/stock.test.js:2"],
    ...onlyAdds,
  },
  hook: {
    ...project({ cart: `${adds}\nafterAll(() => { throw new Error("cannot close"); });` }),
    shows: ["(a hook)", "cannot close"],
    findings: ["test/cart.test.js:3"],
    ...onlyAdds,
  },
  timeout: {
    ...project({ cart: 'test("adds", () => Bun.sleep(500), 10);' }),
    shows: ["timed out after 10ms"],
    ...onlyAdds,
  },
  retry: {
    ...project({ cart: 'let n = 0;\ntest("adds", () => { expect(n++).toBe(1); }, { retry: 1 });' }),
    failing: 0,
    shows: [],
    ...onlyAdds,
  },
  "prints-a-failed-run": {
    ...project({ cart: `test("adds", () => { ${PRINT_FAILED_RUN} console.log("✗ one row refused"); });` }),
    failing: 0,
    shows: [],
    ...onlyAdds,
  },
};
