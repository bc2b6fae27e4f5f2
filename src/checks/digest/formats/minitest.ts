import { addDetail, addPlace, type Failure } from "../failure.ts";
import type { Format, Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

/** A run that a test prints begins right after the outer run's dots. The last two are minitest-reporters'. */
const BANNER = /^(?:[.FES]*Run options:|Started with run options|# Running tests with run options) .*--seed[ =]\d/;
const TOTALS =
  /^(\d{1,9}) (?:runs|tests), \d+ assertions, (\d{1,9}) failures, (\d{1,9}) errors, (\d{1,9}) skips(?:, \d+ warnings)?$/;
/** Rails prints no number. Nor does minitest before a further error of the same test, such as its teardown's. */
const HEADING = /^( {0,2}\d+\) )?(Failure|Error|Skipped):$/;
const LOCATION = / \[([^[\]]+:\d+)\]:?$/;
const VERBOSE_RESULT = /\d\.\d\d s = ([.FES])$/;
const FRAME = /^\s+[^\s:]+:\d+:in [`']/;
const RERUN = /^(?:bin\/)?(?:rails test|test) \S+:\d+$/;
const FILLER = /^\s*@@ .* @@$/;
const EXPLANATION_ENDS = /^(?:Finished (?:tests )?in \d|Failed tests:$|Interrupted\. )/;

// The SpecReporter and the ProgressReporter of minitest-reporters. They indent their messages.
const SPEC_RESULT = /^ {2}(test_.*\S) +(PASS|FAIL|ERROR|SKIP) \([\d.]+s\)$/;
const PROGRESS_RESULT = /\b(FAIL|ERROR|SKIP)(?:\["test_| (\S.{0,600}) \([\d.]+s\)$)/;
const PROGRESS_NAME = /^ (test_.*)#([^#]+) \([\d.]+s\)$/;
const WRAPPER = /^Minitest::(?:Assertion|UnexpectedError): /;

const MOST_FOREIGN_LINES = 10_000;
const LINES_BETWEEN_BANNERS = 6;

/** A spec's examples are numbered in the order of the file. */
const stableName = (name: string) => name.replace(/(^|#)test_\d{4}_/, "$1");

/** One run. Failures are taken from their reports alone, since parallel tests garble the lines of --verbose. */
class Report {
  /** The line after a heading names the test. */
  #heading: "numbered" | "plain" | "progress" | undefined;
  #failure: Failure | undefined;
  #failedTest = "";
  #isIndented = false;
  #isPlaced = false;
  /** With --verbose, a test's output comes between its name and its result. */
  #running: string | undefined;
  #lastOwnLine: number;

  constructor(
    private readonly run: SuiteRun,
    private readonly isVerbose: boolean,
  ) {
    this.#lastOwnLine = run.firstLine;
  }

  read(text: string, at: number): boolean {
    if (this.#readName(text, at) || this.#readHeading(text, at) || (this.isVerbose && this.#readVerbose(text, at)))
      this.#lastOwnLine = at;
    else if (this.#failure) this.#explain(this.#failure, text, at);
    return at - this.#lastOwnLine < MOST_FOREIGN_LINES;
  }

  #readHeading(text: string, at: number): boolean {
    const [, number, kind] = HEADING.exec(text) ?? [];
    const [, specName, specStatus] = SPEC_RESULT.exec(text) ?? [];
    const [, progressStatus, progressName] = PROGRESS_RESULT.exec(text) ?? [];
    const status = kind ?? specStatus ?? progressStatus;
    if (!status || (!specName && progressName?.includes("#test_") === false)) return false;
    const name = specName ?? progressName;
    if (!/^[FE]/.test(status)) this.#failure = undefined;
    else if (name) this.#fail(name, true, at);
    else if (kind) this.#heading = number ? "numbered" : "plain";
    else this.#heading = "progress";
    return true;
  }

  #readName(text: string, at: number): boolean {
    const heading = this.#heading;
    this.#heading = undefined;
    if (!heading || !text.includes("#")) return false;
    if (heading === "progress") {
      const [, test, suite] = PROGRESS_NAME.exec(text) ?? [];
      if (test) this.#fail(`${suite}#${test}`, true, at);
      return true;
    }
    const location = LOCATION.exec(text);
    const name = location ? text.slice(0, location.index) : text.replace(/:$/, "");
    if (heading === "numbered" || !this.#failure || name !== this.#failedTest) this.#fail(name, false, at);
    if (location?.[1]) this.#place(location[1]);
    return true;
  }

  #readVerbose(text: string, at: number): boolean {
    const result = VERBOSE_RESULT.exec(text)?.[1];
    const method = text.indexOf("#test_");
    const end = result && / = \d+\.\d\d s = .$/.exec(text)?.index;
    const nameEnd = method > 0 ? end || text.indexOf(" =", method) : -1;
    if (nameEnd > 0 && (result || !this.#running)) this.#running = stableName(text.slice(0, nameEnd));
    else if (!result) return false;
    this.#failure = undefined;
    if (this.#running && result === ".") this.run.passed(this.#running, at);
    if (this.#running && result === "S") this.run.skipped(this.#running, at);
    if (result) this.#running = undefined;
    return true;
  }

  #fail(name: string, isIndented: boolean, at: number): void {
    this.#failure = this.run.failed(stableName(name), at);
    [this.#failedTest, this.#isIndented, this.#isPlaced] = [name, isIndented, false];
  }

  #explain(failure: Failure, line: string, at: number): void {
    const text = line.replace(WRAPPER, "");
    if (FRAME.test(text)) this.#place(text);
    else if (RERUN.test(text)) {
      addPlace(failure, text);
      this.#failure = undefined;
    } else if (EXPLANATION_ENDS.test(text) || (this.#isIndented && /^ {0,3}\S/.test(text))) this.#failure = undefined;
    else if (!FILLER.test(text)) addDetail(failure, text, at);
  }

  #place(text: string): void {
    // A file that the message mentions is not where it failed.
    if (this.#failure && !this.#isPlaced) this.#failure.places = [];
    this.#isPlaced = true;
    addPlace(this.#failure, text);
  }
}

function finish(recorder: Recorder, [, runs, failures, errors, skips]: RegExpExecArray, at: number): void {
  const [failed, skipped] = [Number(failures) + Number(errors), Number(skips)];
  const run = recorder.finish(at, { passed: Math.max(0, Number(runs) - failed - skipped), failed, skipped });
  // What the totals do not count was printed by a test.
  if (failed === 0) run.withdrawFailures();
}

export const minitest: Format = {
  name: "minitest",
  opens:
    /[.FES]*Run options: |Started with run |# Running tests with |(?: {0,2}\d+\) )?(?:Failure|Error):$|\d+ (?:runs|tests), \d/,
  reader(recorder) {
    const reports = new WeakMap<SuiteRun, Report>();
    return {
      read(text, at) {
        const { current } = recorder;
        const totals = TOTALS.exec(text);
        if (totals) finish(recorder, totals, at);
        else if (BANNER.test(text)) {
          // Under Rails, minitest-reporters prints its banner beside minitest's own.
          const isSecond = current && !text.includes("Run options:") && at - current.firstLine <= LINES_BETWEEN_BANNERS;
          const run = isSecond ? current : recorder.begin(at);
          reports.set(run, new Report(run, / (?:-v|--verbose)\b/.test(text)));
        } else return (current && reports.get(current)?.read(text, at)) ?? false;
        return recorder.current !== undefined;
      },
    };
  },
};
