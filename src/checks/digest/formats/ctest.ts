import { addDetail, addPlace, clip, type Failure, LINE_BYTES, type Line } from "../failure.ts";
import type { Format, Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const BANNER = /^(?:Test|Memory check) project \S/;
const START = /^ +Start +\d+: /;
const RESULT = /^ *(\d+\/\d+ +)?(?:Test|MemCheck) +#(\d{1,9}): (.+)$/;
const STATUS = / {3}(Passed) |\*\*\*(.*)$/;
const TOTALS = /^\d+% tests passed(?:, (\d{1,9}) tests? failed)? out of (\d{1,9})$/;
/** How a run ends that has no totals: every test was disabled, or -N only listed them. */
const NO_TOTALS = /^(?:No tests were found!!!|Total Tests: \d+)$/;
/** What a failed run ends with on stderr. If stdout goes through a pipe, this can overtake it and cut a result's line. */
const CLOSING_NOTICE = /Errors while running CTest$|Output from these tests are in: |Use "--rerun-failed /;
const VERBOSE_LINE = /^(\d{1,9}):(?: (.*))?$/;
const VERBOSE_PREAMBLE = /^(?:Working Directory: |Test timeout computed to be: )/;
const WHY_NOT_RUN = /^(?:Could not find executable|Unable to find required file:|Failed test dependencies:) /;
/** Stands in for the tests of a GoogleTest or Catch2 program that has not been built. */
const NOT_BUILT = /_NOT_BUILT(?:-\w+)?$/;

/** Where assert(), a sanitizer or a test's own framework begins to say what went wrong. */
const REASON =
  /[:(]\d+\)?: .{0,200}?\b(?:[Ff]ail(?:ed|ure)|FAIL(?:ED)?|error|ERROR|Assertion)\b|^E {3}|panicked at |ERROR: \w+Sanitizer/;
/** Rulers, GoogleTest's progress, and the rest of a result's line that a regular expression has split. */
const FILLER = /^(?:[\s=~.-]*$|\[[ =A-Z-]{10}\] | ?\d+ FAILED TESTS?$|\] +[\d.]+ sec$)/;

const LAST_LINES = 8;
const REASON_LINES = 20;
/** The most that the output of one running test takes. */
const OUTPUT_BYTES = REASON_LINES * LINE_BYTES;

/** A test can be any program. This keeps its output from the first line that gives a reason, or else its last lines. */
class Output {
  #lines: Line[] = [];
  #hasReason = false;

