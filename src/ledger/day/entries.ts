import * as z from "zod";
import { UsageError } from "../../model/errors.ts";
import { parseJson } from "../../text/json.ts";
import { sumOf } from "../spend.ts";

// The day's record lists what was reserved and spent in the last 24 hours, over all tasks. These are its rules.

const FORMAT = 1;
const DAY_MS = 24 * 60 * 60_000;
/** About 20,000 attempts. */
export const MOST_RECORD_BYTES = 4 << 20;
/** Less than this is nothing. No call to a model is worth starting for it. */
export const CENT = 0.01;

const usd = z.number().nonnegative();

const entrySchema = z.object({
  /** Names one attempt, one review, or one round of split jobs. */
  id: z.string(),
  task: z.string(),
  /** When it was reserved. It counts for 24 hours from then. */
  at: z.iso.datetime(),
  /** What it has cost so far. This is what stays if its run is killed. */
  spentUsd: usd,
  /** Set if that is only what was reserved, since nobody reported the real cost. */
  isAssumed: z.boolean().optional(),
  /** Absent once it has ended. The holder is a process or a workflow run. */
  reserved: z
    .object({
      usd,
      holder: z.string(),
      /** When it is taken to have ended, even if we cannot find out whether its holder has. */
      deadline: z.iso.datetime(),
      /** Set if nobody can report what it spends until it ends. */
      countsInFullIfLost: z.boolean().optional(),
    })
    .optional(),
});

const recordSchema = z.object({ format: z.literal(FORMAT), entries: z.array(entrySchema) });

export type Entry = z.infer<typeof entrySchema>;
/** What an entry costs the day once it has ended. */
export type Charge = Pick<Entry, "spentUsd" | "isAssumed">;

/** Why nothing can be reserved now. */
export interface FullDay {
  kind: "day-is-full";
  capUsd: number;
  spentUsd: number;
  /** The part of that which is assumed. */
  assumedUsd: number;
  /** What running tasks may still spend. */
  reservedUsd: number;
  /** From this time on something is left, even if they spend all of that. */
  roomAt: string;
}

export const recordText = (entries: Entry[]): string => JSON.stringify({ format: FORMAT, entries });

/** The entries that still count. `howToReset` is the fix for a record that cannot be read. */
export function parseRecord(bytes: Buffer | undefined, now: number, howToReset: string): Entry[] {
  if (!bytes) return [];
  const refuse = (problem: string) => new UsageError(`the record of the day's spend ${problem}`);
  const reset = `${howToReset}, which starts the day at $0`;
  if (bytes.length > MOST_RECORD_BYTES) throw refuse(`is over ${MOST_RECORD_BYTES >> 20} MiB; ${reset}`);
  const json = parseJson(bytes.toString());
  if (z.object({ format: z.number().gt(FORMAT) }).safeParse(json).success)
    throw refuse("was written by a newer version; upgrade untilgreen");
  const { data } = recordSchema.safeParse(json);
  if (!data) throw refuse(`is damaged; ${reset}`);
  return data.entries.filter(({ at }) => Date.parse(at) + DAY_MS > now);
}

const countedUsd = ({ spentUsd, reserved }: Entry) => Math.max(spentUsd, reserved?.usd ?? 0);

/** What is neither spent nor reserved. */
export function leftUsd(entries: Entry[], capUsd: number): number {
  const left = sumOf([capUsd, -sumOf(entries.map(countedUsd))]);
  return left < Math.min(CENT, capUsd) ? 0 : left;
}

/** Undefined if something is left. */
export function fullDay(entries: Entry[], capUsd: number): FullDay | undefined {
  if (leftUsd(entries, capUsd) > 0) return undefined;
  // Going back from the newest entry, find the one that fills the cap. There is room once that one is a day old.
  let newerUsd = 0;
  const filling = entries
    .toSorted((one, other) => Date.parse(other.at) - Date.parse(one.at))
    .find((entry) => {
      newerUsd += countedUsd(entry);
      return sumOf([capUsd, -newerUsd]) < Math.min(CENT, capUsd);
    });
  const nextMinute = Math.ceil((Date.parse(filling?.at ?? "") + DAY_MS) / 60_000) * 60_000;
  const spentUsd = sumOf(entries.map((entry) => entry.spentUsd));
  const reservedUsd = sumOf([...entries.map(countedUsd), -spentUsd]);
  const assumedUsd = sumOf(entries.map((entry) => (entry.isAssumed ? entry.spentUsd : 0)));
  return { kind: "day-is-full", capUsd, spentUsd, assumedUsd, reservedUsd, roomAt: new Date(nextMinute).toISOString() };
}

/** Adds the entry, or replaces the one with its id. */
export function withEntry(entries: Entry[], entry: Entry): Entry[] {
  return [...entries.filter(({ id }) => id !== entry.id), entry].filter(holdsMoney);
}

/** Ends the reservation of a run that was killed. What it had spent stays, and the rest is given back. */
export function afterKill(entry: Entry): Entry {
  const ended = { ...entry, reserved: undefined };
  return entry.reserved?.countsInFullIfLost ? { ...ended, spentUsd: countedUsd(entry), isAssumed: true } : ended;
}

/** An entry that holds no money is dropped from the record. */
export const holdsMoney = (entry: Entry) => countedUsd(entry) > 0;
