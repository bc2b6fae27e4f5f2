import { addTo } from "../../../model/lists.ts";
import type { Totals } from "../../../model/test-results.ts";
import type { Budget } from "../budget.ts";
import { addDetail, clip, explainWith, type Failure, LINE_BYTES } from "../failure.ts";
import { type Block, idIn, type Listed, ownerOf, type Problem, paired, SUBTEST_TITLE, titleOf } from "../pytest-ids.ts";
import { addFrame, addTracebackLine, tracebackReader } from "../python-trace.ts";
import { countOf, type Format, type Reader, type Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const MOST_NESTED = 10;
/** How far after a line of its own the reader still looks at every line. */
const MOST_FOREIGN_LINES = 2000;

const SUMMARY = "short test summary info";
const SECTION = /^=+ (.+) =+$/;
/** Any other heading in captured output is the test's own. */
const LATER_SECTION = /^(?:warnings summary|X?PASSES|XFAILURES|tests coverage|slowest )/;
const TOTALS =
  /^(?:=+ )?(?:no tests (?:ran|collected)|(?:[\d/]+ [a-z ]{1,20}, ){0,12}[\d/]+ [a-z ]{1,20})(?: \(\d+ deselected\))? in [\d.]+(?:s| seconds)(?: \([\w:, ]+\))?(?: =+)?$/;
const FIRST_TOTAL = /\d+ (?:x?failed|x?passed|skipped|deselected|error|warning)/;
/** A line of spaced underscores only parts two frames. */
const TITLE = /^_+ (?!_ )(.+) _+$/;
const LISTED = /^(PASSED|FAILED|ERROR|XFAIL|XPASS) ([^\s:]+(?:$| - |::).*|[^:]+\.py(?:$| - |::).*)/;
/** pytest 9 puts the word first, and some versions of pytest-subtests put it after the label. */
const LISTED_SUBTEST = /^(?=SUBFAIL|[[(].* SUBFAIL ).*? ([^\s:]+\.py::.+)/;
const VERBOSE = /^(?<id>[^\s:]+::.+?)(?: <- \S+)? (?<word>PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)(?: |$)/;
const VERBOSE_XDIST = /^\[gw\d+\] (?:\[[ \d%/]+\] )?(?<word>[A-Z]+) (?<id>[^\s:]+::.*\S)/;

type Kind = "FAILED" | "ERROR";

function blockReader(block: Block): (text: string, at: number) => void {
  let readNative: ReturnType<typeof tracebackReader> | undefined;
  return (text, at) => {
    if (text === "Traceback (most recent call last):") readNative ??= tracebackReader(block);
    if (readNative) readNative(text, at);
    else if (text.startsWith("[XPASS(strict)]")) addDetail(block, text, at);
    // A doctest's report has no "E" lines, and numbers its source lines.
    else if (block.name.startsWith("[doctest]") && !/^(?:\d{3,}(?: |$)|\S+:\d+: \w+$)/.test(text))
      addDetail(block, text, at);
    else addTracebackLine(block, text, at);
  };
}

/** One run of pytest. Its failures are recorded at the end, since the node ids come after the tracebacks. */
class Session {
  section = "";
  /** The section in which a test's captured output last began. */
  capturedIn = "";
  isCaptured = false;
  lastAt = 0;
  #blocks: Record<Kind, Block[]> = { FAILED: [], ERROR: [] };
  #listed: Record<Kind, Listed[]> = { FAILED: [], ERROR: [] };
  #readBlock: ((text: string, at: number) => void) | undefined;
  /** The node ids that -v reported as failed, by their titles. */
  readonly #knownIds = new Map<string, string[]>();
  readonly #skipped = new Set<string>();
  #listsPassed = false;
  #hasGuessedIds = false;
  /** Whether there was no room for some failure, so that only the totals know how many there are. */
  #hasLostFailures = false;
  /** For all that comes before the summary, which has the best names and must find room. */
  readonly #earlyNames: Budget;

  constructor(
    readonly run: SuiteRun,
    readonly hasBanner: boolean,
  ) {
    this.#earlyNames = run.held.names.part(0.5);
  }

  get isBusy(): boolean {
    return this.section === SUMMARY || (this.#kind !== undefined && !this.isCaptured);
  }

  get hasTracebacks(): boolean {
    return this.#blocks.FAILED.length + this.#blocks.ERROR.length > 0;
  }

  get #kind(): Kind | undefined {
    if (this.section === "FAILURES") return "FAILED";
    return this.section === "ERRORS" ? "ERROR" : undefined;
  }

  enter(section: string, at: number): void {
    [this.section, this.isCaptured, this.#readBlock, this.lastAt] = [section, false, undefined, at];
  }

  read(text: string, at: number): void {
    if (this.section === SUMMARY) this.#readSummary(text, at);
    else if (/^-+ Captured .* -+$/.test(text)) [this.capturedIn, this.isCaptured] = [this.section, true];
    else if (this.#kind) this.#readTracebacks(this.#kind, text, at);
    else if (!this.isCaptured) this.#readProgress(text, at);
  }

  openBlock(kind: Kind, title: string, at: number): Block | undefined {
    const blocks = this.#blocks[kind];
    [this.isCaptured, this.#readBlock, this.lastAt] = [false, undefined, at];
    const name = this.#earlyNames.hold(clip(title, 2 * LINE_BYTES));
    this.#hasLostFailures ||= name === undefined;
    if (name === undefined) return undefined;
    const block = this.run.draft(name, at);
    blocks.push(block);
    const label = SUBTEST_TITLE.exec(name)?.[2];
    if (label) addDetail(block, `   In the subtest ${label}:`, at);
    this.#readBlock = blockReader(block);
    return block;
  }

  /** The last lines were those of a quiet run that a test printed. */
  forgetQuotedRun(): void {
    this.#listed = { FAILED: [], ERROR: [] };
    if (this.#listsPassed) this.run.dropFrom(0);
    if (!this.capturedIn) this.#blocks = { FAILED: [], ERROR: [] };
    [this.section, this.isCaptured, this.#listsPassed] = [this.capturedIn, this.capturedIn !== "", false];
  }

  #readProgress(text: string, at: number): void {
    const { id, word } = (VERBOSE_XDIST.exec(text) ?? VERBOSE.exec(text))?.groups ?? {};
    if (!id) return;
    if (word === "PASSED") this.run.passed(id, at);
    else if (word === "SKIPPED" || word === "XFAIL" || word === "XPASS") this.#skip(id);
    else if (word === "FAILED" || word === "ERROR") {
      const kept = this.#earlyNames.hold(clip(id, 2 * LINE_BYTES));
      if (kept) addTo(this.#knownIds, titleOf(kept), kept);
    }
  }

  #readTracebacks(kind: Kind, text: string, at: number): void {
    const title = TITLE.exec(text)?.[1];
    const hasTitles = Boolean(this.#blocks[kind].at(-1)?.name);
    if (title) this.openBlock(kind, title, at);
    else if (hasTitles && !this.isCaptured) this.#readBlock?.(text, at);
    // --tb=line prints no titles, and one such line for each failure.
    else if (!hasTitles && /^\/[^:]+:\d+: /.test(text)) {
      const block = this.openBlock(kind, "", at);
      addFrame(block, text);
      addDetail(block, text.slice(text.indexOf(": ") + 2), at);
    }
  }

  #readSummary(line: string, at: number): void {
    const subtest = LISTED_SUBTEST.exec(line)?.[1];
    const [, word, text] = subtest ? ["", "FAILED", subtest] : (LISTED.exec(line) ?? []);
    if (!text) return;
    this.lastAt = at;
    if (word === "PASSED") {
      // This list replaces that of -v, whose lines a test's output can break.
      if (!this.#listsPassed) this.run.dropFrom(0);
      this.#listsPassed = true;
      this.run.passed(text, at);
    } else if (word !== "FAILED" && word !== "ERROR") this.#skip(idIn(text));
    else {
      const kept = this.run.held.names.hold(clip(text, 3 * LINE_BYTES));
      if (kept) this.#listed[word].push({ text: kept, at, isSubtest: Boolean(subtest) });
      else this.#hasLostFailures = true;
    }
  }

  #skip(id: string): void {
    const kept = this.#earlyNames.hold(clip(id, LINE_BYTES));
    if (kept) this.#skipped.add(kept);
  }

  #problems(kind: Kind): Problem[] {
    if (this.#listed[kind].length > 0) return paired(this.#listed[kind], this.#blocks[kind]);
    // A project's own -r option can leave the failures out of the summary.
    return this.#blocks[kind]
      .filter(({ name }) => name)
      .map((block) => {
        const isSubtest = SUBTEST_TITLE.test(block.name);
        return { id: this.#idFor(block, isSubtest), message: "", isSubtest, block };
      });
  }

  #idFor(block: Block, isSubtest: boolean): string {
    const title = ownerOf(block);
    const known = this.#knownIds.get(title) ?? [];
    const id = isSubtest || known.length === 1 ? known[0] : known.shift();
    if (id || block.name.startsWith("ERROR collecting")) return id ?? title;
    this.#hasGuessedIds = true;
    const file = block.places.findLast(({ path }) => /test[^/]*\.py$/.test(path))?.path;
    const guess = file ? `${file}::${title.replace(/^[^[]*/, (path) => path.replaceAll(".", "::"))}` : title;
    // The test's own block comes after those of its subtests, and names no file.
    if (isSubtest) addTo(this.#knownIds, title, guess);
    return guess;
  }

  /** Records the failures, and returns the totals. `line` has pytest's own, which count subtests and teardowns too. */
  close(line: string | undefined): Totals | undefined {
    const { run } = this;
    const count = (words: string) => countOf(line ?? "", words);
    const isGreen = line !== undefined && count("failed|errors?|subtests failed") === 0;
    const [failed, errors] = isGreen ? [[], []] : [this.#problems("FAILED"), this.#problems("ERROR")];
    for (const id of this.#skipped) run.skipped(id);
    const failedIds = recordProblems(run, failed, errors);
    if (errors.length === 0 && count("errors?") > 0) run.broke("errors outside the tests", this.lastAt);

    // pytest reports a unittest test as passed if only its subtests failed.
    const failedItself = new Set(failed.filter(({ isSubtest }) => !isSubtest).map(({ id }) => id));
    const hidden = new Set(failed.map(({ id }) => id).filter((id) => failedIds.has(id) && !failedItself.has(id)));
    // Beside guessed names the others would make a census that the next run could not match.
    run.keepNames(({ name, status }) => status !== "passed" || !(this.#hasGuessedIds || hidden.has(name)));
    run.reported.passed = Math.max(0, run.reported.passed - hidden.size);
    if (line === undefined) {
      run.isCounted = run.reported.passed > 0;
      return undefined;
    }
    const unnamed = failed.length === 0 || this.#hasLostFailures ? Math.max(0, count("failed") - failed.length) : 0;
    return {
      passed: Math.max(0, count("passed") - hidden.size),
      failed: Math.min(run.reported.failed + unnamed, count("failed|errors?|subtests failed")),
      skipped: count("skipped|xfailed|xpassed"),
    };
  }
}

/** Records each test once, and returns the ids of those that failed. */
function recordProblems(run: SuiteRun, failed: readonly Problem[], errors: readonly Problem[]): Set<string> {
  const tests = new Map<string, Failure>();
  const record = ({ id, message, block, at }: Problem, isTest: boolean) => {
    const where = block?.at ?? at;
    const name = block?.name.startsWith("ERROR at teardown") ? `${id} (teardown)` : id;
    const failure = isTest ? (tests.get(id) ?? run.failed(id, where)) : run.broke(name, where);
    if (isTest) tests.set(id, failure);
    explainWith(failure, block);
    if (failure.details.length === 0) addDetail(failure, message, at);
  };
  // A test that is expected to fail is not counted, even if it fails the run by passing.
  for (const problem of failed)
    record(problem, !(problem.block?.details[0]?.text ?? problem.message).startsWith("[XPASS(strict)]"));
  // A test whose setup failed has no other result. One whose teardown failed has, and a file is no test.
  for (const problem of errors) record(problem, problem.block?.name.startsWith("ERROR at setup") ?? false);
  return new Set(tests.keys());
}

class PytestReader implements Reader {
  /** A test may print a whole run of pytest. The innermost is last. */
  readonly #sessions: Session[] = [];

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    const section = SECTION.exec(text)?.[1];
    // With -s, a banner that a test prints follows the outer run's progress on the same line.
    if (text.endsWith("=") && text.includes("= test session starts =")) this.#begin(at, true);
    else if (TOTALS.test(text)) this.#readTotals(text, at);
    else if (section) this.#readSection(section, at);
    else if (this.#sessions.length === 0 && text.startsWith("ImportError while loading conftest")) {
      this.#readSection("ERRORS", at);
      this.#sessions.at(-1)?.openBlock("ERROR", "ERROR collecting conftest.py", at);
    } else this.#sessions.at(-1)?.read(text, at);
    const session = this.#sessions.at(-1);
    return Boolean(session?.isBusy && at < session.lastAt + MOST_FOREIGN_LINES);
  }

  end(): void {
    const last = this.#sessions.at(-1);
    if (last && hasEndedQuietly(last)) this.#finish(last.lastAt);
    for (const session of this.#sessions) session.close(undefined);
  }

  #begin(at: number, hasBanner: boolean): Session {
    const outer = this.#sessions.at(-1);
    if (outer && hasEndedQuietly(outer)) this.#finish(outer.lastAt);
    // Without a banner, the tests have already run and may have printed anything.
    const isStart = hasBanner || this.#sessions.length > 0;
    const session = new Session(isStart ? this.recorder.begin(at) : this.recorder.recognise(at), hasBanner);
    if (this.#sessions.push(session) > MOST_NESTED) this.#sessions.shift()?.close(undefined);
    return session;
  }

  #readSection(section: string, at: number): void {
    const session = this.#sessions.at(-1);
    const isReport = section === "ERRORS" || section === "FAILURES";
    if (isReport || section === SUMMARY) {
      // ERRORS comes before FAILURES, and each comes once. Out of that order, it is another run's.
      const isQuoted = isReport && session?.isCaptured && !(session.section === "ERRORS" && section === "FAILURES");
      (!session || isQuoted || hasEndedQuietly(session) ? this.#begin(at, false) : session).enter(section, at);
    } else if (!session?.isCaptured || LATER_SECTION.test(section)) session?.enter(section, at);
  }

  #readTotals(text: string, at: number): void {
    const session = this.#sessions.at(-1);
    if (!session && !FIRST_TOTAL.test(text)) return;
    // Only a quiet run, which has no banner, prints its totals without a ruler.
    const isQuoted = session?.hasBanner
      ? !text.startsWith("=")
      : session?.capturedIn && session.hasTracebacks && countOf(text, "failed|errors?") === 0;
    if (isQuoted) session?.forgetQuotedRun();
    else {
      if (!session) this.#begin(at, false);
      this.#finish(at, text);
    }
  }

  #finish(at: number, line?: string): void {
    this.recorder.finish(at, this.#sessions.pop()?.close(line));
  }
}

/** With -qq the summary is the last thing that pytest prints. */
const hasEndedQuietly = ({ hasBanner, section }: Session) => !hasBanner && section === SUMMARY;

export const pytest: Format = {
  name: "pytest",
  opens: new RegExp(
    [
      /=+ |_+ \S|-+ Captured |[.FEsxX]+=+ test session/,
      /[^\s:]+\.py(?:::| [.FEsxX]*=)|[^\s:]+\.(?:txt|rst|md)::|\[gw\d+\] /,
      /(?:PASSED|FAILED|ERROR) \S|\/[^\s:]+\.py:\d+: |ImportError while loading conftest/,
      FIRST_TOTAL,
    ]
      .map(({ source }) => source)
      .join("|"),
  ),
  reader: (recorder) => new PytestReader(recorder),
};
