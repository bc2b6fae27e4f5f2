import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ScriptedModel } from "./index.ts";

export const dummyKey = "dummy-key-for-the-scripted-model";

function writeSettings(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const environments = {
  claude: (url) => ({
    ANTHROPIC_API_KEY: dummyKey,
    ANTHROPIC_BASE_URL: url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
  }),

  codex(url, home) {
    const settings = [
      'model_provider = "scripted"',
      "check_for_update_on_startup = false",
      "analytics.enabled = false",
      `model_providers.scripted = { name = "scripted", base_url = "${url}/v1", env_key = "CODEX_API_KEY", wire_api = "responses" }`,
    ];
    writeSettings(join(home, ".codex/config.toml"), settings.join("\n"));
    return { CODEX_API_KEY: dummyKey };
  },

  gemini(url, home) {
    const settings = {
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    };
    writeSettings(join(home, ".gemini/settings.json"), JSON.stringify(settings));
    return { GEMINI_API_KEY: dummyKey, GOOGLE_GEMINI_BASE_URL: url };
  },

  opencode: (url) => ({
    ANTHROPIC_API_KEY: dummyKey,
    ANTHROPIC_BASE_URL: `${url}/v1`,
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_SHARE: "1",
  }),

  copilot: (url) => ({
    COPILOT_PROVIDER_API_KEY: dummyKey,
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
  }),
} satisfies Record<string, (url: string, home: string) => Record<string, string>>;

export type AgentName = keyof typeof environments;

/** Points an agent CLI at the scripted model, with telemetry and updates off. `home` is a scratch folder. */
export function agentEnvironment(agent: AgentName, model: ScriptedModel, home: string): Record<string, string> {
  return { HOME: home, ...environments[agent](model.url, home) };
}
