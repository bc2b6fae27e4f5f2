import { messageOf } from "../../model/errors.ts";
import { oneLine } from "../../text/format.ts";

/** A problem stops a round, and a warning may. What is unchecked could not be looked at. */
export type Finding =
  | { status: "ok" | "unchecked"; text: string; fix?: undefined }
  | { status: "problem" | "warning"; text: string; fix: string };

export const ok = (text: string): Finding => ({ status: "ok", text });
export const unchecked = (text: string): Finding => ({ status: "unchecked", text });
export const problem = (text: string, fix: string): Finding => ({ status: "problem", text, fix });
export const warning = (text: string, fix: string): Finding => ({ status: "warning", text, fix });

/** Our errors read "cause; fix". */
export function problemFrom(error: unknown, otherFix: string): Finding {
  const [cause = "", ...fix] = oneLine(messageOf(error), 2000).split("; ");
  return problem(cause, fix.join("; ") || otherFix);
}

/** Loops share their agents and checks, and so their findings. */
export function distinct(findings: Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [finding.text, finding])).values()];
}
