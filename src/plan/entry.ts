import { UsageError } from "../model/errors.ts";
import type { PlannedItem } from "../model/playbook.ts";
import type { Splice } from "../text/decode.ts";

const MOST_ITEMS = 1000;

/** An item as it was read from the plan file, before its needs are resolved to item numbers. */
export interface Entry extends Omit<PlannedItem, "number" | "needs"> {
  line: number;
  /** The author's own id for the item: a story's id, or the number in front of a checkbox. */
  label?: string;
  /** The needs as the author typed them. One text may name several items. */
  needs: { text: string; line: number }[];
  /** The needs in another tool's format, which names items by their ids alone. */
  neededIds?: { id: string; line: number }[];
  /** The edits that mark the item as done in the file. */
  ticks: Splice[];
}

/** Something in the file that we do not act on, and that could have changed the order or the verdict. */
export interface Notice {
  line: number;
  text: string;
}

export interface Reading {
  entries: Entry[];
  notices: Notice[];
  /** Whether a cycle among the `neededIds` gets a notice, and no refusal. They are then all ignored. */
  toleratesCycleOfIds?: boolean;
}

export function refusal(path: string, line: number, problem: string): UsageError {
  return new UsageError(`${path}:${line}: ${problem}`);
}

export function addEntry(path: string, entries: Entry[], entry: Entry): void {
  if (entries.push(entry) > MOST_ITEMS) {
    throw refusal(path, entry.line, "the plan has more than 1,000 items; split it over several tasks");
  }
}
