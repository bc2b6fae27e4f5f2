import { once } from "node:events";
import { closeSync, openSync, writeSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { ACCEPTED, greeting, ignoringErrors, joinSockets, READY, readBytes, SOCKET_NAME } from "./wire.ts";

// This program runs beside each command, inside its network namespace. It listens on the given loopback ports, and
// passes each connection to the runner. It decides nothing, so a command gains nothing by replacing it.
// Usage, from the socket's folder: node relay.js <token> <port>...

const [token = "", ...ports] = process.argv.slice(2);

// An agent that cleans up with `pkill node` would otherwise cut itself off from its model.
process.title = "untilgreen-relay";
// A command that is asked to stop may still need the network. The relay ends with the sandbox's process namespace.
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => {});

async function passOn(client: Socket, port: number): Promise<void> {
  const runner = ignoringErrors(connect({ path: SOCKET_NAME, allowHalfOpen: true }));
  runner.write(greeting(token, port));
  if (await readBytes(runner, ACCEPTED.length)) return joinSockets(client, runner);
  runner.destroy();
  // It is too late to refuse the connection, and a plain close would look like an empty answer.
  client.resetAndDestroy();
}

async function listen(host: string, port: number): Promise<void> {
  const options = { allowHalfOpen: true, noDelay: true };
  const server = createServer(options, (client) => passOn(ignoringErrors(client), port));
  await once(server.listen(port, host), "listening");
  // Accepting fails when no file descriptor is left. That must not end the other connections.
  server.on("error", () => {});
}

async function main(): Promise<void> {
  // The kernel may have no IPv6.
  const listenOnBoth = (port: number) => [listen("127.0.0.1", port), listen("::1", port).catch(() => {})];
  await Promise.all(ports.map(Number).flatMap(listenOnBoth));
  writeSync(1, READY);
  // The shell waits for the end of our output. /dev/null takes its place, since Node may not close a socket numbered 1.
  closeSync(1);
  openSync("/dev/null", "w");
}

main().catch((error: Error) => {
  writeSync(2, `${error.message}\n`);
  process.exit(1);
});
