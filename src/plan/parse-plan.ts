import type { PlannedItem } from "../model/playbook.ts";
import { decodeUtf8 } from "../text/decode.ts";
import { planText } from "./plan-text.ts";
import { readEntries } from "./read-entries.ts";
import { readMarkdown } from "./read-markdown.ts";
import { resolveNeeds } from "./resolve-needs.ts";

const CHECKLIST = "the issue's checklist";

/** Reads a `.json` file as prd.json, and any other as Markdown. Throws a UsageError if the plan is unusable. */
export function parsePlan(path: string, bytes: Buffer): PlannedItem[] {
  return resolveNeeds(path, readEntries(path, bytes));
}

/** Reads an issue's checklist. `check:` lines are dropped, since an issue's text must never run as a command. */
export function parseChecklist(issueText: string): PlannedItem[] {
  const text = planText(CHECKLIST, Buffer.from(issueText), decodeUtf8);
  return resolveNeeds(CHECKLIST, readMarkdown(CHECKLIST, text, false));
}
