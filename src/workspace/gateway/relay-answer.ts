import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import type { UsageReader } from "./usage-reader.ts";

/** These describe one connection, and not the message. */
const CONNECTION_HEADERS = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect)$/;
const MOST_ERROR_BYTES = 1 << 20;

export function messageHeaders(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !CONNECTION_HEADERS.test(name)));
}

/** Passes each part of an answer on as it comes, once `reader` has seen it. Throws if the provider breaks off. */
export async function relayAnswer(
  answer: IncomingMessage,
  response: ServerResponse,
  closing: AbortSignal,
  reader?: UsageReader,
) {
  response.writeHead(answer.statusCode ?? 502, messageHeaders(answer.headers)).flushHeaders();
  // This loop gets all that has arrived as one chunk. A "data" listener would get each event by itself, which is slow.
  for await (const chunk of answer) {
    reader?.add(chunk);
    // With a content-length, the agent takes the last byte for the end, and could call again before we had counted.
    if (answer.complete && answer.readableLength === 0) reader?.end();
    // An agent that hangs up must not get the call for nothing. So the answer is read to its end, where the usage is.
    if (!response.destroyed && !response.write(chunk)) await drainedOrClosed(response, closing);
  }
  reader?.end();
  response.end();
}

/** A response that waits behind another on its connection is never closed, so this also ends with the gateway. */
async function drainedOrClosed(response: ServerResponse, closing: AbortSignal): Promise<void> {
  closing.throwIfAborted();
  await new Promise<void>((resolve) => {
    const done = () => {
      response.off("drain", done).off("close", done);
      closing.removeEventListener("abort", done);
      resolve();
    };
    response.on("drain", done).on("close", done);
    closing.addEventListener("abort", done);
  });
}

/** Passes on a refusal with its status and headers. `hideKeys` is applied to its text. */
export async function relayRefusal(
  answer: IncomingMessage,
  response: ServerResponse,
  hideKeys: (text: string) => string,
) {
  const body = await readUpTo(answer, MOST_ERROR_BYTES);
  // Latin-1 leaves every other byte as it is.
  const shown = Buffer.from(hideKeys(body?.toString("latin1") ?? ""), "latin1");
  const headers = JSON.parse(hideKeys(JSON.stringify(messageHeaders(answer.headers))));
  response.writeHead(answer.statusCode ?? 502, { ...headers, "content-length": shown.length }).end(shown);
}

/** Undefined if the message is larger. */
export async function readUpTo(message: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  if (Number(message.headers["content-length"]) > mostBytes) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of message.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > mostBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
