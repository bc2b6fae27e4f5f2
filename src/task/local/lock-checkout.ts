import { join } from "node:path";
import { localAuthor } from "../../git/history.ts";
import { RUNNER } from "../../git/own-refs.ts";
import { WorkTree } from "../../git/work-tree.ts";
import { UsageError } from "../../model/errors.ts";
import { tryLock } from "../../process/lock.ts";
import { listOf } from "../../text/format.ts";
import { recoverAside } from "../../workspace/set-aside.ts";
import { recoverSwap } from "../../workspace/swap.ts";
import type { Worker } from "../host.ts";
import { clearGitLocks } from "./after-kill.ts";
import type { LocalProject } from "./project.ts";

export interface LocalOptions extends Pick<Worker, "signal" | "observe"> {
  allowDirty: boolean;
}

/** A person's checkout, in which no other untilgreen is working. */
export interface LockedCheckout extends LocalProject, LocalOptions {
  workTree: WorkTree;
  /** Who commits here, as "Name <address>". */
  author: string;
}

/** Locks the checkout for `use`, and first undoes whatever a killed run left half done. */
export async function withLockedCheckout<T>(
  project: LocalProject,
  options: LocalOptions,
  use: (checkout: LockedCheckout) => Promise<T>,
): Promise<T> {
  const { repo } = project;
  const lock = tryLock(join(repo.stateDir, "lock"));
  if ("holder" in lock) {
    throw new UsageError(
      `another untilgreen (process ${lock.holder}) is working here; wait for it, or use another git worktree`,
    );
  }
  try {
    const say = (text: string) => options.observe({ kind: "notice", text });
    if (lock.inherited) await clearGitLocks(repo);
    const edited = await recoverSwap(repo);
    if (edited.length > 0)
      await say(
        `a killed run had swapped ${listOf(edited)} for another version, and you have edited or committed since; check them`,
      );
    const kept = recoverAside(repo);
    if (kept) await say(`put back files that a killed run had set aside; what stood in their place is in ${kept}`);
    const author = (await localAuthor(repo)) ?? RUNNER;
    return await use({ ...project, ...options, workTree: new WorkTree(repo), author });
  } finally {
    lock.release();
  }
}
