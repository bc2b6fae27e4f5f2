import { chunksOfBlob } from "../git/blobs.ts";
import type { Change } from "../git/history.ts";
import { FILE, type TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { Ledger } from "../ledger/format.ts";
import { languageOf } from "../syntax/languages/index.ts";
import { findInChunks } from "../text/chunks.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { FileTexts } from "./file-texts.ts";
import { splicerOf, testsAlone } from "./inline-tests/restore.ts";
import { testModulesAmong } from "./inline-tests/test-modules.ts";
import { oldTestsForNewCode } from "./old-tests.ts";
import { openEdits, openSourceEdits, originalVersions } from "./reference.ts";
import type { TextChange } from "./renames/moved-files.ts";
import { unchangedSource } from "./renames/unchanged-source.ts";

type Files = Map<string, TreeEntry | null>;

const CANNOT_CONFIRM =
  "untilgreen cannot confirm the tests inside this file, because it is too large or cannot be parsed";

export interface AgentsEdits {
  /** The head's tree. */
  tree: string;
  /** The earlier version of each edited test and setting, by path. Null if the file is new. */
  originals: ReadonlyMap<string, TreeEntry | null>;
  /** The unapproved edits to source files. `before` is the reference version. */
  sourceEdits: readonly Change[];
  kindOf: FileClassifier["kindOf"];
}

/** The agents' unapproved edits that the head holds, and the `originals` that the reference run uses in their place. */
export async function originalsOf(repo: Repository, ledger: Ledger, tree: string, classifier: FileClassifier) {
  const edits = await openEdits(repo, ledger);
  const sourceEdits = await openSourceEdits(repo, ledger);
  const originals = await referenceFiles(repo, {
    tree,
    originals: await originalVersions(repo, edits),
    sourceEdits,
    kindOf: (path) => classifier.kindOf(path),
  });
  return { edits, sourceEdits, originals };
}

/** The files that the reference run uses in place of the head's, by path. Null removes the file. */
export async function referenceFiles(repo: Repository, edits: AgentsEdits): Promise<Files> {
  const { tree, originals, sourceEdits, kindOf } = edits;
  const tests: Change[] = [];
  for (const [path, before] of originals)
    if (kindOf(path) === "test") tests.push({ path, before, after: await repo.objects.entry(tree, path) });
  const settings = [...originals].filter(([path]) => kindOf(path) !== "test");
  const { files, unread } = await oldTestFiles(repo, tree, sourceEdits, tests);
  for (const change of unread) {
    const entry = await standInFor(repo, change);
    if (entry) files.set(change.path, entry);
  }
  return new Map([...settings, ...files]);
}

/**
 * The `files` to put in place of the `after` versions, so that the tests from before run on the code from after. `unread`
 * are the source files that were left as they are, because they cannot be read. `tree` has the files that did not change.
 */
export async function oldTestFiles(
  repo: Repository,
  tree: string,
  code: readonly Change[],
  testFiles: readonly Change[],
) {
  const testModules = await testModulesAmong(repo, tree, code);
  const source = code.filter(({ path }) => !testModules.has(path));
  const tests = [...testFiles, ...code.filter(({ path }) => testModules.has(path))];
  const files: Files = new Map(tests.map(({ path, before }) => [path, before]));
  const unread: Change[] = [];
  const parsed = source.filter(({ path }) => languageOf(path));
  const mayFollow = parsed.length > 0 && tests.some(({ path, before }) => before && languageOf(path));

  const texts = new FileTexts(repo);
  const [sourceTexts, testTexts]: [TextChange[], TextChange[]] = [[], []];
  for (const change of parsed.filter(({ path }) => mayFollow || splicerOf(path))) {
    const read = await texts.readChange(change);
    if (read) sourceTexts.push(read);
    else unread.push(change);
  }
  for (const change of mayFollow ? tests : []) {
    const read = languageOf(change.path) ? await texts.readChange(change) : texts.unread(change);
    if (read) testTexts.push(read);
  }

  const { files: fitted, unparsed } = await oldTestsForNewCode(
    sourceTexts,
    testTexts,
    unchangedSource(repo, tree, code),
  );
  const ids = await texts.write([...fitted.values()].filter((text) => text !== null));
  const changes = new Map([...source, ...tests].map((change) => [change.path, change]));
  for (const [path, text] of fitted) {
    const { before, after } = changes.get(path) ?? {};
    const id = text === null ? undefined : ids.get(text);
    const mode = (files.has(path) ? (before ?? after) : (after ?? before))?.mode ?? FILE;
    if (id === after?.id && (!id || mode === after?.mode)) files.delete(path);
    else files.set(path, id ? { id, mode } : null);
  }
  return { files, unread: [...unread, ...source.filter(({ path }) => unparsed.includes(path))] };
}

/** What the reference run uses for a source file that cannot be read. Undefined if it had no inline tests. */
async function standInFor(repo: Repository, { path, before }: Change): Promise<TreeEntry | undefined> {
  const splicer = splicerOf(path);
  if (!before || !splicer) return undefined;
  const texts = new FileTexts(repo);
  const old = await texts.read(before);
  const tests = old === undefined ? undefined : await testsAlone(path, old);
  if (tests === "") return undefined;
  if (!tests && (await findInChunks(chunksOfBlob(repo, before.id), splicer.clearMarkers)).length === 0)
    return undefined;
  // The old file would pass on its old code, whatever the agent did to its tests. So the run fails, and a person decides.
  const text = tests ?? splicer.failure(CANNOT_CONFIRM);
  const id = (await texts.write([text])).get(text);
  return id ? { id, mode: before.mode } : undefined;
}
