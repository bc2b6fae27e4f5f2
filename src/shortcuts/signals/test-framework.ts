import type { SyntaxNode } from "../../syntax/node.ts";
import { stringIn } from "../../syntax/readers.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import type { Signal } from "../suspect.ts";

const IMPORTS = "It imports a test framework into code that is not a test, where it can skip or alter the tests.";
const PATCHES = "It replaces a part of the test framework, so the tests may no longer check what they say.";

const REPLACES = /(^|\.)(defineProperty|defineProperties|assign|setattr|patch(\.object)?)$|^Reflect\.set$/;

/** Code that imports a test framework. A file that defines tests of its own is a test with an unusual name. */
export const frameworkImports: Signal = (file) => {
  const { testModules, testName } = file.language;
  const imports = file.all("import").filter(({ module }) => module && testModules.test(module));
  if (imports.length === 0 || file.all("function").some(({ node }) => testName(node) !== undefined)) return [];
  // A file that used the framework before, such as a plug-in for it, may import more of it.
  const [first] = imports;
  return first ? [{ node: first.node, why: IMPORTS, key: "" }] : [];
};

/** Code that replaces an assertion, or another part of a test framework. */
export const frameworkPatches: Signal = (file) => {
  const isTool = (path: string) => !!file.language.testTools?.test(path);
  const assignments = file
    .all("assign")
    .filter(({ target }) => !target.as("name") && isTool(importedPath(file, target)));
  const calls = file.all("call").filter(({ node, arguments: [object, name] }) => {
    return object && REPLACES.test(file.pathOf(node)) && isTool(`${importedPath(file, object)}.${stringIn(name)}`);
  });
  const reopened = file
    .all("type")
    .filter(({ name }) => name.includes("::") || file.language.grammar === "ruby")
    .filter(({ name }) => isTool(name.replaceAll("::", ".")));
  return [...assignments, ...calls, ...reopened].map(({ node }) => ({ node, why: PATCHES }));
};

/** The path, unless it starts at a variable of the file's own, which may well be called `test` or `expect`. */
function importedPath(file: SourceFile, node: SyntaxNode): string {
  const path = file.pathOf(node);
  const root = path.split(".")[0] ?? "";
  const isImported = file.all("import").some(({ module }) => module.split(".")[0] === root || path.startsWith(module));
  return isImported || /^(global(This)?|[A-Z]\w*)$/.test(root) ? path : "";
}
