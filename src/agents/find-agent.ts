import { basename } from "node:path";
import { UsageError } from "../model/errors.ts";
import { type AgentSpec, PROVIDERS, type Provider } from "../model/loop.ts";
import type { Environment } from "../process/capture.ts";
import { findProgram } from "../process/find-program.ts";
import { claude } from "./claude.ts";
import type { AgentCli } from "./cli.ts";

export const CLIS: Record<Provider, AgentCli> = { claude };

export interface Agent {
  name: string;
  spec: AgentSpec;
  /** Absent for a custom command. */
  cli?: AgentCli;
}

/** The agent that `spec` means on this machine. */
export function findAgent(spec: AgentSpec, env: Environment, cwd: string): Agent {
  if (spec.kind === "command") {
    const [program = ""] = spec.argv;
    // A path inside the project may be one that setup has yet to install.
    if (program.includes("node_modules/") || findProgram(program, env, cwd)) return { name: basename(program), spec };
    throw new UsageError(
      `the agent command "${program}" was not found or is not executable; install it, or give its path`,
    );
  }
  const provider = (spec.provider ? [spec.provider] : PROVIDERS).find((name) => findProgram(name, env));
  if (provider) return { name: provider, spec, cli: CLIS[provider] };
  throw new UsageError(
    spec.provider
      ? `the agent ${spec.provider} was not found; install it with "npm install -g ${CLIS[spec.provider].npm.name}"`
      : `no agent found; install one of ${PROVIDERS.join(", ")}, or name any program as the agent command`,
  );
}
