import { addDetail, type Failure } from "../failure.ts";
import { countOf, type Format, nameOf, type Reader, type Recorder } from "../reader.ts";

/** With colours the word is padded. A project's label may stand before the path. */
const FILE = /^(?:(PASS|FAIL)| (PASS|FAIL) ) +(\S.*)/;
/** What the github-actions reporter prints in place of that line. */
const FILE_GROUP = /^::group::Errors thrown in (.+)/;
const FILE_MEASURES = / \(\d[\d.]* ?(?:m?s|MB heap size)[^()]*\)$/;
/** Notices, such as of an open handle, have a second space after the dot. */
const FAILURE = /^ {2}● (\S.*)/;
const LISTED_TEST = /^ +([✓√✕×]|○ skipped|✎ todo) (.*)/;
const CONSOLE_CALL = /^ {2}console\.\w+$/;
const CODE_FRAME = /^ {4}[> ] +\d* ?\|/;
const FILE_TOTALS = /^Test Suites: +\d/;
const TOTALS = /^Tests: +(?:\d+ \w+, )*\d+ total/;
const SUMMARY = "Summary of all failing tests";
const MOST_LEVELS = 50;

/** A test under 1 ms has no time. So a title that itself ends in a time must lose that too, or its name would vary. */
function withoutTimes(title: string): string {
  return title.trim().replace(/(?: \(\d{1,9} ?m?s\)){1,2}$/, "");
}

class JestReader implements Reader {
  #file: { name: string; hasFailed: boolean } | undefined;
  /** The titles of the enclosing `describe` blocks, while a file's tests are listed. */
  #suites: string[] | undefined;
  #last: { name: string; failure: Failure } | undefined;
  #isExplaining = false;
  /** After many files, jest prints all their failures again. */
  #isRepeating = false;
  #haveAllFilesPassed = false;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    if (this.#isExplaining && (!text.trim() || text.startsWith("    "))) {
      if (!CODE_FRAME.test(text)) addDetail(this.#last?.failure, text, at);
      return true;
    }
    if (this.#suites && /^ {2,}[^\s●]/.test(text) && !CONSOLE_CALL.test(text)) {
      this.#readListed(this.#suites, text, at);
      return true;
    }
    [this.#isExplaining, this.#suites] = [false, undefined];
    this.#readHeading(text, at);
    return this.#isExplaining || this.#suites !== undefined;
  }

  #readHeading(text: string, at: number): void {
    const [, plain, coloured, path] = FILE.exec(text) ?? [];
    const grouped = FILE_GROUP.exec(text)?.[1];
    const title = FAILURE.exec(text)?.[1];
    if (path) this.#startFile(path, (plain ?? coloured) === "FAIL");
    else if (grouped) this.#startFile(grouped, true);
    else if (title && title !== "Console") this.#readFailure(title, at);
    else if (text === SUMMARY) this.#isRepeating = (this.recorder.current?.failureCount ?? 0) > 0;
    else if (FILE_TOTALS.test(text)) this.#haveAllFilesPassed = countOf(text, "failed") === 0;
    else if (TOTALS.test(text)) this.#finish(text, at);
  }

  #startFile(heading: string, hasFailed: boolean): void {
    const words = heading.replace(FILE_MEASURES, "").trim().split(/ +/);
    this.#file = { name: words.map((word) => word.replace(/^\.\//, "")).join(" "), hasFailed };
    [this.#suites, this.#last] = [[], undefined];
  }

  #nameOf(...titles: string[]): string {
    return withoutTimes(nameOf(this.#file?.name, ...titles.flatMap((it) => it.split(" › ")).map((it) => it.trim())));
  }

  /** A failed test is left for its heading, which follows the list. */
  #readListed(suites: string[], text: string, at: number): void {
    const depth = Math.min((text.search(/\S/) >> 1) - 1, MOST_LEVELS);
    const [, mark, title = ""] = LISTED_TEST.exec(text) ?? [];
    if (!mark) suites.splice(depth, MOST_LEVELS, text.trim());
    else if (mark === "✓" || mark === "√")
      this.recorder.tentative(at).passed(this.#nameOf(...suites.slice(0, depth), title), at);
    else if (mark.length > 1) this.recorder.tentative(at).skipped(this.#nameOf(...suites.slice(0, depth), title), at);
  }

  #readFailure(title: string, at: number): void {
    if (!this.#file?.hasFailed || this.#isRepeating) return;
    const run = this.recorder.recognise(at);
    // If the run is cut off, the tests that it named are not all that it has.
    run.isCounted = false;
    const isFault = title === "Test suite failed to run";
    const name = isFault ? this.#file.name : this.#nameOf(title);
    // Each error of a test has a heading of its own.
    if (this.#last?.name !== name) this.#last = { name, failure: isFault ? run.broke(name, at) : run.failed(name, at) };
    this.#isExplaining = true;
  }

  #finish(text: string, at: number): void {
    const totals = {
      passed: countOf(text, "passed"),
      failed: countOf(text, "failed"),
      skipped: countOf(text, "skipped|todo"),
    };
    const run = this.recorder.finish(at, totals);
    run.isCounted = true;
    // Then the failures were only something that a test printed, and so may any other name be.
    if (this.#haveAllFilesPassed && run.failureCount > totals.failed) run.dropFrom(0);
    [this.#file, this.#last, this.#isRepeating, this.#haveAllFilesPassed] = [undefined, undefined, false, false];
  }
}

export const jest: Format = {
  name: "jest",
  opens: / ?(?:PASS|FAIL) | {2}● |::group::Errors thrown in |Test(?: Suite)?s: +\d|Summary of all failing tests/,
  reader: (recorder) => new JestReader(recorder),
};
