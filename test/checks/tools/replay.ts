import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type CheckRun, runCheck } from "../../../src/checks/run-check.ts";
import type { IgnoredTotals } from "../../../src/model/test-results.ts";
import type { Launcher } from "../../../src/process/run.ts";
import { scratchFolder, writeFiles } from "../../support/scratch.ts";
import type { Project } from "./project.ts";
import { RECORDED_ROOT, type Recording } from "./recording.ts";

/** Runs a check whose command prints and writes what the recording holds. */
export function replay(
  project: Pick<Project, "files" | "command" | "junit">,
  { exit, log, reports }: Recording,
  ignoredInBaseline: IgnoredTotals = "none",
): Promise<CheckRun> {
  const scratch = scratchFolder();
  const root = join(scratch, "project");
  writeFiles(root, { ".gitkeep": "", ...project.files });
  const here = (text: string) => text.replaceAll(RECORDED_ROOT, root);
  const launcher: Launcher = {
    env: {},
    sandboxed: false,
    onDisk: (path) => path,
    async run(_, { stdout }) {
      writeFileSync(stdout, here(log));
      writeFiles(root, Object.fromEntries(Object.entries(reports).map(([path, text]) => [path, here(text)])));
      return { how: "exited", code: exit, durationMs: 1 };
    },
  };
  const check = { name: "test", required: true, timeoutMs: 1000, junit: project.junit ? [project.junit] : undefined };
  const { signal } = new AbortController();
  const context = { root, cwd: root, launcher, logDir: scratch, signal, emit() {} };
  return runCheck(check, project.command, { ...context, ignoredInBaseline: { test: ignoredInBaseline } });
}

export const withLog = (recording: Recording, change: (log: string) => string): Recording => ({
  ...recording,
  log: change(recording.log),
});

const linesOf = (log: string) => log.replace(/\n$/, "").split("\n");
const prefixed = (prefix: string, lines: string[]) => lines.map((line) => `${prefix}${line}\n`).join("");

/** A log as each workspace tool would print it for the package `name`. */
export const WORKSPACES = {
  pnpm: (log, name) => prefixed(`packages/${name} test: `, linesOf(log).filter(Boolean)),
  turbo: (log, name) => prefixed(`@shop/${name}:test: `, ["cache miss, executing 5d1a", ...linesOf(log)]),
  nx: (log, name) => `> nx run ${name}:test\n${prefixed(`${name}: `, linesOf(log))}`,
  compose: (log, name) => prefixed(`${name}-1  | `, linesOf(log)),
} satisfies Record<string, (log: string, name: string) => string>;

/** The lines of two logs in turn, as from two packages that run at once. */
export function interleaved(first: string, second: string): string {
  const others = linesOf(second);
  return prefixed("", [...linesOf(first).flatMap((line) => [line, ...others.splice(0, 1)]), ...others]);
}
