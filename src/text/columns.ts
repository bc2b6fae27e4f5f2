import stringWidth from "string-width";

// Lays text out in a terminal's columns.

const GAP = "  ";
const characters = new Intl.Segmenter();

/** The columns that the text takes. East Asian scripts and emoji take two for each character. */
export const widthOf = (text: string): number => stringWidth(text);

/** The text within so many columns, with an ellipsis where it was cut. */
export function cutToWidth(text: string, columns: number): string {
  let [width, roomForEllipsisAt] = [0, 0];
  for (const { segment, index } of characters.segment(text)) {
    if (width < columns) roomForEllipsisAt = index;
    width += widthOf(segment);
    if (width > columns) return columns > 0 ? `${text.slice(0, roomForEllipsisAt).trimEnd()}…` : "";
  }
  return text;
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
