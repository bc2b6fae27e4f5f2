import * as z from "zod";
import type { AgentCli } from "./cli.ts";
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

export const opencode: AgentCli = {
  provider: "opencode",
  npm: { name: "opencode-ai", version: "1.19.5" },
  keys: ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENROUTER_API_KEY"],
  reportsDollars: true,
  readsRules: [],
  home: [".local/share/opencode", ".local/state/opencode", ".config/opencode", ".cache/opencode"],
  settings: ["**/.opencode/**", "**/opencode.json", "**/opencode.jsonc"],

  launch: ({ model, loopDir, readOnly }) => ({
    subcommand: "run",
    // Without a title it would spend a call on finding one.
    flags: { format: "json", title: "untilgreen", model },
    env: {
      // The repository's settings could load plugins and MCP commands, and it would rewrite them.
      OPENCODE_DISABLE_PROJECT_CONFIG: "1",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_PERMISSION: JSON.stringify({
        external_directory: { [`${loopDir}/*`]: "allow" },
        ...(readOnly && { edit: "deny", bash: "deny", webfetch: "deny", task: "deny" }),
      }),
    },
  }),

  hear(raw, transcript) {
    const event = events.safeParse(raw).data;
    switch (event?.type) {
      case "text":
        transcript.message = event.part.text;
        return transcript.answered();
      case "step_finish": {
        const { input, output, reasoning, cache } = event.part.tokens;
        transcript.used({ input: input + cache.read + cache.write, output: output + reasoning });
        // It says 0 for a model whose price it does not know.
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
