import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { digestLog } from "../../../src/checks/digest/digest-log.ts";
import type { Project } from "./projects.ts";

/** The same demands on a recorded log and on a live one. */
export function expectDigest(project: Project, { root, log }: { root: string; log: string }): void {
  const junit = [join(root, "report.xml")].filter((path) => existsSync(path));
  const digest = digestLog(log, { failed: true, cwd: root, root, junit: junit.length > 0 ? junit : undefined });
  for (const text of project.shows) expect(digest.excerpt).toContain(text);
  expect(digest.excerpt).toMatch(/^[2-9]\d{3} lines/);
  expect(digest.excerpt).toContain(` lines, ${statSync(log).size} bytes; 1 failing\n`);
  expect(digest.excerpt).not.toMatch(/node_modules|node:internal/);
  expect(Buffer.byteLength(digest.excerpt)).toBeLessThanOrEqual(3700);
  if (project.finding) expect(digest.findings.map(({ path, line }) => `${path}:${line}`)).toEqual([project.finding]);
  expect(digest.census?.count).toBe(project.count);
  expect(digest.census?.names).toEqual(project.names && expect.arrayContaining(project.names));
}
