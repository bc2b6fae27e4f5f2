import { posix } from "node:path";
import { sizeOfBlob } from "../git/blobs.ts";
import type { Change } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { Examination, Unexamined } from "../model/shortcut.ts";
import { languageOf } from "../syntax/languages/index.ts";
import { MOST_SOURCE_BYTES, TOO_LARGE } from "../syntax/parse.ts";
import { decodeText } from "../text/decode.ts";
import { findShortcuts, type Text } from "./find-shortcuts.ts";
import type { TestText } from "./signals/hard-coded-answers.ts";
import { isCode, isOwnSource, isProse } from "./source-paths.ts";

const MOST_FILES = 5000;
const MOST_TEST_FILES = 20_000;

export interface SourceChange {
  /** The head's tree. */
  tree: string;
  /** The agents' unapproved edits to source files in the languages that we parse. `before` is the reference version. */
  edits: readonly Change[];
  /** The task's whole change, in files of any kind. */
  changes: readonly Change[];
  /** What the file is to the checks, if it is more than ordinary code. */
  kindOf(path: string): string | undefined;
  /** Whether a check that failed when the task began passes now. */
  turnedGreen: boolean;
}

/** Searches what agents added to the source for shortcuts. */
export async function examine(repo: Repository, change: SourceChange): Promise<Examination> {
  const edits = change.edits.filter(({ path }) => isOwnSource(path));
  const examined = new Set(edits.map(({ path }) => path));
  const { shortcuts, unexamined } = await findShortcuts({
    files: edits.slice(0, MOST_FILES).map(({ path, before, after }) => ({
      path,
      before: () => readSource(repo, before),
      after: () => readSource(repo, after),
    })),
    tests: () => testsOf(repo, change),
    turnedGreen: change.turnedGreen,
    hasOtherChanges: change.changes.some(({ path }) => !examined.has(path) && !isProse(path)),
  });
  const tooMany = edits.slice(MOST_FILES).map(({ path }) => ({ path, cause: "over 5,000 source files changed" }));
  return { shortcuts, unexamined: [...unexamined, ...inOtherLanguages(change), ...tooMany] };
}

function inOtherLanguages({ changes, kindOf }: SourceChange): Unexamined[] {
  return changes
    .filter(({ path, after }) => after && isCode(path, after.mode) && !languageOf(path))
    .filter(({ path }) => isOwnSource(path) && !kindOf(path))
    .map(({ path }) => ({ path, cause: `${posix.extname(path) || "such"} files are not parsed` }));
}

export async function readSource(repo: Repository, entry: TreeEntry | null | undefined): Promise<Text> {
  // Links and submodules have other modes.
  if (!entry?.mode.startsWith("100")) return undefined;
  if (((await sizeOfBlob(repo, entry.id)) ?? 0) > MOST_SOURCE_BYTES) return { cause: TOO_LARGE };
  const blob = await repo.objects.read(entry.id);
  return blob && decodeText(blob.data);
}

/** Held-out tests are of another kind, so no hold can tell the agent what they check. */
async function* testsOf(repo: Repository, { tree, changes, kindOf }: SourceChange): AsyncGenerator<TestText> {
  const changed = new Map(changes.map((change) => [change.path, change]));
  const files = [...(await repo.objects.files(tree))];
  const testFiles = files.filter(([path]) => kindOf(path) === "test");
  const sources = files.filter(([path]) => languageOf(path)?.inlineTests && !kindOf(path) && isOwnSource(path));
  for (const [path, entry] of [...testFiles, ...sources].slice(0, MOST_TEST_FILES)) {
    const change = changed.get(path);
    for (const version of change ? [change.before, entry] : [entry]) {
      const text = await readSource(repo, version);
      const isSource = kindOf(path) !== "test";
      if (typeof text === "string" && !text.includes("\0") && (!isSource || />>>|```|\btest\b/.test(text)))
        yield { path, text, isSource, isNew: !!change && version === entry };
    }
  }
}
