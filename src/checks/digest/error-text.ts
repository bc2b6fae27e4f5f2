import type { Budget } from "./budget.ts";
import { addDetail, addPlace, clip, type Failure, LINE_BYTES, type Line } from "./failure.ts";

const MOST_KEPT_LINES = 200;
const MOST_FRAMES = 30;
/** A text of up to this many lines is shown whole. */
const SHORT = 12;
const OPENING_LINES = 3;

const FRAME = /^ +(?:at|›) .*(?::\d+:\d+\)?|\((?:index \d+|<anonymous>|native|unknown)\))(?: \{)?$/;
const CHANGED = /^\s*[-+]/;

/** The lines of a JavaScript error, held until a reader knows where they end and whose they are. */
export class ErrorText {
  readonly #lines: Required<Line>[] = [];
  readonly #frames: string[] = [];
  #hasStack = false;
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget.part();
  }

  get hasStack(): boolean {
    return this.#hasStack;
  }

  static isFrame(text: string): boolean {
    return FRAME.test(text);
  }

  add(text: string, at: number): void {
    if (FRAME.test(text)) this.addFrame(text);
    else if (text.trim() && this.#lines.length < MOST_KEPT_LINES) {
      const kept = this.#budget.hold(text);
      if (kept) this.#lines.push({ at, text: kept });
    }
  }

  /** For a line that only gives a place. */
  addFrame(text: string): void {
    this.#hasStack = true;
    const kept = this.#frames.length < MOST_FRAMES && this.#budget.hold(clip(text, 2 * LINE_BYTES));
    if (kept) this.#frames.push(kept);
  }

  /** The stack's places come first, since a message may quote any file and line. */
  explain(failure: Failure): void {
    for (const frame of this.#frames) addPlace(failure, frame);
    for (const { text, at } of withoutContext(this.#lines)) addDetail(failure, text, at);
    this.discard();
  }

  discard(): void {
    this.#budget.release();
  }
}

/** ava and bun print all of a large object around the one field that differs. Of that, one line is kept. */
function withoutContext(lines: Required<Line>[]): Required<Line>[] {
  const isChanged = (index: number) => CHANGED.test(lines[index]?.text ?? "");
  const isDiff = lines.some(({ text }) => /^\s*\+/.test(text));
  if (lines.length <= SHORT || !isDiff) return lines;
  return lines.filter((_, index) => index < OPENING_LINES || isChanged(index) || isChanged(index + 1));
}
