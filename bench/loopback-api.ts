import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** Answers at once and checks nothing, so that the time measured is the caller's. */
export async function serveApi(answer: (path: string, body: string) => object | undefined) {
  const server = createServer(async (request, response) => {
    const json = answer(request.url ?? "", await text(request));
    response.writeHead(json ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(json ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = () => once(server.close(), "close");
  return { port, url: `http://127.0.0.1:${port}`, close };
}
