import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";
import { type Environment, MODEL_KEYS } from "../../process/environment.ts";
import { claudeFolder, claudeStateFile } from "./cli-folders.ts";
import { connectionSetting, exposed, type LoginFinder, optionValues, type SetUp } from "./login.ts";
import { fileThatMentions, jsonSettings, without } from "./settings-files.ts";

const API = "https://api.anthropic.com";
const SIGN_IN = ["https://platform.claude.com", "https://console.anthropic.com", "https://claude.ai"];
const MANAGED_SETTINGS = "/etc/claude-code/managed-settings.json";
const LOGIN_SETTING = /apiKeyHelper|ANTHROPIC_(API_KEY|AUTH_TOKEN|BASE_URL)|CLAUDE_CODE_(USE_|OAUTH_|CLIENT_CERT)/;

const AWS = ["https://*.amazonaws.com", "https://*.api.aws"];
/** For each variable that leads claude to a cloud provider, the addresses of its models and its sign-in. */
const CLOUDS: Record<string, string[]> = {
  CLAUDE_CODE_USE_BEDROCK: AWS,
  CLAUDE_CODE_USE_MANTLE: AWS,
  CLAUDE_CODE_USE_ANTHROPIC_AWS: AWS,
  CLAUDE_CODE_USE_VERTEX: ["https://*.googleapis.com"],
  CLAUDE_CODE_USE_FOUNDRY: ["https://*.services.ai.azure.com", "https://login.microsoftonline.com"],
};
/** Ways to connect or to log in that the gateway cannot take over. */
const OTHER_WAYS = [
  "CLAUDE_CODE_CLIENT_CERT",
  "CLAUDE_CODE_USE_GATEWAY",
  "CLAUDE_CODE_OAUTH_REFRESH_TOKEN",
  "ANTHROPIC_UNIX_SOCKET",
  "ANTHROPIC_PROFILE",
];

const settingsShape = z.looseObject({
  env: z.record(z.string(), z.unknown()).optional(),
  apiKeyHelper: z.string().optional(),
  primaryApiKey: z.string().nullish(),
});
type Settings = z.infer<typeof settingsShape>;

export const claude: LoginFinder = {
  variables: [
    "ANTHROPIC_API_KEY",
    "ANTHROPIC_AUTH_TOKEN",
    "CLAUDE_CODE_OAUTH_TOKEN",
    "CLAUDE_CODE_OAUTH_REFRESH_TOKEN",
  ],
  usualAddresses: (env) => [env.ANTHROPIC_BASE_URL || API, ...SIGN_IN],

  find(setUp) {
    const folder = claudeFolder(setUp.env);
    // An early version kept its state in .config.json, which claude still prefers if it is there.
    const statePath = [join(folder, ".config.json")].find(existsSync) ?? claudeStateFile(setUp.env);
    const settingsPath = join(folder, "settings.json");
    const state = jsonSettings(statePath, settingsShape);
    const settings = settingSources(setUp).includes("user") ? jsonSettings(settingsPath, settingsShape) : {};
    // The variables in claude's settings override those of its environment.
    const [fromState, fromSettings] = [variablesOf(state), variablesOf(settings)];
    const env = { ...setUp.env, ...fromState, ...fromSettings };
    const baseUrl = env.ANTHROPIC_BASE_URL || API;
    const direct = (reason: string, variables?: string[]) => exposed(reason, [baseUrl, API, ...SIGN_IN], variables);

    const cloud = Object.keys(CLOUDS).find((name) => /^(1|true|yes|on)$/i.test(env[name] ?? ""));
    if (cloud) {
      const own = Object.keys(env).filter((name) => /^ANTHROPIC_\w+_BASE_URL$/.test(name));
      const addresses = [...(CLOUDS[cloud] ?? []), ...own.map((name) => env[name])];
      return exposed(`${cloud} leads it to a cloud provider`, addresses, ["AWS_BEARER_TOKEN_BEDROCK"]);
    }
    const helper = settings.apiKeyHelper;
    if (helper) {
      const named = MODEL_KEYS.filter((name) => helper.includes(name));
      return direct("it gets its key from an apiKeyHelper", named);
    }
    const otherWay = OTHER_WAYS.find((name) => env[name]);
    if (otherWay) return direct(`${otherWay} is set`);
    const connection = connectionSetting({ ...fromState, ...fromSettings }, setUp.env);
    if (connection) return direct(`its own settings set ${connection}`);
    const overriding = overridingSettings(setUp);
    if (overriding) return direct(`${overriding} sets its login or its address`);

    const sourceOf = (name: string) => (name in fromSettings ? settingsPath : name in fromState ? statePath : name);
    const found = keyVariables(env).map((name) => ({ name, key: env[name] ?? "", source: sourceOf(name) }));
    if (found.length === 0) {
      const stored = jsonSettings(join(folder, ".credentials.json"), z.looseObject({}));
      if (stored.claudeAiOauth) return direct("it is logged in with a subscription");
      if (!state.primaryApiKey) return direct("it has no API key");
      found.push({ name: "ANTHROPIC_API_KEY", key: state.primaryApiKey, source: statePath });
    }
    return {
      kind: "held",
      keys: found.map(({ key, source }) => ({
        key,
        source,
        baseUrl,
        vendor: baseUrl === API ? "anthropic" : undefined,
      })),
      headers: env.ANTHROPIC_CUSTOM_HEADERS,
      redirect: ({ url, placeholders }) => ({
        env: { ANTHROPIC_BASE_URL: url, ...Object.fromEntries(found.map(({ name }, at) => [name, placeholders[at]])) },
        files: { [statePath]: withoutLogin(state), [settingsPath]: withoutLogin(settings) },
      }),
    };
  },
};

/** claude sends an API key and a bearer token together, and uses an OAuth token only if it has neither. */
function keyVariables(env: Environment): string[] {
  const usual = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"].filter((name) => env[name]);
  return usual.length > 0 ? usual : ["CLAUDE_CODE_OAUTH_TOKEN"].filter((name) => env[name]);
}

function variablesOf({ env = {} }: Settings): Environment {
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, String(value)]));
}

function settingSources(setUp: SetUp): string[] {
  if (setUp.options["setting-sources"] === false) return ["user", "project", "local"];
  return (optionValues(setUp, "setting-sources").at(-1) ?? "user").split(",").map((source) => source.trim());
}

/** Names the settings that outrank the user's own, if they have a say in the login. */
function overridingSettings(setUp: SetUp): string | undefined {
  const given = optionValues(setUp, "settings");
  if (given.some((text) => LOGIN_SETTING.test(text))) return 'the option "settings"';
  const sources = settingSources(setUp);
  const files = [
    ...given,
    ...(sources.includes("project") ? [".claude/settings.json"] : []),
    ...(sources.includes("local") ? [".claude/settings.local.json"] : []),
  ];
  return fileThatMentions(LOGIN_SETTING, [MANAGED_SETTINGS, ...files.map((file) => resolve(setUp.cwd, file))]);
}

function withoutLogin(settings: Settings): string {
  const env = settings.env && without(settings.env, [...MODEL_KEYS, "ANTHROPIC_BASE_URL"]);
  // customApiKeyResponses has the last 20 characters of each key that the user has approved.
  return JSON.stringify({ ...without(settings, ["primaryApiKey", "customApiKeyResponses"]), env });
}
