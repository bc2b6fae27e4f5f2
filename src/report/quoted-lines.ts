import { plainText } from "../process/read-output.ts";
import { inertInLog } from "./inert.ts";

/** These reorder the text around them, or break a line in some viewers. */
const LAYOUT_MARKS = /[\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Text from an agent or a log, for a terminal. The bar before each line keeps it from passing for a line of ours. */
export function quotedLines(text: string): string[] {
  return inertInLog(plainText(text).replace(LAYOUT_MARKS, ""))
    .trim()
    .split("\n")
    .map((line) => `  │ ${line}`.trimEnd());
}
