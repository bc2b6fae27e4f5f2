import { join } from "node:path";
import type { CheckResult } from "../ledger/format.ts";
import type { Listener } from "../model/events.ts";
import type { Check } from "../model/loop.ts";
import { duration } from "../model/text.ts";
import type { Environment } from "../process/capture.ts";
import { plainText, readEnds, readStart } from "../process/read-output.ts";
import { type Exit, runCommand } from "../process/run.ts";

export interface CheckBench {
  cwd: string;
  env: Environment;
  logDir: string;
  signal: AbortSignal;
  emit: Listener;
}

/** Runs every check in file order, even after one fails. */
export async function runChecks(checks: readonly Check[], bench: CheckBench): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const { name, run, required, timeoutMs } of checks) {
    await bench.emit({ kind: "check-started", name });
    const log = join(bench.logDir, `${name}.log`);
    const exit = await runCommand(run, { ...bench, stdout: log, timeoutMs });
    bench.signal.throwIfAborted();
    const result = { name, required, durationMs: exit.durationMs, ...judge(exit, timeoutMs, log) };
    const excerpt = result.verdict === "passed" ? undefined : plainText(readEnds(log, 3800) ?? "");
    results.push({ ...result, excerpt });
    await bench.emit({ kind: "check-ended", ...result });
  }
  return results;
}

/** What a launcher says when it has nothing to launch. It exits like a failing test. */
const NOTHING_TO_RUN =
  /^(npm (error|ERR!) (Missing script|enoent .*package\.json)|make: \*\*\* (No targets specified|No rule to make target '[^']*'\.)|\S*python[\d.]*: No module named)/m;

function judge({ how, code }: Exit, timeoutMs: number, log: string): Pick<CheckResult, "verdict" | "note"> {
  if (code === 0) return { verdict: "passed" };
  // 126 and 127 are the shell's words for "not executable" and "not found".
  if (how === "not-started" || code === 127) return { verdict: "error", note: "command not found" };
  if (code === 126) return { verdict: "error", note: "command not executable" };
  if (NOTHING_TO_RUN.test(readStart(log, 600) ?? "")) return { verdict: "error", note: "nothing to run" };
  if (how === "timed-out") return { verdict: "failed", note: `timed out after ${duration(timeoutMs)}` };
  return { verdict: "failed", note: how === "exited" ? `exit ${code}` : "killed by a signal" };
}
