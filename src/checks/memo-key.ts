import { createHash } from "node:crypto";
import { listFiles } from "../git/history.ts";
import { matcherOf } from "../git/patterns.ts";
import type { Repository } from "../git/repository.ts";
import type { Check, Command } from "../model/loop.ts";

export type MemoKey = (check: Check, command: Command) => Promise<string>;

/** Keys for one tree: the command, and the tree's id or else the files that the check's `paths` name. */
export function memoKeys(repo: Repository, tree: string, directory: string, beforeChecks: string | undefined): MemoKey {
  let files: ReturnType<typeof listFiles> | undefined;
  return async ({ name, paths, timeoutMs, retries, retryRun, junit }, command) => {
    const hash = createHash("sha256");
    hash.update(JSON.stringify([name, command, directory, beforeChecks, timeoutMs, retries, retryRun, junit]));
    if (!paths) return hash.update(tree).digest("hex");
    files ??= listFiles(repo, tree);
    const matches = matcherOf(paths, directory);
    const named = (await files).filter(({ path }) => matches(path));
    // Patterns that match nothing are a slip, which must not make one verdict last for ever.
    return hash.update(named.length > 0 ? JSON.stringify(named) : tree).digest("hex");
  };
}
