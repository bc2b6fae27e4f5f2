import { closeSync, constants, existsSync, lstatSync, openSync, rmSync, statSync, writeSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import picomatch from "picomatch";
import { readStart } from "../process/read-output.ts";
import type { ReportFiles } from "./digest/read-reports.ts";
import { filesUnder } from "./files-under.ts";

export type BuildTool = "maven" | "gradle";

const GRADLE_REPORT = /(?:^|\/)build\/test-results\/(?:[^/]+\/)?TEST-[^/]+\.xml$/;
const MAVEN_REPORT = /(?:^|\/)target\/(?:surefire|failsafe)-reports\/TEST-[^/]+\.xml$/;
/** Source, and build output that holds no report. Both can be large. */
const HOLDS_NO_REPORT =
  /(?:^|\/)(?:src|\.[^/]*|(?:target|build)\/(?:classes|test-classes|tmp|generated[^/]*|intermediates))$/;

/**
 * Call it before a check runs. The function that it returns lists the JUnit files which that run wrote: those that the
 * check's `junit` patterns name, or else those in the usual folders of its build tools.
 */
export function watchReports(
  cwd: string,
  patterns: readonly string[] | undefined,
  buildTools: readonly BuildTool[],
): () => ReportFiles | undefined {
  if (!patterns && buildTools.length === 0) return () => undefined;
  const find = () => (patterns ? matching(cwd, patterns) : inUsualFolders(cwd));
  const old = find();
  // Other files that match the patterns are kept.
  if (patterns) for (const path of old) if (readStart(path, 1 << 20)?.includes("<testsuite")) rmSync(path);
  if (!patterns && buildTools.includes("gradle")) makeGradleTestAgain(old);
  const before = new Map(old.map((path) => [path, versionOf(path)]));
  return () => ({
    paths: find().filter((path) => versionOf(path) !== before.get(path)),
    areExpected: !!patterns,
    areOfBuildTool: buildTools.length > 0,
  });
}

function versionOf(path: string): string | undefined {
  const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.mtimeNs} ${stats.size}`;
}

function matching(cwd: string, patterns: readonly string[]): string[] {
  const found = patterns.flatMap((pattern) => {
    const { base, glob } = picomatch.scan(pattern);
    const start = resolve(cwd, base);
    if (!existsSync(start)) return [];
    if (!glob) return [start];
    if (!statSync(start).isDirectory()) return [];
    const depth = glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length;
    const matches = picomatch(glob, { dot: true });
    return filesUnder(start, (folder) => folder.split("/").length < depth)
      .filter((path) => matches(path))
      .map((path) => join(start, path));
  });
  return [...new Set(found)].sort();
}

function inUsualFolders(cwd: string): string[] {
  return filesUnder(cwd, (folder) => !HOLDS_NO_REPORT.test(folder))
    .filter((path) => GRADLE_REPORT.test(path) || MAVEN_REPORT.test(path))
    .map((path) => join(cwd, path))
    .sort();
}

/**
 * Gradle skips a test task whose inputs and outputs are unchanged, and then writes no report. A newline at the end of
 * one report in each folder counts as a change, and leaves the report valid for whoever else wants it.
 */
function makeGradleTestAgain(reports: readonly string[]): void {
  const onePerFolder = new Map(reports.filter((path) => GRADLE_REPORT.test(path)).map((path) => [dirname(path), path]));
  for (const path of onePerFolder.values()) {
    try {
      const file = openSync(
        path,
        constants.O_WRONLY | constants.O_APPEND | constants.O_NOFOLLOW | constants.O_NONBLOCK,
      );
      writeSync(file, "\n");
      closeSync(file);
    } catch {
      // It is a link, or not ours to write. If Gradle then skips the task, its tests count as missing.
    }
  }
}

let lastBuild: Promise<unknown> = Promise.resolve();

/** Runs the checks that use Maven or Gradle one at a time. At once, each would take the other's reports for its own. */
export function oneBuildAtATime<T>(buildTools: readonly BuildTool[], run: () => Promise<T>): Promise<T> {
  if (buildTools.length === 0) return run();
  const result = lastBuild.then(run);
  lastBuild = result.catch(() => {});
  return result;
}
