import { canonicalHost, isLoopback } from "../../model/hosts.ts";
import type { Environment } from "../../process/environment.ts";
import { matches } from "./policy.ts";

// The proxy that the runner itself needs, read from the variables as curl reads them.

const variable = (env: Environment, name: string) => env[name] || env[name.toUpperCase()] || "";

/** The URL of the proxy through which the runner reaches a canonical host, if it uses one. */
export function upstreamFor(
  env: Environment,
  scheme: "http" | "https",
  host: string,
  port: number,
): string | undefined {
  const proxy = variable(env, `${scheme}_proxy`) || variable(env, "all_proxy");
  const isExempt = exemptions(env).some((it) => (it.port ?? port) === port && matches(it.pattern, host));
  if (!proxy || isExempt || isLoopback(host) || variable(env, "no_proxy").trim() === "*") return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

/** The patterns that NO_PROXY names. They are the hosts of the runner's own network. */
export const internalHosts = (env: Environment): string[] => exemptions(env).map(({ pattern }) => pattern);

/** Each entry of NO_PROXY stands for a host and for all below it, with or without a leading dot. */
function exemptions(env: Environment): { pattern: string; port?: number }[] {
  return (variable(env, "no_proxy").match(/[^\s,]+/g) ?? []).flatMap((entry) => {
    const [, name = entry, port] = /^([^:]+|\[.*\]):(\d+)$/.exec(entry) ?? [];
    const host = name !== "*" && canonicalHost(name.replace(/^\*?\./, ""));
    return host ? [host, `*.${host}`].map((pattern) => ({ pattern, port: port ? Number(port) : undefined })) : [];
  });
}
