import { inertInLog, withoutDiagnostics } from "../../report/inert.ts";

/** A pipe may lead to a job's log. Anywhere else "a.ts:12" is left as it is, so that it can be searched for. */
export function inertInPipe(text: string): string {
  return process.env.GITHUB_ACTIONS ? withoutDiagnostics(inertInLog(text)) : inertInLog(text);
}
