/** Roughly what the object or the map entry around a text takes. */
const ENTRY_BYTES = 200;

const sizeOf = (text: string) => Buffer.byteLength(text) + ENTRY_BYTES;

/** A limit on the memory that readers hold. A budget can have parts, whose use counts against it too. */
export class Budget {
  #used = 0;

  constructor(
    private readonly limit: number,
    private readonly whole?: Budget,
  ) {}

  /** A part that can be released on its own, and may take up to `share` of this budget. */
  part(share = 1): Budget {
    return new Budget(this.limit * share, this);
  }

  /** Returns false, and takes nothing, if there is no room. */
  take(bytes: number): boolean {
    if (this.#used + bytes > this.limit || this.whole?.take(bytes) === false) return false;
    this.#used += bytes;
    return true;
  }

  /** A copy of `text` to keep, if there is room. A copy, because V8 keeps the whole line alive behind a slice. */
  hold(text: string): string | undefined {
    return this.take(sizeOf(text)) ? Buffer.from(text).toString() : undefined;
  }

  /** Gives back what `hold` took for a text. */
  drop(text: string): void {
    this.release(sizeOf(text));
  }

  /** Gives back some bytes, or all. */
  release(bytes = Infinity): void {
    const freed = Math.min(bytes, this.#used);
    this.#used -= freed;
    this.whole?.release(freed);
  }
}

/** What readers hold until they know which test it is about. Lines of output must not crowd out the names. */
export interface Held {
  names: Budget;
  lines: Budget;
}
