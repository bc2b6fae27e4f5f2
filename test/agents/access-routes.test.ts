import { expect, test } from "vitest";
import { type Case, routeOf } from "./access-bed.ts";

// The order in which each CLI looks for its key and its address. The addresses are data, and none is called.

const OWN = "https://own.example";
const OTHER = "https://other.example";
type Row = [name: string, given: Case, route: string];

const ANTHROPIC = "https://api.anthropic.com";
const claudeKey = { ANTHROPIC_API_KEY: "k" };
const subscription = { ".claude/.credentials.json": { claudeAiOauth: {} } };

// biome-ignore format: one case to a line
test.each<Row>([
  ["a key", { env: claudeKey }, `k to ${ANTHROPIC}`],
  ["a key that ends with a line break", { env: { ANTHROPIC_API_KEY: "k\n" } }, `k to ${ANTHROPIC}`],
  ["an empty key beside an OAuth token", { env: { ANTHROPIC_API_KEY: "", CLAUDE_CODE_OAUTH_TOKEN: "o" } }, `o to ${ANTHROPIC}`],
  ["all three variables", { env: { ...claudeKey, ANTHROPIC_AUTH_TOKEN: "t", CLAUDE_CODE_OAUTH_TOKEN: "o", ANTHROPIC_BASE_URL: OWN } }, `k to ${OWN}, t to ${OWN}`],
  ["variables in settings", { env: { ...claudeKey, ANTHROPIC_BASE_URL: OTHER }, files: { ".claude/settings.json": { env: { ANTHROPIC_API_KEY: "s", ANTHROPIC_BASE_URL: OWN } }, ".claude.json": { env: { ANTHROPIC_BASE_URL: OTHER } } } }, `s to ${OWN}`],
  ["a moved folder", { env: { ...claudeKey, CLAUDE_CONFIG_DIR: "~/moved" }, files: { "moved/.claude.json": { env: { ANTHROPIC_BASE_URL: OWN } } } }, `k to ${OWN}`],
  ["a stored key", { files: { ".claude.json": { primaryApiKey: "s" } } }, `s to ${ANTHROPIC}`],
  ["a key beside a subscription", { env: claudeKey, files: subscription }, `k to ${ANTHROPIC}`],
  ["project settings that it does not load", { env: claudeKey, files: { "project/.claude/settings.json": { env: { ANTHROPIC_BASE_URL: OTHER } } } }, `k to ${ANTHROPIC}`],
  ["project settings that it loads", { env: claudeKey, options: { setting_sources: "user,project" }, files: { "project/.claude/settings.json": { env: { ANTHROPIC_BASE_URL: OTHER } } } }, "exposed: ~/project/.claude/settings.json sets its login or its address"],
  ["an address in an option", { env: claudeKey, options: { settings: `{"env":{"ANTHROPIC_BASE_URL":"${OWN}"}}` } }, 'exposed: the option "settings" sets its login or its address'],
  ["a stored key beside a subscription", { files: { ...subscription, ".claude.json": { primaryApiKey: "s" } } }, "exposed: it is logged in with a subscription"],
  ["a helper", { env: claudeKey, files: { ".claude/settings.json": { apiKeyHelper: "vault" } } }, "exposed: it gets its key from an apiKeyHelper"],
  ["Bedrock", { env: { ...claudeKey, CLAUDE_CODE_USE_BEDROCK: "1" } }, "exposed: CLAUDE_CODE_USE_BEDROCK leads it to a cloud provider"],
  ["Bedrock switched off", { env: { ...claudeKey, CLAUDE_CODE_USE_BEDROCK: "0" } }, `k to ${ANTHROPIC}`],
  ["a client certificate", { env: { ...claudeKey, CLAUDE_CODE_CLIENT_CERT: "c.pem" } }, "exposed: CLAUDE_CODE_CLIENT_CERT is set"],
  ["a proxy of its own", { env: claudeKey, files: { ".claude/settings.json": { env: { HTTPS_PROXY: OTHER } } } }, "exposed: its own settings set HTTPS_PROXY"],
  ["the key in another header", { env: { ANTHROPIC_API_KEY: "a-long-dummy-key", ANTHROPIC_CUSTOM_HEADERS: "x-own: a-long-dummy-key" } }, "exposed: it is set to send a key in a header of your own"],
  ["a password in the address", { env: { ...claudeKey, ANTHROPIC_BASE_URL: "https://me:secret@own.example" } }, "exposed: its base URL is not a plain http or https address"],
  ["a folder in the project", { env: { ...claudeKey, CLAUDE_CONFIG_DIR: "~/project/own" } }, "exposed: its settings are in ~/project/own, where the agent can change them"],
  ["damaged settings", { env: claudeKey, files: { ".claude/settings.json": '{"env": ' } }, "exposed: the settings in ~/.claude/settings.json could not be understood"],
  ["settings of the wrong shape", { env: claudeKey, files: { ".claude.json": "null" } }, "exposed: the settings in ~/.claude.json could not be understood"],
  ["huge settings", { env: claudeKey, files: { ".claude.json": " ".repeat(33 << 20) } }, "exposed: ~/.claude.json is over 32 MiB"],
  ["nothing", {}, "exposed: it has no API key"],
])("claude with %s", (_, given, route) => expect(routeOf("claude", given)).toBe(route));

