import { UsageError } from "../model/errors.ts";
import type { Entry } from "./entry.ts";
import { planText } from "./plan-text.ts";
import { readMarkdown } from "./read-markdown.ts";
import { readPrd } from "./read-prd.ts";

export function readEntries(path: string, bytes: Buffer): Entry[] {
  const text = planText(path, bytes);
  if (/\.json$/i.test(path)) return readPrd(path, text);
  const entries = readMarkdown(path, text, true);
  if (entries.length === 0) {
    throw new UsageError(`${path}: the plan has no items; write one on each line, as in "- [ ] Parse offsets"`);
  }
  return entries;
}
