import { replacementsIn } from "../replacements.ts";
import type { Signal } from "../suspect.ts";

const IMPORTS = "It imports a test framework into code that is not a test, where it can skip or alter the tests.";
const PATCHES = "It replaces a part of the test framework, so the tests may no longer check what they say.";

/** Code that imports a test framework. A file that defines tests of its own is a test with an unusual name. */
export const frameworkImports: Signal = (file) => {
  const { testModules, testName } = file.language;
  // Only the first counts, so that a file which used a framework before, such as a plug-in for it, may import more.
  const first = file.all("import").find(({ module }) => testModules?.test(module));
  if (!first || file.all("function").some(({ node }) => testName(node) !== undefined)) return [];
  return [{ node: first.node, why: IMPORTS, key: "" }];
};

/** Code that replaces an assertion, or another part of a test framework. */
export const frameworkPatches: Signal = (file) => {
  const { testTools, patchesTests } = file.language;
  const replaced = replacementsIn(file).filter(({ path }) => {
    // A variable of the file's own may well be called `test` or `expect`.
    const root = path.split(".")[0] ?? "";
    return testTools?.test(path) && file.valuesOf(root).every((value) => value.as("import"));
  });
  const others = patchesTests ? file.root.walk().filter(patchesTests) : [];
  return [...replaced.map(({ node }) => node), ...others].map((node) => ({ node, why: PATCHES }));
};
