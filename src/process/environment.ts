import { Secrets } from "../text/secrets.ts";

export type Environment = Record<string, string | undefined>;

const RUNNER_ONLY =
  /^(ACTIONS_.*(TOKEN|URL)|(GITHUB|GH)(_ENTERPRISE)?_TOKEN|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY))$/;

/** How a runner gives an action its inputs and state. Anywhere else, such a name is the user's own. */
const ACTION_ONLY = /^(INPUT|STATE)_/;

/** A short key or token is only a placeholder, such as "ollama", and would turn up in other text by chance. */
export const isRealKey = (key: string): boolean => key.length >= 12;

export const MODEL_KEYS = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "CLAUDE_CODE_OAUTH_TOKEN",
  "OPENAI_API_KEY",
  "CODEX_API_KEY",
  "GEMINI_API_KEY",
  "GOOGLE_API_KEY",
  "OPENROUTER_API_KEY",
  "COPILOT_GITHUB_TOKEN",
  "COPILOT_PROVIDER_API_KEY",
  // Providers that opencode or a custom command may use.
  "AWS_BEARER_TOKEN_BEDROCK",
  "AZURE_OPENAI_API_KEY",
  "DEEPSEEK_API_KEY",
  "GOOGLE_GENERATIVE_AI_API_KEY",
  "GROQ_API_KEY",
  "MISTRAL_API_KEY",
  "XAI_API_KEY",
];

export function secretsIn(env: Environment): Secrets {
  return new Secrets(env, [...MODEL_KEYS, "GITHUB_TOKEN", "GH_TOKEN", "INPUT_TOKEN", "INPUT_PRIVATE-KEY"]);
}

/** The caller's environment, less the GitHub token (under any name), the inputs and the runner's command files. */
export function agentEnvironment(env: Environment): Environment {
  const tokens = [env.INPUT_TOKEN, env.GITHUB_TOKEN, env.GH_TOKEN].flatMap((token) => token || []);
  const spellings = tokens.filter(isRealKey).flatMap(spellingsOf);
  const holdsToken = (value = "") => tokens.includes(value) || spellings.some((it) => value.includes(it));
  const inAction = "GITHUB_ACTIONS" in env || "INPUT_TOKEN" in env;
  const isRunners = (name: string) => RUNNER_ONLY.test(name) || (inAction && ACTION_ONLY.test(name));
  const kept = only(env, (name, value) => !isRunners(name) && (MODEL_KEYS.includes(name) || !holdsToken(value)));
  return withWholeGitSettings(kept);
}

/** The token, and the part of its base64 that is the same whatever surrounds it, for each of the three alignments. */
function spellingsOf(token: string): string[] {
  const encoded = [0, 1, 2].map((skipped) => {
    const bytes = Buffer.from(token).subarray(skipped);
    return bytes.toString("base64", 0, bytes.length - (bytes.length % 3));
  });
  return [token, ...encoded];
}

/** Git refuses to start if one of the numbered settings lacks its key or its value. */
function withWholeGitSettings(env: Environment): Environment {
  const count = Number(env.GIT_CONFIG_COUNT);
  if (!(count > 0)) return env;
  const whole = Object.keys(env)
    .flatMap((name) => /^GIT_CONFIG_KEY_(\d+)$/.exec(name)?.[1] ?? [])
    .map(Number)
    .filter((index) => index < count && env[`GIT_CONFIG_VALUE_${index}`] !== undefined)
    .sort((a, b) => a - b);
  const renumbered = whole.flatMap((from, to) =>
    ["KEY", "VALUE"].map((part) => [`GIT_CONFIG_${part}_${to}`, env[`GIT_CONFIG_${part}_${from}`]]),
  );
  return {
    ...only(env, (name) => !/^GIT_CONFIG_(KEY|VALUE)_\d+$/.test(name)),
    ...Object.fromEntries(renumbered),
    GIT_CONFIG_COUNT: String(whole.length),
  };
}

export function checkEnvironment(env: Environment): Environment {
  return only(agentEnvironment(env), (name) => !MODEL_KEYS.includes(name));
}

export function only(env: Environment, keep: (name: string, value: string | undefined) => boolean): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => keep(name, value)));
}
