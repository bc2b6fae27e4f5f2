import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const KEY = "dummy-key-that-only-the-gateway-holds";

export type Answer = (response: ServerResponse, call: { number: number; body: string }) => unknown;

/** A stand-in for a model's API on loopback. It keeps the requests that it gets. */
export async function startProvider(answer: Answer) {
  const requests: (Pick<IncomingMessage, "url" | "headers"> & { body: string })[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ url: request.url, headers: request.headers, body });
    await answer(response, { number: requests.length, body });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close };
}

export const STREAM = { "content-type": "text/event-stream" };
export const eventsText = (...events: (object | string)[]) =>
  events.map((data) => `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`).join("");

export const streamed =
  (...events: (object | string)[]): Answer =>
  (response) =>
    response.writeHead(200, STREAM).end(eventsText(...events));

export const whole =
  (body: unknown): Answer =>
  (response) =>
    response.setHeader("content-type", "application/json").end(JSON.stringify(body));

/** The events of an answer that costs `usd` in input tokens, at this model's $1 for a million. */
export function claudeEvents(usd: number, model = "claude-haiku-4-5") {
  return [
    { type: "message_start", message: { model, usage: { input_tokens: Math.round(usd * 1e6), output_tokens: 0 } } },
    { type: "content_block_delta", delta: { text: "Hello" } },
    { type: "message_stop" },
  ];
}

/** Sends the start of a stream, and then drops the connection. */
export const brokenOff =
  (...events: object[]): Answer =>
  (response) =>
    response.writeHead(200, STREAM).write(eventsText(...events), () => response.destroy());
