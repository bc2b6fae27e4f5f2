import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { TASKS, WORK } from "../../git/own-refs.ts";
import type { Repository } from "../../git/repository.ts";
import type { Task } from "../../ledger/format.ts";
import { statsOf } from "../../workspace/disk.ts";

/** A running git holds a lock for far less time than this, so one that lasts this long is stale. */
const LOCK_MS = 1000;

// git leaves its locks behind when it dies with us. These are only for when the last run is known to have been killed.

export function clearTaskLocks({ commonDir }: Repository, { id, branch }: Task): Promise<void> {
  const refs = [TASKS + id, WORK + id, `refs/heads/${branch}`, "reftable/tables.list"];
  return clearStale(refs.map((ref) => join(commonDir, `${ref}.lock`)));
}

export function clearCheckoutLocks({ gitDir }: Repository): Promise<void> {
  return clearStale([join(gitDir, "HEAD.lock"), join(gitDir, "index.lock")]);
}

async function clearStale(paths: string[]): Promise<void> {
  const stampOf = (path: string) => statsOf(path)?.ctimeMs;
  const locks = paths.map((path) => ({ path, stamp: stampOf(path) })).filter(({ stamp }) => stamp !== undefined);
  if (locks.length > 0) await sleep(LOCK_MS);
  for (const { path, stamp } of locks) if (stampOf(path) === stamp) rmSync(path, { force: true });
}
