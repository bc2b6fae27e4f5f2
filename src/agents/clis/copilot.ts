import { join } from "node:path";
import * as z from "zod";
import { type Activity, failedCall } from "./activity.ts";
import type { AgentCli } from "./cli.ts";
import { amount, kindOfStatus, type Refusal, totalOf } from "./transcript.ts";

const USAGE_FILE = ".copilot-usage.json";
const statusCode = z.number().nullish();

const events = z.discriminatedUnion("type", [
  z.object({ type: z.literal("assistant.message"), data: z.object({ content: z.string() }) }),
  z.object({ type: z.literal("model.call_failure"), data: z.object({ statusCode }) }),
  z.object({
    type: z.literal("session.error"),
    data: z.object({ errorType: z.string(), message: z.string(), statusCode }),
  }),
]);

const usage = z.object({
  modelMetrics: z.record(z.string(), z.object({ usage: z.object({ inputTokens: amount, outputTokens: amount }) })),
});

const ERRORS: Record<string, Refusal["kind"]> = { authentication: "key", quota: "quota", rate_limit: "quota" };

const toolStart = z.object({
  type: z.literal("tool.execution_start"),
  data: z.object({ toolName: z.string(), arguments: z.unknown().optional() }),
});

function activityIn(raw: unknown): Activity[] {
  const call = toolStart.safeParse(raw).data?.data;
  if (call) return [{ kind: "tool", name: call.toolName, input: call.arguments }];
  const event = events.safeParse(raw).data;
  switch (event?.type) {
    case "assistant.message":
      return [{ kind: "message", text: event.data.content }];
    case "model.call_failure":
      return [failedCall(event.data.statusCode)];
    case "session.error":
      return [{ kind: "error", text: event.data.message }];
    default:
      return [];
  }
}

export const copilot: AgentCli = {
  provider: "copilot",
  npm: { name: "@github/copilot", version: "1.0.102" },
  keys: ["COPILOT_GITHUB_TOKEN", "COPILOT_PROVIDER_API_KEY"],
  reportsDollars: false,
  readsRules: ["AGENTS.md", "CLAUDE.md"],
  home: [".copilot", ".cache/copilot", ".cache/Microsoft"],
  settings: [
    ".github/{copilot,hooks,agents,instructions,skills}/**",
    ".github/{copilot-instructions.md,mcp.json,lsp.json}",
    "**/.mcp.json",
  ],
  maxRefusals: 4,

  launch: ({ model, loopDir, env, readOnly, isNetworkClosed }) => ({
    flags: {
      "output-format": "json",
      "allow-all-tools": true,
      "no-ask-user": true,
      "no-auto-update": true,
      "add-dir": loopDir,
      "usage-output-file": join(loopDir, USAGE_FILE),
      model,
    },
    fixedFlags: readOnly ? { "available-tools": ["view", "grep", "glob"] } : undefined,
    env: {
      // Unlike the flag, this variable also trusts the repository's hooks and MCP commands.
      COPILOT_ALLOW_ALL: undefined,
      ...(isNetworkClosed && env.COPILOT_PROVIDER_BASE_URL && { COPILOT_OFFLINE: env.COPILOT_OFFLINE ?? "true" }),
    },
  }),

  activityIn,

  readEvent(raw, transcript) {
    const event = events.safeParse(raw).data;
    switch (event?.type) {
      case "assistant.message":
        if (event.data.content) transcript.message = event.data.content;
        return transcript.answered();
      case "model.call_failure": {
        const status = event.data.statusCode;
        return transcript.refused(status ? kindOfStatus(status) : "outage", status);
      }
      case "session.error": {
        const { errorType, message, statusCode: status } = event.data;
        transcript.error = message;
        const kind = ERRORS[errorType] ?? (status ? kindOfStatus(status) : transcript.refusal?.kind);
        return transcript.refused(kind, status);
      }
    }
  },

  usageFile: {
    name: USAGE_FILE,
    tokens(content) {
      const models = usage.safeParse(content).data?.modelMetrics;
      if (!models) return undefined;
      return totalOf(
        Object.values(models).map(({ usage }) => ({ input: usage.inputTokens, output: usage.outputTokens })),
      );
    },
  },
};
