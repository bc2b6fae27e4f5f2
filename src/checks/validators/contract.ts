import { posix } from "node:path";
import { type Change, changesBetween } from "../../git/history.ts";
import type { Repository } from "../../git/repository.ts";

export interface ValidatorInput {
  repo: Repository;
  /** The tree that is judged. */
  tree: string;
  /** The commit that the task began from. */
  base: string;
  /** The project's folder in the repository. */
  directory: string;
  goal?: string;
  /** What each skill's agent said, by the skill's name. */
  outputs: Record<string, string>;
  /** The two paths are relative to the project. */
  context: Record<"job_id" | "task_id" | "loop_name" | "branch" | "ticket_ref" | "spec_path" | "tasks_path", string>;
  /** Where scripts are written. What they judge must not be able to write there. */
  scriptDir: string;
}

/** What a validator says about one of its checks. */
export interface Answer {
  pass: boolean;
  message: string;
  /** A few words on how it ended, where the validator itself broke. */
  note?: string;
}

export const passes = (message: string): Answer => ({ pass: true, message });
export const fails = (message: string): Answer => ({ pass: false, message });

export function projectFile({ repo, tree, directory }: ValidatorInput, path: string): Promise<Buffer | undefined> {
  return repo.objects.file(tree, posix.join(directory, path));
}

/** What the task changed, less the spec and the plan. Paths are from the repository's root. */
export async function changedWork({ repo, base, tree, directory, context }: ValidatorInput): Promise<Change[]> {
  const papers = [context.spec_path, context.tasks_path].map((path) => posix.join(directory, path));
  return (await changesBetween(repo, base, tree)).filter(({ path }) => !papers.includes(path));
}
