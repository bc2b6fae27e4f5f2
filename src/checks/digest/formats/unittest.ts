import type { Totals } from "../../../model/test-results.ts";
import { addDetail, clip, explainWith, type Failure, LINE_BYTES } from "../failure.ts";
import { tracebackReader } from "../python-trace.ts";
import type { Format, Reader, Recorder } from "../reader.ts";

/** How far after a line of its own the reader still looks at every line. */
const MOST_FOREIGN_LINES = 2000;

/** "test_tax (shop.CartTest.test_tax)". Before Python 3.11 the brackets held only the class. */
const TEST = /^(\w+) \(([\w.<>]*)\)(.*)/;
/** With -v. A docstring puts the dots on the next line. */
const STARTED = /\w+ \([\w.<>]*\)(?: \.\.\.|$)/;
/** Before Python 3.11 a test with a failed subtest got no verdict, and the next test went on the same line. */
const WITHOUT_VERDICT = /^(?:\w+ \([\w.<>]*\) \.\.\. (?=\w+ \([\w.<>]*\)(?: \.\.\.|$)))+/;
const VERDICT = /(?:^|\.\.\. )(ok$|skipped ['"]|expected failure$|unexpected success$|FAIL$|ERROR$)/;
const HEADING = /^(FAIL|ERROR|UNEXPECTED SUCCESS): (.+)/;
const RAN = /^Ran (\d{1,9}) tests? in [\d.]+s$/;
const RESULT = /^(?:OK|FAILED|NO TESTS RAN)(?: \(([a-z\d=, ]+)\))?$/;
const HOOK = /^(?:setUp|tearDown)(?:Class|Module) /;
const NOT_IMPORTED = /\(unittest\.loader\.(?:_FailedTest|ModuleImportFailure)\b/;
const END_OF_REPORT = /^(?:={70}|Stdout:|Stderr:|Slowest test durations)$/;

const STARTS_TEST = new RegExp(`^${STARTED.source}`);

/** One "FAIL:" or "ERROR:" block. A test has one for each failed subtest, and another if its tearDown fails too. */
interface Report extends Failure {
  word: string;
}

function idOf(title: string): string {
  const [, method, owner] = TEST.exec(title) ?? [];
  if (!method || !owner) return method ?? title;
  return owner.endsWith(`.${method}`) ? owner : `${owner}.${method}`;
}

/** The number after "skipped=" or the like. */
function numberOf(result: string, key: string): number {
  return Number(new RegExp(`(?:^|, )${key}=(\\d{1,9})`).exec(result)?.[1] ?? 0);
}

class UnittestReader implements Reader {
  #reports: Report[] = [];
  #readReport: ((text: string, at: number) => void) | undefined;
  /** With -v, the test whose verdict is still to come. Its own output may come first. */
  #running: string | undefined;
  /** A hook that skips is counted in "skipped=", but not in "Ran". */
  #skippedHooks = 0;
  #ran: number | undefined;
  #followsRuler = false;
  #busyUntil = 0;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    const heading = this.#followsRuler && HEADING.exec(text);
    const result = this.#ran !== undefined && RESULT.exec(text);
    const ran = RAN.exec(text);
    this.#followsRuler = /^={70}$/.test(text);
    if (heading || ran || this.#followsRuler) this.#busyUntil = at + MOST_FOREIGN_LINES;

    if (heading) this.#openReport(heading[1] ?? "", heading[2] ?? "", at);
    else if (ran) [this.#ran, this.#readReport] = [Number(ran[1]), undefined];
    else if (result) this.#readResult(result[1] ?? "", at);
    else if (END_OF_REPORT.test(text)) this.#readReport = undefined;
    else if (this.#readReport) this.#readReport(text, at);
    else if (this.#reports.length === 0) this.#readProgress(text, at);

    if (at > this.#busyUntil) [this.#readReport, this.#ran] = [undefined, undefined];
    const isWaiting = Boolean(this.#followsRuler || this.#readReport || this.#running) || this.#ran !== undefined;
    return isWaiting && at <= this.#busyUntil;
  }

  end(): void {
    const run = this.recorder.current;
    if (!run) return;
    run.isCounted = run.reported.passed > 0;
    this.#recordReports();
  }

  #readProgress(line: string, at: number): void {
    const text = line.replace(WITHOUT_VERDICT, "");
    if (STARTS_TEST.test(text)) {
      [this.#running, this.#busyUntil] = [text, at + MOST_FOREIGN_LINES];
      if (/^test\w* \(\w+\./.test(text)) this.recorder.recognise(at);
    }
    // An indented verdict is a subtest's.
    const verdict = this.#running && !text.startsWith("  ") && VERDICT.exec(text)?.[1];
    if (!verdict || !this.#running) return;
    const [title, run] = [this.#running, this.recorder.tentative(at)];
    this.#running = undefined;
    if (verdict === "FAIL" || verdict === "ERROR") return;
    if (HOOK.test(title)) this.#skippedHooks++;
    else if (verdict === "ok") run.passed(idOf(title), at);
    else run.skipped(idOf(title), at);
  }

  #openReport(word: string, title: string, at: number): void {
    const run = this.recorder.recognise(at);
    this.#running = undefined;
    const name = run.held.names.hold(clip(title, 2 * LINE_BYTES));
    if (!name) return;
    const report = Object.assign(run.draft(name, at), { word });
    this.#reports.push(report);
    const subtest = TEST.exec(title)?.[3];
    if (subtest) addDetail(report, `In the subtest${subtest}:`, at);
    if (word === "UNEXPECTED SUCCESS") addDetail(report, "It passed, but is marked as an expected failure.");
    const readTraceback = tracebackReader(report);
    let isBelowRuler = false;
    this.#readReport = (text, line) => {
      if (isBelowRuler) readTraceback(text, line);
      isBelowRuler ||= /^-{70}$/.test(text);
    };
  }

  #readResult(result: string, at: number): void {
    const ran = this.#ran ?? 0;
    this.#ran = undefined;
    const unexpected = numberOf(result, "unexpected successes");
    const reported = numberOf(result, "failures") + numberOf(result, "errors") + unexpected;
    // Totals that leave some of the reports out belong to a run that a failure's message quotes.
    if (this.#reports.length > reported) {
      for (const quoted of this.#reports.splice(this.#reports.length - reported))
        this.recorder.current?.discard(quoted);
      return;
    }
    const run = this.recorder.recognise(at);
    // Python counts a module that it could not import as one test.
    const tests = ran - this.#reports.filter(({ name }) => NOT_IMPORTED.test(name)).length;
    const skipped =
      Math.max(0, numberOf(result, "skipped") - this.#skippedHooks) +
      numberOf(result, "expected failures") +
      unexpected;
    this.#recordReports();
    if (reported > 0 && run.failureCount === 0) run.broke(result, at);
    const failed = Math.min(run.reported.failed, Math.max(0, tests - skipped));
    const totals: Totals = { passed: Math.max(0, tests - skipped - failed), failed, skipped };
    this.recorder.finish(at, totals);
    [this.#running, this.#skippedHooks] = [undefined, 0];
  }

  #recordReports(): void {
    const run = this.recorder.current;
    const failures = new Map<string, Failure | undefined>();
    for (const report of this.#reports.splice(0)) {
      const { word, name, at } = report;
      const isTest = word !== "UNEXPECTED SUCCESS" && !HOOK.test(name) && !NOT_IMPORTED.test(name);
      const id = idOf(name).replace(/^unittest\.loader\.\w+\./, "");
      if (!failures.has(id)) failures.set(id, isTest ? run?.failed(id, at) : run?.broke(id, at));
      explainWith(failures.get(id), report);
    }
  }
}

/** Python's own runner, and Django's. */
export const unittest: Format = {
  name: "unittest",
  opens: new RegExp(`={70}$|Ran \\d+ tests? in |${STARTED.source}`),
  reader: (recorder) => new UnittestReader(recorder),
};
