import { addTo } from "../../../model/lists.ts";
import type { Budget } from "../budget.ts";
import { addDetail, addPlace, clip, type Failure, LINE_BYTES } from "../failure.ts";
import { explainCrash } from "../node-crash.ts";
import { type Format, isScriptPath, nameOf, type Reader, type Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const MARKED = /^( *)([▶✔✖﹣⚠]) (.*)/;
/** After the time comes "SKIP", "TODO", or the reason that was given for either. */
const TIME = / \(\d+(\.\d+)?ms\)(?: # (.*))?$/;
const TOTAL = /^ℹ (tests|suites|pass|fail|cancelled|skipped|todo) (\d{1,9})$/;
const LISTING = "✖ failing tests:";
const EXPECTED_FAILURE = "EXPECTED FAILURE";
/** The properties of an AssertionError that its message already tells, their closing brace, and the runner's frame. */
const NOISE = /^ +(?:generatedMessage: |code: 'ERR_ASSERTION'|diff: '|operator: '|at async Promise\.all )|^ {2}\}$/;
const MOST_LEVELS = 50;
const MOST_AWAITED = 2000;

/** The line that ends a test or a suite. */
interface Result {
  name: string;
  at: number;
  status: "passed" | "failed" | "skipped";
  isFile?: boolean;
  failure?: Failure;
}

/** What is known of a run before its totals. */
class Progress {
  /** The titles of the suites and tests whose children are being reported. */
  readonly parents: string[] = [];
  /** Those that have ended. A suite looks like a test with subtests, and only the totals tell which they were. */
  readonly groups: Result[] = [];
  /** The failures that the closing list may explain, by their line. */
  readonly awaited = new Map<string, Result[]>();
  readonly totals: Record<string, number> = {};
  /** Node counts these as tests that passed or failed. */
  readonly files = { passed: 0, failed: 0 };
  expectedFailures = 0;
  #roomToAwait = MOST_AWAITED;
  /** It outlives the run, since the closing list follows the totals. */
  readonly awaitedNames: Budget;
  readonly groupNames: Budget;

  constructor(names: Budget) {
    [this.awaitedNames, this.groupNames] = [names.part(), names.part(0.5)];
  }

  expectInList(result: Result, line: string): void {
    const key = this.#roomToAwait-- > 0 && this.awaitedNames.hold(keyOf(line));
    if (key) addTo(this.awaited, key, result);
  }
}

/** The closing list repeats a failed test's line without its indent, and with no word of the suites around it. */
const keyOf = (line: string) => clip(line.trim(), LINE_BYTES);

function record(run: SuiteRun, result: Result): void {
  if (result.status === "failed") result.failure = run.failed(result.name, result.at);
  else run[result.status](result.name, result.at);
}

/** Names the groups that the totals show to be tests. */
function recordGroups(run: SuiteRun, { groups, totals }: Progress): void {
  const failed = groups.filter(({ status }) => status === "failed");
  const areFailedTests = failed.length === run.counts.failed - run.reported.failed;
  for (const group of totals.suites === 0 ? groups : areFailedTests ? failed : []) {
    record(run, group);
    // The closing list replaces this if the test has an error of its own.
    addDetail(group.failure, "a subtest failed");
  }
}

class SpecReader implements Reader {
  #progress: Progress;
  /** The run whose totals were just printed. Its failures are listed after them. */
  #ended: { run: SuiteRun; awaited: Progress["awaited"]; budget: Budget; isListing: boolean } | undefined;
  /** Where the test that is listed next was declared. */
  #declared = "";
  /** The error that is being read. It has no failure if its test is still to do. */
  #error: { failure?: Failure; indent: number; declared?: string } | undefined;

  constructor(private readonly recorder: Recorder) {
    this.#progress = new Progress(recorder.held.names);
  }

  read(text: string, at: number): boolean {
    if (this.#error && (!text.trim() || text.search(/\S/) > this.#error.indent) && !this.#isInTree(text)) {
      if (!NOISE.test(text)) addDetail(this.#error.failure, text, at);
      return true;
    }
    this.end();
    const [, word, count] = TOTAL.exec(text) ?? [];
    if (word) this.#readTotal(word, Number(count), at);
    else if (text === LISTING && this.#ended) this.#ended.isListing = true;
    else if (text.startsWith("test at ") && this.#ended?.isListing) this.#declared = text;
    else if (!this.#readListed(text, at) && this.#isInTree(text)) this.#readTree(text, at);
    return this.#error !== undefined;
  }

  /** The declaration is the last place, because that of the failed assertion is more useful. */
  end(): void {
    addPlace(this.#error?.failure, this.#error?.declared ?? "");
    this.#error = undefined;
  }

  /** Other runners' ticks, and those in an error's message, are indented more than the open suites allow. */
  #isInTree(text: string): boolean {
    const indent = MARKED.exec(text)?.[1];
    return indent !== undefined && indent.length % 2 === 0 && indent.length <= 2 * this.#progress.parents.length;
  }

  #readTree(text: string, at: number): void {
    const [, indent = "", mark = "", rest = ""] = MARKED.exec(text) ?? [];
    const { parents } = this.#progress;
    const depth = indent.length / 2;
    const time = TIME.exec(rest);
    const title = rest.slice(0, time?.index);
    // Older versions end a group with the mark that began it.
    if (mark === "▶" && !time) parents.splice(Math.min(depth, MOST_LEVELS), MOST_LEVELS, title);
    // A subtest that was cancelled before it began has no time.
    else if (time || (mark === "✖" && depth > 0)) {
      const [, fraction, note] = time ?? [];
      const run = fraction ? this.recorder.recognise(at) : this.recorder.tentative(at);
      // If the run is cut off, the tests that it named are not all that it has.
      run.isCounted = false;
      const name = nameOf(...parents.slice(0, depth), title);
      const result = { name, at, status: statusOf(mark, note) };
      if (mark === "✔" && note === EXPECTED_FAILURE) this.#progress.expectedFailures++;
      this.#readResult(run, result, title, depth);
      if (result.status === "failed") this.#expectError(result, text, depth);
    }
  }

  #readResult(run: SuiteRun, result: Result, title: string, depth: number): void {
    const { parents, groups, groupNames, files } = this.#progress;
    this.#ended?.budget.release();
    this.#ended = undefined;
    if (parents[depth] === title) {
      parents.length = depth;
      result.name = clip(result.name, LINE_BYTES);
      if (groupNames.hold(result.name)) groups.push(result);
    } else if (depth === 0 && result.status !== "skipped" && isScriptPath(title)) {
      files[result.status]++;
      result.isFile = true;
      if (result.status === "failed") result.failure = run.broke(title, result.at);
      if (result.failure?.keepsDetails) explainCrash(result.failure, this.recorder.linesBefore(40));
    } else record(run, result);
  }

  #expectError(result: Result, line: string, depth: number): void {
    result.name = result.failure?.name ?? result.name;
    this.#progress.expectInList(result, line);
    // Node 20 and the dot reporter print the error here.
    if (!result.isFile) this.#error = { failure: result.failure, indent: 2 * depth };
  }

  #readTotal(word: string, count: number, at: number): void {
    const { totals, files, expectedFailures, awaited, awaitedNames, groupNames } = this.#progress;
    totals[word] = count;
    if (word !== "todo" || totals.tests === undefined) return;
    const { pass = 0, fail = 0, cancelled = 0, skipped = 0 } = totals;
    const run = this.recorder.finish(at, {
      passed: Math.max(0, pass - files.passed - expectedFailures),
      failed: Math.max(0, fail + cancelled - files.failed),
      skipped: skipped + count + expectedFailures,
    });
    run.isCounted = true;
    recordGroups(run, this.#progress);
    // Then the failures were only something that a test printed, and so may any other name be.
    if (fail + cancelled === 0 && run.failureCount > 0) run.dropFrom(0);
    groupNames.release();
    this.#ended = { run, awaited, budget: awaitedNames, isListing: false };
    this.#progress = new Progress(this.recorder.held.names);
  }

  /** Reads the heading of an error in the closing list. Returns false for any other line. */
  #readListed(text: string, at: number): boolean {
    if (!this.#ended?.isListing || !/^[✖⚠] /.test(text)) return false;
    const [result, declared] = [this.#ended.awaited.get(keyOf(text))?.shift(), this.#declared];
    if (!result && !declared) return false;
    // A suite is listed if one of its hooks failed.
    const failure = result && (result.failure ?? this.#ended.run.broke(result.name, at));
    if (failure && !result?.isFile) Object.assign(failure, { at, details: [], places: [] });
    [this.#error, this.#declared] = [{ failure, indent: 0, declared }, ""];
    return true;
  }
}

function statusOf(mark: string, note: string | undefined): Result["status"] {
  if (mark === "✖" && (note === undefined || note === EXPECTED_FAILURE)) return "failed";
  return note === undefined && mark !== "﹣" ? "passed" : "skipped";
}

export const nodeSpec: Format = {
  name: "node:test",
  opens: / *[▶✔✖﹣⚠] |ℹ |test at /,
  reader: (recorder) => new SpecReader(recorder),
};
