import { join } from "node:path";
import * as z from "zod";
import type { Environment } from "../../process/environment.ts";
import { filesOf, opencodeDataFolder, opencodeSettingsFolders } from "./cli-folders.ts";
import { jsonSettings, merged, readSettings, without } from "./settings-files.ts";

const providerShape = z.looseObject({
  npm: z.string().optional(),
  api: z.string().optional(),
  env: z.array(z.string()).optional(),
  options: z.looseObject({ baseURL: z.string().optional(), apiKey: z.string().optional() }).optional(),
  models: z.record(z.string(), z.looseObject({})).optional(),
});
export type OpencodeProvider = z.infer<typeof providerShape>;

const settingsShape = z.looseObject({
  model: z.string().optional(),
  small_model: z.string().optional(),
  agent: z.record(z.string(), z.looseObject({ model: z.string().optional() })).optional(),
  provider: z.record(z.string(), providerShape).optional(),
  disabled_providers: z.array(z.string()).optional(),
  enabled_providers: z.array(z.string()).optional(),
});
type Settings = z.infer<typeof settingsShape>;

const loginsShape = z.record(z.string(), z.looseObject({ type: z.string(), key: z.string().optional() }));

export interface OpencodeSettings {
  /** All the files and OPENCODE_CONFIG_CONTENT, merged. */
  all: Settings;
  /** OPENCODE_CONFIG_CONTENT without its keys. */
  shownContent: Settings;
  /** The files without their keys, by path. */
  shownFiles: Record<string, string>;
  /** What `opencode auth login` has stored, by provider. */
  logins: z.infer<typeof loginsShape>;
  loginsSource: string;
}

export function readOpencodeSettings(env: Environment): OpencodeSettings {
  const files = filesOf(opencodeSettingsFolders(env)).flatMap((path) => {
    const text = readSettings(path);
    return text ? [{ path, settings: jsonSettings(path, settingsShape, text) }] : [];
  });
  const content = jsonSettings("OPENCODE_CONFIG_CONTENT", settingsShape, env.OPENCODE_CONFIG_CONTENT ?? "");
  const loginsSource = env.OPENCODE_AUTH_CONTENT ? "OPENCODE_AUTH_CONTENT" : join(opencodeDataFolder(env), "auth.json");
  return {
    all: merged([...files.map(({ settings }) => settings), content]),
    shownContent: withoutKeys(content),
    shownFiles: Object.fromEntries(files.map(({ path, settings }) => [path, JSON.stringify(withoutKeys(settings))])),
    logins: jsonSettings(loginsSource, loginsShape, env.OPENCODE_AUTH_CONTENT || undefined),
    loginsSource,
  };
}

function withoutKeys(settings: Settings): Settings {
  if (!settings.provider) return settings;
  const providers = Object.entries(settings.provider).map(([id, provider]) => [
    id,
    { ...provider, options: provider.options && without(provider.options, ["apiKey"]) },
  ]);
  return { ...settings, provider: Object.fromEntries(providers) };
}

const VARIABLE = /\{env:([^}]+)\}/g;

/** Replaces each "{env:NAME}", as opencode does. */
export function expanded(text: string | undefined, env: Environment): string {
  return (text ?? "").replace(VARIABLE, (_, name: string) => env[name] ?? "");
}

export function variablesNamedIn(settings: unknown): string[] {
  return [...JSON.stringify(settings ?? {}).matchAll(VARIABLE)].flatMap(([, name]) => name ?? []);
}
