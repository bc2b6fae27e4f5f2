import type { TaskCensus } from "../ledger/format.ts";
import type { Census } from "../model/digest.ts";
import { ranIn, type SuiteResult } from "../model/test-results.ts";
import type { Verdict } from "../model/verdict.ts";
import { count } from "../text/format.ts";

// The census lists the tests that ran when the task began, so that a test which was removed or skipped is noticed.

type Counted = { name: string; verdict: Verdict; results?: { suites: readonly SuiteResult[] } };

/** The tests of a suite that count. Without totals nothing shows that a failed test failed the run, so it does not. */
function testsThatRan({ tests, totals, isCutOff }: SuiteResult): Required<Census> {
  const ran = tests.filter(({ status }) => status === "passed" || (status === "failed" && !isCutOff));
  return { count: isCutOff ? (totals?.passed ?? 0) : ranIn(totals), names: totals ? ran.map(({ name }) => name) : [] };
}

/** The sum of a run's suites. A suite that names only some tests names other ones next time, so it gives only a count. */
export function censusOf(suites: readonly SuiteResult[] = []): Census | undefined {
  const each = suites.map(testsThatRan);
  const total = each.reduce((sum, suite) => sum + suite.count, 0);
  const names = each.flatMap((suite) => (suite.names.length === suite.count ? suite.names : []));
  if (total === 0) return undefined;
  return names.length > 0 ? { count: total, names } : { count: total };
}

export function testsIn(runs: readonly Counted[]): Record<string, Census> {
  return Object.fromEntries(
    runs.flatMap(({ name, results }) => {
      const census = censusOf(results?.suites);
      return census ? [[name, census]] : [];
    }),
  );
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

/** The first release spelled some names in another way. Those that these runs do not have are from now on only counted. */
export function withCurrentNames(census: TaskCensus, runs: readonly Counted[]): TaskCensus {
  const current = testsIn(runs);
  const expected = Object.entries(census.expected).map(([check, { count, names = [] }]) => {
    const unknown = without(names, current[check]?.names ?? []);
    return [check, { count, names: without(names, unknown) }];
  });
  return { ...census, expected: Object.fromEntries(expected) };
}

const unnamedIn = ({ count, names = [] }: Census) => count - names.length;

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
  return runs.flatMap(({ name, verdict, results }) => {
    const wanted = expected[name];
    if (!wanted || verdict !== "passed") return [];
    const now = censusOf(results?.suites) ?? { count: 0 };
    const fewer = wanted.count - now.count;
    const gone = without(wanted.names ?? [], now.names ?? []);
    // If more tests than before are only counted, those that are no longer named may be among them.
    const newlyUnnamed = Math.max(0, unnamedIn(now) - unnamedIn(wanted));
    // A test's own output can garble the line that names it. Any name may be among the garbled ones.
    const isGarbled = results?.suites
      .map(testsThatRan)
      .some(({ count, names }) => names.length > count / 2 && names.length < count);
    const missing = Math.max(fewer, renamesAllowed || isGarbled ? 0 : gone.length - newlyUnnamed);
    if (missing <= 0) return [];
    const areKnown = gone.length >= missing && newlyUnnamed === 0 && !heldOut.includes(name);
    return areKnown ? gone : [`${count(missing, "test")} of ${name}`];
  });
}
