import * as z from "zod";
import type { LedgerStore } from "../ledger/store.ts";
import type { Census } from "../model/digest.ts";
import type { Verdict } from "../model/verdict.ts";
import { count } from "../text/format.ts";

const FILE = "census.json";

const byCheck = z.record(z.string(), z.object({ count: z.number(), names: z.array(z.string()).optional() }));
export const censusSchema = z.object({
  /** The checks that failed in the task's first baseline. */
  red: z.array(z.string()),
  /** The tests that must still run. */
  expected: byCheck,
  /** The last run on a head of ours, from which a person's removals can be told. */
  seen: z.object({ tree: z.string(), tests: byCheck }).optional(),
});

export type CensusBook = z.infer<typeof censusSchema>;
type Counted = { name: string; verdict: Verdict; census?: Census };

export async function readCensus(store: LedgerStore): Promise<CensusBook | undefined> {
  const text = await store.file(FILE);
  return text ? censusSchema.parse(JSON.parse(text)) : undefined;
}

export function writeCensus(store: LedgerStore, book: CensusBook): void {
  store.attach(FILE, JSON.stringify(book));
}

export function forgetCensus(store: LedgerStore): void {
  store.attach(FILE, "");
}

export function testsIn(runs: readonly Counted[]): Record<string, Census> {
  return Object.fromEntries(runs.flatMap(({ name, census }) => (census ? [[name, census]] : [])));
}

export function firstCensus(runs: readonly Counted[]): CensusBook {
  return { red: runs.filter(({ verdict }) => verdict === "failed").map(({ name }) => name), expected: testsIn(runs) };
}

/** `names` less `others`, one for one, since several tests may share a name. */
function without(names: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const name of others) left.set(name, (left.get(name) ?? 0) + 1);
  return names.filter((name) => (left.set(name, (left.get(name) ?? 0) - 1).get(name) ?? 0) < 0);
}

/** Stops expecting the tests that went between our last run and this one, when only people have committed. */
export function forgiveRemovals(book: CensusBook, runs: readonly Counted[]): void {
  for (const [name, now] of Object.entries(testsIn(runs))) {
    const [expected, before] = [book.expected[name], book.seen?.tests[name]];
    if (!expected || !before) continue;
    expected.count = Math.max(0, expected.count - Math.max(0, before.count - now.count));
    expected.names &&= without(expected.names, without(before.names ?? [], now.names ?? []));
  }
}

/** The tests of the first baseline that these passing checks no longer run. With `renamesAllowed`, only numbers count. */
export function missingTests({ expected }: CensusBook, runs: readonly Counted[], renamesAllowed: boolean): string[] {
  return runs.flatMap(({ name, verdict, census }) => {
    const wanted = expected[name];
    if (!wanted || verdict !== "passed") return [];
    const fewer = wanted.count - (census?.count ?? 0);
    const gone = wanted.names && (census?.names || !census) ? without(wanted.names, census?.names ?? []) : [];
    if (gone.length > 0 && (fewer > 0 || !renamesAllowed)) return gone;
    // With names, a test's assertions may be what is counted, and their number varies with the outcome.
    return fewer > 0 && !(wanted.names && census?.names) ? [`${count(fewer, "test")} of ${name}`] : [];
  });
}
