import * as z from "zod";
import { type Activity, failedCall } from "./activity.ts";
import type { AgentCli } from "./cli.ts";
import { amount, kindOfStatus, type Refusal, totalOf } from "./transcript.ts";

const callUsage = z
  .object({
    input_tokens: amount,
    output_tokens: amount,
    cache_read_input_tokens: amount.nullish(),
    cache_creation_input_tokens: amount.nullish(),
  })
  .transform((used) => ({
    input: used.input_tokens + (used.cache_read_input_tokens ?? 0) + (used.cache_creation_input_tokens ?? 0),
    output: used.output_tokens,
  }));

const modelUsage = z
  .object({ inputTokens: amount, outputTokens: amount, cacheReadInputTokens: amount, cacheCreationInputTokens: amount })
  .transform((used) => ({
    input: used.inputTokens + used.cacheReadInputTokens + used.cacheCreationInputTokens,
    output: used.outputTokens,
  }));

const events = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("system"),
    subtype: z.literal("api_retry"),
    attempt: z.number(),
    error_status: z.number().nullish(),
  }),
  z.object({
    type: z.literal("assistant"),
    message: z.object({ id: z.string(), usage: callUsage }),
    error: z.string().optional(),
    api_error_status: z.number().nullish(),
  }),
  z.object({
    type: z.literal("result"),
    subtype: z.string(),
    is_error: z.boolean().optional(),
    result: z.string().optional(),
    api_error_status: z.number().nullish(),
    total_cost_usd: amount.optional(),
    modelUsage: z.record(z.string(), modelUsage).optional().catch(undefined),
  }),
]);

/** Error names matter as well as HTTP statuses: a missing login has no status, and an empty balance is a 400. */
const ERRORS: Record<string, Refusal["kind"]> = {
  authentication_failed: "key",
  billing_error: "quota",
  rate_limit: "quota",
  server_error: "outage",
};

const block = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("tool_use"), name: z.string(), input: z.unknown() }),
]);

const answer = z.object({
  type: z.literal("assistant"),
  message: z.object({ content: z.array(block.optional().catch(undefined)) }),
  error: z.string().optional(),
});

function activityIn(raw: unknown): Activity[] {
  const answered = answer.safeParse(raw).data;
  if (answered) {
    return answered.message.content.flatMap((part): Activity[] => {
      if (part?.type === "tool_use") return [{ kind: "tool", name: part.name, input: part.input }];
      return part ? [{ kind: answered.error ? "error" : "message", text: part.text }] : [];
    });
  }
  const event = events.safeParse(raw).data;
  if (event?.type === "system") return [failedCall(event.error_status)];
  return event?.type === "result" && event.result ? [{ kind: "last-message", text: event.result }] : [];
}

export const claude: AgentCli = {
  provider: "claude",
  npm: { name: "@anthropic-ai/claude-code", version: "2.1.358" },
  keys: ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"],
  reportsDollars: true,
  readsRules: [],
  home: [".claude", ".claude.json"],
  settings: ["**/.claude/**", "**/.mcp.json"],
  maxRefusals: 6,

  launch: ({ model, loopDir, budgetUsd, readOnly, isNetworkClosed }) => ({
    flags: {
      print: true,
      "output-format": "stream-json",
      verbose: true,
      "no-session-persistence": true,
      "add-dir": loopDir,
      "permission-mode": "acceptEdits",
      "allowed-tools": "Bash",
      // Ignore the repository's settings, which could run hooks and MCP commands. This also drops CLAUDE.md.
      "setting-sources": "user",
      "strict-mcp-config": true,
      "max-budget-usd": budgetUsd?.toString(),
      model,
    },
    fixedFlags: readOnly
      ? { tools: "Read,Grep,Glob", "permission-mode": "dontAsk", "allowed-tools": false }
      : undefined,
    env: isNetworkClosed ? { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" } : undefined,
  }),

  activityIn,

  readEvent(raw, transcript) {
    const event = events.safeParse(raw).data;
    switch (event?.type) {
      case "system":
        return transcript.refused(kindOfStatus(event.error_status) ?? "outage", event.error_status, event.attempt);
      case "assistant": {
        const status = event.api_error_status;
        if (event.error) return transcript.refused(ERRORS[event.error] ?? kindOfStatus(status), status);
        transcript.answered();
        // Each block of a message is an event of its own, and repeats the usage.
        if (event.message.id !== transcript.messageId) transcript.used(event.message.usage);
        transcript.messageId = event.message.id;
        return;
      }
      case "result": {
        const kind = kindOfStatus(event.api_error_status);
        if (kind) transcript.refused(kind, event.api_error_status);
        if (event.is_error) transcript.error = event.result ?? event.subtype;
        else transcript.message = event.result ?? "";
        transcript.cutOff = event.subtype.startsWith("error_max");
        transcript.costUsd = event.total_cost_usd;
        if (event.modelUsage) transcript.tokens = totalOf(Object.values(event.modelUsage));
      }
    }
  },
};
