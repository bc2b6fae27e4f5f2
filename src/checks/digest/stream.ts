import type { Totals } from "../../model/test-results.ts";
import { type Allowance, draftFailure, type Failure } from "./failure.ts";
import { FORMATS } from "./formats/index.ts";
import type { Format, Level, Reader, Recorder } from "./reader.ts";
import { RecentLines } from "./recent-lines.ts";
import { SuiteRun } from "./suite-run.ts";

export const MOST_RUNS = 20_000;
const MOST_NESTED = 20;
const MOST_DIAGNOSTICS = 300;
const MOST_UNPACKED = 5;

/** A test for the lines that the readers of these formats must see. */
function wantedBy(...formats: Format[]): (text: string) => boolean {
  const opens = new RegExp(`^(?:${formats.map((format) => format.opens.source).join("|")})`);
  const parts = formats.flatMap(({ contains }) => contains?.source ?? []);
  const contains = parts.length > 0 ? new RegExp(parts.join("|")) : undefined;
  return (text) => opens.test(text) || Boolean(contains?.test(text));
}

const READERS = FORMATS.map((format) => ({ ...format, wants: wantedBy(format) }));
/** One combined test lets most lines skip all the readers. */
const isWantedByAny = wantedBy(...FORMATS);

/** How npm, pnpm and nx announce the script of a package. */
const SCRIPT_BANNER = /^> (?:(@?[^\s@]+)@\S* \S|nx run (\S+))/;

export interface Diagnostic {
  failure: Failure;
  source: string;
  folder?: string;
}

/** What the readers have found in one log. */
export class Found {
  readonly runs: SuiteRun[] = [];
  /** True if the log has more than `MOST_RUNS` runs. */
  isOverflowing = false;
  streams = 0;
  readonly diagnostics: Record<Level, { count: number; kept: Diagnostic[] }> = {
    error: { count: 0, kept: [] },
    warning: { count: 0, kept: [] },
    remark: { count: 0, kept: [] },
  };

  constructor(readonly allowance: Allowance) {}
}

function dropRun(run: SuiteRun | undefined): void {
  run?.dropFrom(0);
  run?.releaseHeld();
}

/** The lines of a log that have one workspace prefix, or none. It gives them to the readers, and tracks their runs. */
export class Stream {
  /** A reader is made at the first line that it wants, since a log may have 1,000 prefixes. */
  readonly #readers: { format: (typeof READERS)[number]; reader?: Reader; isBusy: boolean }[];
  #isAnyBusy = false;
  /** For each format, the runs that have no totals yet. The innermost is last. */
  readonly #open: SuiteRun[][] = [];
  readonly #recent: RecentLines;
  #banner: { at: number; folder?: string } = { at: 0 };
  #lastTotalsAt = 0;
  #lastDiagnosticAt = 0;

  constructor(
    private readonly source: string,
    private readonly found: Found,
  ) {
    this.#recent = new RecentLines(found.streams++ >= MOST_UNPACKED);
    this.#readers = READERS.map((format) => ({ format, reader: undefined, isBusy: false }));
  }

  read(text: string, at: number): void {
    const banner = text.startsWith("> ") && SCRIPT_BANNER.exec(text);
    if (banner) this.#banner = { at, folder: banner[1] ?? banner[2] };
    const isWanted = isWantedByAny(text);
    if (isWanted || this.#isAnyBusy) {
      this.#isAnyBusy = false;
      for (const entry of this.#readers) {
        if (!entry.isBusy && !(isWanted && entry.format.wants(text))) continue;
        entry.reader ??= entry.format.reader(this.#recorderFor(entry.format.name));
        entry.isBusy = entry.reader.read(text, at);
        this.#isAnyBusy ||= entry.isBusy;
      }
    }
    this.#recent.add(text, at);
  }

  end(): void {
    for (const { reader } of this.#readers) reader?.end?.();
    for (const run of this.#open.flat()) if (run.recognisedAt) this.#keep(run);
  }

  #recorderFor(runner: string): Recorder {
    const open: SuiteRun[] = [];
    this.#open.push(open);
    const detached = () => new SuiteRun(runner, this.found.allowance, this.source);
    const start = (at: number, run = detached()) => {
      run.firstLine = at;
      if (this.#banner.at > this.#lastTotalsAt) run.startedAfter = this.#banner.at;
      run.folder = this.#banner.folder;
      // So many open runs were cut off one after another, and are not inside each other.
      if (open.push(run) > MOST_NESTED) this.#keep(open.shift() ?? run);
      return run;
    };
    const tentative = (at: number) => open.at(-1) ?? start(at);
    return {
      begin: (at) => {
        if (!open.at(-1)?.recognisedAt) dropRun(open.pop());
        return Object.assign(start(at), { recognisedAt: at, startedAfter: at });
      },
      recognise: (at) => {
        const run = tentative(at);
        run.recognisedAt ??= at;
        return run;
      },
      tentative,
      get current() {
        return open.at(-1);
      },
      finish: (at, totals) => {
        const run = tentative(at);
        open.pop();
        return this.#finish(run, at, totals);
      },
      detached,
      attach: (run, at) => {
        start(at, run).recognisedAt = at;
      },
      held: this.found.allowance.held,
      diagnostic: (level, text, at) => this.#diagnostic(level, text, at),
      linesBefore: (count) => this.#recent.last(count),
    };
  }

  #finish(run: SuiteRun, at: number, totals: Totals | undefined): SuiteRun {
    Object.assign(run, { endedAt: at, totals });
    this.#lastTotalsAt = at;
    // Several runners mark a test with the same tick. These totals show whose lines they were.
    for (const open of this.#open) {
      const other = open.at(-1);
      if (!other || other.recognisedAt) continue;
      if (other.firstLine >= run.firstLine) dropRun(open.pop());
      else other.dropFrom(run.firstLine);
    }
    this.#keep(run);
    return run;
  }

  #keep(run: SuiteRun): void {
    run.releaseHeld();
    if (this.found.runs.length < MOST_RUNS) this.found.runs.push(run);
    else this.found.isOverflowing = true;
  }

  #diagnostic(level: Level, text: string, at: number): Failure {
    const ignored = draftFailure(text, undefined, false);
    // The formats are listed with the most specific first, so a second reading of a line is the worse one.
    if (at === this.#lastDiagnosticAt) return ignored;
    this.#lastDiagnosticAt = at;
    // While tests run, an error is most likely something that one of them printed.
    const isAmongTests = this.#open.some((open) => open.at(-1)?.recognisedAt);
    const list = this.found.diagnostics[isAmongTests && level === "error" ? "remark" : level];
    if (++list.count > MOST_DIAGNOSTICS) return ignored;
    const failure = draftFailure(text, at);
    list.kept.push({ failure, source: this.source, folder: this.#banner.folder });
    return failure;
  }
}
