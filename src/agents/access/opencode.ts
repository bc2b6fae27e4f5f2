import type { Environment } from "../../process/environment.ts";
import type { ModelKey } from "./access.ts";
import { exposed, type LoginFinder, optionValues, type SetUp } from "./login.ts";
import { expanded, type OpencodeSettings, readOpencodeSettings, variablesNamedIn } from "./opencode-settings.ts";
import { KNOWN_PACKAGES, OTHER_LOGINS, VENDORS } from "./opencode-vendors.ts";
import { fileThatMentions, merged } from "./settings-files.ts";

const MANAGED_SETTINGS = ["/etc/opencode/opencode.json", "/etc/opencode/opencode.jsonc"];

export const opencode: LoginFinder = {
  variables: ["OPENCODE_AUTH_CONTENT", "OPENCODE_CONFIG_CONTENT"],
  usualAddresses: (env) =>
    Object.values(VENDORS).flatMap(({ keyVariable, urlVariable = "", baseUrl }) =>
      env[keyVariable] ? env[urlVariable] || baseUrl : [],
    ),

  find(setUp) {
    const { env } = setUp;
    const settings = readOpencodeSettings(env);
    const ids = providersInUse(setUp, settings);
    const direct = (reason: string) =>
      exposed(
        reason,
        ids.flatMap((id) => [addressOf(id, settings, env), ...(OTHER_LOGINS[id]?.addresses ?? [])]),
        [...ids.flatMap((id) => keyVariablesOf(id, settings)), ...variablesNamedIn(settings.all)],
      );
    if (ids.length === 0) return exposed("it has no API key", OTHER_LOGINS.opencode?.addresses ?? []);
    const managed = fileThatMentions(/"(provider|model)"/, MANAGED_SETTINGS);
    if (managed) return direct(`${managed} chooses its provider`);
    if (Object.values(settings.logins).some(({ type }) => type === "wellknown"))
      return direct("it fetches settings from an organisation's server");

    const keys: ModelKey[] = [];
    for (const id of ids) {
      const found = keyOf(id, settings, env);
      if ("reason" in found) return direct(found.reason);
      keys.push(found);
    }
    const headers = ids.map((id) => [
      settings.all.provider?.[id]?.options?.headers,
      settings.all.provider?.[id]?.models,
    ]);
    return {
      kind: "held",
      keys,
      headers: expanded(JSON.stringify(headers), env),
      redirect({ url, placeholders }) {
        const providers = ids.map((id, at) => [id, { options: { baseURL: url, apiKey: placeholders[at] } }]);
        // This variable overrides all of the user's files, and these options override variables and stored logins.
        const content = merged([settings.shownContent, { provider: Object.fromEntries(providers) }]);
        return { env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(content) }, files: settings.shownFiles };
      },
    };
  },
};

/** The providers of the models that are named. With no main model, opencode may pick any provider that is set up. */
function providersInUse(setUp: SetUp, { all, logins }: OpencodeSettings): string[] {
  const { env } = setUp;
  const main = optionValues(setUp, "model", "m").at(-1) ?? setUp.model ?? expanded(all.model, env);
  const named = [main, all.small_model, ...Object.values(all.agent ?? {}).map(({ model }) => model)];
  const withKeys = [
    ...Object.keys(VENDORS).filter((id) => env[VENDORS[id]?.keyVariable ?? ""]),
    ...["amazon-bedrock", "azure"].filter((id) => OTHER_LOGINS[id]?.variables?.some((name) => env[name])),
  ];
  const ids = [
    ...named.flatMap((model) => expanded(model, env).split("/")[0] || []),
    ...(main ? [] : [...withKeys, ...Object.keys(logins), ...Object.keys(all.provider ?? {})]),
  ];
  const isEnabled = (id: string) =>
    !all.disabled_providers?.includes(id) && (all.enabled_providers?.includes(id) ?? true);
  return [...new Set(ids)].filter(isEnabled);
}

function addressOf(id: string, { all }: OpencodeSettings, env: Environment): string | undefined {
  const [provider, vendor] = [all.provider?.[id], VENDORS[id]];
  const set = expanded(provider?.options?.baseURL, env) || expanded(provider?.api, env);
  return set || env[vendor?.urlVariable ?? ""] || vendor?.baseUrl;
}

function keyVariablesOf(id: string, { all }: OpencodeSettings): string[] {
  return [all.provider?.[id]?.env ?? VENDORS[id]?.keyVariable ?? [], OTHER_LOGINS[id]?.variables ?? []].flat();
}

/** The key that opencode would send to this provider, or why the gateway cannot hold it. */
function keyOf(id: string, settings: OpencodeSettings, env: Environment): ModelKey | { reason: string } {
  const [provider = {}, vendor, login] = [settings.all.provider?.[id], VENDORS[id], settings.logins[id]];
  const { npm, options, models = {} } = provider;
  const baseUrl = addressOf(id, settings, env);
  if (login && login.type !== "api") return { reason: `it is logged in to ${id} with a subscription` };
  const isKnown = npm ? KNOWN_PACKAGES.test(npm) && (provider.api || options?.baseURL) : vendor;
  if (!baseUrl || !isKnown) return { reason: `the gateway does not know its provider "${id}"` };
  if (Object.values(models).some((model) => model.provider))
    return { reason: `a model of ${id} has an address of its own` };
  // Such a file could be any secret, the GitHub token included.
  if (`${options?.apiKey} ${baseUrl}`.includes("{file:")) return { reason: `its settings for ${id} name a file` };

  const variables = provider.env ?? [vendor?.keyVariable ?? []].flat();
  const candidates = [
    { key: expanded(options?.apiKey, env), source: variablesNamedIn(options?.apiKey)[0] ?? "opencode's settings" },
    { key: login?.key, source: settings.loginsSource },
    ...variables.map((name) => ({ key: env[name], source: name })),
  ];
  const { key, source = "" } = candidates.find(({ key }) => key) ?? {};
  if (!key) return { reason: `it has no API key for ${id}` };
  return { key, source, baseUrl, vendor: baseUrl === vendor?.baseUrl ? (vendor.listedAs ?? id) : undefined };
}
