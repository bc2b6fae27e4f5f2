import { existsSync, realpathSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { OLDEST_GIT } from "../git/installation.ts";
import { ForeignRepository, GitNotFound, Repository } from "../git/repository.ts";
import { withSafeDirectories } from "../git/settings.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Environment } from "../process/environment.ts";

/**
 * In a `container:` job the workspace belongs to the runner's user, and git refuses a repository that someone else
 * owns. In the returned environment git trusts the repositories in the workspace, and no others.
 */
export function trustingWorkspace(env: Environment, workingDirectory: string): Environment {
  const given = resolve(env.GITHUB_WORKSPACE ?? ".");
  const workspace = existsSync(given) ? realpathSync(given) : given;
  const names = relative(given, resolve(given, workingDirectory)).split(sep);
  // Git before 2.46 does not understand "/*", so each folder that could be the repository's root is named too.
  const below = names[0] === ".." ? [] : names.map((_, index) => join(workspace, ...names.slice(0, index + 1)));
  return withSafeDirectories(env, [...new Set([workspace, ...below]), `${workspace}/*`]);
}

/** Opens the job's checkout. If that fails, the error gives the fix that applies to a workflow. */
export function openCheckout(folder: string, env: Environment): Promise<Repository> {
  // Git LFS content that the checkout step did not download stays a pointer, also when we put such a file back.
  return Repository.open(folder, { ...env, GIT_LFS_SKIP_DOWNLOAD_ERRORS: "1" }).catch((error) => {
    throw new UsageError(`${messageOf(error).split(";")[0]}; ${fixFor(error)}`);
  });
}

function fixFor(error: unknown): string {
  const installGit = `install git ${OLDEST_GIT} or newer before actions/checkout, or use an image that has it`;
  if (error instanceof GitNotFound) return installGit;
  if (error instanceof ForeignRepository) return `keep the checkout inside GITHUB_WORKSPACE, and ${installGit}`;
  return "put actions/checkout before this step, and check working-directory";
}
