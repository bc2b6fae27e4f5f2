import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { firstBytes } from "../../text/format.ts";
import { hideVariables } from "../hidden-variables.ts";
import type { Activity } from "./activity.ts";
import type { AgentCli, CliRequest } from "./cli.ts";
import { amount, kindOfStatus, type Refusal } from "./transcript.ts";

const MESSAGE_BYTES = 256 * 1024;
const NO_LOGIN_EXIT = 41;
/** gemini uses the HTTP status as its exit code, and the system keeps only the low byte of that. */
const STATUSES = [401, 402, 403, 408, 429, 500, 502, 503, 504, 529];

const READ_ONLY_POLICY = `[[rule]]
toolName = ["run_shell_command", "write_file", "replace", "enter_plan_mode", "exit_plan_mode", "invoke_agent"]
decision = "deny"
priority = 999
`;

const events = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message"), role: z.literal("assistant"), content: z.string() }),
  z.object({ type: z.literal("tool_use") }),
  z.object({
    type: z.literal("result"),
    error: z.object({ type: z.string(), message: z.string() }).optional(),
    stats: z.object({ total_tokens: amount, input_tokens: amount }).optional(),
  }),
]);

/** A bad key is an ordinary 400 and a dead connection has no status, so we recognise them by the message. */
function kindOfError({ type, message }: { type: string; message: string }): Refusal["kind"] | undefined {
  if (type.endsWith("QuotaError")) return "quota";
  if (/API key (not valid|expired)/.test(message)) return "key";
  return message.includes("fetch failed") ? "outage" : undefined;
}

/** Set if the sandbox shows gemini a settings file that chooses the API key, where the user may have none. */
export const SETTINGS_SHOWN = "UNTILGREEN_GEMINI_SETTINGS_SHOWN";

/** With a custom base URL, gemini uses an API key only if its settings say so. We never replace a user's settings. */
function needsSettings({ env }: CliRequest): boolean {
  const own = join(env.GEMINI_CLI_HOME ?? env.HOME ?? "/", ".gemini/settings.json");
  return !!env.GEMINI_API_KEY && !!env.GOOGLE_GEMINI_BASE_URL && !env[SETTINGS_SHOWN] && !existsSync(own);
}

const toolUse = z.object({ type: z.literal("tool_use"), tool_name: z.string(), parameters: z.unknown().optional() });

function activityIn(raw: unknown): Activity[] {
  const call = toolUse.safeParse(raw).data;
  if (call) return [{ kind: "tool", name: call.tool_name, input: call.parameters }];
  const event = events.safeParse(raw).data;
  if (event?.type === "message") return [{ kind: "message-piece", text: event.content }];
  if (event?.type !== "result") return [];
  return [event.error ? { kind: "error", text: event.error.message } : { kind: "last-message", text: "" }];
}

export const gemini: AgentCli = {
  provider: "gemini",
  npm: { name: "@google/gemini-cli", version: "0.72.0" },
  keys: ["GEMINI_API_KEY"],
  reportsDollars: false,
  readsRules: [],
  home: [".gemini"],
  settings: ["**/.gemini/**", "**/.agents/**", "**/GEMINI.md", "**/.geminiignore"],
  ownHosts: ["play.googleapis.com"],
  maxRefusals: 3,

  launch(request) {
    const { model, loopDir, readOnly } = request;
    const own = join(loopDir, ".gemini-cli");
    const policy = join(own, "read-only.toml");
    const settings = JSON.stringify({ security: { auth: { selectedType: "gemini-api-key" } } });
    return {
      flags: {
        "skip-trust": true,
        "approval-mode": "yolo",
        "output-format": "stream-json",
        "include-directories": loopDir,
        // An empty list would allow every MCP server.
        "allowed-mcp-server-names": "none",
        model,
      },
      fixedFlags: readOnly ? { policy, "approval-mode": "default", yolo: false } : undefined,
      env: {
        // gemini loads the repository's settings, including hooks, if the folder is already trusted before --skip-trust
        // is parsed. That happens after a relaunch or if the folder is on the trusted list, so prevent both.
        GEMINI_CLI_NO_RELAUNCH: "true",
        GEMINI_CLI_TRUST_WORKSPACE: undefined,
        GEMINI_CLI_TRUSTED_FOLDERS_PATH: join(own, "trusted.json"),
        // With either of these, gemini gives its shell only a short list of variables, without LOOP_DIR or the project's.
        ...hideVariables(request.env, ["GITHUB_SHA", "SURFACE"]),
        ...(needsSettings(request) && { GEMINI_CLI_HOME: own }),
      },
      files: { [policy]: READ_ONLY_POLICY, [join(own, ".gemini/settings.json")]: settings },
    };
  },

  activityIn,

  readEvent(raw, transcript) {
    const event = events.safeParse(raw).data;
    switch (event?.type) {
      case "message":
        transcript.answered();
        if (transcript.message.length < MESSAGE_BYTES) transcript.message += firstBytes(event.content, MESSAGE_BYTES);
        return;
      case "tool_use":
        transcript.answered();
        transcript.message = "";
        return;
      case "result": {
        const { error, stats } = event;
        // Thinking is billed as output, and is counted only in the total.
        if (stats) transcript.tokens = { input: stats.input_tokens, output: stats.total_tokens - stats.input_tokens };
        transcript.error = error?.message;
        transcript.refused(error && kindOfError(error));
      }
    }
  },

  // gemini retries for over three minutes without sending an event, and only a settings file owned by root can shorten
  // that. So we watch standard error. A tool cannot fake these lines, because tool output goes into events.
  readRetryLine(line, transcript) {
    const [, tries, status] = /^Attempt (\d+) failed(?: with (?:status )?(\d{3})\b)?/.exec(line) ?? [];
    if (tries) transcript.refused(kindOfStatus(Number(status)) ?? "outage", Number(status) || null, Number(tries));
  },

  readExitCode(code, transcript) {
    const status = STATUSES.find((candidate) => candidate % 256 === code);
    if (code === NO_LOGIN_EXIT) transcript.refused("key");
    else if (status && transcript.error) transcript.refused(kindOfStatus(status), status);
  },
};
