import type { Budget } from "../budget.ts";
import { ErrorText } from "../error-text.ts";
import { clip, LINE_BYTES } from "../failure.ts";
import { type Format, nameOf, type Reader, type Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const BANNER = /^Running (\d{1,9}) tests? using \d+ workers?/;
/** A title is "[project] › file:line:column › suite › test". */
const TITLE = /^(?:\[[^\]]{0,200}\] › )?(\S[^›]{0,300}):(\d{1,9}):\d+ › /;
const RESULT = /^ {2}([✓✘-]) +\d+ (\S.*)/;
const RETRY = / \(retry #\d+\)$/;
const TIME = / \([\d.]+(?:ms|[smhd])\)$/;
const HEADING = /^ {2}\d+\) (\S.*)/;
const TOTAL = /^ {2}(\d{1,9}) (failed|interrupted|flaky|skipped|did not run|passed)(?: \([\d.]+(?:ms|[smhd])\))?$/;
const OUTSIDE_TESTS = /^ {2}(\d{1,9}) errors? (?:was|were) not a part of any test/;
const STOPPED_EARLY = "Testing stopped early after ";
/** A file that does not load stops Playwright before its banner. The error's message comes before this line. */
const LOAD_ERROR_PLACE = /^ {3}at (\S+\.[cm]?[jt]sx?):(\d{1,9})$/;

