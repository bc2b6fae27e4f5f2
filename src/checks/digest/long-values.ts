import { clip, LINE_BYTES, type Line } from "./failure.ts";

// Many runners print each of two large values on one line. Its start would show only what they have in common.

const START = 60;
const WORD = /[^\s,]{1,40}/g;

/** Each word of a line, with the two before it. The key is the word and its neighbour, since a bare "3" may occur anywhere. */
function wordsOf(text: string) {
  const words = [...text.matchAll(WORD)];
  return words.map(({ 0: word, index }, n) => ({
    key: `${words[n - 1]?.[0]} ${word}`,
    from: words[n - 2]?.index ?? 0,
    to: index + word.length,
  }));
}

/** Cuts a failure's long lines down to their starts and the words that occur only once, which is where values differ. */
export function withDifferencesOnly(lines: readonly Line[]): Line[] {
  const isLong = (text: string) => Buffer.byteLength(text) > LINE_BYTES;
  const counts = new Map<string, number>();
  for (const { text } of lines)
    if (isLong(text)) for (const { key } of wordsOf(text)) counts.set(key, (counts.get(key) ?? 0) + 1);

  function shortened(text: string): string {
    const differences = wordsOf(text).filter(({ key, to }) => counts.get(key) === 1 && to > START);
    if (differences.length === 0) return text;
    let [kept, end] = [text.slice(0, START), START];
    for (const { from, to } of differences) {
      kept += from > end ? ` … ${text.slice(from, to)}` : text.slice(end, to);
      end = to;
    }
    return end < text.length ? `${kept} …` : kept;
  }

  return lines.map(({ at, text }) => ({ at, text: isLong(text) ? clip(shortened(text), LINE_BYTES) : text }));
}
