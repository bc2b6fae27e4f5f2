import { once } from "node:events";
import http, { type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import https from "node:https";
import { rootCertificates } from "node:tls";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { canonicalHost } from "../../model/hosts.ts";
import type { Environment } from "../../process/environment.ts";
import { readStart } from "../../process/read-output.ts";
import { upstreamFor } from "../network/upstream.ts";
import { realPath } from "../sandbox/mounts.ts";

/** A router may silently drop a connection that has been idle for longer. */
const IDLE_MS = 30_000;
const CERTIFICATE_BYTES = 8 << 20;

/** The gateway's connections to providers. They go through the runner's own proxy, if it has one. */
export class Upstream {
  readonly #agents = new Map<string, { agent: http.Agent; ca?: string[] }>();

  /** `closing` ends every connection. */
  constructor(
    private readonly env: Environment,
    private readonly closing: AbortSignal,
  ) {}

  /** Resolves when the answer begins. */
  async send(
    url: URL,
    method: string | undefined,
    headers: OutgoingHttpHeaders,
    body: Buffer,
  ): Promise<IncomingMessage> {
    const { closing: signal } = this;
    const request = (url.protocol === "https:" ? https : http).request(url, {
      ...this.#connectionTo(url),
      method,
      headers,
      signal,
    });
    // A later error also ends the answer's stream, and is handled there.
    request.on("error", () => {}).end(body);
    // A request that is still waiting for a proxy emits no error when it is aborted, so this watches the signal too.
    const [answer] = await once(request, "response", { signal });
    return answer;
  }

  close(): void {
    for (const { agent } of this.#agents.values()) agent.destroy();
  }

  #connectionTo(url: URL) {
    const connection = this.#agents.get(url.origin) ?? this.#connect(url);
    this.#agents.set(url.origin, connection);
    return connection;
  }

  #connect(url: URL) {
    const isSecure = url.protocol === "https:";
    const proxy = proxyFor(url, this.env);
    const ca = isSecure ? trustedCertificates(this.env) : undefined;
    const options = { keepAlive: true, timeout: IDLE_MS, ca, signal: this.closing };
    if (proxy)
      return { ca, agent: isSecure ? new HttpsProxyAgent(proxy, options) : new HttpProxyAgent(proxy, options) };
    return { ca, agent: isSecure ? new https.Agent(options) : new http.Agent(options) };
  }
}

/** As claude and gemini do, this takes HTTP_PROXY for HTTPS too if there is no other, and ignores a SOCKS proxy. */
function proxyFor({ protocol, hostname, port }: URL, env: Environment): string | undefined {
  const isSecure = protocol === "https:";
  const host = canonicalHost(hostname) ?? hostname;
  return (isSecure ? (["https", "http"] as const) : (["http"] as const))
    .map((scheme) => upstreamFor(env, scheme, host, Number(port) || (isSecure ? 443 : 80)))
    .find((proxy) => proxy && /^https?:/i.test(proxy));
}

/** Some agent CLIs trust the system's certificates, which Node does not. A company's proxy may depend on those. */
function trustedCertificates(env: Environment): string[] {
  const files = [
    ...[env.NODE_EXTRA_CA_CERTS, env.SSL_CERT_FILE, env.CODEX_CA_CERTIFICATE],
    ...["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"],
  ];
  const paths = files.flatMap((file) => (file && realPath(file)) || []);
  return [...rootCertificates, ...paths.flatMap((path) => readStart(path, CERTIFICATE_BYTES) ?? [])];
}
