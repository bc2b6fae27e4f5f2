import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, connect, type Server, type Socket } from "node:net";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { createServer as createTlsServer } from "node:tls";
import type { StandIn } from "./index.ts";

/** A reserved name that no DNS server knows. Only the proxy maps it to the stand-in. */
export const PROXIED_HOST = "github.test";
/** 127.0.0.1 in IPv6 notation. It is reachable directly, but @actions/github does not exempt it from the proxy. */
export const DIRECT_HOST = "[::ffff:7f00:1]";

function makeCertificate(folder: string) {
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const subject = ["-subj", "/CN=stand-in", "-addext", `subjectAltName=DNS:${PROXIED_HOST},IP:::ffff:7f00:1`];
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-keyout", key, "-out", cert];
  execFileSync("openssl", [...request, ...subject], { stdio: "pipe" });
  return { path: cert, key: readFileSync(key), cert: readFileSync(cert) };
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** Moves the stand-in to `https://<host>`, with a throwaway certificate, and starts a CONNECT proxy to it. */
export async function putBehindProxy(gh: StandIn, host: string) {
  const sockets = new Set<Duplex>();
  function forward(client: Duplex, port: number): void {
    const upstream = connect(port, "127.0.0.1");
    for (const socket of [client, upstream]) {
      sockets.add(socket);
      socket.on("error", () => [client, upstream].map((either) => either.destroy()));
    }
    client.pipe(upstream).pipe(client);
  }

  const { path, key, cert } = makeCertificate(gh.state.scratch);
  const plainUrl = gh.url;
  const tls = createTlsServer({ key, cert }, (client) => forward(client, Number(new URL(plainUrl).port)));
  const tlsPort = await listen(tls);
  const authority = `${host}:${tlsPort}`;
  for (const name of ["url", "apiUrl", "graphqlUrl"] as const) {
    gh[name] = gh.state[name] = gh[name].replace(plainUrl, `https://${authority}`);
  }

  const tunnels: { target?: string; credentials: string }[] = [];
  const proxy = createHttpServer().on("connect", ({ url, headers }, client: Socket) => {
    tunnels.push({ target: url, credentials: atob(headers["proxy-authorization"]?.replace("Basic ", "") ?? "") });
    if (url !== authority) return void client.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    forward(client, tlsPort);
  });
  const proxyPort = await listen(proxy);

  return {
    /** The stand-in's host and port, as a CONNECT request names them. */
    authority,
    /** Every CONNECT request that the proxy received. */
    tunnels,
    /** The variables with which a job uses the proxy and trusts the certificate. */
    env: { https_proxy: `http://127.0.0.1:${proxyPort}`, NODE_EXTRA_CA_CERTS: path, GIT_SSL_CAINFO: path },
    async close(): Promise<void> {
      for (const socket of sockets) socket.destroy();
      await Promise.all([tls, proxy].map((server) => once(server.close(), "close")));
    },
  };
}
