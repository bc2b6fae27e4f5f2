import { join } from "node:path";
import * as z from "zod";
import { type Environment, MODEL_KEYS } from "../../process/environment.ts";
import { copilotFolder } from "./cli-folders.ts";
import { exposed, type LoginFinder } from "./login.ts";
import { jsonSettings, without } from "./settings-files.ts";

/** The first that is set is the one that copilot sends. */
const KEYS = ["COPILOT_PROVIDER_BEARER_TOKEN", "COPILOT_PROVIDER_API_KEY"];
/** Where there is no keychain, copilot keeps its GitHub tokens among its settings. */
const STORED_TOKENS = ["copilotTokens", "copilot_tokens"];

function usualAddresses(env: Environment): string[] {
  if (env.COPILOT_PROVIDER_BASE_URL) return [env.COPILOT_PROVIDER_BASE_URL];
  const host = (env.COPILOT_GH_HOST || env.GH_HOST || "github.com").replace(/^https:\/\//, "");
  const models = host === "github.com" ? "*.githubcopilot.com" : `*.${host}`;
  return [`https://api.${host}`, `https://${models}`, env.COPILOT_API_URL || []].flat();
}

export const copilot: LoginFinder = {
  variables: ["COPILOT_GITHUB_TOKEN", ...KEYS],
  usualAddresses,

  find({ env }) {
    const direct = (reason: string, variables?: string[]) => exposed(reason, usualAddresses(env), variables);
    const { COPILOT_PROVIDER_BASE_URL: address, COPILOT_PROVIDER_API_KEY_COMMAND: command } = env;
    if (!address) return direct("it uses GitHub's models with a GitHub login");
    if (command) {
      const named = MODEL_KEYS.filter((name) => command.includes(name));
      return direct("it gets its key from COPILOT_PROVIDER_API_KEY_COMMAND", named);
    }
    const source = KEYS.find((name) => env[name]);
    if (!source) return direct("it has no key for its provider");

    // For Azure, copilot chooses its routes by the address's path, so it must still see that path.
    const isAzure = env.COPILOT_PROVIDER_TYPE?.toLowerCase() === "azure";
    const [, host, path = ""] = /^(\w+:\/\/[^/]+)(\/openai\/v1)?\/?$/.exec(address) ?? [];
    const baseUrl = isAzure ? host : address;
    if (!baseUrl) return direct("its Azure address has a path other than /openai/v1");

    const settingsPath = join(copilotFolder(env), "config.json");
    const settings = JSON.stringify(without(jsonSettings(settingsPath, z.looseObject({})), STORED_TOKENS));
    return {
      kind: "held",
      keys: [{ key: env[source] ?? "", source, baseUrl }],
      headers: env.COPILOT_PROVIDER_HEADERS,
      redirect: ({ url, placeholders: [placeholder] }) => ({
        env: {
          [source]: placeholder,
          COPILOT_PROVIDER_BASE_URL: isAzure ? url + path : url,
          // The gateway cannot meter a WebSocket.
          COPILOT_PROVIDER_TRANSPORT: undefined,
        },
        files: { [settingsPath]: settings },
      }),
    };
  },
};
