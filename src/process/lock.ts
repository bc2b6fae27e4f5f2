import { linkSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { identityOf, isRunning } from "./identity.ts";
import { readStart } from "./read-output.ts";

export interface Lock {
  /** Whether its last holder died without releasing it. */
  inherited: boolean;
  release(): void;
  passTo(pid: number): void;
}

/** The id of another running process that holds the lock. "dead" if its holder died, and undefined if nobody took it. */
export function holderOf(path: string): number | "dead" | undefined {
  const identity = readStart(path, 200);
  if (identity === undefined) return undefined;
  // A lock that was passed to this process is free for it to take.
  return identity !== identityOf(process.pid) && isRunning(identity) ? Number.parseInt(identity, 10) : "dead";
}

/** Takes the lock file, unless a running process holds it. */
export function tryLock(path: string): Lock | { holder: number } {
  if (create(path)) return lockOf(path, false);
  // Two processes may find the same dead holder. A second lock lets only one of them look and replace it.
  const takeover = typeof holderOf(path) === "number" ? undefined : tryLock(`${path}.takeover`);
  if (takeover && "holder" in takeover) return takeover;
  try {
    const holder = holderOf(path);
    if (typeof holder === "number") return { holder };
    if (holder && takeover) {
      renameSync(draftOf(path, process.pid), path);
      return lockOf(path, true);
    }
  } finally {
    takeover?.release();
  }
  // Its holder let go or died while we looked.
  return tryLock(path);
}

function create(path: string): boolean {
  const draft = draftOf(path, process.pid);
  try {
    linkSync(draft, path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    return false;
  } finally {
    rmSync(draft);
  }
}

/** A lock is written under another name and then put into place, so that no process can read an empty one. */
function draftOf(path: string, pid: number): string {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, identityOf(pid));
  return draft;
}

function lockOf(path: string, inherited: boolean): Lock {
  return {
    inherited,
    release: () => rmSync(path, { force: true }),
    passTo: (pid) => renameSync(draftOf(path, pid), path),
  };
}
