import type { Totals } from "../../../model/test-results.ts";
import { ErrorText } from "../error-text.ts";
import { clip } from "../failure.ts";
import type { Format, Reader, Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const PASSED = /^ {2}✔ (?!.*\(\d+\.\d+ms\)$)(.+)/;
const SKIPPED = /^ {2}(?:✔ \[expected fail\]|- \[(?:skip|todo)\]) (.+)/;
const FAILED = /^ {2}✘ \[(?:fail|unexpected pass|postcondition failure[^\]]{0,30})\]: (.+)/;
const ERROR_IN_FILE =
  /^ {2}(?:✘ )?((?:Uncaught exception in|Unhandled rejection in|Exiting due to process\.exit\(\) when running) (.+))/;
const OTHER_ERROR = /^ {2}✘ (Timed out while running tests|Internal error.*|Error in shared worker)$/;
const WORKER_FAILED = /^ {2}✘ ((\S+) exited (?:with a non-zero exit code|due to).*)/;
const RULER = "  ─";
const TOTAL = /^ {2}(\d{1,9}) (?:tests? (passed|failed)$|tests? |known |hooks? |lifecycle |un(?:handled|caught) )/;

/** A slow test's time follows its title, which may end in a time of its own. */
const TIME = /(?: \((?:\d+[hm] ){0,2}[\d.]+(?:ms|s|m)\)){1,2}$/;
const POSTCONDITION = / \(postcondition failure [a-z ]+\)$/;
/** The titles that ava gives to hooks. Older versions call them all hooks. */
const HOOK = /^(?:before|after)(?:Each)?(?:\.always)? (?:hook|function|postcondition)\b/;
const SOURCE = /^ {2}\S+\.[cm]?[jt]sx?:\d+$/;
const CODE_FRAME = /^ {3,9}\d+:(?: |$)/;
const NO_NEWS = /^ {2}(?:Error thrown in test:|Rejected promise returned by test\. Reason:)$/;

/** After so many lines without a failure or a ruler, the run was cut off. */
const MOST_FOREIGN_LINES = 100_000;
const LABEL_BYTES = 1000;

/**
 * ava puts the file before a title only if there are several files, and leaves out the folders that they share. A new
 * test file would so rename every test, and therefore a name is the title alone.
 */
const testName = (label: string) => (label.split(" › ").at(-1) ?? "").replace(TIME, "");

class AvaReader implements Reader {
  /** Each "✘" line. It runs the title and the message together, so only the list at the end tells them apart. */
  #labels: string[] = [];
  /** How many of them the list has had. Undefined until the list starts. */
  #listed: number | undefined;
  #entry: { run: SuiteRun; name: string; at: number; isFault: boolean; error: ErrorText } | undefined;
  readonly #brokenFiles = new Set<string>();
  /** The totals of the run that has just ended. They are printed after its last ruler. */
  #totals: Totals | undefined;
  #linesLeft = 0;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    if (text === RULER) this.#readRuler(at);
    else if (this.#readTotal(text)) return true;
    else if (this.#listed !== undefined) this.#readList(text, at, this.#listed);
    else if (!this.#readResult(text, at) && !this.#readFault(text, at)) this.#readError(text, at);
    if (this.#linesLeft-- <= 0) this.end();
    return Boolean(this.#entry ?? this.#totals) || this.#listed !== undefined;
  }

  end(): void {
    this.#endEntry();
    this.#listed = this.#totals = undefined;
  }

  #readResult(text: string, at: number): boolean {
    const [skipped, passed, failed] = [SKIPPED, PASSED, FAILED].map((pattern) => pattern.exec(text)?.[1]);
    if (!passed && !skipped && !failed) return false;
    this.#endEntry();
    if (skipped) this.recorder.recognise(at).skipped(testName(skipped), at);
    else if (passed) this.recorder.tentative(at).passed(testName(passed), at);
    const label = failed && this.#hold(failed, at);
    if (label) this.#labels.push(label);
    return true;
  }

  #readFault(text: string, at: number): boolean {
    const [, name, file] = ERROR_IN_FILE.exec(text) ?? OTHER_ERROR.exec(text) ?? WORKER_FAILED.exec(text) ?? [];
    if (!name) return false;
    // An uncaught error is followed by the news that its file's worker failed.
    if (file && this.#brokenFiles.has(file) && WORKER_FAILED.test(text)) this.#endEntry();
    else this.#startEntry(name, at, true);
    const kept = file && this.#hold(file, at);
    if (kept) this.#brokenFiles.add(kept);
    return true;
  }

  #hold(text: string, at: number): string | undefined {
    return this.recorder.recognise(at).held.names.hold(clip(text, LABEL_BYTES));
  }

  /** One ruler ends the results. If any failed, the list of failures and another ruler follow. */
  #readRuler(at: number): void {
    this.#endEntry();
    const run = this.recorder.current;
    if (!run) return;
    this.#linesLeft = MOST_FOREIGN_LINES;
    if (this.#listed === undefined && this.#labels.length > 0) {
      this.#listed = 0;
      return;
    }
    this.#totals = { ...run.reported };
    this.recorder.finish(at, this.#totals);
    [this.#labels, this.#listed] = [[], undefined];
    this.#brokenFiles.clear();
  }

  #readList(text: string, at: number, listed: number): void {
    const title = text.slice(2).replace(POSTCONDITION, "");
    if (title && `${this.#labels[listed]} `.startsWith(`${title} `)) {
      this.#listed = listed + 1;
      const name = testName(title);
      this.#startEntry(name, at, HOOK.test(name) || POSTCONDITION.test(text));
    } else this.#readError(text, at);
  }

  #readTotal(text: string): boolean {
    const totals = this.#totals;
    if (!totals) return false;
    const [, count, word] = TOTAL.exec(text) ?? [];
    // A failing run does not count its passes, so the ticks are counted. To compare like with like, they always are.
    if (word === "passed") totals.passed = Math.max(totals.passed, Number(count));
    if (word === "failed") totals.failed = Number(count);
    // A hook with a title of its own looks like a test until the totals tell.
    if (/^ {2}\d+ (?:hooks?|lifecycle functions?) failed/.test(text)) totals.failed = 0;
    if (count || /^(?: {2}(?:`--fail-fast`|Ran \d).*)?$/.test(text)) return this.#linesLeft-- > 0;
    this.#totals = undefined;
    return false;
  }

  #startEntry(name: string, at: number, isFault: boolean): void {
    this.#endEntry();
    const run = this.recorder.recognise(at);
    this.#entry = { run, name, at, isFault, error: new ErrorText(run.held.lines) };
    this.#linesLeft = MOST_FOREIGN_LINES;
  }

  #readError(text: string, at: number): void {
    const error = this.#entry?.error;
    if (!error || !text.trim() || CODE_FRAME.test(text) || NO_NEWS.test(text)) return;
    // ava indents all that it prints, so anything else is a test's output.
    if (!/^ {2}(?!✘)/.test(text)) return;
    if (SOURCE.test(text)) error.addFrame(text);
    else error.add(text, at);
  }

  #endEntry(): void {
    if (!this.#entry) return;
    const { run, name, at, isFault, error } = this.#entry;
    error.explain(isFault ? run.broke(name, at) : run.failed(name, at));
    this.#entry = undefined;
  }
}

export const ava: Format = {
  name: "ava",
  opens: / {2}(?:[✔✘] |─$|- \[(?:skip|todo)\] |Uncaught exception in |Unhandled rejection in )/,
  reader: (recorder) => new AvaReader(recorder),
};
