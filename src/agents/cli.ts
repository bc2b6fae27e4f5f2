import type { Provider } from "../model/loop.ts";

export interface CliRequest {
  model?: string;
  /** The one folder outside the work tree that the agent may write. */
  loopDir: string;
}

export interface CliReport {
  message: string;
  costUsd: number | null;
  /** It hit a cap of its own before it was done. */
  cutOff: boolean;
  /** Why the model could not be reached, if it could not. */
  unavailable?: string;
}

/** How to run one agent CLI headless, with the prompt on its standard input. */
export interface AgentCli {
  provider: Provider;
  npm: { name: string; version: string };
  args(request: CliRequest): string[];
  read(stdoutPath: string): CliReport;
}
