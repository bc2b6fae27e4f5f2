import type { Totals } from "../../../model/test-results.ts";
import type { Budget } from "../budget.ts";
import { addDetail, clip, type Failure, LINE_BYTES } from "../failure.ts";
import type { Format, Reader, Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

// `dotnet test` prints through VSTest's console logger, MSBuild's terminal logger or Microsoft.Testing.Platform.

const BANNER = /^A total of (\d{1,4}) test files matched/;
const NO_TESTS = /^No test (?:is available in|matches the given testcase filter)/;
/** A result of no duration has no brackets. "Failed to" starts a line of MSBuild's, or of a message. */
const VSTEST_RESULT = /^ {2}(Passed|Failed|Skipped) (?!to )(\S.*?)(?: \[[<\d][\d hms]{1,20}\])?$/;
const PLATFORM_RESULT =
  /^(passed|failed|skipped) (?:\(canceled\) )?(?:\(try (\d+)\) )?(\S.*) \((?:\d{1,4}[dhms] ){0,4}\d{1,4}ms\)$/;
const TERMINAL_ERROR = /^ {4}\S[^:]{0,300}: error TESTERROR: ?(.*)$/;
const TERMINAL_RESULT = /^\s*(\S.{0,600}?) \([<\d][\d hms]{1,20}\): Error Message: ?(.*)$/;
const XUNIT_FAILURE = /^\[xUnit\.net [\d:.]+\] +(\S.*) \[FAIL\]$/;
/** xunit reports a fixture that failed to clean up as one more result for each test that used it. */
const CLEANUP_FAILURE = /^\s*(\[Test [\w ]{1,30} Failure \([^)]{0,300}\)\])/;
const CRASH = /^The active test run was aborted\. Reason: (.*)/;

const ONE_LINE_TOTALS = /^(?:(?:Passed|Failed|Skipped)! +- Failed: |Test summary: total: )/;
const TOTALS_HEADING = /^(?:Total tests: (?:\d+|Unknown)$|Test run summary: )/;
const TOTALS_ROW = /^(?: {2,5}(?:Passed|Failed|Skipped|error|total|failed|succeeded|skipped|retried): \d|$)/;

