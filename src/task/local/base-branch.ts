import { readBranchLogs } from "../../git/branch-logs.ts";
import { workTreeWith } from "../../git/branches.ts";
import { defaultBranch, isAncestor } from "../../git/history.ts";
import { WORK } from "../../git/own-refs.ts";
import type { Repository } from "../../git/repository.ts";
import type { Ledger } from "../../ledger/format.ts";
import { gitCommand } from "./command-line.ts";
import { findByBranch } from "./find-task.ts";
import type { LocalProject } from "./project.ts";

/**
 * The branch that the task is to be merged into, under its present name. If the task began on a detached HEAD, or that
 * branch is gone, it is the default branch, provided that the task began in its history.
 */
export async function baseBranchOf(repo: Repository, { task }: Ledger): Promise<string | undefined> {
  if (await hasBranch(repo, task.base)) return task.base;
  const renamed = (await readBranchLogs(repo)).find(({ names }) => names.includes(task.base));
  if (renamed) return renamed.branch;
  const branch = await defaultBranch(repo);
  const holdsStart =
    branch && (await hasBranch(repo, branch)) && (await isAncestor(repo, task.start, `refs/heads/${branch}`));
  return holdsStart ? branch : undefined;
}

/** The command that merges the task's work into `base`, or without one into whatever is checked out. */
export async function mergeCommand(project: LocalProject, ledger: Ledger, base: string | undefined) {
  const { repo } = project;
  const work = await nameOfWork(repo, ledger);
  const baseFolder = base && (await workTreeWith(repo, base));
  // git will not switch to a branch that another work tree has checked out.
  if (baseFolder && baseFolder !== repo.root) return gitCommand({ namedFolder: baseFolder }, "merge", work);
  const merge = gitCommand(project, "merge", work);
  return base ? `${gitCommand(project, "switch", base)} && ${merge}` : merge;
}

/** A name that git will resolve to the task's head. */
async function nameOfWork({ objects }: Repository, { task, head }: Ledger): Promise<string> {
  // A tag of the same name would win over the branch. And a branch that is checked out may not have the work yet.
  for (const name of [task.branch, `refs/heads/${task.branch}`])
    if ((await objects.commitId(name)) === head) return name;
  return WORK + task.id;
}

/** For a new task that starts on the branch of an `earlier` one: says so, and how to start without that work. */
export async function stackingNotice(project: LocalProject, earlier: Ledger): Promise<string> {
  const { repo } = project;
  // The earlier task may itself build on another.
  const seen = new Set<string>();
  let first = earlier;
  let base: string | undefined;
  for (let next: Ledger | undefined = earlier; next && !seen.has(next.task.id); ) {
    first = next;
    seen.add(first.task.id);
    base = await baseBranchOf(repo, first);
    next = base ? (await findByBranch(project, base).catch(() => undefined))?.ledger : undefined;
  }
  const start = first.task.start.slice(0, 12);
  const command = gitCommand(project, "switch", ...(base ? [base] : ["--detach", start]));
  return (
    `this task builds on ${earlier.task.branch}, the branch of an earlier task; ` +
    `to start from ${base ?? start} instead, press Ctrl-C, and before the next run: ${command}`
  );
}

async function hasBranch({ objects }: Repository, branch: string): Promise<boolean> {
  return !!(await objects.commitId(`refs/heads/${branch}`));
}
