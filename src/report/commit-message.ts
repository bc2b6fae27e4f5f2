import type { Task } from "../ledger/format.ts";
import { oneLine } from "../text/format.ts";
import { inertInCommit } from "./inert.ts";

export function commitMessage(task: Task, summary: string, attempt: string): string {
  const [headline = "", ...rest] = (summary.trim() || task.title).replace(/^#+\s+/, "").split("\n");
  const subject = oneLine(headline, 72);
  const body = (subject.endsWith("…") ? [headline, ...rest] : rest).join("\n").trim();
  return `${inertInCommit([subject, body].filter(Boolean).join("\n\n"))}\n\nLoop-Attempt: ${attempt}`;
}
