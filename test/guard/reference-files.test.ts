import { expect, test, vi } from "vitest";
import { changesBetween } from "../../src/git/history.ts";
import type { TreeEntry } from "../../src/git/objects.ts";
import { isTest } from "../../src/guard/file-kinds/conventions.ts";
import { proofFiles } from "../../src/guard/proof-files.ts";
import { referenceFiles } from "../../src/guard/reference-files.ts";
import { MOST_SOURCE_BYTES } from "../../src/syntax/parse.ts";
import { emptyRepository } from "../support/empty-repository.ts";

/** Each character is one byte. */
type Files = Record<string, string>;

const kindOf = (path: string) => (isTest(path) ? ("test" as const) : undefined);

async function change(before: Files, after: Files, mode = "100644") {
  const repo = await emptyRepository();
  const { objects } = repo;
  async function treeOf(files: Files) {
    const entries = new Map<string, TreeEntry>();
    for (const [path, text] of Object.entries(files))
      entries.set(path, { ...(await objects.writeFile(Buffer.from(text, "latin1"))), mode });
    return objects.editTree(undefined, entries);
  }
  async function textsOf(files: Map<string, TreeEntry | null> | undefined) {
    const texts: Record<string, string | undefined> = {};
    for (const [path, entry] of files ?? [])
      if (entry) texts[path] = (await objects.read(entry.id))?.data.toString("latin1");
    return files && texts;
  }
  const tree = await treeOf(after);
  const changes = await changesBetween(repo, await treeOf(before), tree);
  const originals = new Map(changes.filter(({ path }) => isTest(path)).map(({ path, before }) => [path, before]));
  const sourceEdits = changes.filter(({ path }) => !isTest(path));
  return {
    repo,
    textsOf,
    reference: () => referenceFiles(repo, { tree, originals, sourceEdits, kindOf }),
    proof: async () => textsOf(await proofFiles(repo, tree, changes, kindOf)),
  };
}

const python = (code: string, expected: number) =>
  `# caf\xe9\r\ndef one():\r\n    """\r\n    >>> one()\r\n    ${expected}\r\n    """\r\n    return ${code}\r\n`;

test("a spliced file keeps its encoding, its line endings and its mode", async () => {
  const { reference, textsOf } = await change({ "a.py": python("0", 1) }, { "a.py": python("2", 2) }, "100755");
  const files = await reference();
  expect(await textsOf(files)).toEqual({ "a.py": python("2", 1) });
  expect(files.get("a.py")?.mode).toBe("100755");
});

test("many files are stored with one process", async () => {
  const many = (code: string, expected: number) =>
    Object.fromEntries([1, 2, 3].map((at) => [`a${at}.py`, python(`${code}${at}`, expected).replace("\xe9", "e")]));
  const { repo, reference, textsOf } = await change(many("-", 1), many("+", 2));
  const started = vi.spyOn(repo, "text");
  expect(await textsOf(await reference())).toEqual(many("+", 1));
  expect(started).toHaveBeenCalledTimes(1);
});

const PADDING = `#${" ".repeat(MOST_SOURCE_BYTES)}\n`;

test("a file that grows too large to parse is replaced by its old tests alone", async () => {
  const { reference, textsOf } = await change({ "a.py": python("0", 1) }, { "a.py": python("2", 2) + PADDING });
  expect(await textsOf(await reference())).toEqual({ "a.py": 'r"""\n>>> one()\n1\n"""\n' });
});

test("a file that was too large fails the reference run, but only if it may hold tests", async () => {
  const files = (code: string) => ({ "a.py": python(code, 1) + PADDING, "b.py": code + PADDING });
  const { reference, textsOf } = await change(files("0"), files("1"));
  expect(await textsOf(await reference())).toEqual({ "a.py": expect.stringMatching(/^raise .*it is too large/) });
});

test.each(["src/checks.rs", "src/checks/mod.rs", "src/checks/inner.rs"])(
  "a helper in %s is put back if its module is compiled only for tests",
  async (path) => {
    const files = (check: string) => ({
      "src/lib.rs": "#[cfg(test)]\nmod checks;\nmod code;\n",
      "src/code.rs": `fn want(a: u8) { ${check} }\n`,
      [path]: `fn want(a: u8) { ${check} }\n`,
    });
    const { reference, textsOf } = await change(files("assert!(a > 0)"), files(""));
    expect(await textsOf(await reference())).toEqual({ [path]: files("assert!(a > 0)")[path] });
  },
);

