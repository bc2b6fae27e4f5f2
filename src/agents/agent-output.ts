import { rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { forEachLine, plainText, readEnd, readEnds, readStart } from "../process/read-output.ts";
import { parseJson } from "../text/json.ts";
import type { AgentCli } from "./clis/cli.ts";
import { amount, type Refusal, Transcript } from "./clis/transcript.ts";
import type { Agent } from "./find-agent.ts";
import { type Metered, meteredUsage, type Usage, usdAt } from "./metering.ts";

/** Longer events are skipped. They hold a tool's output, which we don't need. */
export const EVENT_BYTES = 1 << 20;
export const LOG_BYTES = 32 * 1024;
const RECENT_BYTES = 128 * 1024;
/** A CLI may refresh its login after the first refusal, so we let it try a few times. */
const MOST_KEY_TRIES = 3;

const commandUsage = z.object({
  cost_usd: amount.nullish(),
  input_tokens: amount.nullish(),
  output_tokens: amount.nullish(),
});

export function outputFiles(outputDir: string) {
  return { stdout: join(outputDir, "agent.out"), stderr: join(outputDir, "agent.err") };
}

/** Removes an earlier agent's output, so that its usage is not counted again. */
export function removeOutput(outputDir: string): void {
  for (const path of Object.values(outputFiles(outputDir))) rmSync(path, { force: true, recursive: true });
}

/** Both ends of what an agent has printed. */
export function readLog(outputDir: string): string {
  return plainText(
    Object.values(outputFiles(outputDir))
      .map((path) => readEnds(path, LOG_BYTES) ?? "")
      .join(""),
  );
}

export function usageFile({ cli }: Agent, loopDir: string): string {
  return join(loopDir, cli?.usageFile?.name ?? "usage.json");
}

/** Reads the cost of an agent run from its output files, so that a run that timed out or crashed still counts. */
export function readUsage(agent: Agent, outputDir: string, loopDir: string, metered?: Metered): Usage {
  return usageOf(agent, readTranscript(agent, outputDir, loopDir), metered);
}

/** `metered` is what the gateway counted, if the agent ran behind one. */
export function usageOf({ spec: { price } }: Agent, transcript: Transcript, metered?: Metered): Usage {
  const { costUsd, tokens } = transcript;
  const priced = tokens && price && usdAt(price, tokens);
  const reported = {
    costUsd: costUsd ?? priced ?? null,
    tokens: tokens ? Math.round(tokens.input + tokens.output) : null,
  };
  return metered ? meteredUsage(metered, reported, transcript) : reported;
}

export function readTranscript(agent: Agent, outputDir: string, loopDir: string): Transcript {
  const { cli } = agent;
  const transcript = new Transcript();
  const totals = () => parseObject(readStart(usageFile(agent, loopDir), EVENT_BYTES)?.trim() ?? "");
  if (cli) {
    forEachLine(outputFiles(outputDir).stdout, EVENT_BYTES, (line) => cli.readEvent(parseObject(line), transcript));
    if (cli.usageFile) transcript.tokens = cli.usageFile.tokens(totals());
    return transcript;
  }
  const { cost_usd, input_tokens: input, output_tokens: output } = commandUsage.safeParse(totals()).data ?? {};
  transcript.costUsd = cost_usd ?? undefined;
  if (typeof (input ?? output) === "number") transcript.used({ input: input ?? 0, output: output ?? 0 });
  return transcript;
}

/** Returns the provider's refusal once a running CLI has retried so often that we should stop it. */
export function persistentRefusal(cli: AgentCli, outputDir: string): Refusal | undefined {
  const { stdout, stderr } = outputFiles(outputDir);
  const recent = (path: string) => readEnd(path, RECENT_BYTES)?.split("\n") ?? [];
  const transcript = new Transcript();
  if (cli.readRetryLine) for (const line of recent(stderr)) cli.readRetryLine(line, transcript);
  else for (const line of recent(stdout)) cli.readEvent(parseObject(line), transcript);
  const { refusal } = transcript;
  const most = refusal?.kind === "key" ? MOST_KEY_TRIES : (cli.maxRefusals ?? Infinity);
  return refusal && refusal.tries >= most ? refusal : undefined;
}

/** Returns undefined for text that is not a JSON object, such as a CLI's warning or an event that was cut short. */
export function parseObject(text: string): unknown {
  return text.startsWith("{") ? parseJson(text) : undefined;
}
