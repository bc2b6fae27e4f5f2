import * as z from "zod";
import type { Activity } from "./activity.ts";
import type { AgentCli } from "./cli.ts";
import { permissionVariables } from "./opencode-permissions.ts";
import { amount, kindOfStatus } from "./transcript.ts";

const tokens = z.object({
  input: amount,
  output: amount,
  reasoning: amount,
  cache: z.object({ read: amount, write: amount }),
});

const failure = z.object({
  message: z.string().optional(),
  statusCode: z.number().optional(),
  isRetryable: z.boolean().optional(),
});

const events = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), part: z.object({ text: z.string() }) }),
  z.object({ type: z.literal("step_finish"), part: z.object({ cost: amount, tokens }) }),
  z.object({ type: z.literal("error"), error: z.object({ name: z.string(), data: failure.optional() }) }),
]);

/** opencode sends this only once the tool has finished. */
const toolUse = z.object({
  type: z.literal("tool_use"),
  part: z.object({ tool: z.string(), state: z.object({ input: z.unknown().optional() }) }),
});

function activityIn(raw: unknown): Activity[] {
  const call = toolUse.safeParse(raw).data?.part;
  if (call) return [{ kind: "tool", name: call.tool, input: call.state.input }];
  const event = events.safeParse(raw).data;
  if (event?.type === "text") return [{ kind: "message", text: event.part.text }];
  return event?.type === "error" ? [{ kind: "error", text: event.error.data?.message ?? event.error.name }] : [];
}

export const opencode: AgentCli = {
  provider: "opencode",
  npm: { name: "opencode-ai", version: "1.19.5" },
  keys: ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENROUTER_API_KEY"],
  reportsDollars: true,
  readsRules: [],
  home: [".local/share/opencode", ".local/state/opencode", ".config/opencode", ".cache/opencode"],
  settings: ["**/.opencode/**", "**/opencode.json", "**/opencode.jsonc"],
  // It installs the package that plugins are written against, even if there is no plugin.
  ownHosts: ["registry.npmjs.org"],

  launch: (request) => ({
    subcommand: "run",
    // Without a title, opencode spends a model call to invent one.
    flags: { format: "json", title: "untilgreen", model: request.model },
    env: {
      // Ignore the repository's settings. They could load plugins and MCP commands, and opencode would edit them.
      OPENCODE_DISABLE_PROJECT_CONFIG: "1",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      ...(request.isNetworkClosed && {
        OPENCODE_DISABLE_MODELS_FETCH: request.env.OPENCODE_DISABLE_MODELS_FETCH ?? "1",
      }),
      ...permissionVariables(request),
    },
  }),

  activityIn,

  readEvent(raw, transcript) {
    const event = events.safeParse(raw).data;
    switch (event?.type) {
      case "text":
        transcript.message = event.part.text;
        return transcript.answered();
      case "step_finish": {
        const { input, output, reasoning, cache } = event.part.tokens;
        transcript.used({ input: input + cache.read + cache.write, output: output + reasoning });
        // opencode reports a cost of 0 when it does not know the model's price.
        if (event.part.cost > 0) transcript.costUsd = (transcript.costUsd ?? 0) + event.part.cost;
        return transcript.answered();
      }
      case "error": {
        const { name, data = {} } = event.error;
        const kind = kindOfStatus(data.statusCode) ?? (data.isRetryable ? "outage" : undefined);
        transcript.error = data.message ?? name;
        return transcript.refused(name === "ProviderAuthError" ? "key" : kind, data.statusCode);
      }
    }
  },
};
