import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { Agent, Server as HttpServer, type IncomingMessage } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import { connect, isIP, type LookupFunction, type Socket } from "node:net";
import type { PrepareRequestFunctionOpts as Request, PrepareRequestFunctionResult as Route } from "proxy-chain";
import { canonicalHost } from "../../model/hosts.ts";
import type { RefusedHost } from "../../model/network.ts";
import type { Environment } from "../../process/environment.ts";
import { LOOPBACK_ADDRESSES } from "./forward-port.ts";
import { decide, type Policy } from "./policy.ts";
import { isPublicAddress } from "./public-address.ts";
import { refusalOf, refusalText } from "./refusals.ts";
import { upstreamFor } from "./upstream.ts";
import { ignoringErrors, joinSockets } from "./wire.ts";

/**
 * Makes an HTTP proxy that lets through what the policy allows. It listens nowhere: the returned function serves one
 * connection. `signal` ends all its outgoing connections, so that a silent host cannot keep the runner alive.
 */
export async function startProxy(
  policy: Policy,
  env: Environment,
  report: (refusal: RefusedHost) => Promise<void>,
  signal: AbortSignal,
): Promise<(socket: Socket) => void> {
  const { Server, RequestError } = await import("proxy-chain");
  // proxy-chain knows this error by its class's name, which bundling changes.
  const answer = (status: number, text: string) =>
    Object.assign(new RequestError(text, status), { name: "RequestError" });
  const agentOptions = { keepAlive: true, signal };
  const agents = { httpAgent: new Agent(agentOptions), httpsAgent: new HttpsAgent(agentOptions) };
  /** Names that only the upstream proxy can look up. Finding that out can take seconds, so it is done once. */
  const unknownHere = new Set<string>();

  async function refusal({ hostname, port }: Request, why: RefusedHost["why"]) {
    const refused = refusalOf(hostname, port, why);
    await report(refused);
    return answer(403, refusalText(refused));
  }

  async function directly({ request, port, isHttp }: Request, host: string, addresses: string[]): Promise<Route> {
    const failure = (cause: string) => answer(502, `untilgreen: ${host} is allowed, but ${cause}\n`);
    if (addresses.length === 0) throw failure("DNS does not know it");
    const lookup = answeringWith(addresses);
    if (isHttp) return { ...agents, dnsLookup: lookup as Route["dnsLookup"] };
    // proxy-chain's own tunnel cannot be ended from outside, and gives no answer if the host is down.
    const target = ignoringErrors(connect({ host, port, lookup, signal, allowHalfOpen: true, noDelay: true }));
    await once(target, "connect").catch(({ code }) => Promise.reject(failure(`connecting to it failed (${code})`)));
    return { customConnectServer: tunnelTo(target, request) };
  }

  async function route(asked: Request): Promise<Route> {
    const { hostname, port, isHttp } = asked;
    const decision = decide(policy, hostname, port);
    if (decision.kind === "refuse") throw await refusal(asked, decision.why);
    const host = decision.kind === "loopback" ? "localhost" : (canonicalHost(hostname) ?? hostname);
    asked.request.url = targetOf(asked, host);
    if (decision.kind === "loopback") return directly(asked, host, LOOPBACK_ADDRESSES);

    const found = unknownHere.has(host) ? [] : await addressesOf(host);
    const usable = decision.mayBePrivate ? found : found.filter(isPublicAddress);
    if (found.length > 0 && usable.length === 0) throw await refusal(asked, "private");
    const upstreamProxyUrl = upstreamFor(env, isHttp ? "http" : "https", host, port);
    if (!upstreamProxyUrl) return directly(asked, host, usable);
    if (found.length === 0) unknownHere.add(host);
    return { ...agents, upstreamProxyUrl };
  }

  const proxy = new Server({ authRealm: "untilgreen", prepareRequestFunction: route });
  return (socket) => {
    // proxy-chain takes a socket with no address for a closed one, and a Unix socket has none.
    Object.defineProperty(socket, "remoteAddress", { value: "127.0.0.1" });
    proxy.server.emit("connection", socket);
  };
}

async function addressesOf(host: string): Promise<string[]> {
  const found = await lookup(host, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}

/** Gives the addresses that were checked. A second look-up could give other ones (DNS rebinding). */
function answeringWith(addresses: string[]): LookupFunction {
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  const [first = ""] = addresses;
  return (_name, options, done) => process.nextTick(() => done(null, options.all ? all : first, isIP(first)));
}

/** proxy-chain answers the CONNECT request, and then hands the client's socket to this server. */
function tunnelTo(target: Socket, request: IncomingMessage): HttpServer {
  return new HttpServer().removeAllListeners("connection").on("connection", () => joinSockets(request.socket, target));
}

/** The request's target, written anew from what was checked. An upstream proxy might read an odd spelling as another host. */
function targetOf({ request, port, isHttp }: Request, host: string): string {
  const authority = `${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (!isHttp) return authority;
  const { pathname, search } = new URL(request.url ?? "");
  return new URL(`http://${authority}`).origin + pathname + search;
}
