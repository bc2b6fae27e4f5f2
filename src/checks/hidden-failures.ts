import type { FailingTotals, IgnoredTotals } from "../model/test-results.ts";
import type { Verdict } from "../model/verdict.ts";

// Code under test can reset the exit code after the runner has printed its failures. But some commands exit 0 despite a
// failure by design, as "npm test || true" does. The baseline tells the two apart.

/** Which failing totals made no difference to this run's exit code. */
export function ignoredTotals(verdict: Verdict, { final, earlier }: FailingTotals): IgnoredTotals {
  if (verdict === "passed" && final) return "all";
  // If the last suite failed too, that explains the exit code, and the earlier failure may be one that never counts.
  return earlier && (verdict === "passed" || final) ? "earlier" : "none";
}

/** Whether a run that exited 0 has failed all the same. With no baseline to compare it with, it has not. */
export function hidesFailure({ final, earlier }: FailingTotals, ignored: IgnoredTotals = "all"): boolean {
  return (final && ignored !== "all") || (earlier && ignored === "none");
}
