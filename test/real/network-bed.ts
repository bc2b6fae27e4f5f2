import { execFileSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer as createHttpServer, type RequestListener } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import type { AddressInfo, Server, Socket } from "node:net";
import { join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { loopedProject } from "../support/looped-project.ts";
import { dist, type Files, scratchFolder } from "../support/scratch.ts";
import { toolPath } from "./tools.ts";

// All of this lives in the real tests' own network namespace, which has only a loopback.

/** Listens until the test ends, and returns the port. */
export async function listen(server: Server, host: string, port = 0): Promise<number> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(port, host), "listening");
  onTestFinished(async () => {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), "close");
  });
  return (server.address() as AddressInfo).port;
}

/** A throwaway authority and a certificate from it. Rust's TLS refuses a server that is its own authority. */
function certificateFor(names: string[]) {
  const folder = scratchFolder();
  const make = (name: string, ...more: string[]) => {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${name}.key`];
    const args = ["req", "-x509", ...key, "-days", "1", "-subj", `/CN=${name}`, "-out", `${name}.pem`, ...more];
    execFileSync("openssl", args, { cwd: folder, stdio: "pipe" });
  };
  make("ca", "-addext", "keyUsage=keyCertSign");
  const extensions = ["basicConstraints=CA:FALSE", `subjectAltName=${names.map((name) => `DNS:${name}`)}`];
  make("site", "-CA", "ca.pem", "-CAkey", "ca.key", ...extensions.flatMap((it) => ["-addext", it]));
  const read = (name: string) => readFileSync(join(folder, name));
  return { authority: join(folder, "ca.pem"), key: read("site.key"), cert: read("site.pem") };
}

const TRUST_VARIABLES = "SSL_CERT_FILE CURL_CA_BUNDLE NODE_EXTRA_CA_CERTS GIT_SSL_CAINFO PIP_CERT CARGO_HTTP_CAINFO";

/**
 * Serves `<folder>/<host>/<path>` for these names at ports 80 and 443 of `address`, which it adds to the loopback.
 * Test files run side by side, so each needs an address of its own.
 */
export async function website(address: string, names: string[], folder: string) {
  execFileSync(toolPath("ip"), ["address", "replace", `${address}/32`, "dev", "lo"]);
  const { authority, key, cert } = certificateFor(names);
  const requests: string[] = [];
  const answer: RequestListener = ({ headers, url = "" }, response) => {
    const path = headers.host + url.replace(/\?.*/, "");
    requests.push(path);
    const candidates = [path, `${path}/index.html`, `${path}/index.json`].map((it) => join(folder, it));
    const file = candidates.find((it) => existsSync(it) && statSync(it).isFile());
    response.writeHead(file ? 200 : 404, { "content-type": file?.endsWith(".html") ? "text/html" : "text/plain" });
    response.end(file && readFileSync(file));
  };
  await listen(createHttpsServer({ key, cert }, answer), address, 443);
  await listen(createHttpServer(answer), address, 80);
  return {
    requests,
    /** A line of /etc/hosts. */
    hosts: `${address} ${names.join(" ")}\n`,
    /** The variables with which tools trust it. */
    env: Object.fromEntries(TRUST_VARIABLES.split(" ").map((name) => [name, authority])),
  };
}

/** A DNS server that gives each IPv4 query the next of `answers`, and then the last again. Returns the names asked for. */
export async function nameServer(address: string, answers: string[]): Promise<string[]> {
  const asked: string[] = [];
  const left = [...answers];
  const server = createSocket("udp4").on("message", (query, client) => {
    const nameEnd = query.indexOf(0, 12);
    // A length precedes each label of the name.
    asked.push(query.toString("latin1", 13, nameEnd).replace(/[^\w-]/g, "."));
    const answer = query.readUInt16BE(nameEnd + 1) === 1 ? (left.length > 1 ? left.shift() : left[0]) : undefined;
    const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, answer ? 1 : 0, 0, 0, 0, 0];
    const record = answer ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, ...answer.split(".").map(Number)] : [];
    server.send(Buffer.from([...header, ...query.subarray(12, nameEnd + 5), ...record]), client.port, client.address);
  });
  await once(server.bind(53, address), "listening");
  onTestFinished(() => void server.close());
  return asked;
}

interface Setting {
  loop: object;
  agent: string;
  hosts?: string;
  /** The address of a name server. Without it there is no DNS. */
  dns?: string;
  files?: Files;
  env?: Record<string, string>;
}

/** The answer project. Its `run` starts the built CLI with these hosts in /etc/hosts. */
export function projectAmongHosts({ loop, agent: script, hosts = "", dns, files, env }: Setting) {
  const { project, agent } = loopedProject({ "*": script }, { limits: { attempts: 1 }, ...loop }, files, { env });
  const etc = scratchFolder({
    hosts: `127.0.0.1 localhost\n::1 localhost\n${hosts}`,
    "nsswitch.conf": `passwd: files\ngroup: files\nhosts: files ${dns ? "dns" : ""}\n`,
    ...(dns && { "resolv.conf": `nameserver ${dns}\n` }),
  });
  const mount = 'for file in $(ls "$0"); do mount --bind "$0/$file" /etc/$file; done; exec "$@"';
  async function run(...flags: string[]) {
    const cli = [process.execPath, join(dist, "cli.js"), "run", "Make it forty-two", "--json", ...flags];
    const options = { cwd: project.dir, env: project.env, extendEnv: false, reject: false };
    const { stdout, stderr } = await execa(toolPath("unshare"), ["--mount", "sh", "-ec", mount, etc, ...cli], options);
    if (!stdout) throw new Error(`no result: ${stderr}`);
    return { ...JSON.parse(stdout), stderr };
  }
  return { project, agent, run };
}
