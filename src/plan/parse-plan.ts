import type { PlannedItem } from "../model/playbook.ts";
import { decodeUtf8 } from "../text/decode.ts";
import { planText } from "./plan-text.ts";
import { readEntries } from "./read-entries.ts";
import { readMarkdown } from "./read-markdown.ts";
import { resolveNeeds } from "./resolve-needs.ts";

const CHECKLIST = "the issue's checklist";

/** A `.json` file is read as prd.json, and any other as Markdown. A plan that cannot be worked through is refused. */
export function parsePlan(path: string, bytes: Buffer): PlannedItem[] {
  return resolveNeeds(path, readEntries(path, bytes));
}

/** Drops every `check:`, since an issue's text never becomes a command. Empty if the text has no boxes. */
export function parseChecklist(issueText: string): PlannedItem[] {
  const text = planText(CHECKLIST, Buffer.from(issueText), decodeUtf8);
  return resolveNeeds(CHECKLIST, readMarkdown(CHECKLIST, text, false));
}
