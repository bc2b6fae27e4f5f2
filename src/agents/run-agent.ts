import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Environment } from "../process/capture.ts";
import { findProgram } from "../process/find-program.ts";
import { plainText, readEnd, readEnds } from "../process/read-output.ts";
import { type Exit, runCommand } from "../process/run.ts";
import { oneLine } from "../text/format.ts";
import { hopelessRefusal, outputFiles, readTranscript, type Usage, usageFile, usageOf } from "./agent-output.ts";
import type { AgentCli } from "./clis/cli.ts";
import type { Refusal, Transcript } from "./clis/transcript.ts";
import { commandLine } from "./command-line.ts";
import { type Agent, programOf, whyMissing } from "./find-agent.ts";

const WATCH_MS = 300;
const LOG_BYTES = 32 * 1024;

export interface AgentJob {
  /** LOOP_DIR/prompt.md holds it already. */
  prompt: string;
  cwd: string;
  env: Environment;
  loopDir: string;
  /** A folder for the agent's output. */
  outputDir: string;
  timeoutMs: number;
  signal: AbortSignal;
  /** For a CLI that has a dollar cap of its own. */
  budgetUsd?: number;
  /** A reviewer: the tools that write are removed. */
  readOnly?: boolean;
  /** It runs inside our own sandbox. */
  confined?: boolean;
  /** Applied last to the command line. */
  wrap?: (argv: string[]) => string[];
}

export interface Unavailable {
  kind: Refusal["kind"] | "missing";
  /** The cause and the fix. */
  detail: string;
}

export interface AgentRun extends Usage {
  ending: "finished" | "failed" | "cut-off";
  timedOut: boolean;
  message: string;
  /** Both ends of what it printed. */
  log: string;
  durationMs: number;
  /** How it failed, to follow the words "the agent". */
  complaint?: string;
  /** Why it could not work, or could not go on. */
  unavailable?: Unavailable;
}

export async function runAgent(agent: Agent, job: AgentJob): Promise<AgentRun> {
  const { cli } = agent;
  const { stdout, stderr } = outputFiles(job.outputDir);
  // What an earlier agent left would be counted again.
  for (const path of [stdout, stderr, usageFile(agent, job.loopDir)]) rmSync(path, { force: true, recursive: true });
  // Asked first, because under a wrapper a missing program looks like one that failed.
  if (!findProgram(programOf(agent), job.env, job.cwd)) return missing(whyMissing(agent));

  const { exit, gaveUpOn } = await runWatched(agent, job);
  const log = plainText([stdout, stderr].map((path) => readEnds(path, LOG_BYTES) ?? "").join(""));
  if (exit.how === "not-started") return missing(`${oneLine(log)}; check that ${programOf(agent)} runs by hand`);

  const transcript = readTranscript(agent, job.outputDir, job.loopDir);
  if (exit.code) cli?.hearExit?.(exit.code, transcript);
  const refusal = gaveUpOn ?? refusalThatEnded(exit, transcript);
  const cutOff = !refusal && (transcript.cutOff || exit.how !== "exited");
  const lastWords = oneLine(transcript.error ?? (transcript.message || log).trim().split("\n").at(-1) ?? "");
  return {
    ending: cutOff ? "cut-off" : exit.code === 0 && !refusal ? "finished" : "failed",
    timedOut: exit.how === "timed-out",
    message: !cli && job.readOnly ? plainText(readEnd(stdout, LOG_BYTES) ?? "").trim() : transcript.message,
    log,
    ...(refusal && !transcript.everAnswered ? { costUsd: 0, tokens: 0 } : usageOf(agent, transcript)),
    durationMs: exit.durationMs,
    complaint: exit.code ? `exited ${exit.code}${lastWords && `: ${lastWords}`}` : undefined,
    unavailable: cli && refusal && { kind: refusal.kind, detail: explain(cli, refusal) },
  };
}

/** Left alone, some CLIs retry a refused call for minutes, so the output is watched while they run. */
async function runWatched(agent: Agent, job: AgentJob): Promise<{ exit: Exit; gaveUpOn?: Refusal }> {
  const { argv, env, stdin, files = {} } = commandLine(agent, job);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const giveUp = new AbortController();
  let gaveUpOn: Refusal | undefined;
  const watch = setInterval(() => {
    gaveUpOn ??= agent.cli && hopelessRefusal(agent.cli, job.outputDir);
    if (gaveUpOn) giveUp.abort();
  }, WATCH_MS);
  try {
    const exit = await runCommand(job.wrap?.(argv) ?? argv, {
      ...outputFiles(job.outputDir),
      cwd: job.cwd,
      // The caller's PWD may name another folder, and a CLI may believe it.
      env: { ...env, PWD: job.cwd },
      stdin,
      timeoutMs: job.timeoutMs,
      signal: AbortSignal.any([job.signal, giveUp.signal]),
    });
    return { exit, gaveUpOn };
  } finally {
    clearInterval(watch);
  }
}

function refusalThatEnded(exit: Exit, { refusal, everAnswered }: Transcript): Refusal | undefined {
  return exit.code || (exit.how === "timed-out" && !everAnswered) ? refusal : undefined;
}

function explain({ provider, keys }: AgentCli, { kind, status }: Refusal): string {
  const answer = status ? ` (the model's API answered ${status})` : "";
  switch (kind) {
    case "key":
      return `${provider} has no key that works${answer}; set ${keys.join(" or ")}, or log in to ${provider}`;
    case "quota":
      return `${provider} is over its rate limit or quota${answer}; wait, raise the account's limit, or add a fallback`;
    case "outage":
      return `${provider} could not reach its model${answer}; try again later, or add a fallback`;
  }
}

function missing(detail: string): AgentRun {
  const nothing = { message: "", log: "", costUsd: 0, tokens: 0, durationMs: 0 };
  return { ending: "failed", timedOut: false, ...nothing, unavailable: { kind: "missing", detail } };
}
