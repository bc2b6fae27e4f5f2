import type { Totals } from "../../model/test-results.ts";
import type { Held } from "./budget.ts";
import type { Failure, Line } from "./failure.ts";
import type { SuiteRun } from "./suite-run.ts";

/**
 * One tool's console output. To support another tool, write one of these in formats/ and list it in formats/index.ts.
 *
 * Every format sees the same lines, with colours and workspace prefixes removed. Blank lines may be missing, since some
 * workspace tools drop them. Output from the tests themselves, or from another tool, can come between any two lines.
 * A reader that asks for every line gives up after its `MOST_FOREIGN_LINES` that are not its tool's.
 */
export interface Format {
  name: string;
  /** Matches the start of each line that the reader must see. Keep it narrow, since most lines should match no format. */
  opens: RegExp;
  /** Matches anywhere in further such lines. It is much faster than an `opens` that skips the start of the line. */
  contains?: RegExp;
  /** Called at most once for each workspace prefix, so that a reader never sees two packages' lines mixed. */
  reader(recorder: Recorder): Reader;
}

export interface Reader {
  /** `at` is the line's number. Return true to get the next line too, whether or not it matches `opens`. */
  read(text: string, at: number): boolean;
  /** The log has ended. */
  end?(): void;
}

/** A `remark` names a file and a line but no level, so it may be a mere log line. */
export type Level = "error" | "warning" | "remark";

/** Where a reader reports what it finds. */
export interface Recorder {
  /**
   * The line that the runner prints first, before any test runs. If a run of this runner is open, the new one is taken
   * to be output of one of its tests, and the outer run goes on after the inner one's totals.
   */
  begin(at: number): SuiteRun;
  /** The open run, or a new one, at a line that no other tool prints. The run then counts even if it is cut off. */
  recognise(at: number): SuiteRun;
  /** The open run, or a new one, at a line that other tools print too. Unless its totals follow, the run is dropped. */
  tentative(at: number): SuiteRun;
  /** The open run, if there is one. */
  readonly current: SuiteRun | undefined;
  /** Ends the open run, or a new one. `totals` count tests alone, and no faults. Without them, the named tests count. */
  finish(at: number, totals?: Totals): SuiteRun;
  /** A run that is not open, for lines that say whose they are and are mixed with those of other runs. */
  detached(): SuiteRun;
  /** Opens such a run at this line, so that it can be finished. */
  attach(run: SuiteRun, at: number): void;

  /** Charge to a part of these what you hold that is no one run's, and release it yourself. See also `SuiteRun.held`. */
  readonly held: Held;
  /** An error or a warning of a compiler or a linter. */
  diagnostic(level: Level, text: string, at: number): Failure;
  /** The lines before this one, at most 40. */
  linesBefore(count: number): Required<Line>[];
}

/** The sum of the numbers that stand before these words, as in "3 passed, 1 flaky". `words` is a regular expression. */
export function countOf(summary: string, words: string): number {
  const matches = summary.matchAll(new RegExp(`\\b(\\d{1,9}) (?:${words})\\b`, "g"));
  return [...matches].reduce((sum, [, count]) => sum + Number(count), 0);
}

/** A test's name from its file, its suites and its own title. */
export function nameOf(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" > ");
}

/** node:test and vitest report a file that did not load, or held no test, as a test named by its path. */
export function isScriptPath(name: string): boolean {
  return /^(?:\/.*|\S+)\.[cm]?[jt]sx?$/.test(name);
}
