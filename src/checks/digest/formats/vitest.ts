import { addDetail, addPlace, type Failure } from "../failure.ts";
import { countOf, type Format, nameOf, type Reader, type Recorder } from "../reader.ts";
import type { SuiteRun } from "../suite-run.ts";

const BANNER = /^ RUN {2}v\d\S* (.*)/;
const RULER = /^⎯+(?: ([^⎯]+) ⎯+|\[\d+\/\d+\]⎯*)?$/;
const FAILURE = /^ FAIL {2}(.+)/;
const FILE_TOTALS = /^ Test Files {2}/;
const TOTALS = /^ {5,6}Tests {2}(?:\d.*\(\d+\)|no tests)/;
/** The verbose reporter's line for a test. The default reporter indents its tests further, and leaves out the file. */
const VERBOSE_TEST = /^ ([✓↓□]) (.+)/;
/** Before version 3 only a slow test has a time. It cannot be told from the end of a title, so others stay unnamed. */
const TIME = / \d+ms(?: \((?:retry|repeat) x\d+\))*(?: \d+ MB heap used)?(?: \[[^[]*\])?$/;
/** A project's label is between bars, or on a coloured background. */
const LABEL = /^(?:\|([^|]+)\| | (\S.*?) {2})/;
const CODE_FRAME = /^ {3,}\d*\|/;
const FRAME = /^ ❯ (?:.* )?(\S+:\d+:\d+)$/;
const ADVICE = /^(?:This error originated in |The latest test that might've |- The error was |- If the error )/;

/** The lines of stdout that list the tests, and those around the totals. */
const PROGRESS = /^ +[✓×] .* \d+ms\b|^ +[↓□] |^ {3,}→ |^ [❯✓] .* \(\d+ tests?\b/;
const SUMMARY = /^(?: {2}Snapshots|Type Errors| {5}Errors| {3}Start at| {3}Duration) {2}/;

/**
 * The report of failures. It alone goes to stderr, so where a workspace tool merges two pipes, the lines of stdout may
 * come in the middle of it, and the totals before it.
 */
interface Report {
  section?: "suites" | "tests" | "unhandled";
  /** Tests that failed with the same error are listed together, and the error is printed once. */
  group: { failure: Failure; label?: string }[];
  isGroupComplete: boolean;
  /** A test is listed again for each further error, as from a retry or a soft assertion. */
  byName: Map<string, Failure>;
  failedFiles?: number;
}

const SECTIONS: [title: RegExp, section: Report["section"]][] = [
  [/^Failed Suites \d/, "suites"],
  [/^Failed Tests \d/, "tests"],
  [/^Unhandled Errors$/, "unhandled"],
];

function parseTitle(title: string): { name: string; label?: string } {
  const [prefix = "", plain, coloured] = LABEL.exec(title) ?? [];
  const label = plain ?? coloured;
  // A file that did not load is named twice. With `includeTaskLocation`, a test's file has its line and column.
  const name = title.slice(prefix.length).replace(/^(\S+) \[ \S+ \]$|^(\S+):\d+:\d+(?= > )/, "$1$2");
  return { name: nameOf(label, name.trim()), label };
}

function explain({ group }: Report, text: string, at: number): void {
  if (CODE_FRAME.test(text) || ADVICE.test(text)) return;
  const frame = FRAME.exec(text)?.[1];
  for (const { failure, label } of group) {
    // Paths are relative to the project, whose label is usually the name of its folder.
    if (frame && label) addPlace(failure, `${label.replace(/^.*\/| \(.*/g, "")}/${frame}`);
    addDetail(failure, text, at);
  }
}

/** Files that did not load are reported first, and tests after them. */
function isComplete({ group, failedFiles = 0 }: Report, { counts, reported, faults }: SuiteRun): boolean {
  return group.length === 0 && (counts.failed > 0 ? reported.failed >= counts.failed : faults.length >= failedFiles);
}

class VitestReader implements Reader {
  /** One for each run, since an error's message may hold the whole output of another run. */
  readonly #reports = new WeakMap<SuiteRun, Report>();
  /** A run whose totals count failures that its report has yet to name or explain. */
  #failedRun?: SuiteRun;

  constructor(private readonly recorder: Recorder) {}

  read(text: string, at: number): boolean {
    const folder = BANNER.exec(text)?.[1];
    const ruler = RULER.exec(text);
    if (folder !== undefined) this.#begin(folder, at);
    else if (ruler) this.#readRuler(ruler[1] ?? "", at);
    else if (TOTALS.test(text)) this.#finish(text, at);
    else if (this.#run) this.#readInRun(this.#run, text, at);
    if (this.#failedRun && isComplete(this.#reportOf(this.#failedRun), this.#failedRun)) this.#leaveFailedRun();
    return this.#run !== undefined && this.#reportOf(this.#run).group.length > 0;
  }

  end(): void {
    this.#leaveFailedRun();
  }

  /** The run that a line of the report belongs to. */
  get #run(): SuiteRun | undefined {
    return this.recorder.current ?? this.#failedRun;
  }

  #begin(folder: string, at: number): void {
    this.#leaveFailedRun();
    this.#reportOf(Object.assign(this.recorder.begin(at), { folder }));
  }

  #leaveFailedRun(): void {
    if (!this.#failedRun) return;
    this.#failedRun.releaseHeld();
    this.#reports.delete(this.#failedRun);
    this.#failedRun = undefined;
  }

  #reportOf(run: SuiteRun): Report {
    const known = this.#reports.get(run);
    if (known) return known;
    const report: Report = { group: [], isGroupComplete: false, byName: new Map() };
    this.#reports.set(run, report);
    // If the run is cut off, the tests that it named are not all that it has.
    run.isCounted = false;
    return report;
  }

  #readRuler(title: string, at: number): void {
    const section = SECTIONS.find(([pattern]) => pattern.test(title))?.[1];
    const run = this.#run ?? (section && this.recorder.recognise(at));
    if (!run) return;
    const report = this.#reportOf(run);
    report.group = [];
    if (section) report.section = section;
    else if (title && report.section === "unhandled") report.group = [{ failure: run.broke(title, at) }];
  }

  #readInRun(run: SuiteRun, text: string, at: number): void {
    const report = this.#reportOf(run);
    const title = FAILURE.exec(text)?.[1];
    if (FILE_TOTALS.test(text)) report.failedFiles = countOf(text, "failed");
    else if (!report.section || PROGRESS.test(text)) this.#readVerboseTest(run, text, at);
    else if (title && report.section !== "unhandled") this.#readFailure(run, report, title, at);
    else if (text.trim() && !SUMMARY.test(text)) {
      report.isGroupComplete = true;
      explain(report, text, at);
    }
  }

  #readVerboseTest(run: SuiteRun, text: string, at: number): void {
    const [, mark, title = ""] = VERBOSE_TEST.exec(text) ?? [];
    if (!title.includes(" > ")) return;
    const { name } = parseTitle(title.replace(TIME, ""));
    if (mark !== "✓") run.skipped(name, at);
    else if (TIME.test(title)) run.passed(name, at);
  }

  #readFailure(run: SuiteRun, report: Report, title: string, at: number): void {
    if (report.isGroupComplete) Object.assign(report, { group: [], isGroupComplete: false });
    const { name, label } = parseTitle(title);
    const key = `${report.section} ${name}`;
    const known = report.byName.get(key);
    const failure = known ?? (report.section === "tests" ? run.failed(name, at) : run.broke(name, at));
    const kept = !known && run.held.names.hold(key);
    if (kept) report.byName.set(kept, failure);
    if (failure.keepsDetails && !report.group.some((it) => it.failure === failure))
      report.group.push({ failure, label });
  }

  #finish(text: string, at: number): void {
    const totals = {
      passed: countOf(text, "passed"),
      failed: countOf(text, "failed"),
      skipped: countOf(text, "skipped|todo|expected fail"),
    };
    const run = this.recorder.finish(at, totals);
    const { failedFiles, section } = this.#reportOf(run);
    run.isCounted = true;
    this.#leaveFailedRun();
    if (totals.failed > 0 || failedFiles) {
      this.#failedRun = run;
      return;
    }
    this.#reports.delete(run);
    if (failedFiles === undefined || section !== "unhandled") return;
    // A project can tell vitest to ignore unhandled errors. It prints them all the same, so the exit code must decide.
    for (const { name, at: line = at, details, places } of run.withdrawFailures("fault"))
      Object.assign(this.recorder.diagnostic("error", name, line), { details, places });
  }
}

export const vitest: Format = {
  name: "vitest",
  opens: / RUN {2}v\d|⎯| FAIL {2}| [✓↓□] | Test Files {2}| {5,6}Tests {2}[\dn]/,
  reader: (recorder) => new VitestReader(recorder),
};
