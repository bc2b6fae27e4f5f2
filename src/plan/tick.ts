import { planText } from "./plan-text.ts";
import { readEntries } from "./read-entries.ts";

/** The same file with every item ticked, and all else kept, its encoding and line ends included. */
export function tickAll(path: string, bytes: Buffer): Buffer {
  const { text, spliced } = planText(path, bytes);
  return spliced(readEntries(path, text).flatMap(({ ticks }) => ticks));
}
