import type { PinnedName } from "../../real/tools.ts";

/** A small project with one fault, and what the digest of its real output must hold. */
export interface Project {
  tools?: PinnedName[];
  files: Record<string, string>;
  /** A command that writes JUnit names the file report.xml. */
  command: string;
  shows: string[];
  finding?: string;
  count?: number;
  /** Some of the census's names; absent where the format gives none. */
  names?: string[];
}

const numbered = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join("\n");

const suite = (imports: string, assertion: string) => `${imports}
describe("cart", () => {
  it("adds the tax", () => {
    ${assertion};
  });
  it.skip("ships abroad", () => {});
  it.todo("takes coupons");
  for (let n = 0; n < 300; n++) it("holds item " + n, () => {});
});
`;
const unloadable = 'throw new Error("no settings file");\n';
const nodeImports = 'const { describe, it } = require("node:test"), assert = require("node:assert");';
const nodeFiles = { "cart.test.js": suite(nodeImports, "assert.strictEqual(41, 42)"), "empty.test.js": "" };
const node = { files: nodeFiles, shows: ["adds the tax", "41 !== 42"], finding: "cart.test.js:4", count: 301 };
const nodeUnloadable = { files: { "cart.test.js": unloadable, "empty.test.js": "" } };
const nodeJunit = "node --test --test-reporter=junit --test-reporter-destination=report.xml";
const names = ["cart > adds the tax", "cart > holds item 7"];

const vitest = {
  files: { "cart.test.js": suite("", "expect(41).toBe(42)") },
  shows: ["cart > adds the tax", "expected 41 to be 42"],
  finding: "cart.test.js:4",
  count: 301,
};
const vitestJunit = "vitest run --globals --reporter=junit --outputFile=report.xml";
const scriptUnloadable = {
  files: { "package.json": "{}", "cart.test.js": unloadable },
  shows: ["cart.test.js", "no settings file"],
  finding: "cart.test.js:1",
};

const pytest = {
  tools: ["pytest" as const],
  files: {
    "test_cart.py": `import pytest
def test_adds_the_tax():
    total = 41
    assert total == 42
@pytest.mark.skip
def test_ships_abroad(): pass
@pytest.mark.parametrize("n", range(300))
def test_holds_item(n): pass
`,
  },
  shows: ["test_adds_the_tax", "assert 41 == 42"],
  finding: "test_cart.py:4",
  count: 301,
};
const pytestUnloadable = {
  tools: pytest.tools,
  files: { "test_cart.py": "import no_settings\n" },
  shows: ["test_cart", "No module named 'no_settings'"],
  finding: "test_cart.py:1",
};

const goFiles = (body: string) => ({
  "go.mod": "module shop\n\ngo 1.21\n",
  "cart/cart_test.go": `package cart
import "testing"
func TestTax(t *testing.T) {
  ${body}
}
func TestAbroad(t *testing.T) { t.Skip() }
${numbered(300, (n) => `func TestItem${n}(t *testing.T) {}`)}
`,
});
const go = {
  tools: ["go" as const],
  files: goFiles('t.Errorf("got %d, want 42", 41)'),
  shows: ["TestTax", "got 41, want 42"],
  finding: "cart/cart_test.go:4",
};

const cargo = (body: string) => ({
  tools: ["cargo" as const],
  command: "cargo test --offline",
  finding: "src/lib.rs:3",
  files: {
    "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": `#[test]\nfn adds_the_tax() {\n    ${body};\n}\n${numbered(300, (n) => `#[test] fn item_${n}() {}`)}\n`,
  },
});

export const projects: Record<string, Project> = {
  tape: {
    files: {
      "cart.js": `const test = require("tape");
test("adds the tax", (t) => { t.equal(41, 42); t.ok(true); t.end(); });
test("ships abroad", { skip: true }, (t) => t.end());
for (let n = 0; n < 300; n++) test("holds item " + n, (t) => { t.ok(true); t.end(); });
`,
    },
    command: "tape cart.js",
    shows: ["adds the tax", "expected: 42", "actual:   41"],
    finding: "cart.js:2",
    count: 301,
    names: ["adds the tax", "holds item 7"],
  },
  "node-tap": { ...node, command: '"$OWN_NODE" --test --test-reporter=tap', names },
  "node-spec": { ...node, command: "node --test" },
  "node-junit": { ...node, command: nodeJunit, names },
  "node-tap-unloadable": {
    ...nodeUnloadable,
    command: '"$OWN_NODE" --test --test-reporter=tap',
    shows: ["cart.test.js", "no settings file"],
  },
  "node-spec-unloadable": { ...nodeUnloadable, command: "node --test", shows: ["cart.test.js", "no settings file"] },
  "node-junit-unloadable": { ...nodeUnloadable, command: nodeJunit, shows: ["cart.test.js"] },
  vitest: { ...vitest, command: "vitest run --globals" },
  "vitest-junit": { ...vitest, command: vitestJunit, names: ["cart.test.js > cart > adds the tax"] },
  "vitest-unloadable": { ...scriptUnloadable, command: "vitest run" },
  "vitest-junit-unloadable": { ...scriptUnloadable, command: vitestJunit },
  jest: {
    ...vitest,
    tools: ["jest"],
    files: { ...vitest.files, "package.json": "{}" },
    command: "jest",
    shows: ["cart › adds the tax", "Expected: 42", "Received: 41"],
  },
  "jest-unloadable": { ...scriptUnloadable, tools: ["jest"], command: "jest" },
  pytest: { ...pytest, command: "pytest" },
  "pytest-quiet": { ...pytest, command: "pytest -q" },
  "pytest-junit": { ...pytest, command: "pytest --junitxml=report.xml", names: ["test_cart > test_holds_item[7]"] },
  "pytest-unloadable": { ...pytestUnloadable, command: "pytest" },
  "pytest-junit-unloadable": { ...pytestUnloadable, command: "pytest --junitxml=report.xml" },
  go: { ...go, command: "go test ./..." },
  "go-verbose": { ...go, command: "go test -v ./...", count: 301 },
  "go-panic": { ...go, files: goFiles('panic("no rate")'), command: "go test ./...", shows: ["TestTax", "no rate"] },
  "go-build": { ...go, files: goFiles("addTax()"), command: "go test ./...", shows: ["undefined: addTax"] },
  cargo: { ...cargo("assert_eq!(41, 42)"), shows: ["adds_the_tax", "left: 41", "right: 42"], count: 301 },
  rustc: { ...cargo('let _total: u32 = "42"'), shows: ["E0308", "expected `u32`, found `&str`"] },
  tsc: {
    files: { "tsconfig.json": "{}", "cart.ts": '\nexport const total: number = "42";\n' },
    command: "tsc --noEmit",
    shows: ["TS2322", "Type 'string' is not assignable to type 'number'"],
    finding: "cart.ts:2",
  },
  eslint: {
    tools: ["eslint"],
    files: {
      "eslint.config.mjs": 'export default [{ rules: { "no-undef": "error", "no-var": "warn" } }];\n',
      "cart.js": `${numbered(300, (n) => `var a${n};`)}\naddTax();\n${numbered(300, (n) => `var b${n};`)}\n`,
    },
    command: "eslint .",
    shows: ["'addTax' is not defined", "no-undef"],
    finding: "cart.js:301",
  },
  gcc: {
    files: { "cart.c": "int total(void) {\n  int unused;\n  return tax;\n}\n" },
    command: "gcc -Wall -c cart.c",
    shows: ["'tax' undeclared", "return tax;"],
    finding: "cart.c:3",
  },
};
