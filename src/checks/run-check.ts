import { rmSync } from "node:fs";
import { join } from "node:path";
import type { CheckResult } from "../ledger/format.ts";
import type { Listener } from "../model/events.ts";
import type { Check, Command } from "../model/loop.ts";
import { type IgnoredTotals, type RunResults, ranIn } from "../model/test-results.ts";
import { plainText, readEnd, readStart } from "../process/read-output.ts";
import type { Exit, Launcher } from "../process/run.ts";
import { duration } from "../text/format.ts";
import { missesCoverage } from "./coverage.ts";
import { digestLog } from "./digest/digest-log.ts";
import { hidesFailure } from "./hidden-failures.ts";
import { inspectCommand, readProjectFile } from "./inspect-command.ts";
import { notRunIn } from "./not-run.ts";
import { oneBuildAtATime, watchReports } from "./reports.ts";

/** A runner says at the end of its output that it stopped early, or that coverage is too low. */
const END_BYTES = 256 * 1024;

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
  /** Which failing totals each check's baseline ignored. For a check that is not listed, the exit code decides alone. */
  ignoredInBaseline?: Record<string, IgnoredTotals>;
  signal: AbortSignal;
  emit: Listener;
}

export type CheckRun = CheckResult & { results?: RunResults };

type Runnable = Pick<Check, "name" | "required" | "timeoutMs"> & Partial<Pick<Check, "retries" | "retryRun" | "junit">>;

export const logOf = (logDir: string, name: string) => join(logDir, `${name}.log`);

/** Runs one command to a verdict, with its retries. */
export async function runCheck(check: Runnable, command: Command, context: CheckContext): Promise<CheckRun> {
  await context.emit({ kind: "check-started", name: check.name });
  const first = await runOnce(check, command, logOf(context.logDir, check.name), context);
  let { durationMs } = first;
  for (let retry = 1; first.verdict === "failed" && retry <= (check.retries ?? 0); retry++) {
    const again = await runOnce(check, check.retryRun ?? command, join(context.logDir, `${check.name}.retry`), context);
    durationMs += again.durationMs;
    if (again.verdict === "passed") {
      return {
        ...again,
        durationMs,
        // A retry may run only the tests that failed, and a first run may stop at a failure.
        results: testsRunIn(again) > testsRunIn(first) ? again.results : first.results,
        excerpt: first.excerpt,
        failingTests: first.failingTests,
        signature: first.signature,
        flaky: true,
        note: `flaky: passed on retry ${retry}`,
      };
    }
  }
  return { ...first, durationMs };
}

const testsRunIn = ({ results }: CheckRun) => results?.suites.reduce((sum, { totals }) => sum + ranIn(totals), 0) ?? 0;

async function runOnce(check: Runnable, command: Command, log: string, context: CheckContext): Promise<CheckRun> {
  const { name, required, timeoutMs } = check;
  const { launcher, cwd, signal } = context;
  const { onDisk } = launcher;
  const { env, buildTools, commands, ...traits } = await inspectCommand(command, onDisk(cwd), launcher.env);
  const { byExit, durationMs, digest } = await oneBuildAtATime(buildTools, async () => {
    const writtenReports = watchReports(onDisk(cwd), check.junit?.map(onDisk), buildTools);
    // An agent or the memo may hold a link to the old log.
    rmSync(log, { force: true });
    const exit = await launcher.run(command, { cwd, env, signal, stdout: log, timeoutMs });
    signal.throwIfAborted();
    const options = { ...context, ...traits, onDisk, failed: exit.code !== 0, reports: writtenReports() };
    return { byExit: verdictOf(exit, timeoutMs, log), durationMs: exit.durationMs, digest: digestLog(log, options) };
  });
  const { suites, failingTotals, failure, problem } = digest;
  const results: RunResults = { suites, failingTotals, survivesFailure: traits.survivesFailure };
  if (failure) {
    const end = plainText(readEnd(log, END_BYTES) ?? "");
    const read = (path: string) => readProjectFile(onDisk(cwd), path);
    Object.assign(results, {
      notRun: notRunIn(commands, suites, { output: end, env: launcher.env, read }),
      missesCoverage: missesCoverage(end),
    });
  }
  const run = { name, required, durationMs, results };
  if (byExit.verdict !== "passed") return { ...run, ...byExit, ...failure };
  if (hidesFailure(failingTotals, context.ignoredInBaseline?.[name]))
    return { ...run, verdict: "failed", note: "exit 0, but its test runner counted a failure", ...failure };
  return { ...run, ...byExit, note: failingTotals.final ? "exit 0, though its output counts a failure" : problem };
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
