import * as z from "zod";
import type { ActivityLine } from "../../model/events.ts";

/** Something in a CLI's event that a person would want to see. */
export type Activity =
  | (ActivityLine & { kind: "message" | "error" })
  /** A piece of a message, which may end in the middle of a word. */
  | { kind: "message-piece"; text: string }
  /** The CLI's closing statement, which usually repeats its last message. */
  | { kind: "last-message"; text: string }
  | { kind: "tool"; name: string; input: unknown };

/** The names that the CLIs give to the argument that says most about a tool call, the most telling first. */
const MAIN_ARGUMENTS = "command cmd pattern query url file_path filePath path dir_path description".split(" ");
const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm;

/** What a tool call acts on, such as its command or its file. Empty if its input has no text. */
export function subjectOf(input: unknown): string {
  const values =
    typeof input === "string" ? { input } : (z.record(z.string(), z.unknown()).safeParse(input).data ?? {});
  const isText = (value: unknown): value is string => typeof value === "string" && value !== "";
  // Never JSON.stringify, whose escapes could hide a secret from the mask.
  const subject = [...MAIN_ARGUMENTS.map((name) => values[name]), ...Object.values(values)].find(isText) ?? "";
  if (!subject.startsWith("*** Begin Patch")) return subject;
  return Array.from(subject.matchAll(PATCHED_FILE), ([, path]) => path).join(", ");
}

export function failedCall(status: number | null | undefined): Activity {
  return { kind: "error", text: `a call to the model failed${status ? ` with status ${status}` : ""}` };
}
