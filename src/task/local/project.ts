import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { Repository } from "../../git/repository.ts";
import { UsageError } from "../../model/errors.ts";
import { type Environment, secretsIn } from "../../process/environment.ts";
import type { Secrets } from "../../text/secrets.ts";
import type { Worker } from "../host.ts";

const PROJECT_MARKS = [
  ".github/loops",
  ".dmx",
  "ward.toml",
  "package.json",
  "pyproject.toml",
  "go.mod",
  "Cargo.toml",
  "Makefile",
];

export interface LocalProject {
  repo: Repository;
  /** The project's folder within the repository. */
  directory: string;
  /** The folder that the person named with -C, if any. A command that we print repeats it. */
  namedFolder?: string;
  head: string;
  env: Environment;
  secrets: Secrets;
}

/** A command that runs rounds in a project. */
export type LocalRun = LocalProject & Pick<Worker, "signal" | "observe">;

/** Opens the project in `named`, or else the one that the current folder is part of. */
export async function withProject<T>(
  named: string | undefined,
  use: (project: LocalProject) => Promise<T>,
): Promise<T> {
  const { env } = process;
  const repo = await Repository.open(named ?? process.cwd(), env);
  try {
    const head = await repo.objects.commitId("HEAD");
    if (!head) throw new UsageError('this repository has no commit yet; make one with "git add -A && git commit"');
    const directory = projectFolder(repo.root, named);
    return await use({ repo, directory, namedFolder: named, head, env, secrets: secretsIn(env) });
  } finally {
    repo.close();
  }
}

/** From the repository's root: `named`, or else the nearest project at or above the current folder. */
export function projectFolder(root: string, named: string | undefined): string {
  let folder = realpathSync(named ?? process.cwd());
  const isProject = () => PROJECT_MARKS.some((mark) => existsSync(join(folder, mark)));
  while (!named && folder.length > root.length && !isProject()) folder = dirname(folder);
  return relative(root, folder);
}
