import { statSync } from "node:fs";
import type { Digest } from "../../model/digest.ts";
import { describeFailure } from "./describe-failure.ts";
import { Allowance } from "./failure.ts";
import { failingTotals, withoutNested, withoutRepeats } from "./own-runs.ts";
import { type Folders, PlaceFinder, pathRelativizer } from "./places.ts";
import { besideBuildTool, combine, type ReportFiles, readReports } from "./read-reports.ts";
import { scanLog } from "./scan-log.ts";
import { Signature } from "./signature.ts";
import { MOST_RUNS } from "./stream.ts";
import { suiteResultOf } from "./suite-results.ts";

const MOST_NAMES = 250_000;
/** In a larger log the tests that passed are only counted, so that reading it takes little memory. */
const MOST_NAMED_LOG_BYTES = 64 * 2 ** 20;

export interface DigestOptions extends Folders {
  /** Whether the command's exit says that it failed. */
  failed: boolean;
  /** The JUnit reports that this run wrote. */
  reports?: ReportFiles;
  /** Whether the command goes on after a failure, as in "a || b". Then only its final totals say whether it failed. */
  survivesFailure?: boolean;
  /** The runners that the command may start. The totals of any other are something that its tests printed. */
  runners?: readonly string[];
  /** The excerpt's size where the format is unknown. */
  plainBytes?: number;
}

/** Reads what a check printed and wrote: its tests, and for a failure, an excerpt and a hash. Memory use is bounded. */
export function digestLog(logPath: string, options: DigestOptions): Digest {
  const relativize = pathRelativizer(options.root);
  const signature = new Signature(relativize);
  const isSmall = (statSync(logPath, { throwIfNoEntry: false })?.size ?? 0) <= MOST_NAMED_LOG_BYTES;
  const log = scanLog(logPath, new Allowance(isSmall ? MOST_NAMES : 0), options.failed ? signature : undefined);
  const reports = readReports(options.reports, new Allowance(MOST_NAMES));

  const own = log.found.isOverflowing ? [] : withoutNested(log.found.runs);
  const printed = besideBuildTool(own, options.reports, reports);
  const runs = combine(
    options.survivesFailure ? withoutRepeats(printed) : printed,
    reports.runs,
    options.reports?.areOfBuildTool,
  );
  const { final, earlier } = failingTotals(printed.filter(({ runner }) => options.runners?.includes(runner) ?? true));
  const failing = { final: final || runs.failsInReports, earlier: earlier && !options.survivesFailure };
  const problem = log.found.isOverflowing
    ? `the log has over ${MOST_RUNS} test runs, so none was read`
    : reports.problem;

  const reading = { relativize, places: new PlaceFinder(options) };
  const digest = { suites: runs.counted.map((run) => suiteResultOf(run, reading)), failingTotals: failing, problem };
  if (!options.failed && !failing.final && !failing.earlier) return digest;
  const output = { ...log, problem, signature, plainBytes: options.plainBytes };
  return { ...digest, failure: describeFailure(runs.explained, output, reading) };
}
