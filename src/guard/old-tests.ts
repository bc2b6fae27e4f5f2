import { restoreInlineTests } from "./inline-tests/restore.ts";
import { markAmbiguous, type SearchUnchanged } from "./renames/ambiguous-renames.ts";
import { followInTestFiles } from "./renames/edited-test-files.ts";
import { findMoves } from "./renames/find-moves.ts";
import type { TextChange } from "./renames/moved-files.ts";
import { Renames } from "./renames/renames.ts";

/**
 * Fits the tests from before a change to the code from after it: inline tests are spliced in, and every test follows the
 * source's renames and moves. `files` has the text of each file that must change for this, or null if the file must be absent.
 * A source file that it does not list is used as it is after the change, and a test file as it was before.
 * `unparsed` are the source files whose old inline tests cannot be found, because they cannot be parsed.
 */
export async function oldTestsForNewCode(
  source: readonly TextChange[],
  tests: readonly TextChange[],
  searchUnchanged: SearchUnchanged = async function* () {},
): Promise<{ files: Map<string, string | null>; unparsed: string[] }> {
  let renames: Promise<Renames> | undefined;
  const findRenames = () => {
    renames ??= findMoves(source)
      .then((moves) => markAmbiguous(moves, source, searchUnchanged))
      .then((moves) => new Renames(moves));
    return renames;
  };
  const inline = await restoreInlineTests(source, findRenames);
  if (tests.every(({ before }) => before === undefined)) return inline;
  const followed = await followInTestFiles(tests, (await findRenames()).source);
  return { ...inline, files: new Map([...inline.files, ...followed]) };
}
