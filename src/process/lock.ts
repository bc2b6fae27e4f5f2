import { linkSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { isAlive } from "./groups.ts";
import { readStart } from "./read-output.ts";

export interface Lock {
  /** Whether its last holder died without releasing it. */
  inherited: boolean;
  release(): void;
  passTo(pid: number): void;
}

/** Takes the lock file, unless a process that is still alive holds it. */
export function tryLock(path: string): Lock | { holder: number } {
  // Write a temporary file and link it into place, so that no other process can read an empty lock.
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, String(process.pid));
  let inherited = false;
  try {
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    const holder = Number(readStart(path, 20));
    if (holder > 0 && holder !== process.pid && isAlive(holder)) return { holder };
    renameSync(draft, path);
    inherited = true;
  } finally {
    rmSync(draft, { force: true });
  }
  return {
    inherited,
    release: () => rmSync(path, { force: true }),
    passTo(pid) {
      writeFileSync(draft, String(pid));
      renameSync(draft, path);
    },
  };
}
