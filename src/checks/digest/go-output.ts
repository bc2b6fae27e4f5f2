import type { Budget } from "./budget.ts";
import { addDetail, addPlace, clip, type Failure, LINE_BYTES, type Line } from "./failure.ts";

const MOST_MESSAGES = 8;
const MOST_MESSAGE_LINES = 24;
const MOST_BUILD_ERRORS = 300;

const BUILD_HEADING = /^# \[?([\w.~/-]+?)(?:_test)?\]?(?: \[\S+\])?$/;
const BUILD_ERROR = /^(?:vet: )?[^\s:]+\.\w+:\d+(?::\d+)?: /;
/** A message with no text, and the parts of testify's table that say nothing new. */
const OF_NO_USE =
  /^ +(?:\S+\.go:\d+: ?$|\t(?:Error Trace|Test):|\t[ \t]*(?:Diff:$|--- Expected|\+\+\+ Actual|@@ |\S+\.go:\d+$))/;

const placeOf = (text: string) => /^ *\S+\.go:\d+:/.exec(text)?.[0];
const looksLikeError = (message: Line[]) =>
  message.some(({ text }) =>
    /\b(?:got|want|(?:un)?expect|err|fail|mismatch|should)|!=/i.test(text.slice(placeOf(text)?.length)),
  );

/** The likeliest messages of one Go test, each with its further lines. */
export class Messages {
  readonly #messages: Line[][] = [];

  /** `budget` is for this test alone. */
  constructor(readonly budget: Budget) {}

  get isEmpty(): boolean {
    return this.#messages.length === 0;
  }

  add(text: string, at: number, isFirst: boolean): void {
    if (isFirst) this.#startMessage(text);
    const message = this.#messages.at(-1);
    if (!message || message.length >= MOST_MESSAGE_LINES) return;
    const kept = this.budget.hold(text);
    if (kept !== undefined) message.push({ at, text: kept });
  }

  /** Of the log lines from one place, which a loop can print many of, only the last is kept. */
  #startMessage(text: string): void {
    const isLogOf = (message: Line[]) => !looksLikeError(message) && placeOf(message[0]?.text ?? "") === placeOf(text);
    let dropped = this.#messages.findIndex(isLogOf);
    if (dropped === -1 && this.#messages.length === MOST_MESSAGES)
      dropped = Math.max(
        0,
        this.#messages.findIndex((message) => !looksLikeError(message)),
      );
    if (dropped !== -1) for (const line of this.#messages.splice(dropped, 1).flat()) this.budget.drop(line.text);
    this.#messages.push([]);
  }

  /** t.Log and t.Error print alike. What reads like an error comes first, or else the last message. */
  explain(failure: Failure): void {
    const errors = this.#messages.filter(looksLikeError);
    const first = errors.length > 0 ? errors : this.#messages.slice(-1);
    addPlace(failure, first.at(-1)?.[0]?.text ?? "");
    for (const { text, at } of [...first, ...this.#messages.filter((message) => !first.includes(message))].flat()) {
      if (OF_NO_USE.test(text)) addPlace(failure, text);
      else addDetail(failure, text.replace(/^ +\t(?:Error:)? +\t/, "    "), at);
    }
  }
}

/** The compiler's and vet's errors. They can come long before the line that says which tests could not be built. */
export class BuildErrors {
  #errors: (Line & { path: string })[] = [];
  #path: string | undefined;

  constructor(private readonly budget: Budget) {}

  get isBusy(): boolean {
    return this.#path !== undefined;
  }

  /** Returns whether the line was one of them. */
  read(text: string, at: number): boolean {
    const continues = BUILD_ERROR.test(text) || /^(?:\t|package \S)/.test(text);
    this.#path = continues ? this.#path : BUILD_HEADING.exec(text)?.[1];
    if (!continues || !this.#path) return this.isBusy;
    const kept = this.#errors.length < MOST_BUILD_ERRORS && this.budget.hold(clip(text, LINE_BYTES));
    if (kept) this.#errors.push({ path: this.#path, at, text: kept });
    return this.isBusy;
  }

  /** A package with no errors of its own imports one that has some. */
  take(path: string): Line[] {
    const own = this.#errors.filter((error) => error.path === path);
    this.#errors = this.#errors.filter((error) => error.path !== path);
    for (const { text } of own) this.budget.drop(text);
    return own.length > 0 ? own : this.#errors.filter((error) => error.path === this.#errors[0]?.path);
  }
}
