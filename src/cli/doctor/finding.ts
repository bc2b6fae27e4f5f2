import { messageOf } from "../../model/errors.ts";
import { oneLine } from "../../text/format.ts";

/** A "problem" stops a round, and a "warning" may. "unchecked" means that doctor could not test it. */
export type Finding =
  | { status: "ok" | "unchecked"; text: string; fix?: undefined }
  | { status: "problem" | "warning"; text: string; fix: string };

export const ok = (text: string): Finding => ({ status: "ok", text });
export const unchecked = (text: string): Finding => ({ status: "unchecked", text });
export const problem = (text: string, fix: string): Finding => ({ status: "problem", text, fix });
export const warning = (text: string, fix: string): Finding => ({ status: "warning", text, fix });

/** Turns an error into a problem. Our messages have the form "cause; fix", and `otherFix` serves for any other. */
export function problemFrom(error: unknown, otherFix: string): Finding {
  const [cause = "", ...fix] = oneLine(messageOf(error), 2000).split("; ");
  return problem(cause, fix.join("; ") || otherFix);
}

/** Drops repeated findings, which arise because loops share agents and checks. */
export function distinct(findings: Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [finding.text, finding])).values()];
}
