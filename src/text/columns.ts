// Lays text out in a terminal's columns.

/** The characters that take two columns: East Asian scripts, full-width forms and emoji. */
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3fffd}]|\p{Emoji_Presentation}|\ufe0f/u;
const GAP = "  ";

const segmenter = new Intl.Segmenter();
const isAscii = (text: string) => /^[ -~]*$/.test(text);
const charactersOf = (text: string) =>
  isAscii(text) ? [...text] : Array.from(segmenter.segment(text), ({ segment }) => segment);
const widthOfCharacter = (character: string) => (WIDE.test(character) ? 2 : 1);

export function widthOf(text: string): number {
  return isAscii(text) ? text.length : charactersOf(text).reduce((sum, one) => sum + widthOfCharacter(one), 0);
}

/** The text within so many columns, with an ellipsis where it was cut. */
export function cutToWidth(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let [kept, room] = ["", width - 1];
  for (const character of charactersOf(text)) {
    room -= widthOfCharacter(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** Returns a function that pads a row's cells to the widest in `rows`. The columns from `firstRight` on are right-aligned. */
export function aligner(rows: readonly string[][], firstRight: number): (row: readonly string[]) => string {
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  const pad = (cell: string, at: number) => {
    const spaces = " ".repeat((widths[at] ?? 0) - widthOf(cell));
    return at < firstRight ? cell + spaces : spaces + cell;
  };
  return (row) => row.map(pad).join(GAP);
}
