import type { Loop } from "../model/loop.ts";
import type { Environment } from "../process/environment.ts";
import { modelAccessOf } from "./access/index.ts";
import type { Agent } from "./find-agent.ts";

/** Where an agent would run. `cwd` is the project's folder. */
interface Place {
  isSandboxed: boolean;
  env: Environment;
  cwd: string;
}

/** Settles how the agent reaches its model. The gateway can keep a key from it only in a sandbox. */
export function withAccess(agent: Agent, loop: Pick<Loop, "gateway">, { isSandboxed, env, cwd }: Place): Agent {
  if (!isSandboxed) return agent;
  const access = modelAccessOf(agent, env, cwd);
  if (loop.gateway === "auto") return { ...agent, access };
  const addresses = access.via === "gateway" ? access.keys.map(({ baseUrl }) => baseUrl) : access.addresses;
  return { ...agent, access: { via: "direct", reason: "the gateway is switched off", addresses } };
}
