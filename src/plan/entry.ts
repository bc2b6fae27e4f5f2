import { UsageError } from "../model/errors.ts";
import type { PlannedItem } from "../model/playbook.ts";
import type { Splice } from "../text/decode.ts";

const MOST_ITEMS = 1000;

/** An item as its format has it, before its needs are resolved. */
export interface Entry extends Omit<PlannedItem, "number" | "needs"> {
  line: number;
  /** What its author calls it: a story's id, or the number in front of a box. */
  label?: string;
  /** Each is one reference, or a list of them as typed. */
  needs: { text: string; line: number }[];
  /** What ticks it in the file. */
  ticks: Splice[];
}

export function refusal(path: string, line: number, problem: string): UsageError {
  return new UsageError(`${path}:${line}: ${problem}`);
}

export function addEntry(path: string, entries: Entry[], entry: Entry): void {
  if (entries.push(entry) > MOST_ITEMS) {
    throw refusal(path, entry.line, "the plan has more than 1,000 items; split it over several tasks");
  }
}
