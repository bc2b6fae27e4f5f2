import { chmodSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { oneBuildAtATime, watchReports } from "../../src/checks/reports.ts";
import { scratchFolder, writeFiles } from "../support/scratch.ts";

const XML = '<testsuite name="cart"/>';
const MAVEN = "core/target/surefire-reports/TEST-Cart.xml";
const GRADLE = "app/build/test-results/test/TEST-Cart.xml";

/** The reports that are read after a run which finds the files `before`, and writes the files `written`. */
function reportsRead(before: Record<string, string>, written: string[], patterns: string[] | undefined, tools = []) {
  const root = scratchFolder(before);
  const finish = watchReports(root, patterns, tools);
  writeFiles(root, Object.fromEntries(written.map((path) => [path, XML])));
  return { root, paths: finish()?.paths.map((path) => relative(root, path)) };
}

test("never reads a declared report that an earlier run left", () => {
  const padded = `<!--${" ".repeat(2 ** 20)}-->${XML}`;
  const before = { "out/old.xml": XML, "out/padded.xml": padded, "out/same.xml": XML };
  expect(reportsRead(before, ["out/same.xml"], ["out/*.xml"]).paths).toEqual(["out/same.xml"]);
});

test("reads only the build tools' reports that this run wrote, and deletes none", () => {
  const stale = "old/target/surefire-reports/TEST-Gone.xml";
  const fixture = "src/test/resources/target/surefire-reports/TEST-Fixture.xml";
  const { root, paths } = reportsRead({ [stale]: XML }, [MAVEN, GRADLE, fixture], undefined, ["maven"]);
  expect(paths).toEqual([GRADLE, MAVEN]);
  expect(readFileSync(join(root, stale), "utf8")).toBe(XML);
});

test("looks for none if the check runs no build tool", () => {
  expect(reportsRead({}, [MAVEN], undefined).paths).toBeUndefined();
});

test("writes through no link that stands in a Gradle report's place", () => {
  const root = scratchFolder({ "private.txt": "mine", "app/build/test-results/test/other": "" });
  symlinkSync(join(root, "private.txt"), join(root, GRADLE));
  watchReports(root, undefined, ["gradle"]);
  expect(readFileSync(join(root, "private.txt"), "utf8")).toBe("mine");
});

test("an old report is not new because its permissions changed", () => {
  const root = scratchFolder({ [MAVEN]: XML });
  const finish = watchReports(root, undefined, ["maven"]);
  chmodSync(join(root, MAVEN), 0o600);
  expect(finish()?.paths).toEqual([]);
});

test("builds take turns, even after one throws, and other checks do not wait for them", async () => {
  const ended: string[] = [];
  const slow = oneBuildAtATime(["maven"], async () => {
    await sleep(20);
    ended.push("slow");
    throw new Error("cancelled");
  });
  const others = [
    oneBuildAtATime(["gradle"], async () => ended.push("next")),
    oneBuildAtATime([], async () => ended.push("lint")),
  ];
  await Promise.allSettled([slow, ...others]);
  expect(ended).toEqual(["lint", "slow", "next"]);
});
