import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { firstBytes } from "../../text/format.ts";
import type { AgentCli, CliRequest } from "./cli.ts";
import { amount, kindOfStatus, type Refusal } from "./transcript.ts";

const MESSAGE_BYTES = 256 * 1024;
const NO_LOGIN_EXIT = 41;
/** It exits with the HTTP status, of which the system keeps the low byte. */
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

/** A bad key is a plain 400 and a dead connection has no status, so only the error event's message tells them. */
function kindOfError({ type, message }: { type: string; message: string }): Refusal["kind"] | undefined {
  if (type.endsWith("QuotaError")) return "quota";
  if (/API key (not valid|expired)/.test(message)) return "key";
  return message.includes("fetch failed") ? "outage" : undefined;
}

/** With a base URL, gemini takes a key only if its settings say so. Someone who has settings keeps them. */
function needsSettings({ env }: CliRequest): boolean {
  const own = join(env.GEMINI_CLI_HOME ?? env.HOME ?? "/", ".gemini/settings.json");
  return !!env.GEMINI_API_KEY && !!env.GOOGLE_GEMINI_BASE_URL && !existsSync(own);
}

export const gemini: AgentCli = {
  provider: "gemini",
  npm: { name: "@google/gemini-cli", version: "0.72.0" },
  keys: ["GEMINI_API_KEY"],
  reportsDollars: false,
  readsRules: [],
  home: [".gemini"],
  settings: ["**/.gemini/**", "**/.agents/**", "**/GEMINI.md", "**/.geminiignore"],
  mostTries: 3,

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
        // An empty list would allow them all.
        "allowed-mcp-server-names": "none",
        model,
      },
      fixedFlags: readOnly ? { policy, "approval-mode": "default", yolo: false } : undefined,
      env: {
        // It reads the repository's settings, with their hooks, only if it trusts the folder before it has parsed
        // --skip-trust. A relaunched process would, and so would one that finds the folder on the trusted list.
        GEMINI_CLI_NO_RELAUNCH: "true",
        GEMINI_CLI_TRUST_WORKSPACE: undefined,
        GEMINI_CLI_TRUSTED_FOLDERS_PATH: join(own, "trusted.json"),
        ...(needsSettings(request) && { GEMINI_CLI_HOME: own }),
      },
      files: { [policy]: READ_ONLY_POLICY, [join(own, ".gemini/settings.json")]: settings },
    };
  },

  hear(raw, transcript) {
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

  // It retries for over three minutes with no event, and only root's settings could shorten that for one run. These
  // lines are its own: what its tools print goes into events.
  hearRetry(line, transcript) {
    const [, tries, status] = /^Attempt (\d+) failed(?: with (?:status )?(\d{3})\b)?/.exec(line) ?? [];
    if (tries) transcript.refused(kindOfStatus(Number(status)) ?? "outage", Number(status) || null, Number(tries));
  },

  hearExit(code, transcript) {
    const status = STATUSES.find((candidate) => candidate % 256 === code);
    if (code === NO_LOGIN_EXIT) transcript.refused("key");
    else if (status && transcript.error) transcript.refused(kindOfStatus(status), status);
  },
};
