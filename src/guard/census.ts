import type { TaskCensus } from "../ledger/format.ts";
import type { Census } from "../model/digest.ts";
import { namesWith, ranIn, ranToTheEnd, type SuiteResult } from "../model/test-results.ts";
import { countsAsPassed, type Verdict } from "../model/verdict.ts";
import { count } from "../text/format.ts";
import { withoutRenamed } from "./renamed-tests.ts";

// The census lists the tests that ran when the task began, so that a test which was removed or skipped is noticed.

type Counted = { name: string; verdict: Verdict; excused?: boolean; results?: { suites: readonly SuiteResult[] } };

const MOST_FAILED = 1000;

/** A suite that is cut off has no totals that could fail the run. So its failed tests count as missing instead. */
function testsThatRan({ tests, totals, isCutOff }: SuiteResult): { count: number; names: string[] } {
  const ran = tests.filter(({ status }) => status === "passed" || (status === "failed" && !isCutOff));
  return { count: isCutOff ? (totals?.passed ?? 0) : ranIn(totals), names: totals ? ran.map(({ name }) => name) : [] };
}

/** The sum of a run's suites. A suite that names only some tests names other ones next time, so it gives only a count. */
export function censusOf(suites: readonly SuiteResult[] = []): Census | undefined {
  const each = suites.map(testsThatRan);
  const total = each.reduce((sum, suite) => sum + suite.count, 0);
  if (total === 0) return undefined;
  const names = each.flatMap((suite) => (suite.names.length === suite.count ? suite.names : []));
  return {
    count: total,
    names: names.length > 0 ? names : undefined,
    failed: namesWith("failed", suites).slice(0, MOST_FAILED),
    skipped: ranToTheEnd(suites) ? suites.reduce((sum, { totals }) => sum + (totals?.skipped ?? 0), 0) : undefined,
  };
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
      failed: wanted.failed && without(wanted.failed, without(before.failed ?? [], now.failed ?? [])),
      skipped: withNewSkips(wanted.skipped, before.skipped, now.skipped),
    };
  }
  return expectingOnly(census, expected);
}

/** Expects only these tests from now on, because a person has removed the others or approved that. Notes those as dropped. */
export function expectingOnly(census: TaskCensus, expected: TaskCensus["expected"]): TaskCensus {
  const dropped = { ...census.dropped };
  for (const [check, before] of Object.entries(census.expected)) {
    const names = without(before.names ?? [], expected[check]?.names ?? []);
    const count = Math.max(names.length, before.count - (expected[check]?.count ?? 0));
    const earlier = dropped[check];
    if (count > 0)
      dropped[check] = { count: count + (earlier?.count ?? 0), names: [...(earlier?.names ?? []), ...names] };
  }
  return { ...census, expected, dropped };
}

/** Expects the tests that ran on a newer commit of the base, except those that people have dropped from the branch. */
export function censusOnNewBase(census: TaskCensus, base: string, runs: readonly Counted[]): TaskCensus {
  const expected = { ...census.expected };
  for (const [check, onBase] of Object.entries(testsIn(runs))) {
    const dropped = census.dropped?.[check] ?? { count: 0 };
    const left = (names: readonly string[] | undefined) => names && without(names, dropped.names ?? []);
    const names = left(onBase.names);
    // A dropped test that the base has removed too is not to be counted off twice.
    const fewer = onBase.names && names ? onBase.names.length - names.length + unnamedIn(dropped) : dropped.count;
    const skipped = onBase.skipped === undefined ? undefined : onBase.skipped + fewer;
    expected[check] = { count: Math.max(0, onBase.count - fewer), names, failed: left(onBase.failed), skipped };
  }
  return { ...census, expected, base };
}

function withNewSkips(allowed?: number, before?: number, now?: number): number | undefined {
  if (allowed === undefined || before === undefined || now === undefined) return undefined;
  return allowed + Math.max(0, now - before);
}

const unnamedIn = ({ count, names = [] }: Census) => count - names.length;

/**
 * The tests of the first baseline that these passing checks no longer run. With `renamesAllowed`, only numbers count.
 * The agent reads the result, so the tests of the `heldOut` checks are counted and not named. `newNames` are
 * the renames in the source.
 */
export function testsMissingFrom(
  { expected }: TaskCensus,
  runs: readonly Counted[],
  renamesAllowed: boolean,
  heldOut: readonly string[],
  newNames: ReadonlyMap<string, string> = new Map(),
): string[] {
  return runs.flatMap((run) => {
    const { name, results } = run;
    const wanted = expected[name];
    if (!wanted || !countsAsPassed(run)) return [];
    const { names, number } = missingFrom(wanted, results?.suites ?? [], renamesAllowed, newNames);
    if (number <= 0) return [];
    return names.length >= number && !heldOut.includes(name) ? names : [`${count(number, "test")} of ${name}`];
  });
}

/** How many tests are missing from one check's suites, and the names of those that certainly are. */
function missingFrom(
  wanted: Census,
  suites: readonly SuiteResult[],
  renamesAllowed: boolean,
  newNames: ReadonlyMap<string, string>,
) {
  const now = censusOf(suites) ?? { count: 0 };
  const fewer = wanted.count - now.count;
  const [before, after] = [wanted.names ?? [], now.names ?? []];
  const gone = without(before, after);
  // If more tests than before are only counted, those that are no longer named may be among them.
  const newlyUnnamed = Math.max(0, unnamedIn(now) - unnamedIn(wanted));
  if (renamesAllowed || fewer > 0) return { number: fewer, names: newlyUnnamed > 0 ? [] : gone };

  const skipped = new Set(namesWith("skipped", suites));
  const failedAndSkipped = without(wanted.failed ?? [], namesWith("passed", suites)).filter((name) =>
    skipped.has(name),
  );
  const skippedNow = [...new Set([...gone.filter((name) => skipped.has(name)), ...failedAndSkipped])];
  if (skippedNow.length > 0) return { number: skippedNow.length, names: skippedNow };
  // A skip inside a test, such as a subtest's, leaves the count as it was.
  const moreSkipped = fewer === 0 && wanted.skipped !== undefined ? (now.skipped ?? 0) - wanted.skipped : 0;
  // A test's own output can garble the line that names it. Any name may be among the garbled ones.
  const isGarbled = suites
    .map(testsThatRan)
    .some(({ count, names }) => names.length > count / 2 && names.length < count);
  const vanished = isGarbled ? [] : withoutRenamed(gone, without(after, before), wanted.failed ?? [], newNames);
  return { number: Math.max(moreSkipped, vanished.length - newlyUnnamed), names: newlyUnnamed > 0 ? [] : vanished };
}
