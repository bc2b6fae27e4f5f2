export const PROVIDERS = ["claude"] as const;
export type Provider = (typeof PROVIDERS)[number];

export type AgentSpec =
  /** With no provider, the first one installed runs. */
  { kind: "cli"; provider?: Provider; model?: string; version?: string } | { kind: "command"; argv: string[] };

/** A string runs in a shell; a list is a program and its arguments. */
export type Command = string | string[];

export interface Check {
  /** Unique in its loop, and safe as a file name. */
  name: string;
  run: Command;
  required: boolean;
  timeoutMs: number;
}

export interface Limits {
  attempts: number;
  attemptMs: number;
  roundMs: number;
}

/** What a round does: a loop file with the flags or inputs applied and every default filled in. */
export interface Loop {
  name: string;
  goal?: string;
  agent: AgentSpec;
  setup?: string;
  checks: Check[];
  limits: Limits;
}

/** Flags or inputs, which replace the loop file's values. A task keeps the ones that it began with. */
export interface Settings {
  loop?: string;
  agent?: string;
  agentCommand?: string;
  model?: string;
  checks?: string[];
  maxAttempts?: number;
  timeoutSeconds?: number;
}

/** The project's files at the version whose rules apply. Paths are relative to the project's root. */
export interface ProjectFiles {
  read(path: string): Promise<Buffer | undefined>;
  /** The names in a folder ("" is the root); none if it is missing. */
  list(folder: string): Promise<string[]>;
}
