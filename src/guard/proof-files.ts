import type { Change } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { isManifest } from "./file-kinds/reference-version.ts";
import { oldTestFiles } from "./reference-files.ts";

const reversed = ({ path, before, after }: Change): Change => ({ path, before: after, after: before });

/**
 * The files to put in place of the head's, so that the new tests run on the old code. Renames are undone in the tests, or
 * a test would fail for the name alone. Undefined if there is no new test, or no change to the code.
 */
export async function proofFiles(
  repo: Repository,
  tree: string,
  changes: readonly Change[],
  kindOf: FileClassifier["kindOf"],
): Promise<Map<string, TreeEntry | null> | undefined> {
  const files = await newTestsOnOldCode(repo, tree, changes, kindOf);
  const isOldCode = changes.some(({ path, after }) => isCode(path, kindOf) && files?.get(path)?.id !== after?.id);
  return isOldCode ? files : undefined;
}

export function isCode(path: string, kindOf: FileClassifier["kindOf"]): boolean {
  return !kindOf(path) && !isManifest(path);
}

/** As `proofFiles`, also if the only change to the code's files is to their inline tests. */
export async function newTestsOnOldCode(
  repo: Repository,
  tree: string,
  changes: readonly Change[],
  kindOf: FileClassifier["kindOf"],
): Promise<Map<string, TreeEntry | null> | undefined> {
  const code = changes.filter(({ path }) => isCode(path, kindOf));
  const tests = changes.filter(({ path }) => kindOf(path) === "test");
  if (code.length === 0) return undefined;
  // These are the reference's files for the change that would undo this one.
  const { files: newTests } = await oldTestFiles(repo, tree, code.map(reversed), tests.map(reversed));
  if (![...newTests.values()].some(Boolean)) return undefined;
  return new Map([...[...code, ...tests].map(({ path, before }) => [path, before] as const), ...newTests]);
}
