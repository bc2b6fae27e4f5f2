import type { Socket } from "node:net";

// What the relay inside the sandbox and the runner outside it both know. For each connection the relay opens the
// runner's Unix socket and sends a greeting. The runner answers with one byte if it accepts, and then data flows.

export const SOCKET_NAME = "runner.sock";
export const ACCEPTED = "+";
/** What the relay prints once it listens. */
export const READY = "ready";

export const TOKEN_LENGTH = 32;
const PORT_LENGTH = 5;
export const GREETING_LENGTH = TOKEN_LENGTH + PORT_LENGTH;

export const greeting = (token: string, port: number) => token + String(port).padStart(PORT_LENGTH, "0");

export const parseGreeting = (text: string) => ({
  token: text.slice(0, TOKEN_LENGTH),
  port: Number(text.slice(TOKEN_LENGTH)),
});

/** The next bytes of a socket, or undefined if it ends first. Whatever follows them stays unread. */
export function readBytes(socket: Socket, length: number): Promise<string | undefined> {
  return new Promise((resolve) => {
    const finish = (bytes?: Buffer) => {
      socket.off("readable", tryToRead).off("end", giveUp).off("close", giveUp);
      resolve(bytes?.length === length ? bytes.toString() : undefined);
    };
    const giveUp = () => finish();
    const tryToRead = () => {
      const bytes = socket.read(length);
      if (bytes) finish(bytes);
    };
    socket.on("readable", tryToRead).on("end", giveUp).on("close", giveUp);
  });
}

/** Copies data both ways. Both sockets need `allowHalfOpen`, so that a client that has finished sending gets its answer. */
export function joinSockets(one: Socket, other: Socket): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    from.pipe(to);
    if (from.destroyed) to.destroySoon();
    else from.on("close", () => to.destroySoon());
  }
}

/** A socket closes after an error, and that is handled. Without a listener, the error would end the process. */
export const ignoringErrors = (socket: Socket): Socket => socket.on("error", () => {});