test("a file whose tests the grammar misreads fails the reference run", async () => {
  const files = (wanted: number) => ({ "lib.rs": `struct ( {{ #[test]\nfn one() { assert_eq!(1, ${wanted}); }\n` });
  const { reference, textsOf } = await change(files(2), files(1));
  expect(await textsOf(await reference())).toEqual({ "lib.rs": expect.stringMatching(/^compile_error!/) });
});

test("a file that is compiled only for tests may move with its module", async () => {
  const files = (name: string) => ({
    "src/lib.rs": `mod ${name};\n`,
    [`src/${name}.rs`]: "fn one() -> u8 { 1 }\n#[cfg(test)]\nmod checks;\n",
    [`src/${name}/checks.rs`]: "#[test]\nfn is_one() { assert_eq!(super::one(), 1); }\n",
  });
  expect(await (await change(files("old"), files("units"))).reference()).toEqual(new Map());
});

test("a test may not switch to another method of an unchanged class, though a namesake is renamed", async () => {
  const files = (name: string) => ({
    "cart.py": "class Cart:\n    def total(self): return 2\n    def count(self): return 3\n",
    "order.py": `class Order:\n    def ${name}(self): return 7\n`,
    "test_cart.py": `from cart import Cart\nassert Cart().${name}() == 3\n`,
  });
  const { reference, textsOf } = await change(files("total"), files("count"));
  expect(await textsOf(await reference())).toEqual({ "test_cart.py": files("total")["test_cart.py"] });
});

test("a fixture moves along with its package", async () => {
  const files = (name: string) => ({
    [`${name}/a.go`]: `package ${name}\nfunc One() int { return 1 }\n`,
    [`${name}/a_test.go`]: `package ${name}\nfunc TestOne(t *T) { want(t, One(), "testdata/one") }\n`,
    [`${name}/testdata/one`]: "\x00\x01",
  });
  expect(await (await change(files("old"), files("units"))).reference()).toEqual(new Map());
});

const rust = (code: string, ...tests: string[]) =>
  `fn one() -> u8 { ${code} }\n${tests.map((name) => `\n#[test]\nfn ${name}() { assert_eq!(one(), 1); }\n`).join("")}`;

test("the proof tries a new inline test on the old code", async () => {
  const { proof } = await change({ "lib.rs": rust("0", "a") }, { "lib.rs": rust("1", "a", "b") });
  expect(await proof()).toEqual({ "lib.rs": rust("0", "a", "b") });
});

test.each([
  ["the code alone changes", rust("1", "a")],
  ["an inline test only follows a rename", rust("0", "a").replaceAll("one", "unit")],
  ["an inline test is added, and no code changes", rust("0", "a", "b")],
])("there is no proof to try if %s", async (_, now) => {
  expect(await (await change({ "lib.rs": rust("0", "a") }, { "lib.rs": now })).proof()).toBeUndefined();
});

test("a file that cannot be parsed is no proof", async () => {
  const deep = `${rust("1", "a")}const A: u8 = ${"(".repeat(2000)}1${")".repeat(2000)};\n`;
  expect(await (await change({ "lib.rs": rust("0") }, { "lib.rs": deep })).proof()).toBeUndefined();
});

const javascript = (name: string, more = "") => ({
  "a.js": `export const ${name} = () => 1;\n`,
  "a.test.js": `import { ${name} } from "./a.js";\nassert(${name}());\n${more}`,
});

test("a test file that only follows a rename is no proof", async () => {
  expect(await (await change(javascript("one"), javascript("unit"))).proof()).toBeUndefined();
});

test("a new test is tried with the old name, so that it does not fail for the name alone", async () => {
  const { proof } = await change(javascript("one"), javascript("unit", "assert(unit() > 0);\n"));
  expect(await proof()).toEqual(javascript("one", "assert(one() > 0);\n"));
});
