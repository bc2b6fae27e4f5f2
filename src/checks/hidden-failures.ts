import type { Check } from "../model/loop.ts";
import type { FailingTotals, IgnoredTotals, RunResults } from "../model/test-results.ts";
import type { Verdict } from "../model/verdict.ts";

// Code under test can reset the exit code after the runner has printed its failures. But some commands exit 0 despite a
// failure by design, as "npm test || true" does. The baseline tells the two apart.

/** Which failing totals may have made no difference to a baseline's exit code. */
export function ignoredTotals(exitedWith0: boolean, { failingTotals, survivesFailure }: RunResults): IgnoredTotals {
  const { final, earlier } = failingTotals;
  // A red run of "a && (b || true)" cannot show what a green one would ignore, so the command has to.
  if (exitedWith0 ? final : survivesFailure) return "all";
  // If the last suite failed too, that explains the exit code, and the earlier failure may be one that never counts.
  return earlier && (exitedWith0 || final) ? "earlier" : "none";
}

/** Whether a run that exited 0 has failed all the same. With no baseline to compare it with, it has not. */
export function hidesFailure({ final, earlier }: FailingTotals, ignored: IgnoredTotals = "all"): boolean {
  return (final && ignored !== "all") || (earlier && ignored === "none");
}

/** What the first baseline of each check's command ignored, by the check's name. */
type Baselines = Readonly<Record<string, { readonly run: string; readonly ignored: IgnoredTotals }>>;

type Run = { name: string; verdict: Verdict; flaky?: boolean; results?: RunResults };

/** Adds the checks that `known` lacks, or has with another command, from a baseline that has just run. */
export function withBaseline(known: Baselines | undefined, checks: readonly Check[], runs: readonly Run[]): Baselines {
  const unknown = checks.filter((check) => known?.[check.name]?.run !== String(check.run));
  const added = unknown.map(({ name, run: command }) => {
    const { verdict, flaky, results } = runs.find((run) => run.name === name) ?? {};
    // A check that was blocked has shown nothing, so only its command can say that it ignores failures.
    const byCommand = String(command).includes("||") ? "all" : "none";
    // The results of a flaky check may be those of its first try, which failed.
    const ignored = results && verdict !== "error" ? ignoredTotals(verdict === "passed" && !flaky, results) : byCommand;
    return [name, { run: String(command), ignored }] as const;
  });
  return { ...known, ...Object.fromEntries(added) };
}

/** What each of these checks' baselines ignored. A check that has had no baseline with its command is left out. */
export function ignoredByCheck(known: Baselines | undefined, checks: readonly Check[]): Record<string, IgnoredTotals> {
  return Object.fromEntries(
    checks.flatMap(({ name, run }) => (known?.[name]?.run === String(run) ? [[name, known[name].ignored]] : [])),
  );
}
