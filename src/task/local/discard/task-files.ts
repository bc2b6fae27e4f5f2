import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../../../git/repository.ts";
import { namesIn } from "../../../workspace/disk.ts";
import { IgnoredFileTracker } from "../../../workspace/ignored-files.ts";
import { taskFilesFolder } from "../task-record.ts";

/** Removes what the git folder holds on a task, but for its lock, which the caller holds. */
export function removeTaskFiles(repo: Repository, id: string): void {
  const prefix = `${encodeURIComponent(id)}.`;
  for (const name of namesIn(taskFilesFolder(repo)) ?? []) {
    if (name.startsWith(prefix) && !name.startsWith(`${prefix}lock`))
      rmSync(join(taskFilesFolder(repo), name), { recursive: true, force: true });
  }
  // The task may have run in place in any of the work trees.
  const linked = join(repo.commonDir, "worktrees");
  for (const gitDir of [repo.commonDir, ...(namesIn(linked) ?? []).map((name) => join(linked, name))])
    IgnoredFileTracker.forget(join(gitDir, "untilgreen"), id);
}
