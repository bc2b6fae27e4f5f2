import { join } from "node:path";
import { parse, stringify } from "smol-toml";
import * as z from "zod";
import { codexFolder } from "./cli-folders.ts";
import { optionValues, type SetUp } from "./login.ts";
import { merged, readSettings, tomlSettings, without } from "./settings-files.ts";

const texts = z.record(z.string(), z.string()).optional();

const providerShape = z.looseObject({
  base_url: z.string().optional(),
  env_key: z.string().optional(),
  experimental_bearer_token: z.string().optional(),
  requires_openai_auth: z.boolean().optional(),
  http_headers: texts,
  env_http_headers: texts,
  query_params: texts,
});
export type CodexProvider = z.infer<typeof providerShape>;

const settingsShape = z.looseObject({
  model_provider: z.string().optional(),
  model_providers: z.record(z.string(), providerShape).optional(),
  openai_base_url: z.string().optional(),
  chatgpt_base_url: z.string().optional(),
  profile: z.string().optional(),
  profiles: z.record(z.string(), z.looseObject({ model_provider: z.string().optional() })).optional(),
});
export type CodexSettings = z.infer<typeof settingsShape>;

/** Reads config.toml, the profile and the option `config`. `shownFiles` has those files without their tokens. */
export function readCodexSettings(setUp: Pick<SetUp, "env" | "options">): {
  settings: CodexSettings;
  shownFiles: Record<string, string>;
} {
  const profile = optionValues(setUp, "profile", "p").at(-1);
  const names = setUp.options["ignore-user-config"]
    ? []
    : ["config.toml", ...(profile ? [`${profile}.config.toml`] : [])];
  const files = names.map((name) => {
    const path = join(codexFolder(setUp.env), name);
    const text = readSettings(path);
    return { path, text, settings: tomlSettings(path, settingsShape, text) };
  });
  const stored = merged(files.map(({ settings }) => settings));
  const overrides = optionValues(setUp, "config", "c").map(parseOverride);
  // Older versions keep each profile in a table of config.toml.
  const { profile: chosen = "", profiles } = merged([stored, ...overrides]);
  return {
    settings: merged<CodexSettings>([stored, ...overrides, profiles?.[profile ?? chosen] ?? {}]),
    shownFiles: Object.fromEntries(files.map(({ path, text, settings }) => [path, withoutTokens(text, settings)])),
  };
}

/** Parses "a.b=value". codex takes a value that is not TOML as a string. */
function parseOverride(override: string): CodexSettings {
  const [name = "", ...rest] = override.split("=");
  const value = rest.join("=").trim();
  const path = name.split(".").map((part) => JSON.stringify(part.trim()));
  const written = isTomlValue(value) ? value : JSON.stringify(value.replace(/^["']+|["']+$/g, ""));
  return tomlSettings('the option "config"', settingsShape, `${path.join(".")} = ${written}`);
}

function isTomlValue(text: string): boolean {
  try {
    return "value" in parse(`value = ${text}`);
  } catch {
    return false;
  }
}

function withoutTokens(text: string, settings: CodexSettings): string {
  const providers = Object.entries(settings.model_providers ?? {});
  if (!providers.some(([, provider]) => provider.experimental_bearer_token)) return text;
  const kept = providers.map(([id, provider]) => [id, without(provider, ["experimental_bearer_token"])]);
  return stringify({ ...settings, model_providers: Object.fromEntries(kept) });
}
