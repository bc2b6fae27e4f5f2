import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";

/** Node measures the width of text in only one public place: the cursor's position after a prompt. */
const ruler = createInterface({ input: new PassThrough() });
const graphemes = new Intl.Segmenter();

function widthOf(grapheme: string): number {
  ruler.setPrompt(grapheme);
  const { cols } = ruler.getCursorPos();
  // This selector asks for the emoji form of a narrow character, which most terminals draw wide.
  return grapheme.includes("\ufe0f") ? Math.max(cols, 2) : cols;
}

/** Cuts a line of plain text to `columns`, between characters, with an ellipsis where something was cut. */
export function fitWidth(text: string, columns: number): string {
  let [width, roomForEllipsisAt] = [0, 0];
  for (const { segment, index } of graphemes.segment(text)) {
    if (width < columns) roomForEllipsisAt = index;
    width += widthOf(segment);
    if (width > columns) return columns > 0 ? `${text.slice(0, roomForEllipsisAt)}…` : "";
  }
  return text;
}