const OPENAI = "https://api.openai.com/v1";
const codexKey = { CODEX_API_KEY: "k" };
const NO_KEY = 'exposed: it has no key for the provider "own"';
const ownProvider = (more: string) => ({
  ".codex/config.toml": `model_provider = "own"\n[model_providers.own]\nbase_url = "${OWN}"\n${more}`,
});

// biome-ignore format: one case to a line
test.each<Row>([
  ["both variables and a stored key", { env: { ...codexKey, OPENAI_API_KEY: "o" }, files: { ".codex/auth.json": { OPENAI_API_KEY: "s" } } }, `k to ${OPENAI}`],
  ["OPENAI_API_KEY", { env: { OPENAI_API_KEY: "o" } }, `o to ${OPENAI}`],
  ["a stored key in a moved folder", { env: { CODEX_HOME: "~/moved" }, files: { "moved/auth.json": { OPENAI_API_KEY: "s" }, "moved/config.toml": `openai_base_url = "${OWN}"` } }, `s to ${OWN}`],
  ["a provider's own variable", { env: { ...codexKey, MINE: "m" }, files: ownProvider('env_key = "MINE"') }, `m to ${OWN}`],
  ["that variable in its .env file", { env: { MINE: "m" }, files: { ...ownProvider('env_key = "MINE"'), ".codex/.env": "MINE=f" } }, `f to ${OWN}`],
  ["a token in its settings", { env: codexKey, files: ownProvider('experimental_bearer_token = "t"') }, `t to ${OWN}`],
  ["a provider that takes OpenAI's login", { env: codexKey, files: ownProvider("requires_openai_auth = true") }, `k to ${OWN}`],
  ["a provider that takes no key", { env: codexKey, files: ownProvider("") }, NO_KEY],
  ["a profile", { env: codexKey, options: { profile: "p" }, files: { ".codex/config.toml": `openai_base_url = "${OTHER}"`, ".codex/p.config.toml": `openai_base_url = "${OWN}"` } }, `k to ${OWN}`],
  ["an older version's profile", { env: codexKey, options: { p: "p" }, files: { ".codex/config.toml": `profiles.p.model_provider = "own"\nmodel_providers.own = { base_url = "${OWN}", env_key = "CODEX_API_KEY" }` } }, `k to ${OWN}`],
  ["overrides, quoted and not", { env: { MINE: "m" }, options: { config: ['model_providers.own.env_key="MINE"', `model_providers.own.base_url=${OTHER}`] }, files: ownProvider("") }, `m to ${OTHER}`],
  ["its settings ignored", { env: codexKey, options: { ignore_user_config: true }, files: ownProvider("") }, `k to ${OPENAI}`],
  ["the GitHub token as its key", { env: { GITHUB_TOKEN: "g" }, files: ownProvider('env_key = "GITHUB_TOKEN"') }, NO_KEY],
  ["a copy of the GitHub token as its key", { env: { GH_TOKEN: "g", COPY: "g" }, files: ownProvider('env_key = "COPY"') }, NO_KEY],
  ["copilot's token as its key", { env: { COPILOT_GITHUB_TOKEN: "g" }, files: ownProvider('env_key = "COPILOT_GITHUB_TOKEN"') }, NO_KEY],
  ["a subscription", { files: { ".codex/auth.json": { OPENAI_API_KEY: "s", tokens: {} } } }, "exposed: it is logged in with a subscription, or has no API key"],
  ["OPENAI_BASE_URL", { env: { ...codexKey, OPENAI_BASE_URL: OWN } }, "exposed: it may or may not follow OPENAI_BASE_URL, depending on its version; set openai_base_url in its config.toml"],
  ["a command for its key", { env: codexKey, files: ownProvider('auth.command = "vault"') }, "exposed: it gets its key from a command or from AWS"],
  ["a local model", { env: codexKey, options: { oss: true } }, "exposed: it runs a local model, which needs no key"],
  ["Bedrock", { env: codexKey, options: { c: "model_provider=amazon-bedrock" } }, 'exposed: the gateway does not know its provider "amazon-bedrock"'],
  ["damaged settings", { env: codexKey, files: ownProvider("[") }, "exposed: the settings in ~/.codex/config.toml could not be understood"],
])("codex with %s", (_, given, route) => expect(routeOf("codex", given)).toBe(route));

