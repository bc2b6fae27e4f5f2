import { posix } from "node:path";
import type { Repository } from "../git/repository.ts";
import { groupBy } from "../model/lists.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { FileTexts } from "./file-texts.ts";

// To run only the changed tests, the other test files are left out of the tree. Unlike a filter on the command line,
// that works through any script, and with every runner that finds its files by itself.

/** Files that a runner finds by their names. Any other file among the tests may be a helper or a fixture. */
const HOLDS_TESTS = [
  /[._-](?:test|spec)\.[cm]?[jt]sx?$/,
  /(?:^|\/)test_[^/]+\.py$/,
  /_(?:test|spec)\.(?:py|rb|go)$/,
  /\w(?:Tests?|IT)\.(?:java|kt|php|cs)$/,
  /(?:^|\/)tests\/[^/]+\.rs$/,
];

const CODE = /\.(?:[cm]?[jt]sx?|py|rb|go|java|kt|php|cs|rs|sh)$/;

/** The test files of `tree` that the `changed` ones can do without. */
export async function otherTestFiles(
  repo: Repository,
  tree: string,
  changed: readonly string[],
  classifier: FileClassifier,
): Promise<string[]> {
  const files = await repo.objects.files(tree);
  const tests = [...files.keys()].filter((path) => CODE.test(path) && classifier.kindOf(path) === "test");
  // Go compiles a folder's test files together.
  const goFolders = new Set(changed.filter((path) => path.endsWith(".go")).map(posix.dirname));
  const isChanged = new Set(changed);
  const mayGo = (path: string) =>
    !isChanged.has(path) && !goFolders.has(posix.dirname(path)) && HOLDS_TESTS.some((name) => name.test(path));
  const unneeded = groupBy(tests.filter(mayGo), (path) => posix.parse(path).name);

  // A file stays if one that stays names it, since it may be imported or extended.
  const staying = new Set([...changed, ...tests.filter((path) => !mayGo(path))]);
  const texts = new FileTexts(repo);
  for (const path of staying) {
    if (unneeded.size === 0) break;
    const entry = files.get(path);
    for (const name of namesIn((entry && (await texts.read(entry))) ?? "")) {
      for (const named of unneeded.get(name) ?? []) staying.add(named);
      unneeded.delete(name);
    }
  }
  return [...unneeded.values()].flat();
}

/** Each word that may be a file's name without its ending, as in "./cart.test.js" or "from tests.test_cart import". */
export function namesIn(text: string): Set<string> {
  const words = text.match(/[\w.-]+/g) ?? [];
  return new Set(words.flatMap((word) => [word, word.replace(/\.\w*$/, ""), ...word.split(".")]));
}
