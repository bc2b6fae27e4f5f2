import { ECOSYSTEM_HOSTS, isEcosystem } from "../../model/ecosystems.ts";
import { UsageError } from "../../model/errors.ts";
import { canonicalHost, isAddress, isLoopback, LOWEST_PORT, WEB_PORTS } from "../../model/hosts.ts";
import type { Ecosystem, Network } from "../../model/network.ts";

/** The URLs at which the runner's own settings tell each ecosystem's tools to find packages. */
export type Mirrors = Partial<Record<Ecosystem, string[]>>;

/** What the commands of one run may reach. */
export interface Policy {
  /** `pattern` is a canonical host, or "*." and a domain. */
  hosts: { pattern: string; ports: number[] }[];
  /** Ports on the runner's loopback. */
  ports: number[];
  /** Patterns of the hosts that may have a private address, because the runner's own settings name them. */
  mayBePrivate: string[];
}

export type Decision =
  { kind: "refuse"; why: "unlisted" | "loopback" } | { kind: "loopback" } | { kind: "host"; mayBePrivate: boolean };

/** The names of the loopback at which the relay answers. A command asks the proxy for any other host. */
export const RELAYED_HOSTS = ["localhost", "127.0.0.1", "::1", "0.0.0.0"];

/** `internalHosts` are the patterns that the runner's proxy settings name. */
export function policyOf({ allow, ports }: Network, mirrors: Mirrors, internalHosts: string[]): Policy {
  const hosts = allow
    .flatMap((entry) => (isEcosystem(entry) ? ECOSYSTEM_HOSTS[entry] : [entry]))
    .map((entry) => {
      const [pattern = "", port] = entry.split(":");
      return { pattern, ports: port ? [Number(port)] : WEB_PORTS };
    });
  const mirrorHosts = endpointsOf(Object.values(mirrors).flat()).map(({ host }) => host);
  const listedMirrors = allow.filter(isEcosystem).flatMap((ecosystem) => mirrors[ecosystem] ?? []);
  return alsoAllowing({ hosts, ports, mayBePrivate: [...internalHosts, ...mirrorHosts] }, listedMirrors);
}

/** Adds URLs that come from the runner's own settings. Each opens one port of one host. */
export function alsoAllowing(policy: Policy, urls: string[]): Policy {
  const endpoints = endpointsOf(urls);
  const ports = endpoints.filter(({ host }) => RELAYED_HOSTS.includes(host)).map(({ port }) => port);
  const hosts = endpoints.filter(({ host }) => !RELAYED_HOSTS.includes(host));
  const tooLow = ports.find((port) => port < LOWEST_PORT);
  if (tooLow !== undefined) {
    throw new UsageError(
      `a registry or the model is set to port ${tooLow} of this machine, but a closed network cannot offer a port ` +
        `below ${LOWEST_PORT}; move that service to a higher port, or remove the "network" key`,
    );
  }
  return {
    hosts: [...policy.hosts, ...hosts.map(({ host, port }) => ({ pattern: host, ports: [port] }))],
    ports: [...new Set([...policy.ports, ...ports])],
    // A pattern names no host, and a stranger may own a name below it.
    mayBePrivate: [...policy.mayBePrivate, ...hosts.map(({ host }) => host).filter((host) => !host.startsWith("*."))],
  };
}

/** Decides by the name alone, so that an unlisted one is never looked up: a DNS query can carry data out. */
export function decide(policy: Policy, written: string, port: number): Decision {
  const host = canonicalHost(written);
  if (!host) return { kind: "refuse", why: "unlisted" };
  if (policy.hosts.some(({ pattern, ports }) => ports.includes(port) && matches(pattern, host))) {
    return { kind: "host", mayBePrivate: policy.mayBePrivate.some((pattern) => matches(pattern, host)) };
  }
  if (!isLoopback(host)) return { kind: "refuse", why: "unlisted" };
  return policy.ports.includes(port) ? { kind: "loopback" } : { kind: "refuse", why: "loopback" };
}

/** "*.example.org" matches every name below example.org, but not example.org itself. */
export function matches(pattern: string, host: string): boolean {
  if (!pattern.startsWith("*.")) return host === pattern;
  return !isAddress(host) && /^[\w.-]+$/.test(host) && host.endsWith(pattern.slice(1));
}

function endpointsOf(urls: string[]): { host: string; port: number }[] {
  return urls.flatMap((text) => {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    const host = url && /^https?:$/.test(url.protocol) && canonicalHost(url.hostname);
    return host ? [{ host, port: Number(url.port) || (url.protocol === "https:" ? 443 : 80) }] : [];
  });
}
