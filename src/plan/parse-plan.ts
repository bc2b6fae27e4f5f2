import { UsageError } from "../model/errors.ts";
import type { PlannedItem } from "../model/playbook.ts";
import { decodeKeepingLineEnds, decodeUtf8 } from "../text/decode.ts";
import type { Entry } from "./entry.ts";
import { readMarkdown } from "./read-markdown.ts";
import { readPrd } from "./read-prd.ts";
import { resolveNeeds } from "./resolve-needs.ts";

const CHECKLIST = "the issue's checklist";
const MOST_BYTES = 1024 * 1024;

/** Reads a `.json` file as prd.json, and any other as Markdown. Throws a UsageError if the plan is unusable. */
export function parsePlan(path: string, bytes: Buffer): PlannedItem[] {
  return resolveNeeds(path, readEntries(path, bytes));
}

/** Reads an issue's checklist. `check:` lines are dropped, since an issue's text must never run as a command. */
export function parseChecklist(issueText: string): PlannedItem[] {
  const text = planText(CHECKLIST, Buffer.from(issueText), decodeUtf8);
  return resolveNeeds(CHECKLIST, readMarkdown(CHECKLIST, text, false));
}

export function readEntries(path: string, bytes: Buffer): Entry[] {
  const text = planText(path, bytes);
  if (/\.json$/i.test(path)) return readPrd(path, text);
  const entries = readMarkdown(path, text, true);
  if (entries.length === 0) {
    throw new UsageError(`${path}: the plan has no items; write one on each line, as in "- [ ] Parse offsets"`);
  }
  return entries;
}

/** A plan's text, with unusual spaces and line endings replaced one for one, so that positions suit `spliceFile`. */
function planText(path: string, bytes: Buffer, decode = decodeKeepingLineEnds): string {
  if (bytes.length > MOST_BYTES) {
    throw new UsageError(
      `${path}: the plan is larger than 1 MiB; move the background to other files, or split the task`,
    );
  }
  const text = decode(bytes);
  if (text.includes("\0")) throw new UsageError(`${path}: this is not a text file; save it as UTF-8`);
  return text.replace(/\r(?!\n)/g, "\n").replace(/[\u00a0\u2028\u2029]/g, " ");
}
