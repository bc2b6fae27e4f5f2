import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RoundContext } from "../engine/context.ts";
import { runRound } from "../engine/run-round.ts";
import { currentRound } from "../ledger/queries.ts";
import type { Ending } from "../model/outcome.ts";

export type Workplace = Omit<RoundContext, "round" | "cwd" | "folders">;

/** Runs the ledger's last round on the task's branch, which must be checked out. */
export async function work(place: Workplace): Promise<Ending> {
  const { ledger } = place.store;
  const scratch = mkdtempSync(join(realpathSync(tmpdir()), "untilgreen-"));
  const folders = { loop: join(scratch, "loop"), logs: join(scratch, "logs"), output: scratch };
  mkdirSync(folders.logs);
  try {
    return await runRound({
      ...place,
      round: currentRound(ledger),
      cwd: join(place.repo.root, ledger.task.directory),
      folders,
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
