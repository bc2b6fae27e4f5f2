import { delimiter, join } from "node:path";
import { UsageError } from "../model/errors.ts";
import type { AgentSpec } from "../model/loop.ts";
import { oneLine } from "../model/text.ts";
import { capture, type Environment } from "../process/capture.ts";
import { checkEnvironment } from "../process/environment.ts";
import { findProgram } from "../process/find-program.ts";
import { CLIS } from "./find-agent.ts";

/** Installs the pinned CLI under `folder` if it is missing, and returns the environment that finds it. */
export async function installAgent(spec: AgentSpec, env: Environment, folder: string): Promise<Environment> {
  if (spec.kind !== "cli" || !spec.provider || findProgram(spec.provider, env)) return env;
  const { name, version } = CLIS[spec.provider].npm;
  const pinned = `${name}@${spec.version ?? version}`;
  const prefix = join(folder, "untilgreen-agents");
  // From `folder`, so that the repository's .npmrc has no say in where the package comes from.
  const { exitCode, stderr } = await capture(
    ["npm", "install", "--global", "--prefix", prefix, `--allow-scripts=${name}`, pinned],
    { cwd: folder, env: checkEnvironment(env), timeoutMs: 10 * 60_000 },
  );
  if (exitCode !== 0) {
    throw new UsageError(`${pinned} could not be installed (${oneLine(stderr, 200)}); install it in an earlier step`);
  }
  return { ...env, PATH: [env.PATH, join(prefix, "bin")].join(delimiter) };
}
