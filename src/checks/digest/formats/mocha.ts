import type { Totals } from "../../../model/test-results.ts";
import { ErrorText } from "../error-text.ts";
import { clip, LINE_BYTES } from "../failure.ts";
import { type Format, nameOf, type Reader, type Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

/** Version 8 has the tick "✓". */
const RESULT = /^((?: {2}){1,20})(?:([✔✓])|-|(\d{1,9})\)) (\S.*)/;
const TITLE = /^((?: {2}){1,20})\S/;
/** A slow test's time follows its title, which may end in a time of its own. The list reporter times every test. */
const TIME = /(?: \(\d+ms\)){1,2}$|: \d+ms$/;
const NODE_TEST_TIME = /\(\d+\.\d+ms\)$/;
const PASSING = /^ {2}(\d{1,9}) passing \(\d+(?:ms|[smhd])\)$/;
const OTHER_TOTAL = /^ {2}(\d{1,9}) (pending|failing)$/;
const HEADING = /^ {2}(\d{1,9})\) (.*)/;
const NOT_A_TEST = /^(?:"(?:before|after) (?:all|each)" hook|Uncaught error outside test suite)/;
const LOAD_ERROR = /^ Exception during run: (.*)/;
/** What may follow the last failure, if that has no stack: a coverage table, npm's next script or the next run. */
const AFTER_THE_LIST = /^(?:-{5,}\||={5}|> \S+@| +[✔✓] | {2}\d+ passing )/;

/** After so many lines that are not mocha's, the reader stops asking for each line. */
const MOST_FOREIGN_LINES = 2000;
const MOST_DEPTH = 20;
const MOST_COMPARED = 1000;

const testName = (path: string[]) => nameOf(...path.map((title) => title.trim().replace(TIME, "")));

/**
 * The suites that the spec reporter is in. Only its indent marks a suite's title, and tests print indented lines too.
 * A name that depended on what a test printed would seem to vanish in the next run, so doubtful titles are noted.
 */
class Outline {
  isDoubtful = false;
  readonly #titles: ({ text: string; isDoubtful: boolean } | undefined)[] = [];
  #depthOfLastResult: number | undefined;
  #hasBlankLines = false;
  #wasBlank = false;
  #sinceResult = { blank: false, stray: false };

  read(text: string): void {
    const level = (TITLE.exec(text)?.[1]?.length ?? 0) / 2 - 1;
    // A run starts with two blank lines, unless a workspace tool drops them.
    if (!text && this.#wasBlank && this.#depthOfLastResult === undefined) {
      this.#titles.length = 0;
      this.#hasBlankLines = true;
    }
    this.#wasBlank = !text;
    if (!text) this.#sinceResult.blank = true;
    else if (level < 0) this.#sinceResult.stray = true;
    else {
      const isDoubtful = this.#mayBeOutput(level);
      this.#titles.length = level;
      this.#titles.push({ text: clip(text, LINE_BYTES), isDoubtful });
    }
  }

  /** The titles of the suites around a result. */
  around(depth: number): string[] {
    this.#titles.length = depth;
    const titles = [...this.#titles];
    this.isDoubtful ||= titles.some((title) => !title || title.isDoubtful);
    this.#depthOfLastResult = depth;
    this.#sinceResult = { blank: false, stray: false };
    return titles.map((title) => title?.text ?? "");
  }

  #mayBeOutput(level: number): boolean {
    // Before the first result, stray lines are those of earlier commands.
    if (this.#depthOfLastResult === undefined) return this.#titles[level] !== undefined;
    // mocha ends each outermost suite with a blank line.
    const lacksBlank = level === 0 && this.#depthOfLastResult > 0 && this.#hasBlankLines && !this.#sinceResult.blank;
    return this.#sinceResult.stray || lacksBlank;
  }
}

/** The failures as the spec reporter numbered them while the tests ran. */
type Numbered = Map<number, { name: string; at: number }>;

/** What mocha prints after "N passing": the other totals, and then each failure. Every console reporter ends so. */
class Epilogue {
  #failing = 0;
  #listed = 0;
  #entry: { at: number; path: string[]; error?: ErrorText } | undefined;
  #hasNodeDiff = false;
  #isInRepeatedDiff = false;
  #isRepeat = false;
  /** The tests that have been counted. */
  readonly #names: Set<string>;

