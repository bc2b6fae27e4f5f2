import { type FailingTotals, ranIn } from "../../model/test-results.ts";
import type { SuiteRun } from "./suite-run.ts";

// A log may hold more runs than the check has suites. A test may print another run's output, and a command may run a
// suite again after a failure. These rules tell which runs are the check's own.

/** The runs from last to first, by their totals. One that was cut off is taken to end where it began. */
function lastFirst(runs: readonly SuiteRun[]): SuiteRun[] {
  const end = ({ endedAt, firstLine }: SuiteRun) => endedAt ?? firstLine;
  return runs.toSorted((a, b) => end(b) - end(a) || b.firstLine - a.firstLine);
}

/** Lines with a prefix can be inside a run that has the same prefix, or inside one that has none. */
const outerSources = ({ source }: SuiteRun) => [source, ""];

/** Leaves out each run that was printed while another one was under way. The rest come in the order that they ended. */
export function withoutNested(runs: readonly SuiteRun[]): SuiteRun[] {
  const earliestLater = new Map<string, number>();
  const own = lastFirst(runs).filter((run) => {
    const isNested = outerSources(run).some((source) => (earliestLater.get(source) ?? Infinity) < run.firstLine);
    // A run that never ended may have crashed long before the next one began.
    if (run.endedAt && run.recognisedAt)
      earliestLater.set(run.source, Math.min(run.recognisedAt, earliestLater.get(run.source) ?? Infinity));
    return !isNested;
  });
  return own.reverse();
}

function isRepeatOf(earlier: SuiteRun, later: SuiteRun): boolean {
  if (earlier.runner !== later.runner || earlier.failureCount === 0) return false;
  const failedBefore = new Set(earlier.tests.filter(({ failure }) => failure).map(({ name }) => name));
  const failedLater = later.tests.filter(({ failure }) => failure);
  if (failedLater.length > 0) return failedLater.some(({ name }) => failedBefore.has(name));
  return [ranIn(earlier.counts), earlier.counts.failed].includes(ranIn(later.counts));
}

/** Leaves out each run that only repeats the failed run before it, as in "rspec || rspec --only-failures". */
export function withoutRepeats(runs: readonly SuiteRun[]): SuiteRun[] {
  const previous = new Map<string, SuiteRun>();
  return runs.filter((run) => {
    const earlier = previous.get(run.source);
    if (earlier && isRepeatOf(earlier, run)) return false;
    previous.set(run.source, run);
    return true;
  });
}

/**
 * Finds the totals that count a failure. Some runners, such as jest, print nothing when they start. Failing totals that
 * come before theirs may be something that one of their tests printed. So failing totals are ignored unless every later
 * run is known to have started after them.
 */
export function failingTotals(runs: readonly SuiteRun[]): FailingTotals {
  const result = { final: false, earlier: false };
  const earliestLaterStart = new Map<string, number>();
  for (const run of lastFirst(runs)) {
    if (!run.endedAt) continue;
    const laterStart = Math.min(...outerSources(run).map((source) => earliestLaterStart.get(source) ?? Infinity));
    if (run.failureCount > 0 && laterStart > run.endedAt) result[laterStart === Infinity ? "final" : "earlier"] = true;
    earliestLaterStart.set(run.source, Math.min(run.startedAfter, earliestLaterStart.get(run.source) ?? Infinity));
  }
  return result;
}
