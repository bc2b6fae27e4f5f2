import { allowEntryFor } from "../../model/ecosystems.ts";
import type { Listener } from "../../model/events.ts";
import { canonicalHost, LONGEST_NAME, LOWEST_PORT } from "../../model/hosts.ts";
import { MOST_REFUSED_HOSTS, type RefusedHost } from "../../model/network.ts";

/** A command chose the host's text, so only a name's own characters are kept. */
export function refusalOf(host: string, port: number, why: RefusedHost["why"]): RefusedHost {
  return { host: (canonicalHost(host) ?? host).replace(/[^\w.:-]/g, "?").slice(0, LONGEST_NAME), port, why };
}

/** The body of the 403, which an agent or a log may show. */
export function refusalText({ host, port, why }: RefusedHost): string {
  return `untilgreen refused the connection to ${host}, port ${port}: ${causeAndFix({ host, port, why })}\n`;
}

function causeAndFix({ host, port, why }: RefusedHost): string {
  if (why === "private") {
    return "the name has a private address. If it is one of your own hosts, name it in NO_PROXY on the runner.";
  }
  if (why === "loopback") {
    if (port < LOWEST_PORT) return `the network is closed, and a port below ${LOWEST_PORT} cannot be listed.`;
    return `the network is closed. To allow it, a person can add ${port} to network.ports in the loop file.`;
  }
  const entry = allowEntryFor(host, port);
  if (!entry) return "the network is closed, and only a host with a full name can be listed in network.allow.";
  return `the network is closed. To allow it, a person can add "${entry}" to network.allow in the loop file.`;
}

/** Emits each distinct refusal once, up to a limit. What it returns never rejects. */
export function refusalReporter(emit: Listener): (refusal: RefusedHost) => Promise<void> {
  const seen = new Set<string>();
  return async (refusal) => {
    const key = `${refusal.host} ${refusal.port}`;
    if (seen.has(key) || seen.size >= MOST_REFUSED_HOSTS) return;
    seen.add(key);
    try {
      await emit({ kind: "host-refused", ...refusal });
    } catch {
      // The connection is refused all the same, and a report that lacks it is no reason to end the round.
    }
  };
}
