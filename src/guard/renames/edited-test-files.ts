import { posix } from "node:path";
import { languageOf } from "../../syntax/languages/index.ts";
import type { SourceMoves } from "./find-moves.ts";
import { followRenames } from "./follow-renames.ts";
import { movedFiles, type TextChange } from "./moved-files.ts";
import { wordsOfName } from "./pair-up.ts";
import { Renames } from "./renames.ts";

/** What a test runner looks for in a path: the words for a test in its folders and in its name, and its extension. */
function marksOf(path: string): string {
  const { dir, name, ext } = posix.parse(path);
  const marksIn = (part: string) => [...wordsOfName(part)].filter((word) => /^(test|spec)s?$/.test(word));
  return [marksIn(dir), marksIn(name), /^(test|spec)/i.test(name), ext].join(" ");
}

/** A Java file moves with the class that has its name. */
const addressOf = (path: string) => ({ path, names: path.endsWith(".java") ? [posix.parse(path).name] : [] });

/**
 * The test files that moved along with the source: their paths lost and gained only words that the source's did. A test
 * that goes anywhere else, or loses the word that makes it a test, may no longer be run.
 */
function movedAlong(moved: Map<string, string>, { moves }: SourceMoves): Map<string, string> {
  const wordsAt = (side: "from" | "to") =>
    wordsOfName(moves.map((move) => [move[side].path, ...move[side].names].join(" ")).join(" "));
  const [mayGo, mayCome] = [wordsAt("from"), wordsAt("to")];
  const mirrors = ([from, to]: [string, string]) => {
    const [before, after] = [wordsOfName(from), wordsOfName(to)];
    return (
      marksOf(from) === marksOf(to) &&
      [...before].every((word) => after.has(word) || mayGo.has(word)) &&
      [...after].every((word) => before.has(word) || mayCome.has(word))
    );
  };
  return new Map([...moved].filter(mirrors));
}

/**
 * The old test files, brought up to date with the source's renames and moves, by path. Null is a file that has moved
 * away. A file that is not listed is put back as it was.
 */
export async function followInTestFiles(tests: readonly TextChange[], source: SourceMoves) {
  const files = new Map<string, string | null>();
  if (source.moves.length === 0) return files;
  const anywhere = movedFiles(tests);
  const along = movedAlong(anywhere, source);
  // One test file may import another.
  const testMoves = [...along].map(([from, to]) => ({ from: addressOf(from), to: addressOf(to) }));
  const renames = new Renames({ ...source, moves: [...source.moves, ...testMoves] });
  const newTexts = new Map(tests.map(({ path, after }) => [path, after]));
  for (const { path, before } of tests) {
    const [after, home] = [newTexts.get(anywhere.get(path) ?? path), along.get(path) ?? path];
    if (before === undefined || after === undefined) continue;
    const text = languageOf(path)
      ? await followRenames({ path, text: before }, { path: home, text: after }, renames)
      : before;
    if (text === undefined) continue;
    files.set(path, null).set(home, text);
  }
  return files;
}
