import type { AgentOptions, Provider } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import type { Activity } from "./activity.ts";
import type { Tokens, Transcript } from "./transcript.ts";

export interface CliRequest {
  model?: string;
  /** The one folder outside the work tree that the agent may write. */
  loopDir: string;
  env: Environment;
  budgetUsd?: number;
  readOnly?: boolean;
  /** Whether the CLI runs inside our sandbox. */
  sandboxed?: boolean;
  /** The CLI then makes no calls of its own, such as telemetry. Each would be refused, and named in the report. */
  isNetworkClosed?: boolean;
}

/** How to start a CLI. Flags are keyed by long name, without dashes, so that `agent.options` can replace one. */
interface Launch {
  subcommand?: string;
  flags: Partial<AgentOptions>;
  /** Flags that `agent.options` cannot replace, because they keep a reviewer from writing. */
  fixedFlags?: AgentOptions;
  /** Arguments that follow the flags. An option with the same name adds to these, and does not replace them. */
  extraArguments?: string[];
  env?: Environment;
  /** Files to write before the CLI starts: their content, by path. */
  files?: Record<string, string>;
}

/** How to run one agent CLI headless, with the prompt on its standard input and JSON lines on its standard output. */
export interface AgentCli {
  provider: Provider;
  npm: { name: string; version: string };
  /** The environment variables that can hold the API key, the usual one first. */
  keys: string[];
  reportsDollars: boolean;
  /** The instruction files that the CLI loads by itself with our flags. The prompt need not repeat them. */
  readsRules: ("AGENTS.md" | "CLAUDE.md")[];
  /** The paths under HOME that the CLI must be able to write. */
  home: string[];
  /** Globs for the CLI's settings files in a repository. */
  settings: string[];
  /** Hosts that it calls for itself at every start, with no switch against that. It works without them. */
  ownHosts?: string[];
  /** We stop the CLI after this many refused calls in a row. Absent if it soon gives up by itself. */
  maxRefusals?: number;
  launch(request: CliRequest): Launch;
  /** Adds one JSON event from the CLI's standard output to the transcript. Anything else is ignored. */
  readEvent(event: unknown, transcript: Transcript): void;
  /** What one JSON event shows of the agent's work. Tools' results, reasoning and the prompt are left out. */
  activityIn(event: unknown): Activity[];
  /** For a CLI that announces its retries only on standard error. */
  readRetryLine?(line: string, transcript: Transcript): void;
  /** For a CLI whose exit code says why it was refused. */
  readExitCode?(code: number, transcript: Transcript): void;
  /** For a CLI that writes its token totals to a JSON file. `name` is that file's name in LOOP_DIR. */
  usageFile?: { name: string; tokens(content: unknown): Tokens | undefined };
}
