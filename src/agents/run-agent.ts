import { join } from "node:path";
import type { Environment } from "../process/capture.ts";
import { plainText, readEnds } from "../process/read-output.ts";
import { runCommand } from "../process/run.ts";
import type { Agent } from "./find-agent.ts";

export interface AgentJob {
  prompt: string;
  cwd: string;
  env: Environment;
  loopDir: string;
  /** A folder for the agent's output. */
  outputDir: string;
  timeoutMs: number;
  signal: AbortSignal;
}

export interface AgentRun {
  ending: "finished" | "failed" | "cut-off";
  message: string;
  /** Both ends of what it printed. */
  log: string;
  costUsd: number | null;
  durationMs: number;
  /** How it failed, to follow the words "the agent". */
  complaint?: string;
  /** Why it could not work at all. */
  unavailable?: string;
}

export async function runAgent({ spec, cli }: Agent, job: AgentJob): Promise<AgentRun> {
  const [stdout, stderr] = [join(job.outputDir, "agent.out"), join(job.outputDir, "agent.err")];
  const argv =
    spec.kind === "command"
      ? [...spec.argv, job.prompt]
      : [cli?.provider ?? "", ...(cli?.args({ model: spec.model, loopDir: job.loopDir }) ?? [])];
  const exit = await runCommand(argv, { ...job, stdin: cli && join(job.loopDir, "prompt.md"), stdout, stderr });
  const log = plainText([stdout, stderr].map((path) => readEnds(path, 32 * 1024) ?? "").join(""));
  const report = cli?.read(stdout);
  const cutOff = report?.cutOff || exit.how !== "exited";
  return {
    ending: cutOff ? "cut-off" : exit.code === 0 ? "finished" : "failed",
    message: report?.message ?? "",
    log,
    costUsd: report?.costUsd ?? null,
    durationMs: exit.durationMs,
    complaint: exit.code ? `exited ${exit.code}: ${(report?.message || log).trim().split("\n").at(-1)}` : undefined,
    unavailable: exit.how === "not-started" ? log.trim() : report?.unavailable,
  };
}
