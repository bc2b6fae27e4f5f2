import type { Chance } from "../../../support/chance.ts";
import type { Clock } from "./clock.ts";

/** One fewer than the product takes a round up again, so that giving up is never the right answer. */
const MOST_MISHAPS = 4;
/** How long Actions lets a cancelled job clean up. */
const GRACE_MS = 10_000;

export interface Run {
  id: number;
  /** The issue or pull request that it was woken for, which is also its concurrency group. */
  number: number;
  startedAt: number;
  /** When it first read each issue or pull request. */
  readAt: Map<number, number>;
  over: boolean;
  /** How many of its pauses have not ended yet. */
  pauses: number;
  controller: AbortController;
  /** Takes this long. A run that is killed meanwhile never comes back, so none of its clean-up runs. */
  pause(ms: number): Promise<void>;
  /** A request to GitHub. Others may act, and the run may die, both before it arrives and before its answer does. */
  call<T>(what: string, effect: () => T): Promise<T>;
}

export type Mishap = "dropped" | "doubled" | "delayed" | "superseded" | "overlapped" | "cancelled" | "killed";

/** Events and workflow runs. As in Actions, a group has one run going and one waiting, which a newer one replaces. */
export class ActionsModel {
  readonly runs: Run[] = [];
  readonly seen: Mishap[] = [];
  readonly #waiting = new Set<number>();
  #unreliable = true;
  #mishaps = 0;

  constructor(
    private readonly clock: Clock,
    private readonly chance: Chance,
    private readonly job: (run: Run) => Promise<void>,
  ) {
    clock.isBusy = () => this.runs.some(({ over, pauses }) => !over && pauses === 0);
  }

  /** Each copy of an event has a delay of its own, which is what reorders them. */
  send(number: number): void {
    if (this.#befalls("dropped", 0.2)) return;
    for (let copies = this.#befalls("doubled", 0.25) ? 2 : 1; copies > 0; copies--) {
      const delay = this.chance.between(200, this.#befalls("delayed", 0.25) ? 90_000 : 3000);
      this.clock.after(delay, () => this.wake(number));
    }
  }

  wake(number: number): void {
    if (this.#waiting.has(number)) this.seen.push("superseded");
    if (this.runs.some((run) => run.number === number && !run.over)) this.#waiting.add(number);
    else this.#start(number);
  }

  /** One wake-up and all that follows from it, in which events arrive and runs are left alone. */
  async wakeUndisturbed(number: number): Promise<void> {
    this.clock.note("a wake-up that nothing disturbs");
    this.#unreliable = false;
    this.wake(number);
    await this.clock.runUntilQuiet();
    this.#unreliable = true;
    this.#mishaps = 0;
  }

  cancel(run: Run): void {
    if (run.over || run.controller.signal.aborted) return;
    this.clock.note(`run ${run.id} is cancelled`);
    run.controller.abort("the run was cancelled");
    this.clock.after(GRACE_MS, () => this.#end(run, "is killed"));
  }

  #start(number: number): void {
    const { clock, chance } = this;
    const latency = () => chance.between(10, chance.happens(0.03) ? 15_000 : 400);
    const run: Run = {
      id: this.runs.length + 1,
      number,
      startedAt: Date.now(),
      readAt: new Map(),
      over: false,
      pauses: 0,
      controller: new AbortController(),
      pause: (ms) =>
        new Promise((resume) => {
          run.pauses++;
          clock.after(ms, () => {
            run.pauses--;
            this.#tempt(run);
            if (!run.over) resume();
          });
        }),
      async call(what, effect) {
        await run.pause(latency());
        clock.note(`run ${run.id} ${what}`);
        try {
          return effect();
        } finally {
          await run.pause(latency());
        }
      },
    };
    if (this.runs.some(({ over }) => !over)) this.seen.push("overlapped");
    this.runs.push(run);
    clock.note(`run ${run.id} starts for #${number}`);
    void this.job(run).then(() => this.#end(run, "ends"));
  }

  #tempt(run: Run): void {
    if (run.over || this.#mishaps === MOST_MISHAPS) return;
    if (this.#befalls("killed", 0.005)) this.#end(run, "is killed");
    else if (this.#befalls("cancelled", 0.003)) this.cancel(run);
    else return;
    this.#mishaps++;
  }

  #end(run: Run, how: string): void {
    if (run.over) return;
    run.over = true;
    this.clock.note(`run ${run.id} ${how}`);
    if (this.#waiting.delete(run.number)) this.#start(run.number);
  }

  #befalls(mishap: Mishap, probability: number): boolean {
    const befalls = this.#unreliable && this.chance.happens(probability);
    if (befalls) this.seen.push(mishap);
    return befalls;
  }
}
