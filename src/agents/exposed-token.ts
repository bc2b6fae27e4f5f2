import { type Environment, MODEL_KEYS } from "../process/environment.ts";
import type { Agent } from "./find-agent.ts";

export const EXPOSED_TOKEN_FIX =
  "use a separate token that cannot write as the model key, " +
  'or on GitHub use split jobs ("untilgreen init --split"), where the token of the agent\'s job only reads';

/** The GitHub tokens in an environment: the action's input, and those that gh and git's helpers read. */
export function gitHubTokensIn(env: Environment): string[] {
  return [env.INPUT_TOKEN, env.GITHUB_TOKEN, env.GH_TOKEN].flatMap((token) => token?.trim() || []);
}

/**
 * Says which model key gives one of these agents a GitHub token that can write, if any does. Under every other name,
 * such a token is taken out of an agent's environment.
 */
export function exposedToken(agents: Agent[], env: Environment, writeTokens: string[]): string | undefined {
  for (const { name, access } of agents) {
    // Behind the gateway, an agent gets no model key at all.
    if (access?.via === "gateway") continue;
    const seen = { ...env, ...access?.redirection?.env };
    const key = MODEL_KEYS.find((key) => writeTokens.some((token) => token === seen[key]?.trim()));
    if (!key) continue;
    const reason = access?.reason ?? "there is no sandbox";
    return `${name} can read a GitHub token that may write to your repository, since the model key ${key} is that token; the gateway cannot hold keys for ${name}, because ${reason}`;
  }
  return undefined;
}
