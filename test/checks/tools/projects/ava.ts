import { NOISE, ORDER, PRINT_FAILED_RUN, shop, shopFailures } from "../cart-project.ts";
import type { Files, Sample, Suite } from "../project.ts";

/** An ES module cannot be found through NODE_PATH. */
const command = 'mkdir -p node_modules && ln -sfn "$(dirname "$(command -v ava)")/../ava" node_modules/ava && ava';

const project = (tests: Files, flags = "") => ({
  tools: ["ava" as const],
  files: {
    ...shop.files,
    "package.json": "{}\n",
    ...Object.fromEntries(
      Object.entries(tests).map(([name, text]) => [`test/${name}.mjs`, `import test from "ava";\n${text}\n`]),
    ),
  },
  command: command + flags,
});

const cart = `import cart from "../src/cart.cjs";
const check = !cart.hasCheckout ? () => {} : cart.isEnabled ? test : test.skip;
check("adds tax", (t) => t.is(cart.total(), 9900));
check("has a label", (t) => t.is(cart.label(), "three items", "the label is wrong"));
check("ships the order", (t) => t.deepEqual(cart.order(), ${ORDER}));
check("takes a card", (t) => { cart.pay(); t.pass(); });
check("counts the stock", (t) => { ${NOISE} t.is(cart.stock(), 4242); });
test("is slow", async (t) => { await new Promise((done) => setTimeout(done, 150)); t.pass(); });
test.skip("wraps gifts", (t) => t.pass());
test.todo("takes vouchers");
test.failing("rounds halves", (t) => t.fail());`;

export const suites: Record<string, Suite> = {
  default: {
    ...shop,
    ...project({ cart, goods: 'for (let n = 0; n < 119; n++) test("keeps good " + n, (t) => t.pass());' }),
    colours: { command: `${command} --color` },
    failures: shopFailures("", "test/cart.mjs", 4),
    ran: 125,
    skipped: 3,
    names: "all",
  },
};

const adds = 'test("adds", (t) => t.pass());';

export const samples: Record<string, Sample> = {
  "uncaught-exception": {
    ...project({ cart: adds, stock: 'throw new Error("no database");' }),
    shows: ["FAILED Uncaught exception in test/stock.mjs", "no database"],
    findings: ["test/stock.mjs:2"],
    count: 1,
    names: ["adds"],
  },
  "process-exit": {
    ...project({ cart: adds, stock: 'test("counts", () => process.exit(0));' }),
    shows: ["process.exit() when running test/stock.mjs"],
    findings: ["test/stock.mjs:2"],
    count: 1,
    names: ["adds"],
  },
  hook: {
    ...project({ cart: `${adds}\ntest.after.always("closes", () => { throw new Error("cannot close"); });` }),
    shows: ["cannot close"],
    findings: ["test/cart.mjs:3"],
    count: 1,
    names: ["adds"],
  },
  "titled-hook": {
    ...project({ cart: adds, stock: `test.before("connects", () => { throw new Error("no database"); });\n${adds}` }),
    shows: ["FAILED connects", "no database"],
    count: 1,
  },
  "unexpected-pass": {
    ...project({ cart: 'test.failing("rounds halves", (t) => t.pass());' }),
    shows: ["FAILED rounds halves\n", "expected to fail"],
    count: 1,
    names: ["rounds halves"],
  },
  "prints-a-failed-run": {
    // ava passes a test's output on as it comes. Before ava's own first line, it could be an earlier command's.
    ...project({
      cart: `import { readFileSync } from "node:fs";
test.todo("pays");
test("prints", async (t) => {
  while (!readFileSync("../log", "utf8").includes("[todo]")) await new Promise((go) => setTimeout(go, 10));
  ${PRINT_FAILED_RUN}
  t.pass();
});`,
    }),
    failing: 0,
    shows: [],
    count: 1,
    names: ["prints"],
  },
};
