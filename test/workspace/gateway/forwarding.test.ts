import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import { type AddressInfo, connect, createServer as createTcpServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { routeOf } from "../../../src/workspace/gateway/routes.ts";
import { scratchFolder, until } from "../../support/scratch.ts";
import { gatewayTo } from "./gateway-bed.ts";
import { brokenOff, claudeEvents, eventsText, KEY, STREAM, startProvider, streamed, whole } from "./provider.ts";

const ANSWER = streamed(...claudeEvents(0.1));
const keyAt = (baseUrl: string, key = KEY) => ({ key, source: "KEY", baseUrl });

describe("the key", () => {
  test.each([
    ["x-api-key", ""],
    ["authorization", "Bearer "],
    ["x-goog-api-key", ""],
    ["api-key", ""],
  ])("replaces the placeholder in %s", async (name, prefix) => {
    const { provider, placeholder, callToEnd } = await gatewayTo(ANSWER);
    await callToEnd(undefined, { headers: { [name]: prefix + placeholder } });
    expect(provider.requests[0].headers[name]).toBe(prefix + KEY);
  });

  test("replaces it in the query, after the path and the query of the user's own address", async () => {
    const { provider, placeholder, callToEnd } = await gatewayTo(ANSWER, {}, "/team/?api-version=1");
    await callToEnd(`/v1beta/models/m:generateContent?alt=sse&key=${placeholder}`, { headers: {} });
    expect(provider.requests[0].url).toBe(`/team/v1beta/models/m:generateContent?api-version=1&alt=sse&key=${KEY}`);
  });

  test("is put nowhere else, where the model could repeat it", async () => {
    const { provider, placeholder, callToEnd } = await gatewayTo(ANSWER);
    const headers = { "x-api-key": placeholder, "anthropic-beta": placeholder };
    await callToEnd(`/v1/messages?say=${placeholder}`, { headers, body: placeholder });
    expect(JSON.stringify(provider.requests).split(KEY)).toHaveLength(2);
  });

  test("goes only to its own address", async () => {
    const [one, other] = [await startProvider(ANSWER), await startProvider(ANSWER)];
    const keys = [keyAt(one.url), keyAt(other.url, "the-other-providers-key")];
    const { gateway, callToEnd } = await gatewayTo(ANSWER, { keys });
    const [first, second] = gateway.address.placeholders;
    await callToEnd(undefined, { headers: { "x-api-key": second, authorization: `Bearer ${first}` } });
    expect(other.requests[0].headers).toMatchObject({
      "x-api-key": "the-other-providers-key",
      authorization: `Bearer ${first}`,
    });
    expect(one.requests).toEqual([]);
  });

  test("is taken out of an error that quotes it", async () => {
    const { placeholder, callToEnd } = await gatewayTo((response) => response.writeHead(401).end(`Bad key ${KEY} ✗`));
    expect(await callToEnd()).toMatchObject({ status: 401, text: `Bad key ${placeholder} ✗` });
  });
});

describe("the gateway refuses", () => {
  test("a request with no placeholder, with the real key, or with another gateway's placeholder", async () => {
    const { provider, callToEnd } = await gatewayTo(ANSWER);
    const { placeholder: foreign } = await gatewayTo(ANSWER);
    for (const headers of [{}, { "x-api-key": KEY }, { "x-api-key": foreign }])
      expect((await callToEnd(undefined, { headers })).status).toBe(401);
    expect(provider.requests).toEqual([]);
  });

  test("a route that is not a model's", async () => {
    const { provider, callToEnd } = await gatewayTo(ANSWER);
    expect((await callToEnd("/v1/files")).status).toBe(404);
    expect(provider.requests).toEqual([]);
  });

  test.each([
    ["a WebSocket", { connection: "upgrade", upgrade: "websocket" }, 426],
    ["a request of over 128 MiB, before it is sent", { "content-length": 129 << 20 }, 413],
  ])("%s", async (_, headers, status) => {
    const { url, placeholder } = await gatewayTo(ANSWER);
    const sent = request(`${url}/responses`, { method: "POST", headers: { ...headers, "x-api-key": placeholder } });
    sent.on("error", () => {}).flushHeaders();
    const [response] = await once(sent, "response");
    expect(response.statusCode).toBe(status);
  });

  test("everything once it is closed", async () => {
    const { gateway, call } = await gatewayTo(ANSWER);
    await gateway.close();
    await expect(call()).rejects.toThrow("fetch failed");
  });
});

test.each([
  ["POST", "/v1/messages", true],
  ["POST", "/messages", true],
  ["POST", "/v1/messages/count_tokens", true],
  ["POST", "/responses/compact", true],
  ["POST", "/v1beta/models/gemini-2.5-pro:streamGenerateContent", true],
  ["GET", "/v1/models", true],
  ["GET", "/v1/messages", false],
  ["POST", "/v1/messages/batches", false],
  ["GET", "/v1/responses/resp_1", false],
  ["DELETE", "/v1/models/ft:gpt-4o:mine", false],
  ["GET", "/v1/models/..%2ffiles", false],
  ["POST", "/v1/organizations/api_keys/messages", false],
])("%s %s is forwarded: %s", (method, path, isForwarded) => {
  expect(!!routeOf(method, path)).toBe(isForwarded);
});

describe("the provider's answer", () => {
  test.each([400, 401, 429, 529])("keeps its status %i, its retry-after and its text, and is free", async (status) => {
    const { gateway, callToEnd } = await gatewayTo((response) =>
      response.writeHead(status, { "retry-after": "7" }).end("No."),
    );
    const answer = await callToEnd();
    expect([answer.status, answer.headers.get("retry-after"), answer.text]).toEqual([status, "7", "No."]);
    expect(gateway.metered.calls).toBe(0);
  });

  test("arrives part by part: the provider sends each only when the agent has the one before", async () => {
    let next = () => {};
    const parts = claudeEvents(0.1).map((event) => eventsText(event));
    const { call } = await gatewayTo((response) => {
      response.writeHead(200, STREAM).flushHeaders();
      const left = [...parts];
      next = () => (left.length > 0 ? response.write(left.shift()) : response.end());
    });
    const response = await call();
    next();
    const received: string[] = [];
    for await (const chunk of response.body) {
      received.push(Buffer.from(chunk).toString());
      next();
    }
    expect(received).toEqual(parts);
  });

  test("is read to its end and charged, even if the agent hangs up before the usage", async () => {
    let finish = () => {};
    const usage = { prompt_tokens: 1e6, completion_tokens: 0 };
    const { gateway, call } = await gatewayTo((response) => {
      response.writeHead(200, STREAM).write(eventsText({ choices: [] }));
      finish = () => response.end(eventsText({ model: "gpt-4.1", usage }, "[DONE]"));
    });
    await (await call("/chat/completions")).body.cancel();
    await call("/nowhere");
    finish();
    await until(() => gateway.metered.calls > 0);
    expect(gateway.metered.usd).toBe(2);
  });

  test("counts for what it has reported, and is no outage, if the gateway closes first", async () => {
    const { gateway, call } = await gatewayTo((response) =>
      response.writeHead(200, STREAM).write(eventsText(claudeEvents(0.1)[0])),
    );
    await (await call()).body.getReader().read();
    await gateway.close();
    expect(gateway.metered).toEqual({ calls: 1, usd: 0.1, tokens: 100_000, unreadCalls: 0 });
    expect(gateway.outage).toBeUndefined();
  });
});

describe("an outage", () => {
  test("is a stream that breaks off. The agent sees it break, and the next good call clears it", async () => {
    const { gateway, callToEnd } = await gatewayTo((response, call) =>
      (call.number === 1 ? brokenOff(claudeEvents(0.1)[0]) : ANSWER)(response, call),
    );
    await expect(callToEnd()).rejects.toThrow();
    expect(gateway.outage).toEqual({ cause: "the provider broke off in the middle of an answer", isCertain: true });
    await callToEnd();
    expect(gateway.outage).toBeUndefined();
  });

  test("may be a stream that ends without its last event", async () => {
    const { gateway, callToEnd } = await gatewayTo(streamed(claudeEvents(0.1)[0]));
    await callToEnd();
    expect(gateway.outage?.isCertain).toBe(false);
  });

  test("is not a connection that drops after the last event", async () => {
    const { gateway, callToEnd } = await gatewayTo(brokenOff(...claudeEvents(0.1)));
    await callToEnd().catch(() => {});
    expect(gateway.metered.usd).toBe(0.1);
    expect(gateway.outage).toBeUndefined();
  });

  test("is not an older call that breaks after a later one was answered", async () => {
    let breakFirst = () => {};
    const { provider, gateway, callToEnd } = await gatewayTo((response, call) => {
      if (call.number === 1) breakFirst = () => response.destroy();
      else ANSWER(response, call);
    });
    const first = callToEnd();
    await until(() => provider.requests.length === 1);
    await callToEnd();
    breakFirst();
    expect((await first).status).toBe(502);
    expect(gateway.outage).toBeUndefined();
  });

  test("is over once an answer begins, even if the agent ends before the provider closes it", async () => {
    const { gateway, call } = await gatewayTo((response, { number }) =>
      number === 1 ? response.destroy() : response.writeHead(200, STREAM).write(eventsText(...claudeEvents(0.1))),
    );
    await call();
    await call();
    await gateway.close();
    expect(gateway.outage).toBeUndefined();
  });

  test("is a provider that is not there", async () => {
    const { provider, gateway, callToEnd } = await gatewayTo(ANSWER);
    provider.close();
    expect((await callToEnd()).status).toBe(502);
    expect(gateway.outage?.cause).toMatch(/^no answer from 127\.0\.0\.1:\d+: ECONNREFUSED$/);
  });
});

describe("closing ends the connection", () => {
  test("to a proxy that never answers", async () => {
    const proxy = createTcpServer().listen(0, "127.0.0.1");
    await once(proxy, "listening");
    onTestFinished(() => void proxy.close());
    const env = { HTTPS_PROXY: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
    const { gateway, call } = await gatewayTo(ANSWER, { env, keys: [keyAt("https://model.invalid")] });
    call().catch(() => {});
    const [socket] = await once(proxy, "connection");
    const [asked] = await once(socket, "data");
    expect(String(asked)).toMatch(/^CONNECT model\.invalid:443 /);

    await Promise.all([gateway.close(), once(socket, "close")]);
  });

  test("of an answer that waits behind another", async () => {
    const { gateway, url, placeholder } = await gatewayTo((response) =>
      response.writeHead(200, STREAM).write(eventsText(claudeEvents(0.1)[0], "x".repeat(300_000))),
    );
    const client = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
    client.resume().write(`POST /messages HTTP/1.1\r\nhost: x\r\nx-api-key: ${placeholder}\r\n\r\n`.repeat(2));
    await until(() => gateway.metered.calls === 2);

    await gateway.close();

    expect(gateway.metered.usd).toBe(0.2);
  });
});

describe("the way to the provider", () => {
  test("leads through the runner's proxy, unless the provider is on this machine", async () => {
    const proxy = await startProvider(whole({}));
    const env = { HTTP_PROXY: proxy.url };
    await (await gatewayTo(ANSWER, { env })).callToEnd();
    await (await gatewayTo(ANSWER, { env, keys: [keyAt("http://model.invalid")] })).callToEnd();
    expect(proxy.requests.map(({ url }) => url)).toEqual(["http://model.invalid/v1/messages"]);
  });

  test("takes HTTPS only with a certificate that the runner trusts", async () => {
    const folder = scratchFolder();
    const names = "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem";
    const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 ${names}`;
    execFileSync("openssl", command.split(" "), { cwd: folder, stdio: "pipe" });
    const [key, cert] = ["key.pem", "cert.pem"].map((name) => readFileSync(join(folder, name)));
    const server = createServer({ key, cert }, (_, response) => response.end("{}"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const keys = [keyAt(`https://127.0.0.1:${(server.address() as AddressInfo).port}`)];

    const untrusted = await gatewayTo(ANSWER, { keys });
    const trusted = await gatewayTo(ANSWER, { keys, env: { SSL_CERT_FILE: join(folder, "cert.pem") } });

    expect((await untrusted.callToEnd()).text).toContain("SELF_SIGNED_CERT");
    expect((await trusted.callToEnd()).status).toBe(200);
  });
});