const GOOGLE = "https://generativelanguage.googleapis.com";
const geminiKey = { GEMINI_API_KEY: "k" };
const chosen = (selectedType: string) => ({ ".gemini/settings.json": { security: { auth: { selectedType } } } });

// biome-ignore format: one case to a line
test.each<Row>([
  ["both variables", { env: { ...geminiKey, GOOGLE_API_KEY: "g" } }, `k to ${GOOGLE}`],
  ["an address, and comments in its settings", { env: { ...geminiKey, GOOGLE_GEMINI_BASE_URL: OWN }, files: { ".gemini/settings.json": "{ /* none */ } // yet" } }, `k to ${OWN}`],
  ["two .env files", { files: { ".env": "GEMINI_API_KEY=h", ".gemini/.env": `GEMINI_API_KEY=g\nGOOGLE_GEMINI_BASE_URL=${OWN}` } }, `h to ${OWN}`],
  ["a project's key beside the variable", { env: geminiKey, files: { "project/.env": "GEMINI_API_KEY=p" } }, `k to ${GOOGLE}`],
  ["a project's address", { env: geminiKey, files: { "project/.env": `GOOGLE_GEMINI_BASE_URL=${OTHER}` } }, "exposed: ~/project/.env sets its key or its address"],
  ["a Google login", { env: geminiKey, files: chosen("oauth-personal") }, 'exposed: it is logged in as "oauth-personal", not with an API key'],
  ["Vertex AI", { env: { ...geminiKey, GOOGLE_GENAI_USE_VERTEXAI: "true" } }, "exposed: it uses Vertex AI"],
  ["settings that outrank that variable", { env: { ...geminiKey, GOOGLE_GENAI_USE_VERTEXAI: "true" }, files: chosen("gemini-api-key") }, `k to ${GOOGLE}`],
  ["only GOOGLE_API_KEY", { env: { GOOGLE_API_KEY: "g" } }, "exposed: it has no GEMINI_API_KEY"],
])("gemini with %s", (_, given, route) => expect(routeOf("gemini", given)).toBe(route));

const SETTINGS = ".config/opencode/opencode.json";
const LOGINS = ".local/share/opencode/auth.json";
const twoKeys = { ANTHROPIC_API_KEY: "a", OPENAI_API_KEY: "o" };
const model = "anthropic/m";
const anthropicWith = (options: object) => ({ provider: { anthropic: { options } } });

