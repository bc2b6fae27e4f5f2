import type { Environment } from "./capture.ts";

const RUNNER_ONLY =
  /^(INPUT_.*|STATE_.*|ACTIONS_.*(TOKEN|URL)|(GITHUB|GH)(_ENTERPRISE)?_TOKEN|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY))$/;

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
];

/** The caller's environment, less the GitHub token (under any name), the inputs and the runner's command files. */
export function agentEnvironment(env: Environment): Environment {
  const tokens = [env.INPUT_TOKEN, env.GITHUB_TOKEN, env.GH_TOKEN].filter(Boolean);
  return only(env, (name, value) => !RUNNER_ONLY.test(name) && (MODEL_KEYS.includes(name) || !tokens.includes(value)));
}

export function checkEnvironment(env: Environment): Environment {
  return only(agentEnvironment(env), (name) => !MODEL_KEYS.includes(name));
}

export function only(env: Environment, keep: (name: string, value: string | undefined) => boolean): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => keep(name, value)));
}
