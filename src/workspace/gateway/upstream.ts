import http, { type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import https from "node:https";
import { rootCertificates } from "node:tls";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import type { Environment } from "../../process/environment.ts";
import { readStart } from "../../process/read-output.ts";
import { realPath } from "../sandbox/mounts.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** A router may silently drop a connection that has been idle for longer. */
const IDLE_MS = 30_000;
const CERTIFICATE_BYTES = 8 << 20;

/** The gateway's connections to providers. They go through the runner's own proxy, if it has one. */
export class Upstream {
  readonly #agents = new Map<string, { agent: http.Agent; ca?: string[] }>();

  constructor(private readonly env: Environment) {}

  /** Resolves when the answer begins. */
  send(url: URL, method: string | undefined, headers: OutgoingHttpHeaders, body: Buffer, signal: AbortSignal) {
    return new Promise<IncomingMessage>((resolve, reject) => {
      const options = { ...this.#connectionTo(url), method, headers, signal };
      const request = (url.protocol === "https:" ? https : http).request(url, options, resolve);
      request.on("error", reject).end(body);
    });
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
    const proxy = LOOPBACK.test(url.hostname) ? "" : getProxyForUrl(url.href);
    const ca = isSecure ? trustedCertificates(this.env) : undefined;
    const options = { keepAlive: true, timeout: IDLE_MS, ca };
    if (proxy)
      return { ca, agent: isSecure ? new HttpsProxyAgent(proxy, options) : new HttpProxyAgent(proxy, options) };
    return { ca, agent: isSecure ? new https.Agent(options) : new http.Agent(options) };
  }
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
