"use strict";
const bundleUrl = require("node:url").pathToFileURL(__filename).href;
"use strict";

// src/workspace/network/relay.ts
var import_node_events = require("node:events");
var import_node_fs = require("node:fs");
var import_node_net = require("node:net");

// src/workspace/network/wire.ts
var SOCKET_NAME = "runner.sock";
var ACCEPTED = "+";
var READY = "ready";
var TOKEN_LENGTH = 32;
var PORT_LENGTH = 5;
var GREETING_LENGTH = TOKEN_LENGTH + PORT_LENGTH;
var greeting = (token2, port) => token2 + String(port).padStart(PORT_LENGTH, "0");
function readBytes(socket, length) {
  return new Promise((resolve) => {
    const finish = (bytes) => {
      socket.off("readable", tryToRead).off("end", giveUp).off("close", giveUp);
      resolve(bytes?.length === length ? bytes.toString() : void 0);
    };
    const giveUp = () => finish();
    const tryToRead = () => {
      const bytes = socket.read(length);
      if (bytes) finish(bytes);
    };
    socket.on("readable", tryToRead).on("end", giveUp).on("close", giveUp);
  });
}
function joinSockets(one, other) {
  for (const [from, to] of [
    [one, other],
    [other, one]
  ]) {
    from.pipe(to);
    if (from.destroyed) to.destroySoon();
    else from.on("close", () => to.destroySoon());
  }
}
var ignoringErrors = (socket) => socket.on("error", () => {
});

// src/workspace/network/relay.ts
var [token = "", ...ports] = process.argv.slice(2);
process.title = "untilgreen-relay";
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => {
});
async function passOn(client, port) {
  const runner = ignoringErrors((0, import_node_net.connect)({ path: SOCKET_NAME, allowHalfOpen: true }));
  runner.write(greeting(token, port));
  if (await readBytes(runner, ACCEPTED.length)) return joinSockets(client, runner);
  runner.destroy();
  client.resetAndDestroy();
}
async function listen(host, port) {
  const options = { allowHalfOpen: true, noDelay: true };
  const server = (0, import_node_net.createServer)(options, (client) => passOn(ignoringErrors(client), port));
  await (0, import_node_events.once)(server.listen(port, host), "listening");
  server.on("error", () => {
  });
}
async function main() {
  const listenOnBoth = (port) => [listen("127.0.0.1", port), listen("::1", port).catch(() => {
  })];
  await Promise.all(ports.map(Number).flatMap(listenOnBoth));
  (0, import_node_fs.writeSync)(1, READY);
  (0, import_node_fs.closeSync)(1);
  (0, import_node_fs.openSync)("/dev/null", "w");
}
main().catch((error) => {
  (0, import_node_fs.writeSync)(2, `${error.message}
`);
  process.exit(1);
});
