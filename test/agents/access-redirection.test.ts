import { expect, test } from "vitest";
import { modelAccessOf } from "../../src/agents/access/index.ts";
import { PROVIDERS, type Provider } from "../../src/model/loop.ts";
import { accessFor, type Case, GATEWAY } from "./access-bed.ts";

const KEY = "a-long-dummy-key";
const OWN = "https://own.example";

/** Each CLI's key, in every place where it can be stored. */
const STORED: Case = {
  model: "anthropic/m",
  env: {
    COPILOT_PROVIDER_BASE_URL: OWN,
    COPILOT_PROVIDER_BEARER_TOKEN: KEY,
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ provider: { groq: { options: { apiKey: `${KEY}-2` } } } }),
  },
  files: {
    ".claude/settings.json": { env: { ANTHROPIC_API_KEY: KEY, EDITOR: "vi" } },
    ".claude.json": { primaryApiKey: "another-long-dummy" },
    ".codex/config.toml": `model_provider = "own"
      model_providers.own = { base_url = "${OWN}", experimental_bearer_token = "${KEY}" }
      mcp_servers.search.env.KEY = "${KEY}"`,
    ".gemini/.env": `export GEMINI_API_KEY="${KEY}"\nEDITOR=vi`,
    ".env": `OPENAI_API_KEY=${KEY}\nDATABASE=test`,
    ".config/opencode/opencode.json": { provider: { anthropic: { options: { apiKey: KEY } } } },
    ".copilot/config.json": { copilotTokens: { octocat: "another-long-dummy" } },
  },
};

test.each(PROVIDERS)("%s behind the gateway is shown no key, in a file or in a variable", (provider) => {
  const { access, redirection, shown } = accessFor(provider, STORED);

  expect(access).toMatchObject({ via: "gateway", keys: [{ key: KEY }] });
  expect(JSON.stringify(redirection)).not.toContain("long-dummy");
  expect(Object.keys(STORED.files ?? {}).filter((path) => shown(path) === undefined)).toEqual([]);
  expect(shown(".env")).toBe("DATABASE=test");
  expect(Object.keys(redirection?.env ?? {})).toEqual(
    expect.arrayContaining(["COPILOT_PROVIDER_BEARER_TOKEN", "OPENCODE_CONFIG_CONTENT", "OPENCODE_AUTH_CONTENT"]),
  );
});

test("a CLI keeps the rest of its own settings, and sees none of another's", () => {
  const { shown } = accessFor("claude", STORED);

  expect(shown(".claude/settings.json")).toBe('{"env":{"EDITOR":"vi"}}');
  expect(shown(".codex/config.toml")).toBe("");
});

test("a variable that another CLI's settings name as its key is removed too", () => {
  const files = {
    ".codex/config.toml": 'model_providers.own.env_key = "OF_CODEX"',
    ".config/opencode/opencode.json": { provider: { own: { options: { apiKey: "{env:OF_OPENCODE}" } } } },
  };

  const changes = accessFor("claude", { env: { ANTHROPIC_API_KEY: KEY }, files }).redirection?.env;

  expect(changes).toHaveProperty("OF_CODEX", undefined);
  expect(changes).toHaveProperty("OF_OPENCODE", undefined);
});

test("opencode's permissions keep their order, by which it applies them", () => {
  const settings = JSON.stringify({ permission: { bash: { "git *": "deny", "*": "ask" } }, model: "groq/m" });
  const given = { env: { GROQ_API_KEY: KEY }, files: { ".config/opencode/opencode.json": settings } };

  expect(accessFor("opencode", given).shown(".config/opencode/opencode.json")).toBe(settings);
});

test("gemini is told to use the key, even if the user's settings choose no login", () => {
  const { shown } = accessFor("gemini", {
    env: { GEMINI_API_KEY: KEY },
    files: { ".gemini/settings.json": { ui: {} } },
  });

  expect(shown(".gemini/settings.json")).toBe('{"ui":{},"security":{"auth":{"selectedType":"gemini-api-key"}}}');
});

test("copilot still sees the path of an Azure address, and uses no WebSocket", () => {
  const env = {
    COPILOT_PROVIDER_TYPE: "azure",
    COPILOT_PROVIDER_BASE_URL: `${OWN}/openai/v1`,
    COPILOT_PROVIDER_API_KEY: KEY,
    COPILOT_PROVIDER_TRANSPORT: "websockets",
  };

  const changes = accessFor("copilot", { env }).redirection?.env;

  expect(changes?.COPILOT_PROVIDER_BASE_URL).toBe(`${GATEWAY}/openai/v1`);
  expect(changes).toHaveProperty("COPILOT_PROVIDER_TRANSPORT", undefined);
});

const KEYS = { ANTHROPIC_API_KEY: "a", GEMINI_API_KEY: "g", COPILOT_GITHUB_TOKEN: "c", AWS_BEARER_TOKEN_BEDROCK: "b" };

// biome-ignore format: one case to a line
test.each<[Provider, Case, kept: string[], address: string]>([
  ["claude", { env: { CLAUDE_CODE_USE_BEDROCK: "1" } }, ["ANTHROPIC_API_KEY", "AWS_BEARER_TOKEN_BEDROCK"], "https://*.amazonaws.com"],
  ["codex", {}, [], "https://auth.openai.com"],
  ["codex", { files: { ".codex/config.toml": "[" } }, ["ANTHROPIC_API_KEY", "GEMINI_API_KEY", "AWS_BEARER_TOKEN_BEDROCK"], "https://api.openai.com/v1"],
  ["gemini", { env: { GOOGLE_GENAI_USE_GCA: "true" } }, ["GEMINI_API_KEY"], "https://*.googleapis.com"],
  ["opencode", { model: "amazon-bedrock/m" }, ["AWS_BEARER_TOKEN_BEDROCK"], "https://*.amazonaws.com"],
  ["copilot", {}, ["COPILOT_GITHUB_TOKEN"], "https://*.githubcopilot.com"],
])("%s, exposed by %j, keeps only the keys that it may need", (provider, given, kept, address) => {
  const { access, redirection } = accessFor(provider, { ...given, env: { ...KEYS, ...given.env } });

  expect(Object.keys(KEYS).filter((name) => !(name in (redirection?.env ?? {})))).toEqual(kept);
  expect(access).toMatchObject({ via: "direct", addresses: expect.arrayContaining([address]) });
});

test("an exposed CLI keeps its own files, and loses those of the others", () => {
  const { shown } = accessFor("codex", { files: { ".codex/auth.json": { tokens: {} } } });

  expect(shown(".codex/auth.json")).toBeUndefined();
  expect(shown(".claude/.credentials.json")).toBe("");
});

test("a custom command is left as it is", () => {
  const spec = { kind: "command" as const, argv: ["aider"], promptVia: "argument" as const };

  expect(modelAccessOf({ name: "aider", spec }, KEYS, ".")).toEqual({
    via: "direct",
    reason: "it is a command of your own",
    addresses: [],
  });
});
