import { setImmediate as restOfTheTurn } from "node:timers/promises";
import { vi } from "vitest";

const START = Date.parse("2026-01-05T09:00:00Z");
const MOST_STEPS = 50_000;

/** GitHub tells the time in whole seconds. */
export const secondOf = ({ at }: { at: number }) => Math.floor(at / 1000);

/**
 * Does one thing at a time, and keeps the story for when a history fails. Each thing gets a millisecond of its own on a
 * faked `Date`, so the time always tells which of two came first.
 */
export class Clock {
  readonly story: string[] = [];
  /** Whether a run is between two pauses. That outlasts a turn of the event loop only if it reads a real file. */
  isBusy = () => false;
  readonly #due: { at: number; act(): void }[] = [];

  constructor() {
    vi.setSystemTime(START);
  }

  after(ms: number, act: () => void): void {
    const at = Date.now() + ms;
    this.#due.splice(this.#due.findLastIndex((other) => other.at <= at) + 1, 0, { at, act });
  }

  note(text: string): void {
    this.story.push(`${((Date.now() - START) / 1000).toFixed(2).padStart(8)} ${text}`);
  }

  async runUntilQuiet(): Promise<void> {
    await this.#letRunsPause();
    for (let steps = 0, next = this.#due.shift(); next; next = this.#due.shift()) {
      if (++steps > MOST_STEPS) throw new Error("the runs never come to rest");
      vi.setSystemTime(Math.max(next.at, Date.now() + 1));
      next.act();
      await this.#letRunsPause();
    }
  }

  async #letRunsPause(): Promise<void> {
    do await restOfTheTurn();
    while (this.isBusy());
  }
}
