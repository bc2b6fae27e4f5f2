import type { CheckResult } from "../ledger/format.ts";
import { type Check, RUNNER_CHECKS } from "../model/loop.ts";
import { logOf } from "./run-check.ts";

/** Each check's verdict, and for one that failed, what it blocks, an excerpt, and where its whole log is. */
export function verdictReport(results: readonly CheckResult[], logDir?: string): string {
  return results
    .map((result) => {
      const { name, verdict, required, replayed, excerpt } = result;
      const remarks = [
        verdict === "blocked" ? chainOf(result, results) : result.note,
        !required && "optional",
        replayed && (excerpt ? "replayed; see --no-memo" : "replayed"),
      ];
      const detail = remarks.filter(Boolean).join(", ");
      const headline = `${name}: ${verdict}${detail && ` (${detail})`}`;
      // The runner's own verdicts, such as the review's, have no log.
      const log = logDir && !RUNNER_CHECKS.includes(name) ? `\nlog: ${logOf(logDir, name)}` : "";
      return excerpt ? `${headline}\n${excerpt.trimEnd()}${log}` : headline;
    })
    .join("\n");
}

/** "by test, by types": from a blocked check back to the one that failed. */
function chainOf(result: CheckResult, results: readonly CheckResult[]): string {
  const blocker = results.find(({ name }) => result.note === `by ${name}`);
  return [result.note, blocker?.verdict === "blocked" && chainOf(blocker, results)].filter(Boolean).join(", ");
}

/** Removes the output of held-out checks, of which an agent may learn only the verdict. */
export function withoutHeldOutOutput(results: readonly CheckResult[], checks: readonly Check[]): CheckResult[] {
  const isHeldOut = (name: string) => checks.some((check) => check.name === name && check.heldOut);
  return results.map((result) =>
    isHeldOut(result.name) && result.excerpt ? { ...result, excerpt: undefined, note: "held out" } : result,
  );
}
