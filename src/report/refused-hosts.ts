import type { Round } from "../ledger/format.ts";
import { allowEntryFor } from "../model/ecosystems.ts";
import { LOWEST_PORT, WEB_PORTS } from "../model/hosts.ts";
import type { RefusedHost } from "../model/network.ts";
import { count, oneLine } from "../text/format.ts";
import { code } from "./inert.ts";

/** Names a refused host and says how to allow it. `quoted` keeps the host, which an agent chose, from acting as markup. */
function describe({ host, port, why }: RefusedHost, quoted: (text: string) => string): string {
  const name = oneLine(host, 260);
  const isPlain = why !== "loopback" && WEB_PORTS.includes(port);
  const place = quoted(isPlain ? name : `${name.includes(":") ? `[${name}]` : name}:${port}`);
  if (why === "private")
    return `${place}: it leads to a private address; if it is your own, name it in the runner's ${quoted("NO_PROXY")}`;
  const advice = (entry: string, key: string) =>
    `${place}: to allow it, add ${quoted(entry)} to ${key} in the loop file`;
  if (why === "loopback")
    return port >= LOWEST_PORT
      ? advice(String(port), "network.ports")
      : `${place}: a port below ${LOWEST_PORT} cannot be allowed`;
  const entry = allowEntryFor(host, port);
  return entry ? advice(entry, "network.allow") : `${place}: only a full host name can be allowed`;
}

export const refusedHostText = (refused: RefusedHost): string => describe(refused, (text) => `"${text}"`);

const heading = (hosts: readonly unknown[]) => `The closed network refused ${count(hosts.length, "host")}:`;

/** For a terminal. Empty if the round's network refused nothing. */
export function refusedHostsText({ refusedHosts: hosts }: Round): string {
  return hosts ? [heading(hosts), ...hosts.map(refusedHostText)].join("\n  ") : "";
}

/** For a note in a report. */
export function refusedHostsNote({ refusedHosts: hosts }: Round): string | undefined {
  return hosts && [heading(hosts), ...hosts.map((refused) => describe(refused, code))].join("\n> - ");
}
