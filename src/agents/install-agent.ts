import { delimiter, join } from "node:path";
import { UsageError } from "../model/errors.ts";
import { type AgentSpec, PROVIDERS, type Provider } from "../model/loop.ts";
import { capture } from "../process/capture.ts";
import { checkEnvironment, type Environment } from "../process/environment.ts";
import { findProgram } from "../process/find-program.ts";
import { oneLine } from "../text/format.ts";
import { CLIS } from "./clis/index.ts";
import { defaultProvider } from "./find-agent.ts";
import { npmOn } from "./own-node.ts";

const FOR_OLD_NPM = {
  // As root, npm 6 runs install scripts as "nobody", who may not write to the package.
  npm_config_unsafe_perm: "true",
  // Node's warnings about an old npm would push the cause of a failure out of our message.
  NODE_NO_WARNINGS: "1",
};

/** Installs each missing CLI under `folder`, at its pinned version. Returns `env` with those CLIs on the PATH. */
export async function installAgents(
  specs: readonly AgentSpec[],
  env: Environment,
  folder: string,
): Promise<Environment> {
  let extended = env;
  const failures: string[] = [];
  for (const spec of specs) {
    if (spec.kind !== "cli") continue;
    const provider = spec.provider ?? defaultProvider(extended);
    if (!provider || findProgram(provider, extended)) continue;
    const prefix = join(folder, "untilgreen-agents", provider);
    const failure = await install(provider, spec.version, prefix, env, folder);
    if (failure) failures.push(failure);
    else extended = { ...extended, PATH: [extended.PATH ?? [], join(prefix, "bin")].flat().join(delimiter) };
  }
  // A custom command may be a file in the project, which we cannot see here. Assume that it exists.
  const usable = (spec: AgentSpec) =>
    spec.kind === "command" || (spec.provider ? [spec.provider] : PROVIDERS).some((it) => findProgram(it, extended));
  if (failures.length > 0 && !specs.some(usable)) throw new UsageError(failures.join("; "));
  return extended;
}

/** Returns an error message, or undefined on success. */
async function install(provider: Provider, version: string | undefined, prefix: string, env: Environment, cwd: string) {
  const { npm } = CLIS[provider];
  const pinned = `${npm.name}@${version ?? npm.version}`;
  // claude and opencode put their binary in place with an install script, which npm 11 runs only if allowed by name.
  const scripts = ["--ignore-scripts=false", `--allow-scripts=${npm.name}`];
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error"];
  const installer = npmOn(process.execPath, { ...checkEnvironment(env), ...FOR_OLD_NPM }, cwd);
  if (!installer)
    return `${pinned} could not be installed, because npm was not found; add a setup-node step before this one`;
  const argv = [...installer.argv, "install", "--global", "--prefix", prefix, ...quiet, ...scripts, pinned];
  // npm runs outside the repository, so that the repository's .npmrc cannot choose the registry.
  const { exitCode, stderr } = await capture(argv, { cwd, env: installer.env, timeoutMs: 10 * 60_000 });
  if (exitCode === 0) return undefined;
  return `${pinned} could not be installed (${oneLine(stderr, 200)}); install it in an earlier step`;
}
