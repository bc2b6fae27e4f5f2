import type { Totals } from "../../../model/test-results.ts";
import { addDetail, addPlace, type Failure } from "../failure.ts";
import type { Format } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

// Only failures are named. --testdox lists every test, but under headings that a test's own output can imitate.

/** What a test prints comes right after the dots, or after the "2 / 2 (100%)" that ends them. */
const PROGRESS = /(?:[.FEWRISDN]{1,200}(?: +\d+ \/ \d+ \( *\d+%\))?)?/.source;
const BANNER = new RegExp(`^(?:${PROGRESS}|ParaTest \\S+ upon )PHPUnit \\d\\S* (?:by Sebastian Bergmann|#Stand)`);
const FATAL = new RegExp(`^${PROGRESS}(?:PHP )?Fatal error: +(.+)`);
const FATAL_PLACE = / in (\/[^\s:]+)(?: on line |:)(\d{1,9})$/;
const TOTALS =
  /^(?:OK \((\d{1,9}) tests?, \d+ assertions?\)|Tests: (\d{1,9}), Assertions: \d+[\w:, ]*\.|No tests executed!) *$/;
const LIST = /^(?:There (?:was|were) \d+ ([a-zA-Z ]+?)s?|\d+ tests? triggered \d+ ([a-zA-Z ]+)):$/;
const ENTRY = /^(\d{1,9})\) (.+)$/;
const TESTDOX_RESULT = /^ ([✔✘☢∅↩⚠]) (.+?)(?: \[[\d.]+ ms\]| {2}\d+ ms)?$/;
const TESTDOX_CLASS = /^[A-Z]\w*(?: [A-Z\d]\w*)*(?: \([\w\\]+\))?$/;
const TESTDOX_BORDER = /^ {3}[│├╵┐┴] ?/;
/** Entries that a green run does not have: a data provider that threw, and a hook of a whole class. */
const NO_TEST = /^(?:[\w\\]+|[\w\\]+::tearDownAfterClass)$/;
const TESTDOX_NO_TEST = /^(?:Error|Tear down after class)$/;
const FRAME = /^(?:\/|phar:\/\/).*:\d+$/;
const FILLER = /^(?:@@ @@|--|Stack trace:|#\d+ .*|Caused by)$/;
const VERDICT = /^(?:(?:ERRORS|FAILURES|WARNINGS)!|OK, but .*!) *$/;

const MOST_FOREIGN_LINES = 10_000;

const counter = (totals: string, name: string) => Number(new RegExp(`, ${name}: (\\d{1,9})`).exec(totals)?.[1] ?? 0);

/** A data set's arguments follow its name, and may hold anything. */
function withoutArguments(title: string): string {
  const dataSet = title.indexOf(" with data ");
  if (dataSet === -1) return title;
  const isQuoted = title.startsWith(' with data set "', dataSet);
  const end = title.indexOf(isQuoted ? '" (' : " (", dataSet);
  if (end === -1) return title;
  return title.slice(0, isQuoted ? end + 1 : end).replace(/ with data$/, "");
}

class Report {
  /** The kind of entry that is being listed, such as "failure" or "risky test". */
  #list: string | undefined;
  #entries = 0;
  #failure: Failure | undefined;
  #isPlaced = false;
  #isOk = false;
  /** PHPUnit 9 makes up a test for a warning such as "No tests found in class". */
  #madeUpTests = 0;
  #testdox: "unseen" | "listing" | "repeating" | "overruled" = "unseen";
  #testdoxClass = "";
  #lastOwnLine: number;

  constructor(private readonly run: SuiteRun) {
    this.#lastOwnLine = run.firstLine;
  }

  read(text: string, at: number): boolean {
    if (this.#readList(text, at) || this.#readTestdox(text, at) || this.#readFatal(text, at)) this.#lastOwnLine = at;
    else if (VERDICT.test(text)) [this.#failure, this.#isOk] = [undefined, text.startsWith("OK")];
    else if (this.#list) this.#explain(text, at);
    return at - this.#lastOwnLine < MOST_FOREIGN_LINES;
  }

  /** Risky tests and those with a warning ran to their end, so they count as passed. */
  settle(text: string, tests: number, at: number): Totals {
    const { run } = this;
    const problems = this.#isOk ? 0 : counter(text, "Errors") + counter(text, "Failures");
    if (problems === 0) this.run.withdrawFailures();
    // The --testdox of PHPUnit 9 counts a failed tearDownAfterClass as a test, and may not list it.
    const isTestdox = this.#testdox === "listing" || this.#testdox === "repeating";
    const unlisted = isTestdox ? Math.max(0, problems - run.failureCount) : 0;
    const faults = run.faults.length + unlisted;
    if (unlisted > 0) run.broke("a failure that --testdox does not list, such as one in tearDownAfterClass", at);
    const skipped = counter(text, "Skipped") + counter(text, "Incomplete");
    const ran = Math.max(0, tests - skipped - faults - this.#madeUpTests);
    const failed = Math.min(ran, Math.max(0, problems - faults));
    return { passed: ran - failed, failed, skipped };
  }

  #readList(text: string, at: number): boolean {
    const [, kind, issue] = LIST.exec(text) ?? [];
    if (kind ?? issue) {
      [this.#list, this.#entries, this.#failure] = [kind ?? "issue", 0, undefined];
      if (kind !== "error" && kind !== "failure") return true;
      // --testdox prints no such list, so any crosses so far were a test's output.
      if (this.#testdox === "listing") this.run.withdrawFailures();
      this.#testdox = "overruled";
      return true;
    }
    const [, number, title = ""] = ENTRY.exec(text) ?? [];
    if (!this.#list || Number(number) !== this.#entries + 1) return false;
    this.#entries++;
    if (this.#list === "warning" && title === "Warning") this.#madeUpTests++;
    if (/^(?:failure|error|PHPUnit error)$/.test(this.#list))
      this.#fail(withoutArguments(title), this.#list !== "PHPUnit error" && !NO_TEST.test(title), at);
    return true;
  }

  #readTestdox(text: string, at: number): boolean {
    if (this.#testdox === "overruled" || this.#testdox === "repeating" || this.#list) return false;
    const [, mark, title = ""] = TESTDOX_RESULT.exec(text) ?? [];
    if (mark) {
      [this.#testdox, this.#failure] = ["listing", undefined];
      if (mark === "✘") this.#fail(`${this.#testdoxClass}${title}`, !TESTDOX_NO_TEST.test(title), at);
    } else if (TESTDOX_BORDER.test(text)) this.#explain(text.replace(TESTDOX_BORDER, "").trimEnd(), at);
    else if (/^Summary of (?:non-successful tests|tests with )/.test(text)) this.#testdox = "repeating";
    else if (TESTDOX_CLASS.test(text)) this.#testdoxClass = `${text.replace(/ \(.*/, "")} > `;
    else return false;
    return true;
  }

  #readFatal(text: string, at: number): boolean {
    const message = this.#list ? undefined : FATAL.exec(text)?.[1];
    // PHP may print it twice: once to its log and once to the console.
    if (!message || this.run.faults.length > 0) return false;
    const failure = this.run.broke("Fatal error", at);
    const [, path, line] = FATAL_PLACE.exec(message) ?? [];
    if (path) addPlace(failure, `${path}:${line}`);
    addDetail(failure, message, at);
    return true;
  }

  #fail(name: string, isTest: boolean, at: number): void {
    this.#failure = isTest ? this.run.failed(name, at) : this.run.broke(name, at);
    this.#isPlaced = false;
  }

  #explain(text: string, at: number): void {
    if (!this.#failure || FILLER.test(text)) return;
    if (FRAME.test(text)) {
      // A file that the message mentions is not where it failed.
      if (!this.#isPlaced) this.#failure.places = [];
      this.#isPlaced = true;
      addPlace(this.#failure, `(${text})`);
    } else addDetail(this.#failure, text, at);
  }
}

export const phpunit: Format = {
  name: "PHPUnit",
  opens: new RegExp(
    `${PROGRESS}(?:PHPUnit \\d|(?:PHP )?Fatal error: )|ParaTest |There (?:was|were) \\d|OK(?: \\(\\d|, but )|Tests: \\d|No tests executed!`,
  ),
  reader(recorder) {
    const reports = new WeakMap<SuiteRun, Report>();
    return {
      read(text, at) {
        const report = recorder.current && reports.get(recorder.current);
        const totals = TOTALS.exec(text);
        if (BANNER.test(text)) {
          const run = recorder.begin(at);
          reports.set(run, new Report(run));
        } else if (totals) {
          const tests = Number(totals[1] ?? totals[2] ?? 0);
          recorder.finish(at, (report ?? new Report(recorder.tentative(at))).settle(text, tests, at));
        } else return report?.read(text, at) ?? false;
        return recorder.current !== undefined;
      },
    };
  },
};
