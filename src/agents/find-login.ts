import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Provider } from "../model/loop.ts";
import type { Environment } from "../process/environment.ts";
import { claudeFolder, codexFolder, homeOf, opencodeDataFolder } from "./access/cli-folders.ts";
import { CLIS } from "./clis/index.ts";

/** Variables that log a CLI in through a gateway or a cloud provider, instead of with its usual key. */
const OTHER_VARIABLES: Partial<Record<Provider, string[]>> = {
  claude: ["ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX"],
  gemini: ["GOOGLE_API_KEY", "GOOGLE_GENAI_USE_VERTEXAI"],
};

export function loginVariables(provider: Provider): string[] {
  return [...CLIS[provider].keys, ...(OTHER_VARIABLES[provider] ?? [])];
}

/** The name of the variable, or the path of the file, that holds a login. No file is opened. */
export function findLogin(provider: Provider, env: Environment): string | undefined {
  const files: Partial<Record<Provider, string>> = {
    claude: join(claudeFolder(env), ".credentials.json"),
    codex: join(codexFolder(env), "auth.json"),
    gemini: join(homeOf(env), ".gemini/oauth_creds.json"),
    opencode: join(opencodeDataFolder(env), "auth.json"),
  };
  const file = files[provider];
  return loginVariables(provider).find((name) => env[name]) ?? (file && existsSync(file) ? file : undefined);
}

export function mayUseKeychain(provider: Provider): boolean {
  return provider === "copilot" || (provider === "claude" && process.platform === "darwin");
}
