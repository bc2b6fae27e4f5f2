import type { Environment } from "../../process/environment.ts";
import type { Agent } from "../find-agent.ts";
import type { ModelAccess } from "./access.ts";

/** Works out from the environment and the CLI's own settings how it would reach its model. */
export function modelAccessOf({ cli }: Agent, env: Environment): ModelAccess {
  if (!cli) return { via: "direct", reason: "it is a command of your own", addresses: [] };
  const key = env.ANTHROPIC_API_KEY;
  if (cli.provider !== "claude" || !key) return { via: "direct", reason: "it has no API key", addresses: [] };
  const baseUrl = env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";
  return {
    via: "gateway",
    keys: [{ key, source: "ANTHROPIC_API_KEY", baseUrl, vendor: "anthropic" }],
    redirect: ({ url, placeholders }) => ({ env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: placeholders[0] } }),
  };
}
