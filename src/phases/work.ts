import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as shlex from "shlex";
import type { RoundContext } from "../engine/context.ts";
import { runRound } from "../engine/run-round.ts";
import { currentRound } from "../ledger/queries.ts";
import type { Ending } from "../model/outcome.ts";

export type Workplace = Omit<RoundContext, "round" | "cwd" | "folders">;

/** Runs the ledger's last round on the task's branch, which must be checked out. */
export async function work(place: Workplace): Promise<Ending> {
  const { ledger } = place.store;
  const scratch = mkdtempSync(join(realpathSync(tmpdir()), "untilgreen-"));
  const folders = {
    loop: join(scratch, "loop"),
    logs: join(scratch, "logs"),
    output: scratch,
    bin: join(scratch, "bin"),
  };
  for (const folder of [folders.logs, folders.bin]) mkdirSync(folder);
  // The agent can run `untilgreen check` wherever we were started from. The CLI's bundle lies beside the action's.
  const cli = [process.execPath, fileURLToPath(new URL("cli.js", import.meta.url))];
  writeFileSync(join(folders.bin, "untilgreen"), `#!/bin/sh\nexec ${shlex.join(cli)} "$@"\n`, { mode: 0o755 });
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
