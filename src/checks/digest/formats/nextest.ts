import { addDetail, clip, draftFailure, explainWith, type Failure, LINE_BYTES } from "../failure.ts";
import { countOf, type Format, nameOf } from "../reader.ts";
import { NEXTEST_OUTPUT, RustOutput } from "../rust-output.ts";
import type { SuiteRun } from "../suite-run.ts";

const BANNER = /^ {4}Starting \d+ tests? across \d+ binar/;
const TOTALS = /^ {5}Summary \[[ \d.]+s\] (\d{1,9})(?:\/\d+)? tests? run: /;
/** The status ends in column 12, so a line that a test printed, which is indented further, does not match. */
const STATUS_COLUMN = /[ A-Z\d/+-]{12} \[/;
const STATUS = new RegExp(`^${STATUS_COLUMN.source}[ >\\d.s]+\\] +(?:\\([ \\d/─]+\\) +)?(\\S+) +(\\S.*)$`);
const PASSED = /^(?:PASS|LEAK|FLAKY \S+|TIMEOUT-PASS|TMPASS|SLOW\+TMPASS)$/;
const UNDER_WAY = /^(?:START|SLOW|TERMINATING|TRMNTG|RETRY|DELAY|SETUP)/;
const OUTPUT_HEADING = new RegExp(`^(?: {2}(?:stdout|stderr|output|execfail) ─|${NEXTEST_OUTPUT.source})`);
const OUTPUT_ENDS = /^(?:─{12}$|-{12}$| {2,3}Cancell?ing |error: test run failed|warning: \d+\/\d+ tests? )/;
const LIBTEST_LINE = /^(?:running 1 test$|test result: |test \S+ (?:- should panic )?\.\.\. |failures:$|---- .* ----$)/;

/** One run. It goes on after its totals, where nextest lists the failures again and may print their output. */
class Report {
  readonly #failures = new Map<string, Failure>();
  #output: RustOutput | undefined;
  /** With --no-capture, a test's output comes before its result. */
  #draft: Failure | undefined;
  #indent = 0;
  #test = "";
  /** A failure that is not remembered would be counted for each try, so further ones are left to the totals. */
  #hasTooManyFailures = false;

  constructor(readonly run: SuiteRun) {}

  read(text: string, at: number): boolean {
    const [, binary, test] = STATUS.exec(text) ?? [];
    if (test) {
      [this.#test, this.#output, this.#indent] = [test, undefined, 0];
      const status = text.slice(0, 12).trim();
      this.#readStatus(status.replace(/^TRY \d+ /, ""), clip(nameOf(binary, test), LINE_BYTES), at);
    } else if (OUTPUT_HEADING.test(text)) this.#indent = text.startsWith(" ") ? 4 : 0;
    else if (OUTPUT_ENDS.test(text)) this.#output = undefined;
    else this.#readOutput(text.slice(this.#indent), at);
    return this.#output !== undefined;
  }

  /** A status level may show the try that failed, and hide the one that passed. */
  settle(failed: number): void {
    this.#output = undefined;
    if (failed > 0) return;
    for (const { name } of this.run.withdrawFailures()) this.run.passed(name);
    this.#failures.clear();
  }

  #readStatus(status: string, name: string, at: number): void {
    if (status === "START") {
      this.#draft = draftFailure();
      this.#output = new RustOutput(this.#draft);
    } else if (status === "SKIP") {
      if (!this.run.endedAt) this.run.skipped(name, at);
    } else if (PASSED.test(status)) {
      if (!this.run.endedAt || this.#failures.has(name)) this.#pass(name, at);
    } else if (!UNDER_WAY.test(status)) this.#fail(name, status, at);
  }

  #pass(name: string, at?: number): void {
    const earlierTry = this.#failures.get(name);
    if (earlierTry) this.run.withdraw(earlierTry);
    this.#failures.delete(name);
    this.#draft = undefined;
    this.run.passed(name, at);
  }

  #fail(name: string, status: string, at: number): void {
    const known = this.#failures.get(name);
    if (!known && this.#hasTooManyFailures) return;
    const failure = known ?? this.run.failed(name, at);
    this.#failures.set(name, failure);
    this.#hasTooManyFailures ||= !this.run.kindOf(failure);
    // Only the last try's output is shown.
    if (this.#draft) [failure.details, failure.places] = [[], []];
    explainWith(failure, this.#draft);
    this.#draft = undefined;
    // A signal or a timeout may be all that there is to say.
    if (!known && status !== "FAIL") addDetail(failure, status, at);
    this.#output = new RustOutput(failure);
  }

  #readOutput(text: string, at: number): void {
    if (!this.#output || LIBTEST_LINE.test(text) || text === `    ${this.#test}`) return;
    if (!this.#output.read(text, at)) this.#output = undefined;
  }
}

export const nextest: Format = {
  name: "nextest",
  opens: new RegExp(` {4}Starting \\d|${STATUS_COLUMN.source}| {5}Summary \\[`),
  reader(recorder) {
    const reports = new WeakMap<SuiteRun, Report>();
    let ended: Report | undefined;
    return {
      read(text, at) {
        const report = recorder.current && reports.get(recorder.current);
        const ran = TOTALS.exec(text)?.[1];
        if (BANNER.test(text)) {
          const run = recorder.begin(at);
          reports.set(run, new Report(run));
        } else if (ran) {
          // Subtracted, because the totals have several words for a failure.
          const passed = countOf(text, "passed");
          const failed = Math.max(0, Number(ran) - passed);
          report?.settle(failed);
          const run = recorder.finish(at, { passed, failed, skipped: countOf(text, "skipped") });
          ended = failed > 0 ? (report ?? new Report(run)) : undefined;
        } else if (ended && recorder.current && ended.run.firstLine > recorder.current.firstLine) {
          // These lines close a run that a test printed, and are not the outer run's.
          if (text.startsWith("error: test run failed")) ended = undefined;
          return ended !== undefined;
        } else return (report ?? ended)?.read(text, at) ?? false;
        return false;
      },
    };
  },
};
