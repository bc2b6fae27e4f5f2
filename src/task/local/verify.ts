import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadLoop } from "../../config/load-loop.ts";
import { filesAt } from "../../git/project-files.ts";
import { adoptPeoplesEdits, referenceTree } from "../../guard/reference.ts";
import { currentRound } from "../../ledger/queries.ts";
import { secretsIn } from "../../process/secrets-in.ts";
import { type Result, resultOf } from "../../report/result.ts";
import { checkAgain } from "../verify.ts";
import { type LocalProject, taskOfBranch } from "./project.ts";
import type { LocalOptions } from "./run.ts";

/** Derives the verdict on this branch's head again, in a fresh checkout. The task's ledger stays as it is. */
export async function verifyTask(
  { repo, head, env }: LocalProject,
  options: Omit<LocalOptions, "allowDirty">,
): Promise<Result> {
  const original = await taskOfBranch(repo);
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "untilgreen-verify-"));
  const fresh = await repo.cloneInto(folder);
  try {
    const store = await original.copyInto(fresh);
    const { ledger } = store;
    const judged = currentRound(ledger);
    ledger.head = head;
    await adoptPeoplesEdits(fresh, store);
    const rulesFrom = ledger.task.id.startsWith("local-") ? await referenceTree(fresh, ledger) : judged.rulesFrom;
    const loop = await loadLoop(filesAt(fresh, rulesFrom, ledger.task.directory), {
      ...ledger.task.settings,
      loop: judged.loop,
    });
    await checkAgain({ ...options, repo: fresh, env, secrets: secretsIn(env), store, loop });
    const result = { ...resultOf(ledger), round: judged.number };
    const differs = currentRound(ledger).rules !== judged.rules;
    return differs
      ? { ...result, reason: `${result.reason} (by other rules than those of round ${judged.number})` }
      : result;
  } finally {
    fresh.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
