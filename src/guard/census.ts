import type { TaskCensus } from "../ledger/format.ts";
import type { Census } from "../model/digest.ts";
import type { Verdict } from "../model/verdict.ts";
import { count } from "../text/format.ts";

// The census lists the tests that ran when the task began, so that a test which was removed or skipped is noticed.

type Counted = { name: string; verdict: Verdict; census?: Census };

export function testsIn(runs: readonly Counted[]): Record<string, Census> {
  return Object.fromEntries(runs.flatMap(({ name, census }) => (census ? [[name, census]] : [])));
}

export function firstCensus(runs: readonly Counted[]): TaskCensus {
  return { red: runs.filter(({ verdict }) => verdict === "failed").map(({ name }) => name), expected: testsIn(runs) };
}

/** `names` less `others`, one for one, since several tests may share a name. */
function without(names: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const name of others) left.set(name, (left.get(name) ?? 0) + 1);
  return names.filter((name) => (left.set(name, (left.get(name) ?? 0) - 1).get(name) ?? 0) < 0);
}

/** Stops expecting the tests that went between our last run and these. Call it only if people alone have committed. */
export function forgiveRemovals(census: TaskCensus, runs: readonly Counted[]): TaskCensus {
  const expected = { ...census.expected };
  for (const [name, now] of Object.entries(testsIn(runs))) {
    const [wanted, before] = [expected[name], census.seen?.tests[name]];
    if (!wanted || !before) continue;
    expected[name] = {
      count: Math.max(0, wanted.count - Math.max(0, before.count - now.count)),
      names: wanted.names && without(wanted.names, without(before.names ?? [], now.names ?? [])),
    };
  }
  return { ...census, expected };
}

/**
 * The tests of the first baseline that these passing checks no longer run. With `renamesAllowed`, only numbers count.
 * The agent reads the result, so the tests of the `heldOut` checks are counted and not named.
 */
export function testsMissingFrom(
  { expected }: TaskCensus,
  runs: readonly Counted[],
  renamesAllowed: boolean,
  heldOut: readonly string[],
): string[] {
  return runs.flatMap(({ name, verdict, census }) => {
    const wanted = expected[name];
    if (!wanted || verdict !== "passed") return [];
    const fewer = wanted.count - (census?.count ?? 0);
    const gone = wanted.names && (census?.names || !census) ? without(wanted.names, census?.names ?? []) : [];
    if (gone.length > 0 && (fewer > 0 || !renamesAllowed))
      return heldOut.includes(name) ? [`${count(gone.length, "test")} of ${name}`] : gone;
    // With names, a test's assertions may be what is counted, and their number varies with the outcome.
    return fewer > 0 && !(wanted.names && census?.names) ? [`${count(fewer, "test")} of ${name}`] : [];
  });
}
