import { posix } from "node:path";
import { WORKFLOW_FILE } from "../../github/workflow.ts";
import type { LocalProject } from "./project.ts";

export const LOOP_FILE = ".github/loops/fix.yml";
export const INIT_COMMIT = "Set up untilgreen";

/** Whether each of these uncommitted paths is one that `init` writes, and new. An edit to a committed one is a person's. */
export async function areFromInit({ repo, head, directory }: LocalProject, paths: string[]): Promise<boolean> {
  const own = [posix.join(directory, LOOP_FILE), WORKFLOW_FILE];
  for (const path of paths) {
    if (!own.includes(path) || (await repo.objects.file(head, path))) return false;
  }
  return true;
}
