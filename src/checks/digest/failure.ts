import type { Place } from "../../model/test-results.ts";
import { shorten } from "../../text/format.ts";
import { Budget, type Held } from "./budget.ts";

/** A line of output. `at` is its line number in the log, and is absent if the line comes from a report file. */
export interface Line {
  at?: number;
  text: string;
}

/** A failed test, or an error of a compiler or a linter, with the lines that explain it. */
export interface Failure {
  /** The test's name, or the error's first line. */
  name: string;
  at?: number;
  details: Line[];
  /** Where it may have happened, likeliest first. The paths are as the tool printed them. */
  places: Place[];
  /** False once a log has so many failures that further ones are only named. */
  keepsDetails: boolean;
}

const MOST_DETAILS = 30;
const MOST_PLACES = 12;
export const LINE_BYTES = 300;
/** The rest of a line is not read. */
export const LONGEST_LINE = 4000;
/** What the details of one failure may take before their lines are cut short. */
export const DETAILS_BYTES = MOST_DETAILS * LINE_BYTES;

const LIBRARY = new RegExp(
  [
    /node_modules\/|\bnode:[a-z_/]+:\d|\(<anonymous>\)/,
    /(?:site|dist)-packages\/|\/lib\/python3|<frozen /,
    /\/rustc\/|\/\.cargo\/registry\/|\/pkg\/mod\//,
    /\/gems\/|\/lib\/ruby\/|<internal:|\/vendor\/|\/share\/php\//,
    /\bat (?:\S*\/)?(?:java|javax|jdk|sun|kotlin|junit|org\.(?:junit|opentest4j|assertj|hamcrest|gradle|apache\.maven))\.[\w.$<>]+\(/,
    /\bat (?:System|Microsoft|Xunit|NUnit)\./,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const STACK_FRAME = /^[\s#]*(?:at|❯|from|File) /;

const JVM_FRAME =
  /\bat (?:\S{0,100}\/)?((?:[\w$]{1,100}\.){0,30})[\w$]+\.[^.(]{1,300}\(([\w$-]+\.(?:java|kt|groovy|scala)):(\d{1,9})\)/;
const PLACE_PATTERNS = [
  /File "([^"]{1,300})", line (\d{1,9})/,
  / in (\S.{0,300}):line (\d{1,9})/,
  // Only in brackets can a path with a space be told from the words before it.
  /\((?:file:\/\/)?(\/[^():]{1,300}):(\d{1,9})(?::\d+)?\)/,
  /(?:^|[\s('[])(?:file:\/\/)?([^\s():'"[]{1,300}):(\d{1,9})/,
];

/** Cuts text to `bytes` of UTF-8. It returns a copy, because V8 keeps the whole string alive behind a slice. */
export function clip(text: string, bytes: number): string {
  return Buffer.from(shorten(text.slice(0, bytes + 1), bytes)).toString();
}

function placeIn(text: string): Place | undefined {
  // A JVM frame has only the file's name. Its folders are those of the class's package.
  const [, javaPackage = "", file, javaLine] = JVM_FRAME.exec(text) ?? [];
  if (file) return { path: javaPackage.replaceAll(".", "/") + file, line: Number(javaLine) };
  for (const pattern of PLACE_PATTERNS) {
    const [, path, line] = pattern.exec(text) ?? [];
    if (path) return { path, line: Number(line) };
  }
  return undefined;
}

/** Notes the file and line that `text` names, unless they are a library's. */
export function addPlace(failure: Failure | undefined, text: string): void {
  if (!failure?.keepsDetails || failure.places.length >= MOST_PLACES || LIBRARY.test(text)) return;
  const place = placeIn(text);
  if (place) failure.places.push({ path: clip(place.path, 2 * LINE_BYTES), line: place.line });
}

export const isLibraryFrame = (text: string) => STACK_FRAME.test(text) && LIBRARY.test(text);

/** Adds a line to a failure, unless it is a library's stack frame. The first lines are the likeliest to be shown. */
export function addDetail(failure: Failure | undefined, text: string, at?: number): void {
  if (!failure?.keepsDetails || isLibraryFrame(text)) return;
  addPlace(failure, text);
  if (!text.trim() || failure.details.length >= MOST_DETAILS) return;
  // A long line is kept whole, because the part in which two values differ may be at its end.
  const used = failure.details.reduce((sum, line) => sum + line.text.length, 0);
  failure.details.push({ at, text: clip(text.trimEnd(), used < DETAILS_BYTES ? LONGEST_LINE : LINE_BYTES) });
}

/** Collects the lines of a failure before it is known whose it is, or whether the test fails at all. */
export function draftFailure(name = "", at?: number, keepsDetails = true): Failure {
  return { name, at, details: [], places: [], keepsDetails };
}

/** Adds a draft's lines and places after the failure's own. */
export function explainWith(failure: Failure | undefined, draft: Failure | undefined): void {
  if (!failure?.keepsDetails || !draft) return;
  failure.details = [...failure.details, ...draft.details].slice(0, MOST_DETAILS);
  failure.places = [...failure.places, ...draft.places].slice(0, MOST_PLACES);
}

const HELD_BYTES = 3 * 2 ** 20;
/** Where tests that pass are named, a reader may have to hold their names too. */
const HELD_BYTES_PER_NAME = 100;

/** Limits what is kept of one check's output, so that memory stays bounded however much it prints. */
export class Allowance {
  #detailed: number;
  #failedNames: number;
  /** By runner, since a line with a tick is kept by several readers until totals show whose it is. */
  readonly #otherNames = new Map<string, number>();

  /** Shared by all readers under all prefixes. */
  readonly held: Held;

  /** With 0, which is for a very large log, it keeps fewer failures too. */
  constructor(private readonly mostOtherNames: number) {
    [this.#detailed, this.#failedNames] = mostOtherNames > 0 ? [1000, 20_000] : [200, 2000];
    const bytes = HELD_BYTES + HELD_BYTES_PER_NAME * mostOtherNames;
    this.held = { names: new Budget(bytes), lines: new Budget(bytes / 2) };
  }

  /** Whether one more test's name may be kept. */
  takeName(runner: string, failed: boolean): boolean {
    const kept = this.#otherNames.get(runner) ?? 0;
    if (failed ? this.#failedNames === 0 : kept === this.mostOtherNames) return false;
    if (failed) this.#failedNames--;
    else this.#otherNames.set(runner, kept + 1);
    return true;
  }

  newFailure(name: string, at?: number): Failure {
    return draftFailure(clip(name, LINE_BYTES), at, this.#detailed-- > 0);
  }

  /** For a test that was read by mistake, and has been dropped. */
  giveBack(runner: string, failed: boolean, hadDetails = false): void {
    if (failed) this.#failedNames++;
    else this.#otherNames.set(runner, (this.#otherNames.get(runner) ?? 1) - 1);
    if (hadDetails) this.#detailed = Math.max(0, this.#detailed) + 1;
  }
}
