import { isAbsolute, relative, resolve } from "node:path";
import type { Provider } from "../../model/loop.ts";
import { agentEnvironment, type Environment, isRealKey, MODEL_KEYS, only } from "../../process/environment.ts";
import { optionsByFlag } from "../command-line.ts";
import type { Agent } from "../find-agent.ts";
import { type ModelAccess, withPlaceholders } from "./access.ts";
import { claude } from "./claude.ts";
import { cliFolders, homeOf } from "./cli-folders.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { type ExposedLogin, exposed, type HeldLogin, type Login, type LoginFinder, type SetUp } from "./login.ts";
import { opencode } from "./opencode.ts";
import { UnreadableSettings } from "./settings-files.ts";
import { hiddenLogins, homeVariablesWithout, keyVariablesInSettings } from "./stored-logins.ts";

const FINDERS: Record<Provider, LoginFinder> = { claude, codex, gemini, opencode, copilot };
const KEY_VARIABLES = [...new Set([...MODEL_KEYS, ...Object.values(FINDERS).flatMap(({ variables }) => variables)])];

/** Works out from the environment and the CLI's own settings how it would reach its model. `cwd` is the project. */
export function modelAccessOf({ cli, spec }: Agent, fullEnv: Environment, cwd: string): ModelAccess {
  if (!cli || spec.kind !== "cli") return { via: "direct", reason: "it is a command of your own", addresses: [] };
  const { provider } = cli;
  // copilot's token is a GitHub token too, so another CLI's settings must not be able to name it.
  const env = only(agentEnvironment(fullEnv), (name) => provider === "copilot" || name !== "COPILOT_GITHUB_TOKEN");
  const login = findLogin(provider, { env, cwd, model: spec.model, options: optionsByFlag(spec.options) });
  return login.kind === "held" ? throughGateway(login, env) : direct(provider, login, env);
}

function findLogin(provider: Provider, setUp: SetUp): Login {
  const finder = FINDERS[provider];
  // Where we cannot tell which key a CLI uses, one that can use any vendor's keeps them all.
  const possibleKeys = ["codex", "opencode"].includes(provider) ? MODEL_KEYS : [];
  try {
    const login = finder.find(setUp);
    if (login.kind === "exposed") return login;
    const reason = whyNotHeld(provider, login, setUp);
    if (!reason) return login;
    const isUsed = (value = "") =>
      login.keys.some(({ key }) => key === value) || !!(value && login.headers?.includes(value));
    const addresses = login.keys.map(({ baseUrl }) => baseUrl);
    return exposed(
      reason,
      addresses,
      possibleKeys.filter((name) => isUsed(setUp.env[name])),
    );
  } catch (error) {
    if (!(error instanceof UnreadableSettings)) throw error;
    return exposed(error.message, finder.usualAddresses(setUp.env), possibleKeys);
  }
}

/** The reasons that apply to every CLI. */
function whyNotHeld(provider: Provider, { keys, headers = "" }: HeldLogin, { env, cwd }: SetUp): string | undefined {
  const isInProject = (path: string) => !relative(cwd, resolve(cwd, path)).startsWith("..");
  const movedFolder = cliFolders(provider, env).find(
    ({ path }) => !isAbsolute(path) || (isInProject(path) && !isInProject(homeOf(env))),
  );
  if (movedFolder) return `its settings are in ${movedFolder.path}, where the agent can change them`;
  // The address is not quoted, since a password or a query in it may be a secret.
  if (!keys.every(({ baseUrl }) => /^https?:\/\/[^\s@?#{}]+$/i.test(baseUrl) && URL.canParse(baseUrl)))
    return "its base URL is not a plain http or https address";
  const secrets = [...keys.map(({ key }) => key), ...KEY_VARIABLES.flatMap((name) => env[name] ?? [])];
  const isRepeated = secrets.some((secret) => isRealKey(secret) && headers.includes(secret));
  return isRepeated ? "it is set to send a key in a header of your own" : undefined;
}

function throughGateway(login: HeldLogin, env: Environment): ModelAccess {
  // A secret that was pasted into GitHub often ends with a line break, which no header can have.
  const keys = login.keys.map((key) => ({ ...key, key: key.key.trim() }));
  const keyVariables = [...KEY_VARIABLES, ...keyVariablesInSettings(env)];
  const hidden = { ...hiddenLogins(env), ...homeVariablesWithout(keyVariables, env) };
  return {
    via: "gateway",
    keys,
    redirect(gateway) {
      // The user's settings may repeat a key anywhere, such as among the variables of an MCP server.
      const masked = (text: string) => withPlaceholders(text, keys, gateway.placeholders);
      const own = login.redirect(gateway);
      const files = Object.entries({ ...hidden, ...own.files }).map(([path, text]) => [path, masked(text)]);
      const variables = Object.entries(own.env).map(([name, value]) => [name, value && masked(value)]);
      return {
        ...own,
        env: { ...unset(keyVariables), ...Object.fromEntries(variables) },
        files: Object.fromEntries(files),
      };
    },
  };
}

function direct(provider: Provider, { reason, addresses, variables }: ExposedLogin, env: Environment): ModelAccess {
  const own = [...new Set([...FINDERS[provider].variables, ...variables])];
  const others = KEY_VARIABLES.filter(
    (name) => !(own.includes(name) && (provider === "copilot" || name !== "COPILOT_GITHUB_TOKEN")),
  );
  return {
    via: "direct",
    reason,
    addresses: [...new Set(addresses)],
    redirection: {
      env: unset(others),
      files: { ...hiddenLogins(env, provider), ...homeVariablesWithout(others, env) },
    },
  };
}

const unset = (names: string[]): Environment => Object.fromEntries(names.map((name) => [name, undefined]));
