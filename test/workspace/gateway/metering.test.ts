import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { meteredUsage, NOTHING_METERED } from "../../../src/agents/metering.ts";
import { streamReader } from "../../../src/workspace/gateway/usage-reader.ts";
import { anthropicMessages } from "../../../src/workspace/gateway/wire-formats.ts";
import { gatewayTo } from "./gateway-bed.ts";
import { type Answer, claudeEvents, eventsText, STREAM, streamed, whole } from "./provider.ts";

// Each call has 100,000 input tokens, of which 90,000 are cached, and 1,000 output tokens.
const anthropic = { input_tokens: 10_000, cache_read_input_tokens: 90_000, output_tokens: 1000 };
const responses = { input_tokens: 100_000, input_tokens_details: { cached_tokens: 90_000 }, output_tokens: 1000 };
const chat = { prompt_tokens: 100_000, prompt_tokens_details: { cached_tokens: 90_000 }, completion_tokens: 1000 };
const google = {
  promptTokenCount: 100_000,
  cachedContentTokenCount: 90_000,
  candidatesTokenCount: 400,
  thoughtsTokenCount: 600,
};
/** From the provider's prices for a million fresh, cached and output tokens. */
const costAt = (fresh: number, cached: number, output: number) =>
  (10_000 * fresh + 90_000 * cached + 1000 * output) / 1e6;
const [SONNET, GPT, GEMINI] = [costAt(3, 0.3, 15), costAt(2, 0.5, 8), costAt(1.25, 0.125, 10)];

const ANTHROPIC_EVENTS = [
  { type: "ping" },
  {
    type: "message_start",
    message: { model: "claude-sonnet-4-5-20250929", usage: { ...anthropic, output_tokens: 1 } },
  },
  { type: "content_block_delta", delta: { text: 'é "usage": {"input_tokens": 1}' } },
  { type: "message_delta", usage: { input_tokens: null, cache_read_input_tokens: 0, output_tokens: 1000 } },
  { type: "message_stop" },
];
const geminiParts = [
  { usageMetadata: { promptTokenCount: 100_000 } },
  { candidates: [{ finishReason: "STOP" }], usageMetadata: google },
];
const GEMINI_PATH = "/v1beta/models/gemini-2.5-pro";

test.each<[string, string, Answer, number]>([
  ["Anthropic, whole", "/v1/messages", whole({ model: "claude-sonnet-4-5", usage: anthropic }), SONNET],
  ["Anthropic, streamed", "/v1/messages", streamed(...ANTHROPIC_EVENTS), SONNET],
  ["responses, whole", "/responses", whole({ model: "gpt-4.1", usage: responses }), GPT],
  [
    "responses, streamed",
    "/responses",
    streamed(
      { type: "response.created", response: { model: "gpt-4.1", usage: null } },
      { type: "response.completed", response: { model: "gpt-4.1-2025-04-14", usage: responses } },
    ),
    GPT,
  ],
  [
    "responses, at priority",
    "/responses",
    whole({ model: "gpt-5", service_tier: "priority", usage: responses }),
    costAt(2.5, 0.25, 20),
  ],
  ["chat, whole", "/chat/completions", whole({ model: "gpt-4.1", usage: chat }), GPT],
  ["chat, streamed", "/chat/completions", streamed({ usage: null }, { model: "gpt-4.1", usage: chat }, "[DONE]"), GPT],
  [
    "chat, for another maker's model",
    "/chat/completions",
    whole({ model: "anthropic/claude-sonnet-4-5", usage: chat }),
    SONNET,
  ],
  [
    "chat, with reasoning only in the total",
    "/chat/completions",
    whole({ model: "gpt-4.1", usage: { ...chat, completion_tokens: 100, total_tokens: 101_000 } }),
    GPT,
  ],
  [
    "chat, with Groq's own field",
    "/chat/completions",
    streamed({ model: "gpt-4.1", x_groq: { usage: chat } }, "[DONE]"),
    GPT,
  ],
  ["Gemini, whole", `${GEMINI_PATH}:generateContent`, whole({ usageMetadata: google }), GEMINI],
  ["Gemini, streamed", `${GEMINI_PATH}:streamGenerateContent?alt=sse`, streamed(...geminiParts), GEMINI],
  ["Gemini, streamed as a list", `${GEMINI_PATH}:streamGenerateContent`, whole(geminiParts), GEMINI],
])("%s: priced with its cached tokens, before the agent has the answer", async (_, path, answer, usd) => {
  const { gateway, totals, callToEnd } = await gatewayTo(answer);
  await callToEnd(path);
  expect(totals.at(-1)).toEqual({ calls: 1, usd: expect.closeTo(usd, 9), tokens: 101_000, unreadCalls: 0 });
  expect(gateway.outage).toBeUndefined();
});

test.each(["\n", "\r\n"])("a stream whose lines end in %j is read the same wherever it is cut", (lineEnd) => {
  const bytes = Buffer.from(eventsText(...ANTHROPIC_EVENTS).replaceAll("\n", lineEnd));
  for (let cut = 0; cut <= bytes.length; cut++) {
    let usage: unknown;
    const reader = streamReader(anthropicMessages, (report) => {
      usage = report?.usage;
    });
    for (const part of [bytes.subarray(0, cut), bytes.subarray(cut)]) reader.add(part);
    reader.end();
    expect(usage, `cut at ${cut}`).toEqual(anthropic);
  }
});

