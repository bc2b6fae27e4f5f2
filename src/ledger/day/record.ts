import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "../../model/errors.ts";
import {
  afterKill,
  type Charge,
  type Entry,
  type FullDay,
  fullDay,
  holdsMoney,
  leftUsd,
  parseRecord,
  recordText,
  withEntry,
} from "./entries.ts";
import type { DayStorage } from "./storage.ts";

/** Each lost race means that another task got through, so this is about the most tasks that can start at once. */
const MOST_RACES = 300;
/** A write can fail while the winner of a race has not finished. If it keeps failing, it is refused for good. */
const MOST_REFUSALS = 6;
const LONGEST_PAUSE_MS = 3000;

export interface Request extends Pick<Entry, "id" | "task">, Omit<NonNullable<Entry["reserved"]>, "usd" | "holder"> {
  wantedUsd: number;
}

/** Why nothing can be reserved. A work job cannot read the day's record, and knows only of its own share. */
export type NoRoom = FullDay | { kind: "share-is-spent"; shareUsd: number };

export type Answer = { kind: "reserved"; usd: number } | NoRoom;

/** Where a round reserves money under `limits.day_usd`: in the day's record, or in a work job, from that job's share. */
export interface DayAccount {
  /** The longest time between two calls of `note` for a running agent. */
  readonly longestPauseMs: number;
  /** Reserves what is wanted, or else what is left. If that is nothing, it says why. */
  reserve(request: Request): Promise<Answer>;
  /** Notes what a reservation has cost so far. */
  note(id: string, spentUsd: number): Promise<void>;
  /** Ends a reservation, and gives back what was not spent. */
  settle(id: string, charge: Charge): Promise<void>;
  /** Ends the reservation of a killed run, now that we know more of what it had spent. */
  settleKilled(entry: Omit<Entry, "reserved">): Promise<void>;
  /** Undefined if something is left. */
  whyFull(): Promise<NoRoom | undefined>;
}

/** The repository's spend over the last 24 hours. Every change is a compare-and-swap, so tasks may run at once. */
export class DayRecord implements DayAccount {
  /** Our own entries as they should be stored. One whose write failed goes along with the next write. */
  readonly #own = new Map<string, Entry>();

  constructor(
    private readonly storage: DayStorage,
    private readonly capUsd: number,
  ) {}

  get longestPauseMs(): number {
    return this.storage.longestPauseMs;
  }

  async reserve({ id, task, wantedUsd, ...terms }: Request): Promise<Answer> {
    const { holder } = this.storage;
    let made: Entry | undefined;
    const stored = await this.#change(async (read) => {
      // If the answer to our last write was lost, the reservation is there already.
      if (made && read.some((entry) => entry.id === id && entry.at === made?.at)) return read;
      // A killed run may have had this id. What it spent stays, under another name.
      const others = read.map((entry) => (entry.id === id ? { ...entry, id: `${id} at ${entry.at}` } : entry));
      const entries = leftUsd(others, this.capUsd) < wantedUsd ? await this.#withoutAbandoned(others, task) : others;
      const usd = Math.min(wantedUsd, leftUsd(entries, this.capUsd));
      const reserved = { ...terms, usd, holder };
      made = usd > 0 ? { id, task, at: new Date().toISOString(), spentUsd: 0, reserved } : undefined;
      return made ? withEntry(entries, made) : entries;
    });
    // If the day has room and nothing was reserved, then nothing was wanted.
    if (!made?.reserved) return fullDay(stored, this.capUsd) ?? { kind: "reserved", usd: 0 };
    this.#own.set(id, made);
    return { kind: "reserved", usd: made.reserved.usd };
  }

  note(id: string, spentUsd: number): Promise<void> {
    return this.#changeOwn(id, { spentUsd });
  }

  settle(id: string, charge: Charge): Promise<void> {
    return this.#changeOwn(id, { ...charge, reserved: undefined });
  }

  async settleKilled(killed: Omit<Entry, "reserved">): Promise<void> {
    await this.#change((entries) => {
      const { at = killed.at, spentUsd = 0 } = entries.find(({ id }) => id === killed.id) ?? {};
      return withEntry(entries, { ...killed, at, spentUsd: Math.max(spentUsd, killed.spentUsd) });
    });
  }

  /** Ends a reservation that an earlier job of this workflow run made. */
  async settleOfEarlierJob(settled: Omit<Entry, "reserved">): Promise<void> {
    await this.#change((entries) =>
      withEntry(entries, { ...settled, at: entries.find(({ id }) => id === settled.id)?.at ?? settled.at }),
    );
  }

  async whyFull(): Promise<NoRoom | undefined> {
    return fullDay(await this.#change((entries) => this.#withoutAbandoned(entries)), this.capUsd);
  }

  async #changeOwn(id: string, facts: Partial<Entry>): Promise<void> {
    const entry = this.#own.get(id);
    if (entry) this.#own.set(id, { ...entry, ...facts });
    await this.#change((entries) => entries);
  }

  /** Gives back the reservations of runs that were killed. `task` is the one that we hold, so no other run has it. */
  async #withoutAbandoned(entries: Entry[], task?: string): Promise<Entry[]> {
    const abandoned: Entry[] = [];
    for (const entry of entries) {
      if (!entry.reserved) continue;
      const { holder, deadline } = entry.reserved;
      // A workflow run that is started again keeps its id.
      const isOurEarlierRun = holder === this.storage.holder && entry.task === task;
      if (isOurEarlierRun || Date.parse(deadline) < Date.now() || (await this.storage.hasEnded(holder)))
        abandoned.push(entry);
    }
    return entries.map((entry) => (abandoned.includes(entry) ? afterKill(entry) : entry)).filter(holdsMoney);
  }

  /** Reads the record, changes it and writes it, until no other task has written in between. Returns what is stored. */
  async #change(change: (entries: Entry[]) => Entry[] | Promise<Entry[]>): Promise<Entry[]> {
    let stored = await this.storage.read();
    for (let tried = 1, refusals = 0; ; tried++) {
      const read = parseRecord(stored.bytes, Date.now(), this.storage.howToReset);
      const entries = await change([...this.#own.values()].reduce(withEntry, read));
      const problem = isSame(read, entries) ? undefined : await this.storage.replace(stored, recordText(entries));
      if (!problem) {
        for (const [id, { reserved }] of this.#own) if (!reserved) this.#own.delete(id);
        return entries;
      }
      // A random pause keeps the losers of a race from meeting again.
      await sleep(Math.random() * Math.min(25 * 2 ** tried, LONGEST_PAUSE_MS));
      const { version } = stored;
      stored = await this.storage.read();
      refusals = stored.version === version ? refusals + 1 : 0;
      if (refusals === MOST_REFUSALS || tried === MOST_RACES)
        throw new UsageError(`the record of the day's spend could not be written: ${problem}`);
    }
  }
}

function isSame(one: Entry[], other: Entry[]): boolean {
  const sorted = (entries: Entry[]) => recordText(entries.toSorted((a, b) => a.id.localeCompare(b.id)));
  return sorted(one) === sorted(other);
}
