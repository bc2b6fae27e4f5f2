import { once, setMaxListeners } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import * as z from "zod";
import type { GatewayAddress, ModelKey } from "../../agents/access/access.ts";
import type { Cap, GatewayState, Metered, Outage } from "../../agents/metering.ts";
import type { Price } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { parseJson } from "../../text/json.ts";
import { type Allowance, capReached, Meter } from "./meter.ts";
import { Placeholders, type SwappedRequest } from "./placeholders.ts";
import { type Call, costOf, loadPriceList, type PriceList } from "./prices.ts";
import { messageHeaders, readUpTo, relayAnswer, relayRefusal } from "./relay-answer.ts";
import { type Route, routeOf } from "./routes.ts";
import { Upstream } from "./upstream.ts";
import { streamReader, type UsageReader, wholeResponseReader } from "./usage-reader.ts";
import type { Report } from "./wire-formats.ts";

const MOST_REQUEST_BYTES = 128 << 20;

const AT_CAP: Record<Cap, string> = {
  dollars: "this attempt's dollars are spent",
  tokens: "this task's tokens are spent",
  price: "a cap in dollars is set, and this model has no known price",
};

const requestBody = z.object({ model: z.string() });

export interface GatewaySettings {
  keys: readonly ModelKey[];
  allowance: Allowance;
  price?: Price;
  /** The runner's own, for its proxy and the certificates that it trusts. */
  env: Environment;
  /** Called with each new total, before the agent gets the answer that raised it. It must not throw. */
  onSpend(total: Metered): void;
}

/** A server on loopback that holds one agent's keys, forwards its calls to the model, and meters them. It logs nothing. */
export class Gateway implements GatewayState {
  stoppedAt: Cap | undefined;
  outage: Outage | undefined;
  /** Only the call that began last can leave an outage. An older one may be a side call that the agent has given up. */
  #latestCall: IncomingMessage | undefined;
  readonly #placeholders: Placeholders;
  readonly #meter: Meter;
  readonly #upstream: Upstream;
  readonly #closing = new AbortController();
  readonly #serving = new Set<Promise<unknown>>();
  // Without a timeout for idle connections, since a client may reuse one just as we close it.
  readonly #server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const served = this.#serve(request, response).catch(() => response.destroy());
    this.#serving.add(served);
    served.then(() => this.#serving.delete(served));
  });

  private constructor(
    private readonly settings: GatewaySettings,
    private readonly prices: PriceList,
  ) {
    this.#placeholders = new Placeholders(settings.keys);
    this.#meter = new Meter(settings.onSpend);
    this.#upstream = new Upstream(settings.env, this.#closing.signal);
    setMaxListeners(0, this.#closing.signal);
  }

  static async start(settings: GatewaySettings): Promise<Gateway> {
    const gateway = new Gateway(settings, await loadPriceList());
    await once(gateway.#server.listen(0, "127.0.0.1"), "listening");
    return gateway;
  }

  get address(): GatewayAddress {
    const { port } = this.#server.address() as AddressInfo;
    return { url: `http://127.0.0.1:${port}`, placeholders: this.#placeholders.all };
  }

  get metered(): Metered {
    return this.#meter.total;
  }

  /** A call that is still running is broken off, and counts for what the provider has reported so far. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#server.close().closeAllConnections();
    this.#upstream.close();
    await Promise.all(this.#serving);
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "", "http://gateway");
    const swapped = this.#placeholders.swap(url, request.headers);
    if (!swapped) return refuse(response, 401, "this request lacks the agent's placeholder key");
    // codex answers 426 by going on at once without a WebSocket, whose messages we could not meter.
    if (request.headers.upgrade?.toLowerCase() === "websocket") return refuse(response, 426, "use plain HTTP");
    const route = routeOf(request.method, url.pathname);
    if (!route) return refuse(response, 404, "only calls to the model are forwarded");
    const body = await readUpTo(request, MOST_REQUEST_BYTES);
    if (!body) return refuse(response, 413, "the request is over 128 MiB");
    if (route.format) {
      this.stoppedAt ??= capReached(this.metered, this.settings.allowance);
      if (this.stoppedAt) return refuse(response, 403, AT_CAP[this.stoppedAt]);
      this.#latestCall = request;
    }
    const outage = await this.#forward(request.method, swapped, route, body, response);
    if (this.#latestCall === request && !this.#closing.signal.aborted) this.outage = outage;
  }

  async #forward(
    method: string | undefined,
    { key, url, headers }: SwappedRequest,
    { format, model }: Route,
    body: Buffer,
    response: ServerResponse,
  ): Promise<Outage | undefined> {
    let answer: IncomingMessage;
    try {
      // A compressed answer could not be metered as it passes.
      const sent = { ...messageHeaders(headers), "accept-encoding": "identity", "content-length": body.length };
      answer = await this.#upstream.send(url, method, sent, body);
    } catch (error) {
      // Only the code, since the message could quote a header.
      const cause = `no answer from ${url.host}: ${(error as NodeJS.ErrnoException).code ?? "unknown error"}`;
      refuse(response, 502, cause);
      return { cause, isCertain: true };
    }
    if ((answer.statusCode ?? 0) >= 300)
      return void (await relayRefusal(answer, response, (text) => this.#placeholders.hideKeys(text)));
    if (!format) return void (await relayAnswer(answer, response, this.#closing.signal));

    // Clear an earlier outage now. The agent may exit once it has this answer, before the provider has closed it.
    this.outage = undefined;

    let asked = model;
    const askedFor = () => (asked ??= requestBody.safeParse(parseJson(body.toString())).data?.model ?? "");
    return this.#relayMetered({ ...key, format, askedFor }, answer, response);
  }

  async #relayMetered(call: Call, answer: IncomingMessage, response: ServerResponse): Promise<Outage | undefined> {
    const charge = (report: Report | undefined) =>
      this.#meter.update(call, costOf(this.prices, call, report, this.settings.price));
    const isStream = answer.headers["content-type"]?.toLowerCase().includes("text/event-stream");
    const reader: UsageReader = (isStream ? streamReader : wholeResponseReader)(call.format, charge);
    const hasBroken = await relayAnswer(answer, response, this.#closing.signal, reader).then(
      () => false,
      () => true,
    );
    const ending = reader.ending();
    // A provider may send a refusal, such as a rate limit, as the only event of a stream. That costs nothing.
    const shouldHaveUsage = ending === "answered" || (!ending && !hasBroken);
    if (shouldHaveUsage && !this.#meter.has(call)) charge(undefined);
    this.#meter.end(call);
    // After a break, the agent gets all that came, and then sees the connection break as it would without us.
    if (hasBroken) response.socket?.destroySoon();
    return ending ? undefined : { cause: "the provider broke off in the middle of an answer", isCertain: hasBroken };
  }
}

/** The body has the fields that the clients of all the APIs look for. */
function refuse(response: ServerResponse, status: number, why: string): void {
  const error = { type: "gateway_error", code: status, message: `untilgreen's gateway: ${why}` };
  const headers = { "content-type": "application/json", "x-should-retry": String(status >= 500), connection: "close" };
  response.writeHead(status, headers).end(JSON.stringify({ type: "error", error }));
}
