import type { ActivityLine, AgentActivity } from "../model/events.ts";
import { count, size } from "../text/format.ts";
import { activityText } from "./activity-text.ts";

export const RECORDED_LINE_BYTES = 2000;
/** The most that is kept of the start of an agent's activity, and again of its end. */
const END_LINES = 1000;
const END_BYTES = 64 * 1024;

/** Where the ledger keeps the activity of an attempt's agents. No check's log has this name, as those end in ".log". */
export const transcriptPath = (attemptId: string) => `attempts/${attemptId}/agent.txt`;

/** Names what is missing, such as "120 lines and 3 MiB of output". Empty if nothing is. */
export function amountLeftOut(lines: number, bytes: number): string {
  return [lines > 0 && count(lines, "line"), bytes > 0 && `${size(bytes)} of output`].filter(Boolean).join(" and ");
}

/** Keeps both ends of one agent's activity, for the transcript that is stored with the attempt. */
export class ActivityRecord {
  readonly #start: string[] = [];
  #startBytes = 0;
  #end: string[] = [];
  #linesLeftOut = 0;
  #skippedBytes = 0;

  add({ lines, skippedBytes }: Pick<AgentActivity, "lines" | "skippedBytes">): void {
    this.#skippedBytes += skippedBytes;
    let taken = 0;
    for (const line of lines) {
      if (this.#skippedBytes > 0 || this.#start.length === END_LINES || this.#startBytes >= END_BYTES) break;
      const text = textOf(line);
      this.#start.push(text);
      this.#startBytes += Buffer.byteLength(text);
      taken++;
    }
    const later = lines.slice(taken);
    const end = lastThatFit([...(skippedBytes > 0 ? [] : this.#end), ...later.slice(-END_LINES).map(textOf)]);
    this.#linesLeftOut += this.#end.length + later.length - end.length;
    this.#end = end;
  }

  text(): string {
    const leftOut = amountLeftOut(this.#linesLeftOut, this.#skippedBytes);
    const lines = [...this.#start, ...(leftOut ? [`[… ${leftOut} left out …]`] : []), ...this.#end];
    return lines.map((line) => `${line}\n`).join("");
  }
}

/** The store masks the text later. It also masks the start of a secret that stands before a cut line's ellipsis. */
const textOf = (line: ActivityLine) => activityText(line, RECORDED_LINE_BYTES);

function lastThatFit(lines: string[]): string[] {
  let bytes = 0;
  const lastTooMany = lines.findLastIndex((line) => {
    bytes += Buffer.byteLength(line);
    return bytes > END_BYTES;
  });
  return lines.slice(lastTooMany + 1).slice(-END_LINES);
}
