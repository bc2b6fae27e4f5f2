import { addDetail, addPlace, type Failure } from "./failure.ts";

export const PANIC = /^thread '(.*?)' (?:\(\d+\) )?(?:panicked at|has overflowed its stack)/;
/** Where libtest or the test begins to say why it failed. */
const REASON = /^(?:Error: |error(?:\[E\d+\])?: (?!aborting)|note: (?:test did not panic|panic did not)|\(test \w)/;
const BACKTRACE = /^(?:stack backtrace:|note: run with `RUST_BACKTRACE)/;
/** nextest used to repeat libtest's output under this heading, with no indent. Its own reader counts those tests. */
export const NEXTEST_OUTPUT = /(?:---|────) (?:TRY \d+ )?(?:STDOUT|STDERR|OUTPUT)\b/;

const MOST_FOREIGN_LINES = 10_000;
const LINES_OF_EARLIER_PANICS = 6;

/** Picks the reason for a failure out of what one Rust test printed. */
export class RustOutput {
  #part: "printed" | "reason" | "backtrace" = "printed";
  #linesLeft = MOST_FOREIGN_LINES;

  constructor(readonly failure: Failure) {}

  /** Returns whether it wants more lines. */
  read(text: string, at: number): boolean {
    const isPanic = PANIC.test(text);
    if (isPanic || (this.#part !== "reason" && REASON.test(text))) this.#beginReason();
    else if (BACKTRACE.test(text)) this.#part = "backtrace";
    const isOnlyPlace = this.#part === "backtrace" || (isPanic && text.endsWith(":"));
    if (isOnlyPlace) addPlace(this.failure, text);
    else addDetail(this.failure, text, at);
    return --this.#linesLeft > 0;
  }

  #beginReason(): void {
    // What the test printed comes first, and would crowd out the assertion.
    if (this.#part === "printed") [this.failure.details, this.failure.places] = [[], []];
    else this.failure.details.splice(LINES_OF_EARLIER_PANICS);
    this.#part = "reason";
    this.#linesLeft = MOST_FOREIGN_LINES;
  }
}
