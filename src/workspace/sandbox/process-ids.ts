import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "../../process/lock.ts";

// Every sandbox numbers its processes from 1, and all share /tmp. So two tasks that run the same script at the same time
// would both write to a file such as /tmp/out.$$. To prevent that, each further round skips some ids first.

/** Skipping an id takes one fork. This many take a few hundredths of a second. */
const IDS_APART = 100;

export interface IdRange {
  /** How many process ids each command skips. The first round to run skips none. */
  skip: number;
  release(): void;
}

/** Takes the lowest range that no running round has. `folder` holds one lock for each. */
export function reserveIdRange(folder: string): IdRange {
  mkdirSync(folder, { recursive: true });
  for (let range = 0; ; range++) {
    const lock = tryLock(join(folder, String(range)));
    if (!("holder" in lock)) return { skip: range * IDS_APART, release: lock.release };
  }
}

/** The start of a command line that uses up `skip` process ids, and then runs the rest as a new process. */
export function skippingIds(skip: number, shell: string): string[] {
  const script = `n=${skip}; while [ $((n -= 1)) -ge 0 ]; do (:); done; "$@"; exit`;
  return skip > 0 ? [shell, "-c", script, "sh"] : [];
}
