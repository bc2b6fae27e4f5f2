import { posix } from "node:path";
import { likeness, pairUp, wordsIn } from "./pair-up.ts";

/** Two versions of a file. A text is absent where the file is. */
export interface TextChange {
  path: string;
  before?: string;
  after?: string;
}

/** The new path of each removed file that was added elsewhere with much the same content. */
export function movedFiles(changes: readonly TextChange[]): Map<string, string> {
  const [gone, added] = [
    changes.filter(({ before, after }) => before !== undefined && after === undefined),
    changes.filter(({ before, after }) => before === undefined && after !== undefined),
  ];
  if (gone.length === 0 || added.length === 0) return new Map();
  const describe = ({ path, before, after }: TextChange) => ({
    path,
    name: posix.basename(path),
    words: wordsIn(before ?? after ?? ""),
    pathWords: wordsIn(path),
  });
  const pairs = pairUp(
    gone.map(describe),
    added.map(describe),
    (one, other) => {
      const content = likeness(one.words, other.words);
      // The path decides between files that are alike, such as empty ones.
      return content < 0.5 ? 0 : content + likeness(one.pathWords, other.pathWords) / 10;
    },
    ({ path }) => posix.dirname(path),
  );
  return new Map(pairs.map(([one, other]) => [one.path, other.path]));
}
