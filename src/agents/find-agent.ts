import { basename } from "node:path";
import { UsageError } from "../model/errors.ts";
import { type AgentSpec, type Limits, PROVIDERS, type Provider } from "../model/loop.ts";
import type { Environment } from "../process/environment.ts";
import { findProgram } from "../process/find-program.ts";
import type { ModelAccess } from "./access/access.ts";
import type { AgentCli } from "./clis/cli.ts";
import { CLIS } from "./clis/index.ts";

export interface Agent {
  name: string;
  spec: AgentSpec;
  /** Absent for a custom command. */
  cli?: AgentCli;
  /** Whether a CLI that is a Node script runs on the Node that runs us, and not on the one on the PATH. */
  onOwnNode?: boolean;
  /** How it reaches its model. It is settled before any agent has run, and only in a sandbox. */
  access?: ModelAccess;
}

const NAME_ANOTHER =
  ', or name another agent or a script with "agent" in the loop file, or with --agent or --agent-command when you run a task';

/**
 * Resolves each spec to an agent on this machine. Throws only if none is installed, since a fallback may still run.
 * `isMain` says that the first is the loop's own agent. No flag replaces a reviewer or an escalation.
 */
export function findAgents(specs: AgentSpec[], env: Environment, cwd: string, isMain = false): Agent[] {
  const agents = specs.map((spec) => agentFor(spec, env));
  if (agents.some((agent) => isInstalled(agent, env, cwd))) return agents;
  const namesCli = specs[0]?.kind === "cli" && !!specs[0].provider;
  throw new UsageError(agents.map(whyMissing).join("; ") + (isMain && namesCli ? NAME_ANOTHER : ""));
}

/** Throws if someone has set a cap in dollars, and nothing would tell what one of these agents costs. */
export function refuseUnmetered(agents: Agent[], { setAt }: Pick<Limits, "setAt">): void {
  const unmetered = agents.find((agent) => reportsOnlyTokens(agent) && agent.access?.via !== "gateway");
  if (setAt.usd && unmetered) {
    throw new UsageError(
      `${setAt.usd}: a cap in dollars cannot be metered, because ${unmetered.name} reports only tokens; ` +
        `give that agent a "price", or cap tokens instead`,
    );
  }
}

/** Whether only the gateway's price list can give this agent a cost. */
export function reportsOnlyTokens({ cli, spec }: Agent): boolean {
  return !!cli && !cli.reportsDollars && !spec.price;
}

export function agentFor(spec: AgentSpec, env: Environment): Agent {
  if (spec.kind === "command") return { name: basename(spec.argv[0] ?? ""), spec };
  const name = spec.provider ?? defaultProvider(env) ?? PROVIDERS[0];
  return { name, spec, cli: CLIS[name] };
}

/** The first provider that is installed, or else the first that has a key. */
export function defaultProvider(env: Environment): Provider | undefined {
  return PROVIDERS.find((it) => findProgram(it, env)) ?? PROVIDERS.find((it) => CLIS[it].keys.some((key) => env[key]));
}

export function programOf({ name, spec }: Agent): string {
  return spec.kind === "command" ? (spec.argv[0] ?? "") : name;
}

function isInstalled(agent: Agent, env: Environment, cwd: string): boolean {
  const program = programOf(agent);
  // A program under node_modules may be missing only because `setup` has not run yet.
  return program.includes("node_modules/") || !!findProgram(program, env, cwd);
}

export function whyMissing({ name, spec, cli }: Agent): string {
  if (spec.kind === "command") {
    return `the agent command "${spec.argv[0]}" was not found or is not executable; install it, or give its path`;
  }
  return spec.provider
    ? `the agent ${name} was not found; install it with "npm install -g ${cli?.npm.name}"`
    : `no agent found; install one of ${PROVIDERS.join(", ")}, or name any program as the agent command`;
}
