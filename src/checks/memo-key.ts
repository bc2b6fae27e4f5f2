import { createHash } from "node:crypto";
import { listFiles } from "../git/history.ts";
import { matcherOf } from "../git/patterns.ts";
import type { Repository } from "../git/repository.ts";
import type { Check, Command } from "../model/loop.ts";

export type MemoKey = (check: Check, command: Command) => Promise<string>;

/**
 * Makes the cache keys for check results on one tree. A key covers the check's settings and the whole tree, or only the
 * files that match the check's `paths`.
 */
export function memoKeys(repo: Repository, tree: string, directory: string, beforeChecks: string | undefined): MemoKey {
  let files: ReturnType<typeof listFiles> | undefined;
  return async ({ name, paths, timeoutMs, retries, retryRun, junit }, command) => {
    const hash = createHash("sha256");
    hash.update(JSON.stringify([name, command, directory, beforeChecks, timeoutMs, retries, retryRun, junit]));
    if (!paths) return hash.update(tree).digest("hex");
    files ??= listFiles(repo, tree);
    const matches = matcherOf(paths, directory);
    const named = (await files).filter(({ path }) => matches(path));
    // If `paths` matches nothing, it is probably a typo. Use the whole tree, or the result would be cached for ever.
    return hash.update(named.length > 0 ? JSON.stringify(named) : tree).digest("hex");
  };
}
