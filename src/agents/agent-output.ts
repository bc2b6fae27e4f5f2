import { join } from "node:path";
import * as z from "zod";
import { forEachLine, readEnd, readStart } from "../process/read-output.ts";
import type { AgentCli } from "./clis/cli.ts";
import { amount, type Refusal, Transcript } from "./clis/transcript.ts";
import type { Agent } from "./find-agent.ts";

/** A longer event is passed over: it holds a tool's output, which is of no use here. */
const EVENT_BYTES = 1 << 20;
const RECENT_BYTES = 128 * 1024;
/** A login is renewed after the first refusal, so one is not enough. */
const MOST_KEY_TRIES = 3;

export interface Usage {
  /** Null if unknown. */
  costUsd: number | null;
  /** All kinds summed. Null if unknown. */
  tokens: number | null;
}

const ownUsage = z.object({
  cost_usd: amount.nullish(),
  input_tokens: amount.nullish(),
  output_tokens: amount.nullish(),
});

export function outputFiles(outputDir: string) {
  return { stdout: join(outputDir, "agent.out"), stderr: join(outputDir, "agent.err") };
}

export function usageFile({ cli }: Agent, loopDir: string): string {
  return join(loopDir, cli?.usageFile?.name ?? "usage.json");
}

/** What a run spent, from its files alone, so that one that was cut off or crashed is still counted. */
export function readUsage(agent: Agent, outputDir: string, loopDir: string): Usage {
  return usageOf(agent, readTranscript(agent, outputDir, loopDir));
}

export function usageOf({ spec: { price } }: Agent, { costUsd, tokens }: Transcript): Usage {
  const priced = tokens && price && (tokens.input * price.input + tokens.output * price.output) / 1e6;
  return { costUsd: costUsd ?? priced ?? null, tokens: tokens ? Math.round(tokens.input + tokens.output) : null };
}

export function readTranscript(agent: Agent, outputDir: string, loopDir: string): Transcript {
  const { cli } = agent;
  const transcript = new Transcript();
  const totals = () => objectIn(readStart(usageFile(agent, loopDir), EVENT_BYTES)?.trim() ?? "");
  if (cli) {
    forEachLine(outputFiles(outputDir).stdout, EVENT_BYTES, (line) => hearLine(cli, line, transcript));
    if (cli.usageFile) transcript.tokens = cli.usageFile.tokens(totals());
    return transcript;
  }
  const { cost_usd, input_tokens: input, output_tokens: output } = ownUsage.safeParse(totals()).data ?? {};
  transcript.costUsd = cost_usd ?? undefined;
  if (typeof (input ?? output) === "number") transcript.used({ input: input ?? 0, output: output ?? 0 });
  return transcript;
}

/** The refusal that a running CLI has retried often enough, if there is one. */
export function hopelessRefusal(cli: AgentCli, outputDir: string): Refusal | undefined {
  const { stdout, stderr } = outputFiles(outputDir);
  const recent = (path: string) => readEnd(path, RECENT_BYTES)?.split("\n") ?? [];
  const transcript = new Transcript();
  if (cli.hearRetry) for (const line of recent(stderr)) cli.hearRetry(line, transcript);
  else for (const line of recent(stdout)) hearLine(cli, line, transcript);
  const { refusal } = transcript;
  const most = refusal?.kind === "key" ? MOST_KEY_TRIES : (cli.mostTries ?? Infinity);
  return refusal && refusal.tries >= most ? refusal : undefined;
}

function hearLine(cli: AgentCli, line: string, transcript: Transcript): void {
  const event = objectIn(line);
  if (event) cli.hear(event, transcript);
}

function objectIn(text: string): unknown {
  if (!text.startsWith("{")) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
