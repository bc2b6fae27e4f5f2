import type { TestStatus, Totals } from "../../../model/test-results.ts";
import { ErrorText } from "../error-text.ts";
import { addDetail, type Failure } from "../failure.ts";
import { type Format, nameOf, type Reader, type Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const BANNER = /^bun test v\d/;
const FILE = /^(?:::group::)?(\S.{0,300}[._](?:test|spec)\.[cm]?[jt]sx?):(?: \(run #\d+\))?$/;
const RESULT = /^(\((?:pass|fail|skip|todo)\)|[✓✗»✎]) (.+)/;
/** With colours, bun prints a symbol instead of the word. Any other mark is a skipped test's. */
const STATUS: Record<string, TestStatus> = { "(pass)": "passed", "✓": "passed", "(fail)": "failed", "✗": "failed" };
const ATTEMPT_AND_TIME = /(?: \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/;
/** How a failed beforeAll or afterAll is listed. */
const HOOK = /(?:^| > )\(unnamed\)$/;
const REASON = /^ {2}\^ (.+)/;

const CARET = /^ *\^$/;
const ERROR = /^(?:error|\w{0,40}Error): /;
const NO_NEWS = /^(?: *\d+ \| |::(?:error|endgroup)|@@ |-{20,}$)/;
const UNHANDLED = "# Unhandled error between tests";
const RULER = /^-{31}$/;

const RECAP = /^\d+ tests? (?:skipped|todo|failed):$/;
const TOTAL = /^ ?(\d{1,9}) (pass|fail|skip|todo|error)s?$/;
const END = /^Ran \d+ tests? across \d+ files?\./;

const opens = /bun test v\d|\((?:pass|fail|skip|todo)\) |[✓✗»✎] | ?\d+ pass$|Ran \d+ tests? across /;
const OWN_LINE = new RegExp(`^(?:${opens.source})`);
/** Any line may be a file's name or an error, so all are read. After so many without a result, the run was cut off. */
const MOST_FOREIGN_LINES = 100_000;

/** What has been read of one run. A test may print another, so there can be several at once. */
interface Progress {
  file?: string;
  /** A long run lists its skipped and failed tests again before the totals. */
  isInRecap?: boolean;
  counts?: Record<string, number>;
}

class BunReader implements Reader {
  readonly #progress = new WeakMap<SuiteRun, Progress>();
  /** bun prints an error first, and then the test that it belongs to. */
  #error: ErrorText | undefined;
  #unhandled: { at: number; rulers: number } | undefined;
  #justFailed: Failure | undefined;
  #linesLeft = 0;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    if (BANNER.test(text)) this.#progress.set(this.recorder.begin(at), {});
    const run = this.recorder.current;
    const progress = run && this.#progress.get(run);
    if (!run || !progress) return false;
    if (OWN_LINE.test(text)) this.#linesLeft = MOST_FOREIGN_LINES;

    const [, reason] = REASON.exec(text) ?? [];
    if (reason) addDetail(this.#justFailed, reason, at);
    this.#justFailed = undefined;
    const [, file] = FILE.exec(text) ?? [];
    if (file) progress.file = file;
    else if (RECAP.test(text)) progress.isInRecap = true;
    else if (END.test(text)) this.#finish(run, progress, at);
    else if (RESULT.test(text)) this.#readResult(run, progress, text, at);
    else if (!readTotal(progress, text) && !this.#readUnhandled(run, progress, text, at))
      this.#readError(run, text, at);
    return this.#linesLeft-- > 0;
  }

  #readResult(run: SuiteRun, { file, isInRecap }: Progress, text: string, at: number): void {
    const [, mark = "", label = ""] = RESULT.exec(text) ?? [];
    const error = this.#error;
    this.#error = undefined;
    error?.discard();
    if (isInRecap) return;
    const name = nameOf(file, label.replace(ATTEMPT_AND_TIME, ""));
    const status = STATUS[mark] ?? "skipped";
    if (status === "failed") {
      const isHook = HOOK.test(name);
      this.#justFailed = isHook ? run.broke(name.replace(/\(unnamed\)$/, "(a hook)"), at) : run.failed(name, at);
      error?.explain(this.#justFailed);
    } else run[status](name, at);
  }

  /** Such an error stands between two rulers. */
  #readUnhandled(run: SuiteRun, { file }: Progress, text: string, at: number): boolean {
    if (text === UNHANDLED) {
      this.#unhandled = { at, rulers: 0 };
      this.#startError(run);
    } else if (!this.#unhandled || !RULER.test(text)) return false;
    else if (++this.#unhandled.rulers === 2) {
      const failure = run.broke(nameOf(file, "(an error outside any test)"), this.#unhandled.at);
      this.#error?.explain(failure);
      this.#unhandled = this.#error = undefined;
    }
    return true;
  }

  /** The last error before a result is the one that failed it. Earlier ones were logged, or were earlier attempts'. */
  #readError(run: SuiteRun, text: string, at: number): void {
    const isCaret = CARET.test(text);
    if (isCaret || (ERROR.test(text) && (this.#error?.hasStack ?? true))) this.#startError(run);
    if (isCaret || NO_NEWS.test(text)) return;
    if (!this.#error?.hasStack || ErrorText.isFrame(text)) this.#error?.add(text, at);
  }

  #startError(run: SuiteRun): void {
    this.#error?.discard();
    this.#error = new ErrorText(run.held.lines);
  }

  /** With --bail there are no counts, and the named tests stand in. */
  #finish(run: SuiteRun, { counts }: Progress, at: number): void {
    // If bun counts no failure, any that we read was a test's output.
    if (counts && !counts.fail && !counts.error) run.withdrawFailures();
    this.recorder.finish(at, counts && totalsOf(run, counts));
    this.#unhandled = this.#error = undefined;
  }
}

function readTotal(progress: Progress, text: string): boolean {
  const [, count, word] = TOTAL.exec(text) ?? [];
  if (word === "pass") progress.counts = {};
  if (word && progress.counts) progress.counts[word] = Number(count);
  return word !== undefined;
}

/** bun's "fail" counts hooks and files that did not load, but not the other errors between tests. */
function totalsOf(run: SuiteRun, { pass = 0, fail = 0, skip = 0, todo = 0 }: Record<string, number>): Totals {
  const failed = Math.max(Math.min(run.reported.failed, fail), fail - run.faults.length);
  return { passed: pass, failed, skipped: skip + todo };
}

export const bun: Format = {
  name: "bun",
  opens,
  reader: (recorder) => new BunReader(recorder),
};
