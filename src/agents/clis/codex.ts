import * as shlex from "shlex";
import * as z from "zod";
import type { Activity } from "./activity.ts";
import type { AgentCli } from "./cli.ts";
import { amount, kindOfStatus, type Transcript } from "./transcript.ts";

const events = z.discriminatedUnion("type", [
  z.object({
    type: z.literal(["item.started", "item.completed"]),
    item: z.object({ type: z.string(), text: z.string().optional() }),
  }),
  z.object({ type: z.literal("turn.completed"), usage: z.object({ input_tokens: amount, output_tokens: amount }) }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
  z.object({ type: z.literal("error"), message: z.string() }),
]);

/** codex reports an error only as a sentence, so we look in it for an HTTP status or a known phrase. */
function readError(message: string, transcript: Transcript): void {
  transcript.error = message;
  const status = Number(/\b(?:unexpected status|last status:) (\d{3})\b/.exec(message)?.[1]);
  if (status) transcript.refused(kindOfStatus(status), status);
  else if (/^(Quota exceeded|You.ve hit your usage limit)/.test(message)) transcript.refused("quota");
  else if (/^Your access token could not be refreshed/.test(message)) transcript.refused("key");
  else {
    const down = /^(stream disconnected|Connection failed|We.re currently experiencing|Selected model is at capacity)/;
    transcript.refused(down.test(message) ? "outage" : undefined);
  }
}

const workItem = z.discriminatedUnion("type", [
  z.object({ type: z.literal("agent_message"), text: z.string() }),
  z.object({ type: z.literal("command_execution"), command: z.string() }),
  z.object({ type: z.literal("file_change"), changes: z.array(z.object({ path: z.string() })) }),
  z.object({ type: z.literal("mcp_tool_call"), server: z.string(), tool: z.string(), arguments: z.unknown() }),
  z.object({ type: z.literal("collab_tool_call"), tool: z.string(), prompt: z.string().nullish() }),
  z.object({ type: z.literal("web_search"), query: z.string() }),
  z.object({ type: z.literal("todo_list") }),
]);

const shownEvents = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["item.started", "item.completed"]), item: workItem }),
  z.object({ type: z.literal("error"), message: z.string() }),
]);

/** These items are shown when they end, since their start is missing or incomplete. The others are shown at their start. */
const KNOWN_AT_END = ["agent_message", "file_change", "web_search"];

function activityIn(raw: unknown): Activity[] {
  const event = shownEvents.safeParse(raw).data;
  if (event?.type === "error") return [{ kind: "error", text: event.message }];
  if (!event || KNOWN_AT_END.includes(event.item.type) !== (event.type === "item.completed")) return [];
  const { item } = event;
  switch (item.type) {
    case "agent_message":
      return [{ kind: "message", text: item.text }];
    case "command_execution":
      return [{ kind: "tool", name: "shell", input: withoutShell(item.command) }];
    case "file_change":
      return item.changes.map(({ path }) => ({ kind: "tool", name: "edit", input: path }));
    case "mcp_tool_call":
      return [{ kind: "tool", name: `${item.server}.${item.tool}`, input: item.arguments }];
    case "collab_tool_call":
      return [{ kind: "tool", name: item.tool, input: item.prompt }];
    case "web_search":
    case "todo_list":
      return [{ kind: "tool", name: item.type, input: "query" in item ? item.query : "" }];
  }
}

/** codex reports each command as `/bin/bash -c '<command>'`. That quoting could also hide a secret from the mask. */
function withoutShell(command: string): string {
  try {
    const [, flag = "", script, ...rest] = shlex.split(command);
    return /^-l?c$/.test(flag) && script && rest.length === 0 ? script : command;
  } catch {
    return command;
  }
}

export const codex: AgentCli = {
  provider: "codex",
  npm: { name: "@openai/codex", version: "0.177.3" },
  keys: ["CODEX_API_KEY", "OPENAI_API_KEY"],
  reportsDollars: false,
  readsRules: ["AGENTS.md"],
  home: [".codex"],
  settings: ["**/.codex/**", "**/.agents/**", "**/AGENTS.override.md"],

  launch({ model, loopDir, env, readOnly, sandboxed, isNetworkClosed }) {
    const switchedOff = [
      // With this feature on, codex retries for ever when the server is down.
      "features.unbounded_connection_retries",
      // A login shell reads /etc/profile, which on Debian resets the PATH: no `untilgreen`, and not the project's tools.
      "allow_login_shell",
      ...(readOnly && sandboxed ? ["features.shell_tool"] : []),
      ...(isNetworkClosed ? ["analytics.enabled", "features.plugins"] : []),
    ];
    return {
      subcommand: "exec",
      flags: {
        json: true,
        ephemeral: true,
        // codex's own sandbox cannot start inside ours, and every command would fail.
        sandbox: sandboxed ? "danger-full-access" : "workspace-write",
        config: 'approval_policy="never"',
        "add-dir": loopDir,
        model,
      },
      fixedFlags: readOnly ? { sandbox: "read-only", "add-dir": false } : undefined,
      // Not --disable, with which an older codex refuses to start if it does not know the feature.
      extraArguments: switchedOff.flatMap((setting) => ["--config", `${setting}=false`]),
      // `codex exec` ignores OPENAI_API_KEY.
      env: { CODEX_API_KEY: env.CODEX_API_KEY || env.OPENAI_API_KEY || undefined },
    };
  },

  activityIn,

  readEvent(raw, transcript) {
    const event = events.safeParse(raw).data;
    switch (event?.type) {
      case "item.started":
      case "item.completed":
        // An "error" item is a warning from codex itself, not an answer from the model.
        if (event.item.type !== "error") transcript.answered();
        if (event.item.type === "agent_message") transcript.message = event.item.text ?? "";
        return;
      case "turn.completed":
        transcript.answered();
        return transcript.used({ input: event.usage.input_tokens, output: event.usage.output_tokens });
      case "turn.failed":
        return readError(event.error.message, transcript);
      case "error":
        return readError(event.message, transcript);
    }
  },
};
