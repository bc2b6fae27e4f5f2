import { setMaxListeners } from "node:events";
import type { Socket } from "node:net";
import { join } from "node:path";
import type { Listener } from "../../model/events.ts";
import type { Network } from "../../model/network.ts";
import type { Environment } from "../../process/environment.ts";
import { OWN_NETWORK } from "../sandbox/bubblewrap.ts";
import type { Confinement, Layout, Role } from "../sandbox/layout.ts";
import { resolvedMounts } from "../sandbox/mounts.ts";
import { forwardPort } from "./forward-port.ts";
import { findMirrors } from "./mirrors.ts";
import { alsoAllowing, policyOf } from "./policy.ts";
import { withProxy } from "./proxy-variables.ts";
import { refusalReporter } from "./refusals.ts";
import { refusedServices } from "./refused-ports.ts";
import { relayStarter } from "./relay-command.ts";
import { type RelayServer, startRelayServer } from "./relay-server.ts";
import { trustedFileReader } from "./trusted-files.ts";
import { internalHosts } from "./upstream.ts";
import { ACCEPTED } from "./wire.ts";

/** Above the ports that Linux gives to a server which asks for any, and no well-known service uses it. */
const FIRST_PROXY_PORT = 61080;

/** Unix sockets cross a network namespace, and these daemons would look up any name for a command. */
const RESOLVERS = ["/run/nscd", "/var/run/nscd", "/run/systemd/resolve", "/run/avahi-daemon"];

/** The way out of the closed network for the commands of one run. */
export interface Passage {
  env: Environment;
  confinement: Confinement["network"];
  /** Reports the unlisted services on this machine that a command, by its output files, has tried to reach. */
  reportRefusedPorts(outputFiles: string[]): Promise<void>;
  /** Ends its connections, and admits no more. */
  close(): void;
}

/** Each command gets a network with only a loopback. A relay there passes the proxy's and the listed ports to us. */
export interface ClosedNetwork {
  /** `addresses` are further URLs that only these commands may reach. A refusal of an `unreported` host is not emitted. */
  open(role: Role, env: Environment, addresses: string[], unreported: string[]): Promise<Passage>;
  close(): Promise<void>;
}

export function closedNetwork(network: Network, layout: Layout, emit: Listener): ClosedNetwork {
  const mirrors = findMirrors(layout.env, trustedFileReader(layout));
  const forAll = policyOf(network, mirrors, internalHosts(layout.env));
  const reportOnce = refusalReporter(emit);
  const folder = join(layout.scratch, "network");
  const withRelay = relayStarter(folder, layout);
  let server: Promise<RelayServer> | undefined;

  return {
    async open(role, env, addresses, unreported) {
      const report: typeof reportOnce = async (refusal) => {
        if (!unreported.includes(refusal.host)) await reportOnce(refusal);
      };
      const policy = alsoAllowing(forAll, addresses);
      let proxyPort = FIRST_PROXY_PORT;
      while (policy.ports.includes(proxyPort)) proxyPort++;
      let proxy: Promise<(socket: Socket) => void> | undefined;
      const ending = new AbortController();
      const { signal } = ending;
      // Each open connection listens to it.
      setMaxListeners(0, signal);

      server ??= startRelayServer(folder);
      const token = (await server).admit(signal, async (socket, port) => {
        if (policy.ports.includes(port)) return forwardPort(socket, port, signal);
        if (port !== proxyPort) return void socket.destroy();
        // Most checks never use the proxy, so its libraries load only now.
        proxy ??= import("./proxy.ts").then(({ startProxy }) => startProxy(policy, layout.env, report, signal));
        const serve = await proxy;
        if (socket.destroyed) return;
        socket.write(ACCEPTED);
        serve(socket);
      });

      return {
        env: withProxy(env, proxyPort, role),
        confinement: {
          flags: [OWN_NETWORK],
          mounts: [...resolvedMounts("hidden", RESOLVERS), ...resolvedMounts("read", [folder])],
          wrapper: withRelay(token, [proxyPort, ...policy.ports]),
        },
        async reportRefusedPorts(outputFiles) {
          const unlisted = refusedServices(outputFiles).filter((port) => !policy.ports.includes(port));
          for (const port of unlisted) await report({ host: "localhost", port, why: "loopback" });
        },
        close: () => ending.abort(),
      };
    },
    close: async () => (await server)?.close(),
  };
}
