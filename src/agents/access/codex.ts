import { join } from "node:path";
import * as z from "zod";
import { type Environment, MODEL_KEYS, only } from "../../process/environment.ts";
import type { ModelKey } from "./access.ts";
import { codexFolder } from "./cli-folders.ts";
import { type CodexProvider, readCodexSettings } from "./codex-settings.ts";
import { connectionSetting, exposed, type LoginFinder, optionValues } from "./login.ts";
import { fileThatMentions, jsonSettings, readSettings, variablesIn, withoutVariables } from "./settings-files.ts";

const API = "https://api.openai.com/v1";
const SUBSCRIPTION = ["https://chatgpt.com", "https://auth.openai.com"];
const SYSTEM_SETTINGS = ["config.toml", "managed_config.toml", "requirements.toml"].map((name) => `/etc/codex/${name}`);

/** The other providers that codex knows without any settings. */
const BUILT_IN: Record<string, string[]> = {
  ollama: ["http://localhost:11434"],
  lmstudio: ["http://localhost:1234"],
  "amazon-bedrock": ["https://*.api.aws", "https://*.amazonaws.com"],
};

const storedLogin = z.looseObject({ OPENAI_API_KEY: z.string().nullish(), auth_mode: z.string().nullish() });

export const codex: LoginFinder = {
  variables: ["CODEX_API_KEY", "OPENAI_API_KEY"],
  usualAddresses: () => [API, ...SUBSCRIPTION],

  find(setUp) {
    const { settings, shownFiles } = readCodexSettings(setUp);
    const folder = codexFolder(setUp.env);
    // codex's .env file overrides its environment, but may not set a variable of codex's own.
    const envFile = join(folder, ".env");
    const fromFile = only(variablesIn(envFile), (name) => !/^CODEX_/i.test(name));
    const env = { ...setUp.env, ...fromFile };

    const id = settings.model_provider ?? "openai";
    if (setUp.options.oss) {
      const local = [...(BUILT_IN.ollama ?? []), ...(BUILT_IN.lmstudio ?? []), env.CODEX_OSS_BASE_URL];
      return exposed("it runs a local model, which needs no key", local);
    }
    const builtIn: CodexProvider = { base_url: settings.openai_base_url, requires_openai_auth: true };
    const provider = id === "openai" ? builtIn : settings.model_providers?.[id];
    if (!provider || id in BUILT_IN) {
      const addresses = [...(BUILT_IN[id] ?? []), provider?.base_url, env.CODEX_OSS_BASE_URL];
      return exposed(`the gateway does not know its provider "${id}"`, addresses, ["AWS_BEARER_TOKEN_BEDROCK"]);
    }

    const baseUrl = provider.base_url || API;
    const headerVariables = Object.values(provider.env_http_headers ?? {});
    const variables = [provider.env_key ?? [], headerVariables].flat();
    const direct = (reason: string, ...more: (string | undefined)[]) => exposed(reason, [baseUrl, ...more], variables);
    if (provider.auth || provider.aws) return direct("it gets its key from a command or from AWS");
    if (id === "openai" && !provider.base_url && env.OPENAI_BASE_URL && env.OPENAI_BASE_URL !== API) {
      const reason =
        "it may or may not follow OPENAI_BASE_URL, depending on its version; set openai_base_url in its config.toml";
      return direct(reason, env.OPENAI_BASE_URL, ...SUBSCRIPTION);
    }
    if (id.includes(".")) return direct(`codex cannot be given an address for "${id}", a name with a dot`);
    if (optionValues(setUp, "config", "c").some((it) => it.includes("experimental_bearer_token")))
      return direct('its key is in the option "config"');
    const connection = connectionSetting(fromFile, setUp.env);
    if (connection) return direct(`${envFile} sets ${connection}`, ...SUBSCRIPTION);
    const system = fileThatMentions(/model_provider|openai_base_url/, SYSTEM_SETTINGS);
    if (system) return direct(`${system} chooses its provider`, ...SUBSCRIPTION);

    const found = findKey(provider, env, setUp.env, folder);
    if (!found) {
      if (provider.env_key || !provider.requires_openai_auth) return direct(`it has no key for the provider "${id}"`);
      return direct(
        "it is logged in with a subscription, or has no API key",
        ...SUBSCRIPTION,
        settings.chatgpt_base_url,
      );
    }
    const keyVariable = provider.env_key ?? "CODEX_API_KEY";
    const shownVariables = withoutVariables(readSettings(envFile), [...MODEL_KEYS, keyVariable, "OPENAI_BASE_URL"]);
    const headers = [provider.http_headers, provider.query_params, headerVariables.map((name) => env[name])];
    return {
      kind: "held",
      keys: [{ ...found, baseUrl, vendor: baseUrl === API ? "openai" : undefined }],
      headers: JSON.stringify(headers),
      redirect({ url, placeholders: [placeholder] }) {
        // The provider keeps its name, by which codex chooses the tools and the way to compact a session.
        const overrides =
          id === "openai"
            ? { openai_base_url: url }
            : {
                [`model_providers.${id}.base_url`]: url,
                ...(provider.experimental_bearer_token && { [`model_providers.${id}.env_key`]: keyVariable }),
              };
        return {
          // Older versions know only OPENAI_BASE_URL.
          env: { [keyVariable]: placeholder, ...(id === "openai" && { OPENAI_BASE_URL: url }) },
          arguments: Object.entries(overrides).flatMap(([name, value]) => ["--config", `${name}="${value}"`]),
          files: { ...shownFiles, [envFile]: shownVariables },
        };
      },
    };
  },
};

/** The key that codex would send to this provider. `given` is the environment without codex's .env file. */
function findKey(
  provider: CodexProvider,
  env: Environment,
  given: Environment,
  folder: string,
): Pick<ModelKey, "key" | "source"> | undefined {
  const from = (source: string, key: string | null | undefined) => (key ? { key, source } : undefined);
  const { env_key: name, experimental_bearer_token: token } = provider;
  // We give codex OPENAI_API_KEY as CODEX_API_KEY, if only the first is set.
  const usual = from("CODEX_API_KEY", given.CODEX_API_KEY) ?? from("OPENAI_API_KEY", given.OPENAI_API_KEY);
  if (name === "CODEX_API_KEY") return usual;
  if (name) return from(env[name] === given[name] ? name : join(folder, ".env"), env[name]);
  if (token) return from(join(folder, "config.toml"), token);
  if (!provider.requires_openai_auth) return undefined;
  if (usual) return usual;
  const path = join(folder, "auth.json");
  const { OPENAI_API_KEY, auth_mode, tokens } = jsonSettings(path, storedLogin);
  // A subscription's login may have an API key beside its tokens.
  return (auth_mode ? auth_mode === "apikey" : !tokens) ? from(path, OPENAI_API_KEY) : undefined;
}
