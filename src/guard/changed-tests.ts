import { changesBetween } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { ChangedTestFile } from "../model/changed-tests.ts";
import { isAssertion } from "../syntax/assertions/assertion.ts";
import { type TestFiles, testsWrittenIn } from "../syntax/assertions/tests.ts";
import { languageOf } from "../syntax/languages/index.ts";
import { parse } from "../syntax/parse.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { FileTexts } from "./file-texts.ts";
import { splicerOf } from "./inline-tests/restore.ts";

/** Further files count as if they could not be parsed. */
const MOST_PARSED = 500;

const NO_FILES: TestFiles = async function* () {};

/** The test files that differ between two trees, and the source files whose inline tests do. */
export async function changedTestFiles(
  repo: Repository,
  from: string,
  tree: string,
  classifier: FileClassifier,
): Promise<ChangedTestFile[]> {
  const texts = new FileTexts(repo);
  const found: ChangedTestFile[] = [];
  let parsed = 0;

  async function parseTests(path: string, entry: TreeEntry | null, markers?: readonly string[]) {
    const text = entry && languageOf(path) ? await texts.read(entry) : undefined;
    if (!text || (markers && !markers.some((marker) => text.includes(marker)))) return undefined;
    const file = await parse(path, text);
    return "cause" in file ? undefined : file;
  }

  for (const { path, before, after } of await changesBetween(repo, from, tree)) {
    const kind = classifier.kindOf(path);
    const markers = kind ? undefined : splicerOf(path)?.markers;
    if (!after || (kind !== "test" && !markers)) continue;
    const file = parsed < MOST_PARSED ? await parseTests(path, after, markers) : undefined;
    if (!file) {
      if (kind) found.push({ path, hasAssertion: false, hasSyntaxError: false });
      continue;
    }
    parsed++;
    const changed = await compared(
      file,
      await parseTests(path, before, markers),
      !kind,
      testTexts(repo, tree, classifier),
    );
    if (kind || changed.tests?.some(({ isChanged }) => isChanged)) found.push(changed);
  }
  return found;
}

async function compared(
  file: SourceFile,
  earlier: SourceFile | undefined,
  isSource: boolean,
  others: TestFiles,
): Promise<ChangedTestFile> {
  const keysOf = async (version: SourceFile, helpers: TestFiles) =>
    (await testsWrittenIn(version, isSource, helpers)).map(({ name, asserts, start, end }) => {
      // A test that was only reformatted has not changed.
      return { name, asserts, key: `${name}\n${version.text.slice(start, end).replace(/\s+/g, "")}` };
    });
  const old = new Set(earlier && (await keysOf(earlier, NO_FILES)).map(({ key }) => key));
  return {
    path: file.path,
    tests: (await keysOf(file, others)).map(({ name, asserts, key }) => ({ name, asserts, isChanged: !old.has(key) })),
    hasAssertion: !isSource && file.root.walk().some((node) => isAssertion(file, node)),
    hasSyntaxError: file.errorLine !== undefined && earlier?.errorLine === undefined,
  };
}

/** The test files in the languages that we parse. */
export function testTexts(repo: Repository, tree: string, classifier: FileClassifier): TestFiles {
  return async function* () {
    const texts = new FileTexts(repo);
    for (const [path, entry] of await repo.objects.files(tree)) {
      const text = languageOf(path) && classifier.kindOf(path) === "test" && (await texts.read(entry));
      if (text) yield { path, text };
    }
  };
}
