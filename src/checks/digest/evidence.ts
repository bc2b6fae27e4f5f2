import { shorten } from "../../text/format.ts";

/** A line of output. `at` is its line number in the log, and is absent if the line comes from a JUnit file. */
export interface Line {
  at?: number;
  text: string;
}

export interface Failure {
  kind: "test" | "error" | "warning";
  heading: Line;
  details: Line[];
  /** Source locations where the failure may have happened, likeliest first. */
  places: { path: string; line: number }[];
}

/** Parses one log format. `read` gets lines that may match `opens`, and returns true to get the next line too. */
export interface Parser {
  /** Matched at the start of a line. */
  opens: RegExp;
  read(text: string, at: number): boolean;
  end?(): void;
}

const mostFailures = 300;
const mostDetails = 30;
const mostNames = 200_000;
const linesRemembered = 256;

const placeInText = /(?:^|[\s('])(?:file:\/\/)?([^\s():'"]{1,300}):(\d{1,9})/;
const libraryPath = /node_modules\/|\bnode:[a-z_/]+:\d|site-packages\/|\/lib\/python3|\/rustc\/|\(<anonymous>\)/;

/** Cuts text to `bytes` of UTF-8. It returns a copy, because V8 keeps the whole string alive behind a slice. */
export function clip(text: string, bytes: number): string {
  return Buffer.from(shorten(text.slice(0, bytes + 1), bytes)).toString();
}

export function addPlace(failure: Failure | undefined, text: string): void {
  if (!failure || failure.places.length >= 8 || libraryPath.test(text)) return;
  const [, path, line] = placeInText.exec(text) ?? [];
  if (path) failure.places.push({ path: clip(path, 1000), line: Number(line) });
}

/** Adds a line to a failure, unless it is a library's stack frame. */
export function addDetail(failure: Failure | undefined, text: string, at?: number): void {
  if (!failure || (/^[\s#]*(?:at|❯) /.test(text) && libraryPath.test(text))) return;
  addPlace(failure, text);
  if (failure.details.length < mostDetails) failure.details.push({ at, text: clip(text.trimEnd(), 300) });
}

/** The sum of "3 passed" and "1 failed" in a runner's closing summary. */
export function testsRun(summary: string): number {
  return [...summary.matchAll(/\b(\d{1,9}) (?:passed|failed)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
}

/** node:test and vitest report a file that did not load, or held no test, as a test named by its path. */
export function isScriptPath(name: string): boolean {
  return /^(?:\/.*|\S+)\.[cm]?[jt]sx?$/.test(name);
}

/** What the parsers have found so far, in bounded space. */
export class Evidence {
  failures: Failure[] = [];
  readonly totals = { test: 0, error: 0, warning: 0 };
  /** How many tests ran, including those that the log does not name. */
  count = 0;
  /** The tests' names. Undefined if there are too many, because tests missing from the list would seem deleted. */
  names: string[] | undefined = [];
  private readonly last: string[] = [];

  /** Records a failure. Past the limit it is only counted, and this returns undefined. */
  open(kind: Failure["kind"], text: string, at?: number): Failure | undefined {
    if (++this.totals[kind] > mostFailures) return undefined;
    const failure = { kind, heading: { at, text: clip(text, 300) }, details: [], places: [] };
    this.failures.push(failure);
    return failure;
  }

  /** Removes the failure of a suite that failed only because one of its tests did. */
  withdraw(failure: Failure | undefined): void {
    this.totals.test--;
    if (failure) this.failures = this.failures.filter((other) => other !== failure);
  }

  ran(path: string[]): void {
    if (++this.count > mostNames) this.names = undefined;
    this.names?.push(clip(path.filter(Boolean).join(" > "), 300));
  }

  remember(text: string, at: number): void {
    this.last[at % linesRemembered] = text;
  }

  /** Up to `count` of the latest lines, ending just before line `at`. */
  before(at: number, count: number): Required<Line>[] {
    const first = Math.max(1, at - count);
    return Array.from({ length: at - first }, (_, n) => ({
      at: first + n,
      text: this.last[(first + n) % linesRemembered] ?? "",
    }));
  }

  /** node:test prints why a file crashed just before it reports the file. */
  crashBefore(at: number): Line[] {
    const lines = this.before(at, 40);
    const since = lines.slice(lines.findLastIndex(({ text }) => /^\s*(?:[✔✖]|(?:not )?ok \d|\.\.\.$)/.test(text)) + 1);
    const start = since.findLastIndex(({ text }) => /^(?:# )?\w*Error\b/.test(text));
    return start === -1 ? [] : since.slice(start, start + 4);
  }
}
