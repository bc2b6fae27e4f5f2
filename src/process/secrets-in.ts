import { Secrets } from "../text/secrets.ts";
import type { Environment } from "./capture.ts";
import { MODEL_KEYS } from "./environment.ts";

export function secretsIn(env: Environment): Secrets {
  return new Secrets(env, [...MODEL_KEYS, "GITHUB_TOKEN", "GH_TOKEN", "INPUT_TOKEN", "INPUT_PRIVATE-KEY"]);
}
