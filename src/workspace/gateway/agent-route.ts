import type { ModelKey, Redirection } from "../../agents/access/access.ts";
import type { Agent } from "../../agents/find-agent.ts";
import type { GatewayState, Metered } from "../../agents/metering.ts";
import { type Environment, isRealKey, MODEL_KEYS } from "../../process/environment.ts";
import type { Allowance } from "./meter.ts";

/** What an agent may spend, and who is told as it does. */
export interface Budget {
  allowance: Allowance;
  onSpend(total: Metered): void;
}

/** How one run of an agent reaches its model. */
export interface AgentRoute extends Partial<Redirection> {
  /** The URLs that it must reach even if the network is closed. */
  addresses?: string[];
  gateway?: GatewayState;
}

/** Calls `use` with the agent's route. If that is a gateway, the gateway ends when `use` does. */
export async function withRoute<T>(
  { access, spec }: Agent,
  env: Environment,
  budget: Budget,
  use: (route: AgentRoute) => Promise<T>,
): Promise<T> {
  if (access?.via !== "gateway") return use({ ...access?.redirection, addresses: access?.addresses });
  const { Gateway } = await import("./gateway.ts");
  const gateway = await Gateway.start({ keys: access.keys, price: spec.price, env, ...budget });
  try {
    const { address } = gateway;
    const redirection = access.redirect(address);
    const changes = { ...withoutKeys(env, access.keys), ...proxyExemption(env), ...redirection.env };
    return await use({ ...redirection, env: changes, addresses: [address.url], gateway });
  } finally {
    await gateway.close();
  }
}

/** The changes that remove every model key, and every other variable that holds one of these. */
export function withoutKeys(env: Environment, keys: readonly ModelKey[]): Environment {
  const values = [...keys.map(({ key }) => key), ...MODEL_KEYS.flatMap((name) => env[name] ?? [])];
  const secrets = values.map((value) => value.trim()).filter(isRealKey);
  const holders = Object.keys(env).filter((name) => secrets.some((secret) => env[name]?.includes(secret)));
  return Object.fromEntries([...MODEL_KEYS, ...holders].map((name) => [name, undefined]));
}

/** Adds loopback to NO_PROXY, since the runner's proxy is on another machine and cannot reach the gateway. */
function proxyExemption(env: Environment): Environment {
  if (!Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name) && env[name])) return {};
  const own = env.no_proxy || env.NO_PROXY;
  const hosts = own === "*" ? own : [own || [], "127.0.0.1"].flat().join(",");
  return { NO_PROXY: hosts, no_proxy: hosts };
}
