import type { ActivityLine } from "../model/events.ts";
import { plainText } from "../process/read-output.ts";
import { shorten } from "../text/format.ts";

/** Each line starts with a mark, so that an agent cannot print one that looks like ours. */
export const ACTIVITY_MARKS: Record<ActivityLine["kind"], string> = {
  message: "│",
  output: "│",
  tool: "→",
  error: "!",
};

const TOOL_CALL_BYTES = 500;
/** Characters that reorder the text around them, or take no room. The joiners stay, since emoji and scripts need them. */
const INVISIBLE = /[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;

/** One line with its mark, without control characters, masked, and only then cut to `bytes`. */
export function activityText({ kind, text }: ActivityLine, bytes: number, mask = (plain: string) => plain): string {
  // A terminal would show only what follows a carriage return. That suits a progress bar, but would hide a command.
  const plain = plainText(kind === "output" ? text : text.replace(/\r\n?/g, "\n")).replace(INVISIBLE, "");
  const line = mask(plain)
    .trimEnd()
    .replace(/[\n\u2028\u2029]\s*/g, " ⏎ ");
  return `${ACTIVITY_MARKS[kind]} ${shorten(line, kind === "tool" ? Math.min(bytes, TOOL_CALL_BYTES) : bytes)}`;
}
