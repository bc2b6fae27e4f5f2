import { join } from "node:path";
import type { CheckResult } from "../ledger/format.ts";
import type { Listener } from "../model/events.ts";
import type { Check } from "../model/loop.ts";
import { duration } from "../model/text.ts";
import type { Environment } from "../process/capture.ts";
import { plainText, readEnds } from "../process/read-output.ts";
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
    const result = { name, required, durationMs: exit.durationMs, ...judge(exit, timeoutMs) };
    const excerpt = result.verdict === "passed" ? undefined : plainText(readEnds(log, 3800) ?? "");
    results.push({ ...result, excerpt });
    await bench.emit({ kind: "check-ended", ...result });
  }
  return results;
}

function judge({ how, code }: Exit, timeoutMs: number): Pick<CheckResult, "verdict" | "note"> {
  if (code === 0) return { verdict: "passed" };
  // 126 and 127 are the shell's words for "not executable" and "not found".
  if (how === "not-started" || code === 127) return { verdict: "error", note: "command not found" };
  if (code === 126) return { verdict: "error", note: "command not executable" };
  if (how === "timed-out") return { verdict: "failed", note: `timed out after ${duration(timeoutMs)}` };
  return { verdict: "failed", note: how === "exited" ? `exit ${code}` : "killed by a signal" };
}
