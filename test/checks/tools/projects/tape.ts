import { exitsEarly, printing, printingAllFailures, shopFailures, shopProject } from "../describe-it-project.ts";
import type { Sample, Suite } from "../project.ts";

const imports = [
  'const tape = require("tape"), describe = (_, body) => body();',
  "let t; const it = Object.assign((name, body) => tape(name, async (own) => { t = own; body(); }), { skip: tape.skip });",
].join(" ");
const project = shopProject({ imports, equal: (actual, expected) => `t.deepEqual(${actual}, ${expected})` });

export const suites: Record<string, Suite> = {
  default: {
    ...project,
    command: "tape 'test/*.test.js'",
    colours: null,
    fakes: { ...project.fakes, exit: exitsEarly },
    failures: shopFailures(""),
    names: "all",
  },
};

const file = (text: string) => ({
  command: "tape cart.js",
  files: { "cart.js": `const test = require("tape");\n${text}` },
});
const passesAfter = (statement: string) => ({
  ...file(`test("prints", (t) => { t.pass(); ${statement}; t.pass(); t.end(); });
test("adds", (t) => { t.pass(); t.end(); });
`),
  failing: 0,
  shows: [],
  count: 2,
  names: ["prints", "adds"],
});

export const samples: Record<string, Sample> = {
  assertions: {
    ...file(`test("adds the tax", (t) => { t.ok(true); t.equal(41, 42); t.equal("a", "b", "has a label"); t.end(); });
test("ships abroad", { skip: true }, (t) => t.end());
test("takes coupons", { todo: true }, (t) => { t.fail(); t.end(); });
for (let n = 0; n < 300; n++) test("holds item " + n, (t) => { t.ok(true); t.ok(true); t.end(); });
`),
    shows: ["FAILED adds the tax", "expected: 42", "actual:   41", "has a label"],
    findings: ["cart.js:2"],
    count: 301,
    names: ["adds the tax", "holds item 7"],
  },
  "prints-failures": passesAfter(printingAllFailures),
  "prints-one-failure": passesAfter(printing("not ok 9 inner\n")),
  perl: {
    files: {
      "cart.t": `use Test::More;
is(41, 42, "adds the tax");
subtest stock => sub { ok(1, "holds tea"); done_testing; };
TODO: { local $TODO = "next week"; ok(0, "takes coupons"); }
done_testing;
`,
    },
    command: "perl cart.t",
    shows: ["FAILED adds the tax", "got: '41'", "expected: '42'"],
    findings: ["cart.t:2"],
    count: 3,
    names: ["adds the tax", "stock", "stock > holds tea"],
  },
  // In the shape that bats 1.13 prints.
  bats: {
    files: { "cart.bats": "\n\n\n" },
    command: "bats cart.bats",
    printed: `1..4
not ok 1 adds the tax
# (in test file cart.bats, line 2)
#   \`[ "$(total)" = 42 ]' failed
# the total is 41
ok 2 ships abroad # skip no courier
not ok 3 connects # timeout after 1s
not ok 4 teardown_file failed
# (from function \`teardown_file' in test file cart.bats, line 3)
ok 4 holds tea
`,
    failing: 3,
    shows: ["FAILED adds the tax (cart.bats:2)", "the total is 41", "FAILED teardown_file failed"],
    count: 3,
    names: ["adds the tax", "connects", "holds tea"],
  },
  // In the shape that node-tap 21 prints.
  "node-tap": {
    files: { "cart.test.js": "\n\n\n" },
    command: "tap",
    printed: `TAP version 14
1..1
# Subtest: cart.test.js
    # Subtest: rate
        ok 1 - is a number
        not ok 2 - no rate for Peru
          ---
          stack: |
            Test.<anonymous> (cart.test.js:2:30)
          tapCaught: returnedPromiseRejection
          ...
        1..2
    not ok 1 - rate # time=11.911ms
    1..1
not ok 1 - cart.test.js # time=93.377ms
  ---
  exitCode: 1
  ...
# { total: 2, pass: 1, fail: 1 }
`,
    failing: 2,
    shows: ["FAILED cart.test.js > rate > no rate for Peru"],
    findings: ["cart.test.js:2"],
    count: 2,
    names: ["cart.test.js > rate", "cart.test.js > rate > is a number"],
  },
  "bail-out": {
    files: {},
    command: "printf '1..3\\nok 1 starts\\nBail out! no database\\n'",
    shows: ["no database"],
    count: 1,
    names: ["starts"],
  },
};