  add(text: string, at: number): void {
    if (FILLER.test(text) || this.#lines.length >= REASON_LINES) return;
    if (!this.#hasReason && REASON.test(text)) [this.#lines, this.#hasReason] = [[], true];
    if (this.#lines.push({ text, at }) > LAST_LINES && !this.#hasReason) this.#lines.shift();
  }

  explain(failure: Failure): void {
    if (!this.#hasReason) for (const { text } of this.#lines.toReversed()) addPlace(failure, text);
    for (const { text, at } of this.#lines) addDetail(failure, text, at);
  }
}

class Report {
  /** By the test's number, since --repeat gives a test several results. */
  readonly #failures = new Map<number, Failure>();
  /** With -V, a test's output comes before its result, each line after the test's number. */
  readonly #running = new Map<number, Output>();
  /** With --output-on-failure, it follows the result. */
  #following: { failure: Failure; output: Output } | undefined;
  #whyNotRun: string | undefined;
  /** The start of a result's line, if the closing notice came before the rest. */
  #cutResult = "";

  constructor(private readonly run: SuiteRun) {}

  read(line: string, at: number): boolean {
    const noticeAt = line.search(CLOSING_NOTICE);
    if (noticeAt === 0) return true;
    if (noticeAt > 0 && RESULT.test(line)) {
      this.#cutResult = line.slice(0, noticeAt);
      return true;
    }
    const text = this.#cutResult + line;
    this.#cutResult = "";
    const [, progress, number, rest = ""] = RESULT.exec(text) ?? [];
    const status = STATUS.exec(rest);
    if (status) {
      // Dots pad the name, after one space.
      const name = rest.slice(0, status.index).replace(/ \.*$/, "");
      this.flush();
      this.#readResult(Number(number), name, status[1] ?? status[2] ?? "", Boolean(progress), at);
    } else if (START.test(text)) this.flush();
    else if (this.#following) this.#following.output.add(text, at);
    else if (WHY_NOT_RUN.test(text)) this.#whyNotRun = text;
    else this.#readVerbose(text, at);
    return this.#following !== undefined || this.#running.size > 0;
  }

  flush(): void {
    this.#following?.output.explain(this.#following.failure);
    this.#following = undefined;
  }

  /** Of a repeated test's results, only one has the progress before it, as in "3/10". */
  #readResult(number: number, name: string, status: string, hasProgress: boolean, at: number): void {
    const earlierTry = this.#failures.get(number);
    if (earlierTry) this.run.withdraw(earlierTry);
    this.#failures.delete(number);
    const isFirst = hasProgress || earlierTry !== undefined;
    if (status === "Passed") {
      if (isFirst) this.run.passed(name, at);
    } else if (/^(?:Skipped|Not Run \(Disabled\))/.test(status)) {
      if (isFirst) this.run.skipped(name, at);
    } else this.#fail(number, name, status, at);
    if (this.#running.delete(number)) this.run.held.lines.release(OUTPUT_BYTES);
    this.#whyNotRun = undefined;
  }

  #fail(number: number, name: string, status: string, at: number): void {
    const failure = NOT_BUILT.test(name) ? this.run.broke(name, at) : this.run.failed(name, at);
    if (this.run.kindOf(failure)) this.#failures.set(number, failure);
    const how = status.replace(/[\d.]{1,12} sec$/, "").trim();
    if (how !== "Failed") addDetail(failure, this.#whyNotRun ? `${how}: ${this.#whyNotRun}` : how, at);
    const output = this.#running.get(number);
    if (output) output.explain(failure);
    else if (how !== "Not Run") this.#following = { failure, output: new Output() };
  }

  #readVerbose(line: string, at: number): void {
    const [, number, text = ""] = VERBOSE_LINE.exec(line) ?? [];
    if (!number || VERBOSE_PREAMBLE.test(text)) return;
    if (!text.startsWith("Test command: ")) this.#running.get(Number(number))?.add(clip(text, LINE_BYTES), at);
    else if (this.#running.has(Number(number)) || this.run.held.lines.take(OUTPUT_BYTES))
      this.#running.set(Number(number), new Output());
  }
}

/** ctest's totals count a skipped test as passed, so they are used only if the tests' own lines are missing. */
function finish(recorder: Recorder, totals: RegExpExecArray | null, at: number): void {
  const [failed, all] = [Number(totals?.[1] ?? 0), Number(totals?.[2] ?? 0)];
  const run = recorder.finish(at);
  if (failed === 0) run.withdrawFailures();
  const reported = run.reported.passed + run.reported.skipped + run.failureCount;
  if (reported < all) run.totals = { passed: Math.max(0, all - failed - run.reported.skipped), failed, skipped: 0 };
}

export const ctest: Format = {
  name: "ctest",
  opens:
    /(?:Test|Memory check) project |[ \d/]+(?:Test|MemCheck) +#\d|\d+: Test command: |\d+% tests passed|No tests were found!|Total Tests: |Could not find executable |Unable to find required |Failed test dependencies: /,
  reader(recorder) {
    const reports = new WeakMap<SuiteRun, Report>();
    const currentReport = () => recorder.current && reports.get(recorder.current);
    return {
      read(text, at) {
        const totals = TOTALS.exec(text);
        if (BANNER.test(text)) {
          const run = recorder.begin(at);
          reports.set(run, new Report(run));
        } else if (totals || (recorder.current && NO_TOTALS.test(text))) {
          currentReport()?.flush();
          if (recorder.current) reports.delete(recorder.current);
          finish(recorder, totals, at);
        } else return currentReport()?.read(text, at) ?? false;
        return recorder.current !== undefined;
      },
      end: () => currentReport()?.flush(),
    };
  },
};
