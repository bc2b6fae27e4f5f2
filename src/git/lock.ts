import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../model/errors.ts";
import { isAlive } from "../process/groups.ts";
import type { Repository } from "./repository.ts";

/** Two runs in one work tree would commit each other's edits. Returns what lets go of the lock. */
export function lockWorkTree(repo: Repository): () => void {
  const path = join(repo.stateDir, "lock");
  try {
    writeFileSync(path, String(process.pid), { flag: "wx" });
    return () => rmSync(path, { force: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  const holder = Number(readFileSync(path, "utf8"));
  if (holder > 0 && holder !== process.pid && isAlive(holder)) {
    throw new UsageError(
      `another untilgreen (process ${holder}) is working here; wait for it, or use another git worktree`,
    );
  }
  rmSync(path, { force: true });
  return lockWorkTree(repo);
}
