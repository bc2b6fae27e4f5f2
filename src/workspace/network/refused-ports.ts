import { existsSync, readFileSync } from "node:fs";
import { readEnds } from "../../process/read-output.ts";

// A connection to an unlisted port fails inside the command's own network, where we cannot see it. But most programs
// print the port that refused them. If a service listens there on the runner, the closed network was the cause.

const OUTPUT_BYTES = 256 * 1024;
const REFUSAL = /refused|(failed|unable|not|n't) (to )?connect/i;
const LOOPBACK_PORT = /(?:localhost|127\.0\.0\.1|::1)(?:\]?:|\W{1,6}port\W{1,2})(\d{4,5})\b/gi;
/** In Linux's tables of TCP sockets: the local port, the remote address, and the state LISTEN. */
const LISTENER = /^\s*\d+: \w+:(\w{4}) \w+:\w{4} 0A /gm;

/** The loopback ports that this text says refused a connection. */
export function portsThatRefused(output: string): number[] {
  const lines = output.split("\n").filter((line) => REFUSAL.test(line));
  return [...new Set(lines.flatMap((line) => [...line.matchAll(LOOPBACK_PORT)].map(([, port]) => Number(port))))];
}

/** The ports that a command's output files say were refused, and on which the runner has a service. */
export function refusedServices(files: string[]): number[] {
  const named = portsThatRefused(files.map((file) => readEnds(file, OUTPUT_BYTES) ?? "").join("\n"));
  const open = named.length > 0 ? listeningPorts() : [];
  return named.filter((port) => open.includes(port));
}

function listeningPorts(): number[] {
  // The kernel may have no IPv6.
  const tables = ["/proc/net/tcp", "/proc/net/tcp6"].filter((path) => existsSync(path));
  const rows = tables.flatMap((path) => [...readFileSync(path, "latin1").matchAll(LISTENER)]);
  return rows.map(([, port = ""]) => Number.parseInt(port, 16));
}
