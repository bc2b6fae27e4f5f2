import { basename, dirname } from "node:path";
import { ranIn } from "../../model/test-results.ts";
import { Allowance, clip } from "./failure.ts";
import { readJunit } from "./formats/junit.ts";
import { SuiteRun } from "./suite-run.ts";

/** The JUnit files that one run of a check wrote. */
export interface ReportFiles {
  paths: string[];
  /** True if the check's `junit` key names them, so that their absence is a problem. */
  areExpected: boolean;
  /** True if the check runs Maven or Gradle, whose tests the reports then are. */
  areOfBuildTool: boolean;
}

interface Reports {
  runs: SuiteRun[];
  problem?: string;
}

const BUILD_TOOLS = ["Maven", "Gradle"];
/** The linters that can write JUnit. They list a warning as a failure, and still exit 0. */
const LINT_RULE = /\borg\.(?:eslint|biome|ruff|stylelint)\b/;

/** If one file is unreadable all are dropped, or its tests would seem to have been deleted. */
export function readReports(files: ReportFiles | undefined, allowance: Allowance): Reports {
  const unusable = (why: string) => ({ runs: [], problem: `${why}; the log was read instead` });
  if (files?.areExpected && files.paths.length === 0) return unusable("this run wrote no JUnit file");
  const runs: SuiteRun[] = [];
  for (const path of files?.paths ?? []) {
    const run = Object.assign(new SuiteRun("JUnit", allowance), { folder: dirname(path) });
    const problem = readJunit(path, run);
    if (problem) return unusable(clip(`JUnit file ${basename(path)} ${problem}`, 160));
    runs.push(run);
  }
  return { runs };
}

interface Combined {
  /** The runs that the check's results are made of. No test is in two of them. */
  counted: readonly SuiteRun[];
  /** The runs whose failures the excerpt shows. */
  explained: readonly SuiteRun[];
  /** Whether the reports count a failure, where the console has no totals that would know better. */
  failsInReports: boolean;
}

/** The console's runs, less those that a build tool's reports describe better. Its console cuts messages short. */
export function besideBuildTool(printed: readonly SuiteRun[], files: ReportFiles | undefined, reports: Reports) {
  const isReplaced = files?.areOfBuildTool && reports.runs.length > 0;
  return isReplaced ? printed.filter(({ runner }) => !BUILD_TOOLS.includes(runner)) : printed;
}

/** Joins the console's runs with the reports'. A declared report describes the console's tests again, and names all. */
export function combine(printed: readonly SuiteRun[], reported: readonly SuiteRun[], areOfBuildTool = false): Combined {
  if (areOfBuildTool || reported.length === 0) {
    const all = [...reported, ...printed];
    return { counted: all, explained: all, failsInReports: reported.some(hasLastingFailure) };
  }
  const ran = (runs: readonly SuiteRun[]) => sum(runs, ({ isCounted, counts }) => (isCounted ? ranIn(counts) : 0));
  // Only the log has crash output, so it is preferred unless the report explains more failures.
  const prefersReport = sum(reported, explainedIn) > sum(printed, explainedIn) || sum(printed, failuresIn) === 0;
  return {
    counted: [...reported, ...unreported(ran(printed) - ran(reported))],
    explained: prefersReport ? reported : printed,
    failsInReports: !printed.some(({ endedAt }) => endedAt) && reported.some(hasLastingFailure),
  };
}

const sum = (runs: readonly SuiteRun[], of: (run: SuiteRun) => number) => runs.reduce((all, run) => all + of(run), 0);
const failuresIn = (run: SuiteRun) => run.failures.length;
const explainedIn = (run: SuiteRun) => run.failures.filter((it) => it.details.length > 0 || !it.keepsDetails).length;

/** The console counts more tests than the reports if the command also runs a suite that writes none. */
function unreported(count: number): SuiteRun[] {
  const totals = { passed: count, failed: 0, skipped: 0 };
  return count > 0 ? [Object.assign(new SuiteRun("not in a report", new Allowance(0)), { totals })] : [];
}

/** Gradle lists each try of a test that is retried. Such a test has not failed if one try passed. */
function hasLastingFailure({ tests, failures }: SuiteRun): boolean {
  const failed = failures.filter(({ name }) => !LINT_RULE.test(name));
  if (failed.length === 0) return false;
  const passed = new Set(tests.filter(({ status }) => status === "passed").map(({ name }) => name));
  return failed.some(({ name }) => !passed.has(name));
}
