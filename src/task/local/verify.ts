import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadLoop } from "../../config/load-loop.ts";
import { filesAt } from "../../git/project-files.ts";
import { adoptPeoplesEdits, referenceTree } from "../../guard/reference.ts";
import { currentRound } from "../../ledger/queries.ts";
import { type Result, resultOf } from "../../report/result.ts";
import type { Worker } from "../host.ts";
import { plainWorker } from "../plain-worker.ts";
import { checkAgain } from "../verify.ts";
import { type LocalProject, taskOfBranch } from "./project.ts";

/** `untilgreen verify`: derives the verdict on this branch's head again, in a fresh checkout. The task's ledger stays as it is. */
export async function verifyTask(project: LocalProject, options: Pick<Worker, "signal" | "observe">): Promise<Result> {
  const { repo, head, env } = project;
  const original = await taskOfBranch(project);
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "untilgreen-verify-"));
  const fresh = await repo.cloneInto(folder);
  try {
    const store = await original.copyInto(fresh);
    store.record({ type: "head-moved", head });
    await adoptPeoplesEdits(store);
    const { id, directory, settings } = store.ledger.task;
    const judged = currentRound(store.ledger);
    const rulesFrom = id.startsWith("local-") ? await referenceTree(fresh, store.ledger) : judged.rulesFrom;
    const loop = await loadLoop(filesAt(fresh, rulesFrom, directory), { ...settings, loop: judged.loop });
    await checkAgain({ store, loop }, plainWorker(fresh, { ...options, env }));
    const result = { ...resultOf(store.ledger), round: judged.number };
    if (currentRound(store.ledger).rules === judged.rules) return result;
    return { ...result, reason: `${result.reason} (by other rules than those of round ${judged.number})` };
  } finally {
    fresh.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