const CODE_FRAME = /^ {4}(?:[ >] {1,9}\d{0,9} ?\|(?: |$)| {3}at \S+$)/;
const AFTER_THE_ERROR = /^ {4}(?:Retry #\d+ |attachment #\d+: |Error Context: )/;

const MOST_ERRORS = 1000;
const TITLE_BYTES = 2 * LINE_BYTES;

type Kind = "failed" | "interrupted" | "flaky" | "skipped" | "did not run" | "passed";

interface Summary {
  counts: Partial<Record<Kind, number>>;
  /** The tests that stand under "failed", "interrupted" and "flaky". */
  listed: { kind: Kind; title: string; at: number }[];
  kind: Kind;
  titlesToCome: number;
}

/** What has been read of one run. Only the summary tells a failure from a flaky test or an expected failure. */
interface Progress {
  testCount: number;
  /** The list reporter's mark for each title. */
  marks: Map<string, string>;
  /** For the marks, which must leave room for the summary. */
  markedNames: Budget;
  errors: { heading: string; at: number; text: ErrorText }[];
  summary?: Summary;
  hasStoppedEarly?: boolean;
}

function withoutRuler(text: string): string {
  let end = text.length;
  while (text[end - 1] === "─") end--;
  return clip(text.slice(0, end).trim(), TITLE_BYTES);
}

const testName = (title: string) => nameOf(...title.replace(/:\d+:\d+ › /, " › ").split(" › "));

function readResult({ marks, markedNames }: Progress, text: string): void {
  const [, mark, label = ""] = RESULT.exec(text) ?? [];
  if (!mark || !TITLE.test(label)) return;
  const title = withoutRuler((mark === "-" ? label : label.replace(TIME, "")).replace(RETRY, ""));
  // A retry of a serial group may skip a test that has already run.
  if (marks.has(title) ? mark !== "-" : markedNames.hold(title)) marks.set(title, mark);
}

/** Returns the summary if the line belongs to it. */
function readSummary(run: SuiteRun, summary: Summary | undefined, text: string, at: number): Summary | undefined {
  if (summary?.titlesToCome && text.startsWith("    ")) {
    summary.titlesToCome--;
    const title = run.held.names.hold(withoutRuler(text));
    if (title) summary.listed.push({ kind: summary.kind, title, at });
    return summary;
  }
  const [, count, word] = TOTAL.exec(text) ?? [];
  if (!word) return undefined;
  const kind = word as Kind;
  const titlesToCome = /failed|interrupted|flaky/.test(kind) ? Number(count) : 0;
  return { counts: { ...summary?.counts, [kind]: Number(count) }, listed: summary?.listed ?? [], kind, titlesToCome };
}

/** The summary has no closing line. It is whole once it accounts for every test of the banner. */
function isWhole({ counts, titlesToCome }: Summary, { testCount }: Progress): boolean {
  return titlesToCome === 0 && Object.values(counts).reduce((sum, count) => sum + count, 0) === testCount;
}

function addFailure(run: SuiteRun, { errors }: Progress, title: string, at: number): void {
  // An error's heading goes on with the step that failed.
  const error =
    errors.find(({ heading }) => heading === title) ?? errors.find(({ heading }) => heading.startsWith(`${title} › `));
  const failure = run.failed(testName(title), error?.at ?? at);
  error?.text.explain(failure);
  // A timeout has no stack.
  const [, path, line] = TITLE.exec(title) ?? [];
  if (path) failure.places.push({ path, line: Number(line) });
}

/** Names the tests, and returns how many failed as they were expected to. Playwright counts those as passed. */
function addTests(run: SuiteRun, progress: Progress, { listed }: Summary): number {
  for (const { kind, title, at } of listed) {
    if (kind === "failed") addFailure(run, progress, title, at);
    else run[kind === "flaky" ? "passed" : "skipped"](testName(title));
    progress.marks.delete(title);
  }
  for (const [title, mark] of progress.marks) run[mark === "✓" ? "passed" : "skipped"](testName(title));
  return [...progress.marks.values()].filter((mark) => mark === "✘").length;
}

class PlaywrightReader implements Reader {
  readonly #progress = new WeakMap<SuiteRun, Progress>();
  #error: ErrorText | undefined;
  #justEnded: { run: SuiteRun; progress: Progress } | undefined;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    this.#readAfterSummary(text, at);
    const [, testCount] = BANNER.exec(text) ?? [];
    if (testCount) this.#begin(Number(testCount), at);
    const run = this.recorder.current;
    const progress = run && this.#progress.get(run);
    if (!run || !progress) {
      this.#readLoadError(text, at);
      return false;
    }
    if (this.#readError(run, progress, text, at)) return true;
    if (text.startsWith(STOPPED_EARLY)) progress.hasStoppedEarly = true;
    readResult(progress, text);
    progress.summary = readSummary(run, progress.summary, text, at);
    if (progress.summary && isWhole(progress.summary, progress)) this.#finish(run, progress, progress.summary, at);
    return progress.summary !== undefined;
  }

  #begin(testCount: number, at: number): void {
    const run = this.recorder.begin(at);
    this.#progress.set(run, { testCount, marks: new Map(), markedNames: run.held.names.part(0.5), errors: [] });
  }

  #readError({ held }: SuiteRun, { errors }: Progress, text: string, at: number): boolean {
    const [, heading = ""] = HEADING.exec(text) ?? [];
    const kept = TITLE.test(heading) && errors.length < MOST_ERRORS && held.lines.hold(withoutRuler(heading));
    if (kept) {
      this.#error = new ErrorText(held.lines);
      errors.push({ heading: kept, at, text: this.#error });
    } else if (!/^(?: {4}|$)/.test(text) || AFTER_THE_ERROR.test(text)) this.#error = undefined;
    else if (!CODE_FRAME.test(text)) this.#error?.add(text, at);
    return this.#error !== undefined;
  }

  #finish(run: SuiteRun, progress: Progress, summary: Summary, at: number): void {
    const { passed = 0, flaky = 0, failed = 0 } = summary.counts;
    const trulyPassed = Math.max(0, passed - addTests(run, progress, summary)) + flaky;
    this.recorder.finish(at, { passed: trulyPassed, failed, skipped: progress.testCount - trulyPassed - failed });
    this.#progress.delete(run);
    this.#justEnded = { run, progress };
  }

  #readAfterSummary(text: string, at: number): void {
    if (!this.#justEnded) return;
    const { run, progress } = this.#justEnded;
    this.#justEnded = undefined;
    // Reaching --max-failures counts as one such error.
    const count = Number(OUTSIDE_TESTS.exec(text)?.[1] ?? 0) - (progress.hasStoppedEarly ? 1 : 0);
    if (count > 0) run.broke("an error outside any test", at);
  }

  #readLoadError(text: string, at: number): void {
    const [, path, line] = LOAD_ERROR_PLACE.exec(text) ?? [];
    const message = path && this.recorder.linesBefore(20).findLast((before) => /^\w*Error: /.test(before.text));
    if (message) this.recorder.diagnostic("error", message.text, at).places.push({ path, line: Number(line) });
  }
}

export const playwright: Format = {
  name: "Playwright",
  opens:
    /Running \d+ tests? using |Testing stopped early | {3}at \S+$| {2}(?:[✓✘-] +\d|\d+(?:\) | (?:failed|interrupted|flaky|skipped|did not run|passed)))/,
  reader: (recorder) => new PlaywrightReader(recorder),
};
