import { restoreInlineTests } from "./inline-tests/restore.ts";
import { followInTestFiles } from "./renames/edited-test-files.ts";
import { findMoves } from "./renames/find-moves.ts";
import type { TextChange } from "./renames/moved-files.ts";
import { Renames } from "./renames/renames.ts";

/**
 * Fits the tests from before a change to the code from after it: inline tests are spliced in, and every test follows the
 * source's renames and moves. The result has the text of each file that this takes, or null if the file must be absent.
 * A source file that it does not list is used as it is after the change, and a test file as it was before.
 */
export async function oldTestsForNewCode(
  source: readonly TextChange[],
  tests: readonly TextChange[],
): Promise<Map<string, string | null>> {
  let renames: Promise<Renames> | undefined;
  const findRenames = () => {
    renames ??= findMoves(source).then((moves) => new Renames(moves));
    return renames;
  };
  const inline = await restoreInlineTests(source, findRenames);
  if (tests.every(({ before }) => before === undefined)) return inline;
  return new Map([...inline, ...(await followInTestFiles(tests, (await findRenames()).source))]);
}
