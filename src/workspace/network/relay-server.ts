import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { GREETING_LENGTH, ignoringErrors, parseGreeting, readBytes, SOCKET_NAME, TOKEN_LENGTH } from "./wire.ts";

/** Each takes up to two of the runner's file descriptors, which a command must not be able to use up. */
const MOST_CONNECTIONS = 4096;

/** Takes a connection that a command made to this port of its own loopback. */
export type Handler = (socket: Socket, port: number) => Promise<void>;

/** The runner's end of the relays. */
export interface RelayServer {
  /**
   * Serves the relays that hold the returned token, until `signal` ends their connections. The socket is in the temporary
   * folder, which other tasks' sandboxes can see. The token is on a command line, which they cannot.
   */
  admit(signal: AbortSignal, handle: Handler): string;
  close(): Promise<void>;
}

export async function startRelayServer(folder: string): Promise<RelayServer> {
  const handlers = new Map<string, Handler>();
  /** Each open connection, with its token once that is known. */
  const connections = new Map<Socket, string | undefined>();

  async function accept(socket: Socket): Promise<void> {
    connections.set(socket, undefined);
    socket.on("close", () => connections.delete(socket));
    const { token, port } = parseGreeting((await readBytes(socket, GREETING_LENGTH)) ?? "");
    const handle = handlers.get(token);
    if (!handle || socket.destroyed) return void socket.destroy();
    connections.set(socket, token);
    await handle(socket, port);
  }

  const server = createServer({ allowHalfOpen: true }, (socket) =>
    accept(ignoringErrors(socket)).catch(() => socket.destroy()),
  );
  server.maxConnections = MOST_CONNECTIONS;
  mkdirSync(folder, { recursive: true });
  // A Unix socket's path may have only 107 bytes, and TMPDIR may be longer. This path to the folder is always short.
  const descriptor = openSync(folder, "r");
  const path = `/proc/self/fd/${descriptor}/${SOCKET_NAME}`;
  await once(server.listen({ path, backlog: MOST_CONNECTIONS }), "listening");
  server.on("error", () => {}).unref();

  return {
    admit(signal, handle) {
      const token = randomBytes(TOKEN_LENGTH / 2).toString("hex");
      handlers.set(token, handle);
      signal.addEventListener("abort", () => {
        handlers.delete(token);
        for (const [socket, its] of connections) if (its === token) socket.destroy();
      });
      return token;
    },
    async close() {
      for (const socket of connections.keys()) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
      closeSync(descriptor);
    },
  };
}
