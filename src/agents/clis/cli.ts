import type { AgentOptions, Provider } from "../../model/loop.ts";
import type { Environment } from "../../process/capture.ts";
import type { Tokens, Transcript } from "./transcript.ts";

export interface CliRequest {
  model?: string;
  /** The one folder outside the work tree that the agent may write. */
  loopDir: string;
  env: Environment;
  budgetUsd?: number;
  readOnly?: boolean;
  /** It runs inside our own sandbox. */
  confined?: boolean;
}

/** Flags go by their long names, without the dashes, so that an option can replace one. */
interface Launch {
  subcommand?: string;
  flags: Partial<AgentOptions>;
  /** What no option may replace, because it keeps a reviewer from writing. */
  fixedFlags?: AgentOptions;
  env?: Environment;
  /** By path, to be written before it starts. */
  files?: Record<string, string>;
}

/** How to run one agent CLI headless, with the prompt on its standard input and JSON lines on its standard output. */
export interface AgentCli {
  provider: Provider;
  npm: { name: string; version: string };
  /** The variables that can hold its key, the usual one first. */
  keys: string[];
  reportsDollars: boolean;
  /** The rule files that it loads by itself under our flags. */
  readsRules: ("AGENTS.md" | "CLAUDE.md")[];
  /** The paths under HOME that it must be able to write. */
  home: string[];
  /** Globs of its own settings in a repository. */
  settings: string[];
  /** The refused calls in a row after which we end it. Absent if it gives up soon enough by itself. */
  mostTries?: number;
  launch(request: CliRequest): Launch;
  /** Adds one event of its output to the transcript. */
  hear(event: unknown, transcript: Transcript): void;
  /** For a CLI that announces its retries only on standard error. */
  hearRetry?(line: string, transcript: Transcript): void;
  /** For a CLI whose exit code says why it was refused. */
  hearExit?(code: number, transcript: Transcript): void;
  /** For a CLI that leaves its totals in a JSON file, by that file's name in LOOP_DIR. */
  usageFile?: { name: string; tokens(content: unknown): Tokens | undefined };
}
