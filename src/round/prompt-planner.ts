import { DEFAULT_LOOP } from "../config/find-loop-file.ts";
import { loadLoop } from "../config/load-loop.ts";
import { filesAt } from "../git/project-files.ts";
import type { Repository } from "../git/repository.ts";
import type { Ledger } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import { UsageError } from "../model/errors.ts";
import type { Loop } from "../model/loop.ts";

/** Whether the loop's agent only writes a spec or a plan, so that the rules on code and tests do not apply to it. */
export function isPlanner({ writesPlan, checks }: Loop): boolean {
  return writesPlan && checks.length === 0;
}

/** The loop whose checks will judge what is planned: the first that follows and has any, or else the default loop. */
export async function buildingLoopOf(repo: Repository, ledger: Ledger, planner: Loop): Promise<Loop | undefined> {
  const { directory, settings } = ledger.task;
  const files = filesAt(repo, currentRound(ledger).rulesFrom, directory);
  const load = (loop: string) =>
    loadLoop(files, { ...settings, loop }).catch((error) => {
      // What is wrong with that loop is reported when it is to start.
      if (error instanceof UsageError) return undefined;
      throw error;
    });

  const seen = new Set([planner.name]);
  let name = planner.next.success?.name;
  while (name && !seen.has(name)) {
    seen.add(name);
    const loop = await load(name);
    if (loop?.checks.length) return loop;
    name = loop?.next.success?.name;
  }
  return load(DEFAULT_LOOP);
}
