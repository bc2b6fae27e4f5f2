import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../model/errors.ts";
import { type AgentSpec, PROVIDERS, type Provider } from "../model/loop.ts";
import { type Environment, MODEL_KEYS } from "../process/environment.ts";
import { homeOf } from "./access/cli-folders.ts";
import { CLIS } from "./clis/index.ts";
import { defaultProvider } from "./find-agent.ts";
import { loginVariables } from "./find-login.ts";

/** Variables that lead a CLI to a cloud provider or to settings, with which it may need no key. */
const OTHER_SET_UP: Record<Provider, RegExp> = {
  claude: /^CLAUDE_(CODE_USE_|CONFIG_DIR)/,
  codex: /^CODEX_HOME$/,
  gemini: /^(GEMINI_CLI_HOME|GOOGLE_GENAI_USE_)/,
  opencode: /^(OPENCODE_CONFIG|XDG_DATA_HOME)/,
  copilot: /^COPILOT_(HOME|PROVIDER_BASE_URL)$/,
};

/** Throws if an empty secret leaves none of these agents able to work. It needs none of them to be installed. */
export function refuseEmptyKeys(specs: AgentSpec[], env: Environment): void {
  const empty = specs.map((spec) => {
    if (spec.kind === "command") return [];
    const provider = spec.provider ?? defaultProvider(env);
    if (!provider) return PROVIDERS.flatMap((each) => emptyKeys(spec, each, env));
    return mayNeedNoKey(provider, env) ? [] : emptyKeys(spec, provider, env);
  });
  if (empty.every((names) => names.length > 0)) throw new UsageError(explainEmptyKeys(empty.flat()));
}

/** In a job, the CLI's key variables that are empty, unless another has a value. GitHub gives an unset secret as "". */
export function emptyKeys(spec: AgentSpec, provider: Provider, env: Environment): string[] {
  const names = provider === "opencode" ? opencodeKeys(spec) : loginVariables(provider);
  if (!env.GITHUB_ACTIONS || names.some((name) => env[name])) return [];
  return names.filter((name) => env[name] === "");
}

export function explainEmptyKeys(names: string[]): string {
  const distinct = [...new Set(names)];
  return (
    `the agent has no key, because ${distinct.join(" and ")} ${distinct.length > 1 ? "are" : "is"} empty; ` +
    "add the repository secret under Settings > Secrets and variables > Actions, and check its name in the workflow " +
    "(a run that a fork or Dependabot starts gets no repository secrets)"
  );
}

/** opencode names a model as "<vendor>/<model>", and needs only that vendor's key. */
function opencodeKeys(spec: AgentSpec): string[] {
  const vendor = spec.kind === "cli" && spec.model?.split("/")[0]?.toUpperCase();
  if (!vendor) return MODEL_KEYS;
  return vendor === "GOOGLE" ? MODEL_KEYS.filter((name) => /^(GOOGLE|GEMINI)_/.test(name)) : [`${vendor}_API_KEY`];
}

/** On a self-hosted runner, or after an earlier step, the CLI's own folder may hold a login. */
function mayNeedNoKey(provider: Provider, env: Environment): boolean {
  const hasOwnFolder = CLIS[provider].home.some((path) => existsSync(join(homeOf(env), path)));
  return hasOwnFolder || Object.keys(env).some((name) => env[name] && OTHER_SET_UP[provider].test(name));
}
