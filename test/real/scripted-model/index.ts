import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { anthropicMessages } from "./anthropic-messages.ts";
import { gemini } from "./gemini.ts";
import { openaiChat } from "./openai-chat.ts";
import { openaiResponses } from "./openai-responses.ts";
import { type ModelRequest, nextStep, type Script, tokensPerCall } from "./script.ts";
import type { Reply } from "./wire-format.ts";

export { type ModelRequest, type Script, type Step, tokensPerCall } from "./script.ts";

export interface ScriptedModel {
  /** With no `/v1`, which some agent CLIs want added. */
  url: string;
  requests: ModelRequest[];
  /** Rejects if the script threw or a request could not be read, which the agent CLI would only have retried. */
  close(): Promise<void>;
}

const formats = [anthropicMessages, openaiResponses, openaiChat, gemini];

/** Serves a script on loopback, in the wire format of whichever agent CLI calls. */
export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const faults: unknown[] = [];

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = incoming.url?.split("?")[0] ?? "";
    // 426 makes codex fall back from a WebSocket at once.
    if (incoming.headers.upgrade) return send(response, 426, { json: {} });
    if (/count_?tokens$/i.test(path)) {
      return send(response, 200, { json: { input_tokens: tokensPerCall.input, totalTokens: tokensPerCall.input } });
    }
    const format = formats.find((candidate) => candidate.path.test(path));
    if (!format || incoming.method !== "POST") return send(response, 404, { json: {} });

    const body = await readBody(incoming);
    const call = { serial: requests.length + 1, path, body };
    const request = { format: format.name, ...format.read(call), apiKey: apiKeyOf(incoming), body };
    requests.push(request);
    const step = nextStep(script, request);
    if (!("status" in step) && step.breaksOff) return breakOff(response, format.answer(step, call));
    if (!("status" in step)) return send(response, 200, format.answer(step, call));
    if (step.retryAfterSeconds !== undefined) response.setHeader("retry-after", step.retryAfterSeconds);
    send(response, step.status, { json: format.errorBody(step, `The scripted model answers ${step.status}.`) });
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((fault) => {
      if (incoming.errored) return;
      faults.push(fault);
      send(response, 400, { json: { error: { message: String(fault) } } });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      if (faults.length > 0) throw faults[0];
    },
  };
}

function readBody(incoming: IncomingMessage): Promise<unknown> {
  const encoding = incoming.headers["content-encoding"];
  if (encoding === undefined) return json(incoming);
  if (encoding === "gzip") return json(incoming.pipe(createGunzip()));
  throw new Error(`the scripted model cannot read ${encoding}; switch the agent CLI's request compression off`);
}

function apiKeyOf({ headers }: IncomingMessage): string | undefined {
  return (
    headers["x-api-key"] ??
    headers["x-goog-api-key"] ??
    headers["api-key"] ??
    headers.authorization?.replace(/^Bearer /, "")
  )?.toString();
}

function breakOff(response: ServerResponse, reply: Reply): void {
  response.writeHead(200, { "content-type": "json" in reply ? "application/json" : "text/event-stream" });
  const start = "json" in reply ? JSON.stringify(reply.json) : `data: ${JSON.stringify(reply.events[0]?.data)}`;
  response.write(start.slice(0, start.length / 2), () => response.destroy());
}

function send(response: ServerResponse, status: number, reply: Reply): void {
  response.writeHead(status, { "content-type": "json" in reply ? "application/json" : "text/event-stream" });
  if ("json" in reply) response.write(JSON.stringify(reply.json));
  else {
    for (const { event, data } of reply.events) {
      if (event) response.write(`event: ${event}\n`);
      response.write(`data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`);
    }
  }
  response.end();
}