const SECTION = /^\s*(?:Error Message|Stack Trace):$|^ {2}from .*\.(?:dll|exe)\b|^\[xUnit\.net |^\s*--- End of /;
const TEST_OUTPUT = /^ {2}(?:Standard (?:Output|Error) Messages:|Debug Traces Messages:|(?:Standard|Error) output)$/;
const FRAME_WITHOUT_FILE = /^\s+at (?!.* in \S)\S+\(/;
const MOST_DETAIL_LINES = 200;

const BUILD_ERROR =
  /^\s*(?:[\d:]{1,9}>)?(([^\s:][^:]{0,300}?)(?:\((\d{1,9})(?:,\d+){1,3}\)| ): error (?!TS\d)[A-Z]{2,10}\d{3,5}: .*)$/;

export const dotnet: Format = {
  name: "dotnet",
  opens:
    /A total of \d|No test (?:is|matches) | {2}(?:Passed|Failed|Skipped) |(?:passed|failed|skipped) |(?:Passed|Failed|Skipped)! |Total tests: |Test (?:run )?summary: |The active test run|Running tests from |\[xUnit\.net /,
  contains: /: error [A-Z]{2}/,
  reader(recorder) {
    const [tests, readBuildError] = [new Tests(recorder), buildErrors(recorder)];
    return {
      read(text, at) {
        if (text.includes(": error ")) readBuildError(text, at);
        return tests.read(text, at);
      },
      end: () => tests.end(),
    };
  },
};

/** MSBuild prints an error again for each target framework, and once more in its summary. */
function buildErrors(recorder: Recorder): (text: string, at: number) => void {
  const seen = new Set<string>();
  const budget = recorder.held.names.part(0.25);
  return (text, at) => {
    const [, whole, path = "", line] = BUILD_ERROR.exec(text) ?? [];
    const error = whole && clip(whole.replace(/ \[[^[]*proj(?:::[^[]*)?\]$/, ""), 2 * LINE_BYTES);
    if (!error || seen.has(error)) return;
    if (budget.hold(error)) seen.add(error);
    const failure = recorder.diagnostic("error", error, at);
    if (line) failure.places.push({ path, line: Number(line) });
  };
}

function numberAfter(words: string, text: string): number {
  return Number(new RegExp(`\\b(?:${words}): +(\\d{1,9})`, "i").exec(text)?.[1] ?? 0);
}

/** The failure that the next lines explain. */
interface Explained {
  failure: Failure;
  linesLeft: number;
  /** Whether all of its lines are indented, so that any other line ends it. */
  isIndented: boolean;
  /** The frames of a crash name no file, but they show which test it was. */
  isCrash?: boolean;
}

/** What is known of the test projects that have run since the last time that none was running. */
class Batch {
  /** Those that have started and printed no totals yet. */
  running = 0;
  readonly totals: Totals = { passed: 0, failed: 0, skipped: 0 };
  totalsAt?: number;
  /** Results that the totals count, and that are no test's. */
  cleanupFailures = 0;
  /** At quiet verbosity, only xunit's own lines name the failures. */
  readonly xunitFailures: { name: string; at: number }[] = [];
}

/** A solution's projects run at once, and a result does not say whose it is. Projects that overlap are thus one run. */
class Tests implements Reader {
  #batch = new Batch();
  /** The files of the last banner. They have one set of totals at normal verbosity, and otherwise one each. */
  #files = 1;
  #summary: { at: number; rows: string; covers: number } | undefined;
  #explained: Explained | undefined;
  /** The terminal logger names a failed test on the line after its place. */
  #expectsName = false;
  readonly #xunitNames: Budget;

  constructor(private readonly recorder: Recorder) {
    this.#xunitNames = recorder.held.names.part(0.25);
  }

  read(text: string, at: number): boolean {
    if (this.#summary && TOTALS_ROW.test(text) && at - this.#summary.at < MOST_DETAIL_LINES) {
      this.#summary.rows += `${text}\n`;
      return true;
    }
    this.#endSummary();
    const explained = this.#explained;
    this.#explained = undefined;
    if (!this.#readResult(text, at) && !this.#readProgress(text, at) && explained) this.#explain(explained, text, at);
    return !!this.#explained || !!this.#summary || this.#expectsName;
  }

  end(): void {
    this.#endSummary();
    if (this.#batch.totalsAt) this.#finish(this.#batch.totalsAt);
  }

  #readResult(text: string, at: number): boolean {
    const run = this.recorder.current;
    const [, status, name] = (run?.recognisedAt && VSTEST_RESULT.exec(text)) || [];
    if (run && status && name) return this.#add(run, status.toLowerCase(), name, at, false);

    const [, outcome, attempt = "1", title] = PLATFORM_RESULT.exec(text) ?? [];
    if (outcome && title) return attempt !== "1" || this.#add(this.recorder.tentative(at), outcome, title, at, true);

    const afterPlace = TERMINAL_ERROR.exec(text)?.[1];
    const [, test, message = ""] = TERMINAL_RESULT.exec(afterPlace ?? (this.#expectsName ? text : "")) ?? [];
    this.#expectsName = afterPlace === "";
    if (!test) return this.#expectsName;
    this.#add(this.recorder.recognise(at), "failed", test, at, true);
    addDetail(this.#explained?.failure, `      ${message}`, at);
    return true;
  }

  #add(run: SuiteRun, status: string, name: string, at: number, isIndented: boolean): true {
    if (status === "passed") run.passed(name, at);
    else if (status === "skipped") run.skipped(name, at);
    else {
      const failure = CLEANUP_FAILURE.test(name) ? this.#cleanupFailed(run, name, at) : run.failed(name, at);
      if (failure) this.#explained = { failure, linesLeft: MOST_DETAIL_LINES, isIndented };
    }
    return true;
  }

  #cleanupFailed(run: SuiteRun, name: string, at?: number): Failure | undefined {
    this.#batch.cleanupFailures++;
    return run.faults.at(-1)?.name === name ? undefined : run.broke(name, at);
  }

  /** Reads a line that starts or ends a project's tests. */
  #readProgress(text: string, at: number): boolean {
    const files = BANNER.exec(text)?.[1];
    const reason = CRASH.exec(text)?.[1];
    const xunitName = XUNIT_FAILURE.exec(text)?.[1];
    const name = xunitName && this.#xunitNames.hold(clip(xunitName, LINE_BYTES));
    if (name) this.#batch.xunitFailures.push({ name, at });
    if (files || /^Running tests from .*\.(?:dll|exe) /.test(text)) {
      if (!this.recorder.current?.recognisedAt) this.recorder.begin(at);
      this.#files = Number(files ?? 0);
      this.#batch.running += this.#files;
    } else if (reason) {
      const failure = this.recorder.recognise(at).broke("The test run was aborted", at);
      addDetail(failure, reason, at);
      this.#explained = { failure, linesLeft: MOST_DETAIL_LINES, isIndented: false, isCrash: true };
    } else if (TOTALS_HEADING.test(text)) this.#summary = { at, rows: "", covers: this.#files };
    else if (ONE_LINE_TOTALS.test(text) || (NO_TESTS.test(text) && this.recorder.current)) this.#addTotals(text, 1, at);
    else return false;
    return true;
  }

  #explain(explained: Explained, text: string, at: number): void {
    const isOver = explained.isIndented ? /^\S/.test(text) : /^Test [Rr]un /.test(text);
    if (isOver || TEST_OUTPUT.test(text) || explained.linesLeft-- === 0) return;
    const run = this.recorder.current;
    const fixture = explained.failure.details.length === 0 && CLEANUP_FAILURE.exec(text)?.[1];
    if (run && fixture && run.tests.at(-1)?.failure === explained.failure) {
      run.withdraw(explained.failure);
      const fault = this.#cleanupFailed(run, fixture, explained.failure.at);
      if (!fault) return;
      explained.failure = fault;
    }
    this.#explained = explained;
    const { failure, isIndented, isCrash } = explained;
    // Microsoft.Testing.Platform prints the message twice.
    const isRepeat = isIndented && failure.details[0]?.text === text;
    if (isRepeat || SECTION.test(text) || (!isCrash && FRAME_WITHOUT_FILE.test(text))) return;
    // VSTest indents only the first line of a message.
    addDetail(failure, isIndented || failure.details.length > 0 ? text : text.trimStart(), at);
  }

  #endSummary(): void {
    const summary = this.#summary;
    this.#summary = undefined;
    // Other tools print "Total tests: 3" too.
    if (summary?.rows.trim() && (this.recorder.current || /\bsucceeded: /.test(summary.rows)))
      this.#addTotals(summary.rows, summary.covers, summary.at);
  }

  #addTotals(text: string, covers: number, at: number): void {
    const batch = this.#batch;
    batch.totals.passed += numberAfter("passed|succeeded", text);
    batch.totals.failed += numberAfter("failed", text);
    batch.totals.skipped += numberAfter("skipped", text);
    batch.totalsAt = at;
    batch.running -= covers;
    if (batch.running <= 0) this.#finish(at);
  }

  #finish(at: number): void {
    const { totals, cleanupFailures, xunitFailures } = this.#batch;
    const run = this.recorder.finish(at, { ...totals, failed: Math.max(0, totals.failed - cleanupFailures) });
    // With no failure in the totals, those that were listed have passed on a retry.
    if (totals.failed === 0) run.withdrawFailures("test");
    if (totals.failed > 0 && run.failures.length === 0)
      for (const each of xunitFailures) run.failed(each.name, each.at);
    this.#batch = new Batch();
    this.#xunitNames.release();
  }
}
