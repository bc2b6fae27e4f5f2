import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { currentBranch, refsUnder } from "../../git/history.ts";
import { TASKS } from "../../git/own-refs.ts";
import { Repository } from "../../git/repository.ts";
import { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import { type Environment, secretsIn } from "../../process/environment.ts";
import type { Secrets } from "../../text/secrets.ts";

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
  head: string;
  env: Environment;
  secrets: Secrets;
}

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
    return await use({ repo, directory: projectFolder(repo.root, named), head, env, secrets: secretsIn(env) });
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

/** The task whose branch is checked out. */
export async function findTaskOfBranch({ repo, secrets }: LocalProject): Promise<LedgerStore | undefined> {
  const branch = await currentBranch(repo);
  // If the ledger that is named after the branch is damaged, say so. Any other damaged one is skipped.
  const named = branch ? await LedgerStore.open(repo, secrets, localTaskId(branch)) : undefined;
  if (named) return named.ledger.task.branch === branch ? named : undefined;
  for (const id of await refsUnder(repo, TASKS)) {
    const store = await LedgerStore.open(repo, secrets, id).catch(() => undefined);
    if (store && store.ledger.task.branch === branch) return store;
  }
  return undefined;
}

export async function taskOfBranch(project: LocalProject): Promise<LedgerStore> {
  const store = await findTaskOfBranch(project);
  if (store) return store;
  const branch = await currentBranch(project.repo);
  throw new UsageError(
    `${branch ? `the branch ${branch}` : "a detached HEAD"} has no task; switch to a task's branch, or start one with "untilgreen run"`,
  );
}

export function localTaskId(branch: string): string {
  return `local-${branch.replace(/^loop[/-]/, "")}`;
}