// biome-ignore format: one case to a line
test.each<Row>([
  ["a model", { model, env: twoKeys }, `a to ${ANTHROPIC}/v1`],
  ["a model in an option", { model, options: { model: "openai/m" }, env: { ...twoKeys, OPENAI_BASE_URL: OWN } }, `o to ${OWN}`],
  ["no model", { env: twoKeys }, `a to ${ANTHROPIC}/v1, o to ${OPENAI}`],
  ["two models in its settings", { env: { ...twoKeys, XAI_API_KEY: "x" }, files: { [SETTINGS]: { model: "openai/m", small_model: "xai/m" } } }, `o to ${OPENAI}, x to https://api.x.ai/v1`],
  ["google", { model: "google/m", env: { GEMINI_API_KEY: "g", GOOGLE_GENERATIVE_AI_API_KEY: "k" } }, `k to ${GOOGLE}/v1beta`],
  ["openrouter", { model: "openrouter/anthropic/m", env: { ...twoKeys, OPENROUTER_API_KEY: "k" } }, "k to https://openrouter.ai/api/v1"],
  ["deepseek", { model: "deepseek/m", env: { DEEPSEEK_API_KEY: "k" } }, "k to https://api.deepseek.com"],
  ["groq", { model: "groq/m", env: { GROQ_API_KEY: "k" } }, "k to https://api.groq.com/openai/v1"],
  ["mistral", { model: "mistral/m", env: { MISTRAL_API_KEY: "k" } }, "k to https://api.mistral.ai/v1"],
  ["a stored key", { model, env: twoKeys, files: { [LOGINS]: { anthropic: { type: "api", key: "s" } } } }, `s to ${ANTHROPIC}/v1`],
  ["a variable in its settings", { model, env: { ...twoKeys, MINE: "m", ANTHROPIC_BASE_URL: OTHER }, files: { [SETTINGS]: anthropicWith({ apiKey: "{env:MINE}", baseURL: OWN }) } }, `m to ${OWN}`],
  ["settings in a variable and a file", { model, env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(anthropicWith({ baseURL: OWN })), OPENCODE_CONFIG: "~/own.json" }, files: { "own.json": anthropicWith({ apiKey: "f", baseURL: OTHER }) } }, `f to ${OWN}`],
  ["a provider of one's own", { model: "own/m", files: { [SETTINGS]: { provider: { own: { npm: "@ai-sdk/openai-compatible", options: { baseURL: OWN, apiKey: "k" } } } } } }, `k to ${OWN}`],
  ["the GitHub token as its key", { model, env: { GITHUB_TOKEN: "g" }, files: { [SETTINGS]: anthropicWith({ apiKey: "{env:GITHUB_TOKEN}" }) } }, "exposed: it has no API key for anthropic"],
  ["a file as its key", { model, files: { [SETTINGS]: anthropicWith({ apiKey: "{file:~/key}" }) } }, "exposed: its settings for anthropic name a file"],
  ["a subscription", { model, env: twoKeys, files: { [LOGINS]: { anthropic: { type: "oauth" } } } }, "exposed: it is logged in to anthropic with a subscription"],
  ["an unknown vendor", { model: "together/m", env: twoKeys }, 'exposed: the gateway does not know its provider "together"'],
  ["damaged settings", { model, env: { ...twoKeys, OPENCODE_CONFIG_CONTENT: "{" } }, "exposed: the settings in OPENCODE_CONFIG_CONTENT could not be understood"],
])("opencode with %s", (_, given, route) => expect(routeOf("opencode", given)).toBe(route));

const ownKey = { COPILOT_PROVIDER_BASE_URL: `${OWN}/v1`, COPILOT_PROVIDER_API_KEY: "k" };
const azure = { ...ownKey, COPILOT_PROVIDER_TYPE: "azure" };

// biome-ignore format: one case to a line
test.each<Row>([
  ["a key", { env: ownKey }, `k to ${OWN}/v1`],
  ["a bearer token too", { env: { ...ownKey, COPILOT_PROVIDER_BEARER_TOKEN: "t" } }, `t to ${OWN}/v1`],
  ["Azure", { env: { ...azure, COPILOT_PROVIDER_BASE_URL: `${OWN}/openai/v1/` } }, `k to ${OWN}`],
  ["an Azure project", { env: { ...azure, COPILOT_PROVIDER_BASE_URL: `${OWN}/api/projects/p` } }, "exposed: its Azure address has a path other than /openai/v1"],
  ["a command for its key", { env: { ...ownKey, COPILOT_PROVIDER_API_KEY_COMMAND: "vault" } }, "exposed: it gets its key from COPILOT_PROVIDER_API_KEY_COMMAND"],
  ["a local model", { env: { COPILOT_PROVIDER_BASE_URL: OWN } }, "exposed: it has no key for its provider"],
  ["a GitHub token", { env: { COPILOT_GITHUB_TOKEN: "g" } }, "exposed: it uses GitHub's models with a GitHub login"],
])("copilot with %s", (_, given, route) => expect(routeOf("copilot", given)).toBe(route));
