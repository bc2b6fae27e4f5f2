import { expect } from "vitest";
import type { CheckRun } from "../../../src/checks/run-check.ts";
import { verdictReport } from "../../../src/checks/verdict-report.ts";
import { censusOf } from "../../../src/guard/census.ts";
import { numbered, type Sample, type Suite } from "./project.ts";
import type { Recording } from "./recording.ts";
import { replay, withLog } from "./replay.ts";

const LIBRARY_FRAME = /node_modules|node:internal|site-packages|\/rustc\/|at org\.junit|at java\.base/;

const testsOf = (run: CheckRun) => run.results?.suites.flatMap(({ tests }) => tests) ?? [];
const placesOf = (run: CheckRun) => run.findings?.map(({ path, line }) => `${path}:${line}`).sort();

/** The right count, and each failure's name, values and place, within 4 KiB. */
export function expectFailures(suite: Suite, run: CheckRun): void {
  const report = verdictReport([run], "logs");
  expect(suite.failures).toHaveLength(5);
  expect(report).toContain("; 5 failing\n");
  expect(run.failures).toBe(5);
  expect(Buffer.byteLength(report)).toBeLessThanOrEqual(4096);
  expect(report).not.toMatch(LIBRARY_FRAME);
  const names = suite.failures.map(({ name }) => name).sort();
  expect(run.failingTests?.toSorted()).toEqual(names);
  // In Go a test fails with its subtest.
  const isParent = (name: string) => names.some((other) => other.startsWith(`${name}/`));
  const failed = testsOf(run).filter(({ name, status }) => status === "failed" && !isParent(name));
  expect(testsOf(run).filter(({ name, status }) => status !== "failed" && isParent(name))).toEqual([]);
  expect(failed.map(({ name }) => name).sort()).toEqual(names);
  for (const { name, values, place } of suite.failures) {
    const result = failed.find((test) => test.name === name);
    expect(report).toContain(`FAILED ${name}${place ? ` (${place})` : ""}\n`);
    expect(values.length).toBeGreaterThan(0);
    for (const value of values) expect(report).toContain(value);
    for (const value of values) expect(result?.message).toContain(value);
  }
  expect(placesOf(run)).toEqual(suite.failures.flatMap(({ place }) => place ?? []).sort());
  expectCensus(suite, run);
}

export function expectCensus(suite: Suite, run: CheckRun): void {
  const suites = run.results?.suites ?? [];
  const census = censusOf(suites);
  expect(suite.ran).toBeGreaterThanOrEqual(120);
  expect(census?.count).toBe(suite.ran);
  expect(suites.reduce((sum, { totals }) => sum + (totals?.skipped ?? 0), 0)).toBe(suite.skipped);
  if (suite.names === "all") expect(new Set(census?.names).size).toBe(suite.ran);
}

/** Most tools print their failures last, so 1,000 lines of other steps are put before and after. */
export async function expectSample(sample: Sample, recording: Recording): Promise<void> {
  const { failing = 1 } = sample;
  const [before, after] = [numbered(1000, (n) => `built module ${n}`), numbered(1000, (n) => `removed fixture ${n}`)];
  const run = await replay(
    sample,
    withLog(recording, (log) => `${before}\n${log}\n${after}\n`),
  );
  const excerpt = run.excerpt ?? "";
  expect(run.verdict).toBe(failing > 0 ? "failed" : "passed");
  if (failing > 0) expect(excerpt).toContain(`; ${failing} failing\n`);
  for (const text of sample.shows) expect(excerpt).toContain(text);
  expect(excerpt).not.toMatch(LIBRARY_FRAME);
  expect(Buffer.byteLength(excerpt)).toBeLessThanOrEqual(3700);
  if (sample.findings) expect(placesOf(run)).toEqual(sample.findings.toSorted());
  const census = censusOf(run.results?.suites);
  expect(census?.count).toBe(sample.count);
  expect(census?.names).toEqual(sample.names && expect.arrayContaining(sample.names));
}
