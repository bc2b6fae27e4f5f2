import type { CheckRun } from "../checks/run-check.ts";
import { proofFiles } from "../guard/proof-files.ts";
import { baseOf } from "../ledger/queries.ts";
import { listOf } from "../text/format.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Confirmer, Findings, GreenHead } from "./confirmer.ts";

export const UNPROVEN = "checks green, change unproven";

/** Does anything show that the change works? */
export const proof: Confirmer = async (head, workspace, { runs, holds }) => {
  const baseTree = await workspace.checkout.repo.objects.treeId(baseOf(head.ledger));
  if (head.tree === baseTree) return { proof: "checks green, nothing changed" };
  const passed = runs.filter(({ required, verdict }) => required && verdict === "passed").map(({ name }) => name);
  const mended = passed.filter((name) => head.census.red.includes(name));
  if (mended.length > 0) return { proof: `${listOf(mended)} went from red to green` };
  // Trying the new tests costs a run of the checks. That is wasted on a change that is held anyway.
  const isWorthARun = holds.length === 0 || head.loop.tests.requireProof;
  if (isWorthARun && (await newTestsFailAlone(head, workspace)))
    return { proof: "the new tests fail without the change" };
  return {};
};

/** The check that `tests.require_proof` adds. */
export function proofCheck(found: Findings): CheckRun {
  const check = { name: "proof", required: true, durationMs: 0 };
  const excerpt = "Nothing shows that the change works. Add a test that fails without it.";
  return found.proof ? { ...check, verdict: "passed" } : { ...check, verdict: "failed", excerpt };
}

async function newTestsFailAlone(head: GreenHead, { checkout, checks }: Workspace): Promise<boolean> {
  const { loop, classifier, tree, changes, emit } = head;
  const files = await proofFiles(checkout.repo, tree, changes, (path) => classifier.kindOf(path));
  if (!files) return false;
  await emit({ kind: "notice", text: "trying the new tests without the change, where they should fail" });
  const oldCode = await checkout.repo.objects.editTree(tree, files);
  const runs = await checkout.withTree(oldCode, () => checks.checkAfresh("proof"));
  const failed = runs.filter(({ required, verdict }) => required && verdict === "failed");
  return failed.some(({ name }) => loop.checks.some((check) => check.name === name));
}
