import { chunksOfBlob } from "../git/blobs.ts";
import type { Change } from "../git/history.ts";
import { FILE, type TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { languageOf } from "../syntax/languages/index.ts";
import { findInChunks } from "../text/chunks.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { FileTexts } from "./file-texts.ts";
import { splicerOf, testsAlone } from "./inline-tests/restore.ts";
import { oldTestsForNewCode } from "./old-tests.ts";
import type { TextChange } from "./renames/moved-files.ts";

type Files = Map<string, TreeEntry | null>;

export interface AgentsEdits {
  /** The head's tree. */
  tree: string;
  /** The earlier version of each edited test and setting, by path. Null if the file is new. */
  originals: ReadonlyMap<string, TreeEntry | null>;
  /** The unapproved edits to source files. `before` is the reference version. */
  sourceEdits: readonly Change[];
  kindOf: FileClassifier["kindOf"];
}

/** The files that the reference run uses in place of the head's, by path. Null removes the file. */
export async function referenceFiles(repo: Repository, edits: AgentsEdits): Promise<Files> {
  const { tree, originals, sourceEdits, kindOf } = edits;
  const tests: Change[] = [];
  for (const [path, before] of originals)
    if (kindOf(path) === "test") tests.push({ path, before, after: await repo.objects.entry(tree, path) });
  const settings = [...originals].filter(([path]) => kindOf(path) !== "test");
  const { files, unread } = await oldTestFiles(repo, sourceEdits, tests);
  for (const change of unread) {
    const entry = await standInFor(repo, change);
    if (entry) files.set(change.path, entry);
  }
  return new Map([...settings, ...files]);
}

/**
 * The `files` to put in place of the `after` versions, so that the tests from before run on the code from after. `unread`
 * are the source files that were left as they are, because they cannot be read.
 */
export async function oldTestFiles(repo: Repository, source: readonly Change[], tests: readonly Change[]) {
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

  const fitted = await oldTestsForNewCode(sourceTexts, testTexts);
  const ids = await texts.write([...fitted.values()].filter((text) => text !== null));
  const changes = new Map([...source, ...tests].map((change) => [change.path, change]));
  for (const [path, text] of fitted) {
    const { before, after } = changes.get(path) ?? {};
    const id = text === null ? undefined : ids.get(text);
    const mode = (files.has(path) ? (before ?? after) : (after ?? before))?.mode ?? FILE;
    if (id === after?.id && (!id || mode === after?.mode)) files.delete(path);
    else files.set(path, id ? { id, mode } : null);
  }
  return { files, unread };
}

/** What the reference run uses for a source file that cannot be read. Undefined if it had no inline tests. */
async function standInFor(repo: Repository, { path, before }: Change): Promise<TreeEntry | undefined> {
  const markers = splicerOf(path)?.markers;
  if (!before || !markers) return undefined;
  const texts = new FileTexts(repo);
  const old = await texts.read(before);
  if (old === undefined)
    return (await findInChunks(chunksOfBlob(repo, before.id), markers)).length > 0 ? before : undefined;
  const text = await testsAlone(path, old);
  const id = text && (await texts.write([text])).get(text);
  return id ? { id, mode: before.mode } : undefined;
}