  constructor(
    private readonly run: SuiteRun,
    private readonly totals: Totals,
    private readonly numbered: Numbered,
    private hasDoubtfulNames: boolean,
  ) {
    const passed = run.reported.passed === totals.passed ? run.tests.filter(({ status }) => status === "passed") : [];
    this.#names = new Set(passed.map(({ name }) => name));
  }

  /** False if the line comes after the epilogue. */
  read(text: string, at: number): boolean {
    const [, number, title = ""] = HEADING.exec(text) ?? [];
    if (Number(number) === this.#listed + 1 && this.#expectsMore) {
      this.#endEntry();
      this.#listed++;
      this.#entry = { at, path: [] };
      return this.#readEntry(title, at);
    }
    if (!text.trim()) return true;
    return this.#entry ? this.#readEntry(text, at) : this.#readTotal(text);
  }

  /** Whether failures are still to be listed. */
  get #expectsMore(): boolean {
    return this.#listed < this.#failing;
  }

  end(): void {
    this.#endEntry();
    if (this.hasDoubtfulNames) this.run.keepNames(() => false);
    this.run.releaseHeld();
  }

  #readTotal(text: string): boolean {
    const [, count, word] = OTHER_TOTAL.exec(text) ?? [];
    if (word === "pending") this.totals.skipped = Number(count);
    if (word === "failing") this.totals.failed = this.#failing = Number(count);
    return word !== undefined || this.#expectsMore;
  }

  #readEntry(text: string, at: number): boolean {
    const entry = this.#entry;
    if (!entry) return false;
    if (entry.error) return this.#readError(entry.error, text, at);
    // Each title of the path has a line, and the last ends with a colon.
    entry.path.push(clip(text, 2 * LINE_BYTES));
    if (text.endsWith(":") || entry.path.length > MOST_DEPTH) entry.error = new ErrorText(this.run.held.lines);
    return true;
  }

  #readError(error: ErrorText, text: string, at: number): boolean {
    const isOver = error.hasStack ? !/^ {4}/.test(text) || RESULT.test(text) : AFTER_THE_LIST.test(text);
    if (isOver && !this.#expectsMore) return false;
    // node:assert puts a diff in its message, and mocha adds another with the signs swapped.
    this.#hasNodeDiff ||= text.startsWith("+ actual - expected");
    this.#isInRepeatedDiff ||= this.#hasNodeDiff && text.trim() === "+ expected - actual";
    this.#isRepeat ||= text.includes("Error: done() called multiple times");
    if (ErrorText.isFrame(text)) error.addFrame(text);
    else if (!this.#isInRepeatedDiff) error.add(text.replace(/^ {5,6}/, ""), at);
    return true;
  }

  #endEntry(): void {
    if (!this.#entry) return;
    const { at, path, error } = this.#entry;
    const title = path.pop()?.trim().replace(/:$/, "") ?? "";
    const name = testName([...path, title]);
    // mocha counts a hook as a failure, and counts a test again if it fails after it has ended.
    const isFault = NOT_A_TEST.test(title) || this.#isRepeat || this.#names.has(name);
    if (isFault) this.totals.failed--;
    else this.#compareWithOutline(name);
    const failure = isFault ? this.run.broke(name, at) : this.run.failed(name, at);
    error?.explain(failure);
    const kept = this.#listed <= MOST_COMPARED && this.run.held.names.hold(name);
    if (kept) this.#names.add(kept);
    this.#entry = undefined;
    this.#hasNodeDiff = this.#isInRepeatedDiff = this.#isRepeat = false;
  }

  /** The list's names are certain, so they show whether the outline's were right. */
  #compareWithOutline(name: string): void {
    const earlier = this.numbered.get(this.#listed);
    if (earlier?.name === name) this.run.recognisedAt = Math.min(earlier.at, this.run.recognisedAt ?? earlier.at);
    else if (this.#listed <= MOST_COMPARED) this.hasDoubtfulNames = true;
  }
}

class MochaReader implements Reader {
  #outline: Outline | undefined;
  #run: SuiteRun | undefined;
  #numbered: Numbered = new Map();
  #epilogue: Epilogue | undefined;
  #loadError: { error: ErrorText; run: SuiteRun; at: number } | undefined;
  #linesLeft = 0;
  #lastRunEndedAt = 0;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    if (HEADING.test(text)) this.#linesLeft = MOST_FOREIGN_LINES;
    const isAwaited = this.#linesLeft-- > 0;
    if (isAwaited && (this.#epilogue?.read(text, at) || this.#readLoadError(text, at))) {
      if (ErrorText.isFrame(text) || OTHER_TOTAL.test(text)) this.#lastRunEndedAt = at;
      return true;
    }
    this.end();
    if (this.#readResult(text, at) || this.#readTotals(text, at) || this.#startLoadError(text, at)) {
      this.#linesLeft = MOST_FOREIGN_LINES;
      return true;
    }
    if (!isAwaited) this.#outline = undefined;
    this.#outline?.read(text);
    return this.#outline !== undefined;
  }

  end(): void {
    this.#epilogue?.end();
    const { error, run, at } = this.#loadError ?? {};
    if (run) error?.explain(run.broke("a file did not load", at));
    this.#epilogue = this.#loadError = undefined;
  }

  #readResult(text: string, at: number): boolean {
    const [, indent = "", tick, number, title] = RESULT.exec(text) ?? [];
    if (!title || NODE_TEST_TIME.test(title)) return false;
    const run = this.recorder.tentative(at);
    // The earlier lines turned out to be another runner's.
    if (run !== this.#run) this.#forget();
    this.#run = run;
    this.#outline ??= this.#outlineSoFar();
    const name = testName([...this.#outline.around(indent.length / 2 - 1), title]);
    if (tick) run.passed(name, at);
    else if (!number) run.skipped(name, at);
    else {
      const kept = Number(number) <= MOST_COMPARED && run.held.names.hold(name);
      if (kept) this.#numbered.set(Number(number), { name: kept, at });
    }
    return true;
  }

  /** mocha prints no banner, so the first titles have gone by when the first result comes. */
  #outlineSoFar(): Outline {
    const outline = new Outline();
    for (const { text, at } of this.recorder.linesBefore(40)) if (at > this.#lastRunEndedAt) outline.read(text);
    return outline;
  }

  #readTotals(text: string, at: number): boolean {
    const [, passed] = PASSING.exec(text) ?? [];
    if (!passed) return false;
    this.#lastRunEndedAt = at;
    const totals = { passed: Number(passed), failed: 0, skipped: 0 };
    const run = this.recorder.finish(at, totals);
    if (run !== this.#run) this.#forget();
    const areTicksOwn = run.reported.passed === totals.passed;
    // Then any other run since the first tick was printed by a test.
    if (areTicksOwn) run.recognisedAt = run.tests.find(({ status }) => status === "passed")?.at;
    this.#epilogue = new Epilogue(run, totals, this.#numbered, !areTicksOwn || this.#outline?.isDoubtful !== false);
    this.#forget();
    return true;
  }

  #forget(): void {
    this.#outline = this.#run = undefined;
    this.#numbered = new Map();
  }

  /** mocha loads every file first, so no test runs and no totals follow. */
  #startLoadError(text: string, at: number): boolean {
    const [, message] = LOAD_ERROR.exec(text) ?? [];
    if (message === undefined) return false;
    this.recorder.begin(at);
    this.#loadError = { error: new ErrorText(this.recorder.held.lines), run: this.recorder.finish(at), at };
    this.#loadError.error.add(message, at);
    return true;
  }

  #readLoadError(text: string, at: number): boolean {
    const error = this.#loadError?.error;
    if (!error || (error.hasStack ? !/^ +at /.test(text) : AFTER_THE_LIST.test(text))) return false;
    error.add(text, at);
    return true;
  }
}

export const mocha: Format = {
  name: "mocha",
  opens: /(?: {2}){1,20}(?:[✔✓-]|\d+\)) \S| {2}\d+ passing \(| Exception during run: /,
  reader: (recorder) => new MochaReader(recorder),
};
