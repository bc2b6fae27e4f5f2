import { setTimeout as sleep } from "node:timers/promises";
import type { AgentActivity } from "../model/events.ts";
import { GrowingFile } from "../process/growing-file.ts";
import { ActivityReader } from "./activity-reader.ts";
import { EVENT_BYTES, outputFiles } from "./agent-output.ts";
import type { Agent } from "./find-agent.ts";

const POLL_MS = 100;
/** A CLI's events hold whole files and the tools' results, so they need more room than plain lines. */
const CLI_LIMITS = { lineCharacters: EVENT_BYTES, bytesAtOnce: 8 * EVENT_BYTES };
const COMMAND_LIMITS = { lineCharacters: 64 * 1024, bytesAtOnce: 256 * 1024 };

export type ActivityListener = (news: Pick<AgentActivity, "lines" | "skippedBytes" | "isLast">) => void | Promise<void>;

/** Tells `listener` what the agent adds to its output files, until `run` has ended. */
export async function watchActivity<T>(
  { cli }: Agent,
  { outputDir, cwd }: { outputDir: string; cwd: string },
  listener: ActivityListener,
  run: () => Promise<T>,
): Promise<T> {
  const { stdout, stderr } = outputFiles(outputDir);
  // A CLI's standard error holds only its own warnings and stack traces.
  const files = cli
    ? [new GrowingFile(stdout, CLI_LIMITS)]
    : [stdout, stderr].map((path) => new GrowingFile(path, COMMAND_LIMITS));
  const reader = new ActivityReader(cli, cwd);

  async function report(isLast: boolean): Promise<void> {
    const news = files.map((file) => ({ ...file.read(), last: isLast ? file.close() : [] }));
    const skippedBytes = news.reduce((total, read) => total + read.skippedBytes, 0);
    const printed = news.flatMap((read) => [...read.lines, ...read.last]);
    const lines = [...printed.flatMap((line) => reader.read(line)), ...(isLast ? reader.finish() : [])];
    if (lines.length > 0 || skippedBytes > 0 || isLast) await listener({ lines, skippedBytes, isLast });
  }

  const ended = new AbortController();
  async function poll(): Promise<void> {
    while (await sleep(POLL_MS, true, { signal: ended.signal }).catch(() => false)) await report(false);
  }

  // A failure to show the agent's work must not end that work.
  const polling = poll().catch(() => {});
  try {
    return await run();
  } finally {
    ended.abort();
    await polling;
    await report(true).catch(() => {});
  }
}
