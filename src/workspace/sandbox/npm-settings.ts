import { statSync } from "node:fs";
import { agentEnvironment, type Environment } from "../../process/environment.ts";
import { readStart } from "../../process/read-output.ts";
import { realPath } from "./mounts.ts";

const LARGEST = 1 << 20;

/** The .npmrc that setup-node writes in the runner's temporary folder, unless a step has put the job's token in it. */
export function npmSettingsFile(env: Environment): string | undefined {
  const path = env.NPM_CONFIG_USERCONFIG && env.RUNNER_TEMP ? realPath(env.NPM_CONFIG_USERCONFIG) : undefined;
  if (!path?.endsWith("/.npmrc")) return undefined;
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > LARGEST) return undefined;
  // The file is held to the same rule as a variable, which is dropped if it has the token in any spelling.
  return agentEnvironment({ ...env, NPMRC: readStart(path, LARGEST) }).NPMRC === undefined ? undefined : path;
}
