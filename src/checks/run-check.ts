import { rmSync } from "node:fs";
import { join } from "node:path";
import type { CheckResult } from "../ledger/format.ts";
import type { Census } from "../model/digest.ts";
import type { Listener } from "../model/events.ts";
import type { Check, Command } from "../model/loop.ts";
import { readEnd, readStart } from "../process/read-output.ts";
import type { Exit, Launcher } from "../process/run.ts";
import { duration } from "../text/format.ts";
import { digestLog } from "./digest/digest-log.ts";
import { clearReports, findReports } from "./reports.ts";

/** Where and how checks run. */
export interface CheckContext {
  /** The repository's root, as commands see it. */
  root: string;
  /** The project's root, as commands see it. */
  cwd: string;
  launcher: Launcher;
  logDir: string;
  /** The room for an excerpt of output in no known format. */
  plainBytes?: number;
  signal: AbortSignal;
  emit: Listener;
}

export type CheckRun = CheckResult & { census?: Census };

type Runnable = Pick<Check, "name" | "required" | "timeoutMs"> & Partial<Pick<Check, "retries" | "retryRun" | "junit">>;

export const logOf = (logDir: string, name: string) => join(logDir, `${name}.log`);

/** Runs one command to a verdict, with its retries. */
export async function runCheck(check: Runnable, command: Command, context: CheckContext): Promise<CheckRun> {
  await context.emit({ kind: "check-started", name: check.name });
  const first = await runOnce(check, command, logOf(context.logDir, check.name), context);
  let { durationMs } = first;
  for (let retry = 1; first.verdict === "failed" && retry <= (check.retries ?? 0); retry++) {
    // The first run's log and census stand, since a retry may run only the tests that failed.
    const again = await runOnce(check, check.retryRun ?? command, join(context.logDir, `${check.name}.retry`), context);
    durationMs += again.durationMs;
    if (again.verdict === "passed") {
      return {
        ...again,
        durationMs,
        census: first.census,
        excerpt: first.excerpt,
        flaky: true,
        note: `flaky: passed on retry ${retry}`,
      };
    }
  }
  return { ...first, durationMs };
}

async function runOnce(check: Runnable, command: Command, log: string, context: CheckContext): Promise<CheckRun> {
  const { name, required, timeoutMs } = check;
  const { onDisk } = context.launcher;
  const junit = check.junit?.map(onDisk);
  if (junit) clearReports(onDisk(context.cwd), junit);
  // An agent or the memo may hold a link to the old log.
  rmSync(log, { force: true });
  const exit = await context.launcher.run(command, {
    cwd: context.cwd,
    signal: context.signal,
    stdout: log,
    timeoutMs,
  });
  context.signal.throwIfAborted();
  const result = { name, required, durationMs: exit.durationMs, ...verdictOf(exit, timeoutMs, log) };
  const failed = result.verdict !== "passed";
  const reports = junit && findReports(onDisk(context.cwd), junit);
  const digest = digestLog(log, { ...context, onDisk, failed, junit: reports });
  return failed ? { ...result, ...digest } : { ...result, census: digest.census };
}

/** What npm, make or Python says when it has nothing to run. It then exits like a failing test. */
const NOTHING_TO_RUN =
  /^(npm (error|ERR!) (Missing script|enoent .*package\.json)|make: \*\*\* (No targets specified|No rule to make target '[^']*'\.)|\S*python[\d.]*: No module named)/m;

/** make turns a missing tool into its own exit 2, and rustup cannot install a toolchain in the sandbox. */
const TOOL_MISSING =
  /: [\w.+-]+: (No such file or directory|([Cc]ommand )?not found)\nmake\S* \*\*\* .*Error 127$|^error: .*\.rustup\/.*Read-only file system/m;

function verdictOf({ how, code }: Exit, timeoutMs: number, log: string): Pick<CheckResult, "verdict" | "note"> {
  if (code === 0) return { verdict: "passed" };
  // 126 and 127 are the shell's words for "not executable" and "not found".
  if (how === "not-started" || code === 127) return { verdict: "error", note: "command not found" };
  if (code === 126) return { verdict: "error", note: "command not executable" };
  if (NOTHING_TO_RUN.test(readStart(log, 600) ?? "")) return { verdict: "error", note: "nothing to run" };
  if (TOOL_MISSING.test(readEnd(log, 600) ?? "")) return { verdict: "error", note: "a tool is missing" };
  if (how === "timed-out") return { verdict: "failed", note: `timed out after ${duration(timeoutMs)}` };
  return { verdict: "failed", note: how === "exited" ? `exit ${code}` : "killed by a signal" };
}
