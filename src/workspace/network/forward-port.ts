import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { ACCEPTED, ignoringErrors, joinSockets } from "./wire.ts";

export const LOOPBACK_ADDRESSES = ["127.0.0.1", "::1"];

/** Joins a relay's connection to the service on that port of the runner, whichever loopback address it listens on. */
export async function forwardPort(relay: Socket, port: number, signal: AbortSignal): Promise<void> {
  for (const host of LOOPBACK_ADDRESSES) {
    const service = ignoringErrors(connect({ host, port, signal, allowHalfOpen: true, noDelay: true }));
    if (!(await once(service, "connect").catch(() => false))) continue;
    relay.write(ACCEPTED);
    return joinSockets(relay, service);
  }
  relay.destroy();
}
