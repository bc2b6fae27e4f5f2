import { CLIS } from "../agents/clis/index.ts";
import { createClassifier, type FileClassifier } from "../guard/file-kinds/classifier.ts";
import { referenceTree } from "../guard/reference.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { Loop } from "../model/loop.ts";
import { frozenPlanFile } from "./plan-file.ts";
import { checksOfItems } from "./rules/items.ts";

/** The classifier for this task's files. Beyond the loop's own settings, it protects the plan and the spec. */
export async function classifierFor({ repo, ledger }: LedgerStore, loop: Loop): Promise<FileClassifier> {
  const reference = await referenceTree(repo, ledger);
  const agentSettings = Object.values(CLIS).flatMap(({ settings }) => settings);
  const planFile = frozenPlanFile(ledger, loop);
  const frozen = planFile ? [planFile.replace(/[^\w/.-]/g, "\\$&")] : [];
  // Validators judge this stage by the spec of an earlier one, so this stage may not edit the spec.
  if (loop.validators.length > 0 && !loop.writesPlan && ledger.rounds.some((round) => round.loop !== loop.name))
    frozen.push(`.dmx/jobs/${ledger.task.id}/spec.md`);
  const widened = {
    ...loop,
    protect: [...loop.protect, ...frozen],
    checks: [...loop.checks, ...checksOfItems(ledger.plan?.items ?? [])],
  };
  return createClassifier(widened, ledger.task.directory, (path) => repo.objects.file(reference, path), agentSettings);
}