test("a price replaces the list, and gives a cost to a model that is not listed", async () => {
  const answer = whole({ model: "our-own-model", usage: anthropic });
  const { gateway, callToEnd } = await gatewayTo(answer, { price: { input: 2, output: 10 } });
  await callToEnd();
  expect(gateway.metered.usd).toBe(costAt(2, 2, 10));
});

test("a model that the answer does not name is the one that was asked for", async () => {
  const { gateway, callToEnd } = await gatewayTo(whole({ usage: responses }));
  await callToEnd("/responses", { body: '{"model": "gpt-4.1"}' });
  expect(gateway.metered.usd).toBeCloseTo(GPT, 9);
});

test("a model that is not listed is named, and its tokens count", async () => {
  const { gateway, callToEnd } = await gatewayTo(whole({ model: "our-own-model", usage: anthropic }));
  await callToEnd();
  expect(gateway.metered).toMatchObject({ usd: 0, tokens: 101_000, unlistedModel: "our-own-model" });
});

const withUsage = (usage: unknown) => JSON.stringify({ model: "claude-sonnet-4-5", usage });

test.each([
  ["no JSON", {}, () => "<html>"],
  ["no usage", {}, () => withUsage(undefined)],
  ["counts that are text", {}, () => withUsage({ input_tokens: "many", output_tokens: 1 })],
  ["counts below 0", {}, () => withUsage({ input_tokens: -5e6, output_tokens: 1 })],
  ["counts of 0", {}, () => withUsage({ input_tokens: 0, output_tokens: 0 })],
  ["compression that we did not ask for", { "content-encoding": "gzip" }, () => withUsage(anthropic)],
  ["a stream with no usage", STREAM, () => eventsText({ type: "message_stop" })],
  ["an event of over 32 MiB", STREAM, () => eventsText(ANTHROPIC_EVENTS[1], "x".repeat(33 << 20))],
])("an answer with %s reaches the agent, and counts as unread", async (_, headers, bodyOf) => {
  const body = bodyOf();
  const sent = "content-encoding" in headers ? gzipSync(body) : body;
  const { gateway, callToEnd } = await gatewayTo((response) => response.writeHead(200, headers).end(sent));
  expect((await callToEnd()).text === body).toBe(true);
  expect(gateway.metered).toMatchObject({ calls: 1, unreadCalls: 1 });
});

test.each([
  ["/v1/messages", { type: "error", error: { type: "overloaded_error" } }],
  ["/responses", { type: "response.failed", response: { usage: null, error: { code: "rate_limit_exceeded" } } }],
  ["/chat/completions", { error: { code: 429 } }],
])("a refusal inside a stream of %s costs nothing, and is left to the CLI", async (path, event) => {
  const { gateway, callToEnd } = await gatewayTo(streamed(event));
  await callToEnd(path);
  expect(gateway.metered).toEqual(NOTHING_METERED);
  expect(gateway.outage).toBeUndefined();
});

describe("a cap", () => {
  test.each([
    ["dollars", { usd: 1 }, undefined, 10],
    ["tokens", { usd: 1, tokens: 250_000 }, undefined, 3],
    ["price", { usd: 1, needsPrice: true }, "our-own-model", 1],
  ])("on %s lets the call that reaches it end, and answers the next with 403", async (cap, allowance, model, calls) => {
    const { provider, gateway, callToEnd } = await gatewayTo(streamed(...claudeEvents(0.1, model)), { allowance });
    for (let made = 0; made < calls; made++) expect((await callToEnd()).status).toBe(200);
    expect(gateway.stoppedAt).toBeUndefined();

    expect((await callToEnd()).status).toBe(403);
    expect(gateway.stoppedAt).toBe(cap);
    expect(provider.requests).toHaveLength(calls);
  });
});

test.each([
  ["the gateway's, if the CLI has none", { usd: 2 }, null, { costUsd: 2 }],
  ["the gateway's, if that is larger", { usd: 2 }, 1, { costUsd: 2 }],
  ["the CLI's, if that is larger", { usd: 2 }, 3, { costUsd: 3 }],
  ["the CLI's, for a model that we cannot price", { unlistedModel: "m" }, 3, { costUsd: 3 }],
  ["unknown, for a model that nobody can price", { unlistedModel: "m" }, 0, { costUsd: null, atLeastUsd: 0 }],
  ["unknown, after an answer that was not read", { usd: 2, unreadCalls: 1 }, 1, { costUsd: null, atLeastUsd: 2 }],
  ["unknown, if the model's answers went past the gateway", { calls: 0 }, null, { costUsd: null }],
])("the cost is %s", (_, metered, costUsd, expected) => {
  const total = { ...NOTHING_METERED, calls: 2, tokens: 5, ...metered };
  expect(meteredUsage(total, { costUsd, tokens: 7 }, { everAnswered: true })).toEqual({ ...expected, tokens: 7 });
});
