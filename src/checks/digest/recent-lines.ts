import { LINE_BYTES, type Line } from "./failure.ts";

const LINES = 40;

/** The last lines of one prefix. */
export class RecentLines {
  readonly #numbers = new Array<number>(LINES).fill(0);
  readonly #texts: string[] = [];
  readonly #lengths = new Uint16Array(LINES);
  readonly #packed: Buffer | undefined;
  #count = 0;

  /**
   * Under many prefixes a line stays here long enough for V8 to move it to its old heap, which then grows by 100 MB
   * between collections. So `isPacked` keeps the start of each line in a buffer instead, which is slower.
   */
  constructor(isPacked: boolean) {
    this.#packed = isPacked ? Buffer.alloc(LINES * LINE_BYTES) : undefined;
  }

  add(text: string, at: number): void {
    const slot = this.#count++ % LINES;
    this.#numbers[slot] = at;
    if (this.#packed) this.#lengths[slot] = this.#packed.write(text, slot * LINE_BYTES, LINE_BYTES);
    else this.#texts[slot] = text;
  }

  last(count: number): Required<Line>[] {
    const length = Math.min(count, this.#count, LINES);
    return Array.from({ length }, (_, index) => this.#lineIn((this.#count - length + index) % LINES));
  }

  #lineIn(slot: number): Required<Line> {
    const start = slot * LINE_BYTES;
    const text = this.#packed?.toString("utf8", start, start + (this.#lengths[slot] ?? 0)) ?? this.#texts[slot] ?? "";
    return { at: this.#numbers[slot] ?? 0, text };
  }
}
