import type { CheckResult } from "../ledger/format.ts";
import { loopChecks } from "../ledger/queries.ts";
import { type Loop, RUNNER_CHECKS } from "../model/loop.ts";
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

const NO_OUTPUT = { excerpt: undefined, failingTests: undefined, againstBase: undefined };

/**
 * Removes the output of held-out checks, of which an agent may learn only the verdict. A result that this loop does not
 * know loses its output too, since it may come from a held-out check that has been renamed since.
 */
export function withoutHeldOutOutput(
  results: readonly CheckResult[],
  { checks, validators }: Pick<Loop, "checks" | "validators">,
): CheckResult[] {
  const heldOut = new Set(checks.filter((check) => check.heldOut).map(({ name }) => name));
  const known = new Set([
    ...["setup", "before_checks", ...RUNNER_CHECKS],
    ...checks.map(({ name }) => name),
    ...validators.flatMap(({ tool, checks }) => checks.map(({ name }) => `${tool}.${name}`)),
  ]);
  const notOfItems = new Set(loopChecks(results));
  return results.map((result) => {
    if (!result.excerpt) return result;
    if (heldOut.has(result.name)) return { ...result, ...NO_OUTPUT, note: "held out" };
    return notOfItems.has(result) && !known.has(result.name) ? { ...result, ...NO_OUTPUT } : result;
  });
}
