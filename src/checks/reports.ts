import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import picomatch from "picomatch";
import { readStart } from "../process/read-output.ts";

/** The files that a check's `junit` patterns name. */
export function findReports(cwd: string, patterns: readonly string[]): string[] {
  const found = patterns.flatMap((pattern) => {
    const { base, glob } = picomatch.scan(pattern);
    const start = resolve(cwd, base);
    if (!existsSync(start)) return [];
    if (!glob) return [start];
    if (!statSync(start).isDirectory()) return [];
    const depth = glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length;
    const matches = picomatch(glob, { dot: true });
    return filesUnder(start, depth)
      .filter((path) => matches(path))
      .map((path) => join(start, path));
  });
  return [...new Set(found)].sort();
}

/** Deletes old reports, so that none is mistaken for this run's. Other files that match the patterns are kept. */
export function clearReports(cwd: string, patterns: readonly string[]): void {
  for (const path of findReports(cwd, patterns)) if (readStart(path, 1 << 20)?.includes("<testsuite")) rmSync(path);
}

function filesUnder(folder: string, depth: number): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return [entry.name];
    if (depth <= 1 || entry.name === "node_modules" || entry.name === ".git") return [];
    return filesUnder(join(folder, entry.name), depth - 1).map((path) => `${entry.name}/${path}`);
  });
}
