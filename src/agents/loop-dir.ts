import { existsSync, linkSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { plainText, readStart } from "../process/read-output.ts";
import type { Prompt } from "./prompt.ts";

export const WHOLE_PROMPT = "prompt-whole.md";
const MOST_REPLIES_BYTES = 1 << 20;
const MOST_BYTES = 16 * 1024;

/** Lays out LOOP_DIR afresh, so that nothing in it is taken for this attempt's word by mistake. */
export function prepareLoopDir(folder: string, prompt: Prompt, notes: string | undefined, logs: string[]): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "logs"), { recursive: true });
  writeFileSync(join(folder, "prompt.md"), prompt.text);
  if (prompt.whole) writeFileSync(join(folder, WHOLE_PROMPT), prompt.whole);
  if (notes) writeFileSync(join(folder, "notes.md"), notes);
  // Linked, since a log can be very large.
  for (const log of logs) if (existsSync(log)) linkSync(log, join(folder, "logs", basename(log)));
}

export function readLoopDir(folder: string) {
  const text = (name: string) => plainText(readStart(join(folder, name), MOST_BYTES) ?? "").trim() || undefined;
  return {
    notes: text("notes.md"),
    question: text("blocked.md"),
    summary: text("summary.md"),
    testChanges: text("test-changes.md"),
    replies: readReplies(folder),
  };
}

/** By thread id. A file that cannot be read leaves the threads unanswered, which is then said. */
function readReplies(folder: string): Map<string, string> {
  try {
    const entries = Object.entries(JSON.parse(readStart(join(folder, "replies.json"), MOST_REPLIES_BYTES) ?? "{}"));
    return new Map(
      entries.flatMap(([id, text]) => (typeof text === "string" && text.trim() ? [[id, text] as const] : [])),
    );
  } catch {
    return new Map();
  }
}
