import { existsSync, linkSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { plainText, readStart } from "../process/read-output.ts";
import { removeFolder } from "../process/remove-folder.ts";
import { parseJson } from "../text/json.ts";
import { type Prompt, WHOLE_PROMPT } from "./prompt.ts";

/** Where `untilgreen check`, run by an agent, finds the round's checks. */
export const CHECKS_FILE = "checks.json";
const MOST_REPLIES_BYTES = 1 << 20;
const MOST_BYTES = 16 * 1024;

/** Empties LOOP_DIR and fills it again, so that an earlier agent's files are not taken for this one's. */
export async function prepareLoopDir(folder: string, prompt: Prompt, notes: string | undefined, logs: string[]) {
  await removeFolder(folder);
  mkdirSync(join(folder, "logs"), { recursive: true });
  writeFileSync(join(folder, "prompt.md"), prompt.text);
  if (prompt.whole) writeFileSync(join(folder, WHOLE_PROMPT), prompt.whole);
  if (notes) writeFileSync(join(folder, "notes.md"), notes);
  // Linked, since a log can be very large.
  for (const log of logs) if (existsSync(log)) linkSync(log, join(folder, "logs", basename(log)));
}

export function readLoopDir(folder: string) {
  const problems: string[] = [];
  const read = (name: string, most: number) => {
    const path = join(folder, name);
    const content = readStart(path, most);
    const size = sizeOf(path);
    if (size === undefined) return undefined;
    if (content === undefined) problems.push(`${name} in LOOP_DIR was ignored: it is not a plain, readable file`);
    else if (size > most) problems.push(`${name} in LOOP_DIR was cut to its first ${most / 1024} KiB`);
    return content;
  };
  const text = (name: string) => plainText(read(name, MOST_BYTES) ?? "").trim() || undefined;
  return {
    notes: text("notes.md"),
    question: text("blocked.md"),
    summary: text("summary.md"),
    testChanges: text("test-changes.md"),
    unrelated: text("unrelated.md"),
    nothingToDo: text("nothing-to-do.md"),
    replies: repliesIn(read("replies.json", MOST_REPLIES_BYTES)),
    /** What was ignored or cut, in words for a notice. */
    problems,
  };
}

/** Undefined if nothing is there, also when the agent has put a file in the folder's place. */
function sizeOf(path: string): number | undefined {
  try {
    return lstatSync(path).size;
  } catch {
    return undefined;
  }
}

/** By thread id. If the file cannot be read, the threads stay unanswered, and our reply says so. */
function repliesIn(json: string | undefined): Map<string, string> {
  const entries = Object.entries(parseJson(json) ?? {});
  return new Map(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === "string" && !!entry[1].trim()),
  );
}
