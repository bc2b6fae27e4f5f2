import type { Network } from "./network.ts";
import type { Playbook } from "./playbook.ts";

export const PROVIDERS = ["claude", "codex", "gemini", "opencode", "copilot"] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
}

export type AgentOptions = Record<string, string | boolean | string[]>;

export type AgentSpec = { options?: AgentOptions; price?: Price } & (
  | /** With no provider, the first one installed runs. */ {
      kind: "cli";
      provider?: Provider;
      model?: string;
      version?: string;
    }
  | { kind: "command"; argv: string[]; promptVia: "argument" | "stdin" | "file" }
);

/** A string runs in a shell; a list is a program and its arguments. */
export type Command = string | string[];

/** Checks that the runner adds when it confirms a pass. */
export const RUNNER_CHECKS = ["review", "proof", "conflicts"];

/** Under `tests.first`, why the first agent's changes to source are undone. */
export const TESTS_COME_FIRST = "the tests come first";

export interface Conditions {
  ifPassed: string[];
  ifFailed: string[];
}

export interface Check extends Conditions {
  /** Unique in its loop, and safe as a file name. */
  name: string;
  run?: Command;
  /** The first whose conditions hold runs in place of `run`. */
  cases: (Conditions & { run: Command })[];
  needs: string[];
  after: string[];
  required: boolean;
  final: boolean;
  timeoutMs: number;
  retries: number;
  retryRun?: string;
  /** The only files that its verdict depends on. */
  paths?: string[];
  junit?: string[];
  /** Paths that are absent while the agent runs. It learns only this check's verdict. */
  heldOut?: string[];
}

export interface Limits {
  attempts: number;
  attemptMs: number;
  roundMs: number;
  /** 0 switches stall detection off. */
  stall: number;
  attemptUsd?: number;
  taskUsd: number;
  taskTokens?: number;
  /** For all tasks together, over the last 24 hours. */
  dayUsd?: number;
  /** Where each cap was set by hand. Such a cap must be metered. */
  setAt: { usd?: string; tokens?: string };
  rounds: number;
  ciRounds: number;
  parallel: number;
  intervalMs: number;
  backoff: number;
  maxIntervalMs: number;
}

export const SANDBOX_MODES = ["auto", "required", "off"] as const;
export type SandboxMode = (typeof SANDBOX_MODES)[number];

/** What a round does: a loop file with the flags or inputs applied and every default filled in. */
export interface Loop extends Playbook {
  name: string;
  goal?: string;
  agent: AgentSpec;
  fallbacks: AgentSpec[];
  /** The agents that take over, in order. `after` counts all failed attempts, and so rises from each to the next. */
  escalations: { agent: AgentSpec; after: number }[];
  onError: "continue" | "stop";
  setup?: string;
  /** Installs the dependencies when there is no `setup`, but only once they are missing or out of date. */
  install?: { command: string; needed: boolean };
  format?: string;
  beforeChecks?: string;
  checks: Check[];
  /** What the project's settings ask for and this loop does not judge. People are told at the start of each round. */
  notices: string[];
  /** The repository's own instructions for agents, by file name. */
  guidance: Record<string, string>;
  limits: Limits;
  review?: { agent: AgentSpec; prompt?: string };
  protect: string[];
  tests: {
    paths: string[];
    changes: "approve" | "allow" | "forbid";
    requireProof: boolean;
    /** These two are absent when they are off, so that the hash of a loop without them is that of the first release. */
    toleratesKnownFailures?: true;
    first?: true;
  };
  sandbox: SandboxMode;
  gateway: "auto" | "off";
  /** Without it, the network is open. */
  network?: Network;
  /** A reviewer is a login or `org/team`, with no "@". */
  pullRequest: { labels: string[]; reviewers: string[]; signOff: boolean };
}

/** Every agent that may make an attempt, the loop's own first. */
export function workersOf({ agent, fallbacks, escalations }: Loop): AgentSpec[] {
  return [agent, ...fallbacks, ...escalations.map((escalation) => escalation.agent)];
}

/** One list for the loop's own agent and one for each entry of `escalate`: that agent, and then the fallbacks. */
export function agentChoices({ agent, fallbacks, escalations }: Loop): AgentSpec[][] {
  return [agent, ...escalations.map((escalation) => escalation.agent)].map((first) => [first, ...fallbacks]);
}

/** Flags or inputs, which replace the loop file's values. A local task keeps them until a flag of `resume` replaces one. */
export interface Settings {
  loop?: string;
  agent?: string;
  agentCommand?: string;
  plan?: string;
  model?: string;
  checks?: readonly string[];
  maxAttempts?: number;
  timeoutSeconds?: number;
  budgetUsd?: number;
  sandbox?: SandboxMode;
}

/** The project's files at the version whose rules apply. Paths are relative to the project's root. */
export interface ProjectFiles {
  read(path: string): Promise<Buffer | undefined>;
  /** The names in a folder ("" is the root); none if it is missing. */
  list(folder: string): Promise<string[]>;
}
