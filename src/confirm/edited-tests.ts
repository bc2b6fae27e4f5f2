import type { CheckRun } from "../checks/run-check.ts";
import { isGreen } from "../model/verdict.ts";
import { listOf } from "../text/format.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Confirmer, failuresOf, type GreenHead } from "./confirmer.ts";

/** Do the checks pass with the tests and their settings as they were before the agent edited them? */
export const editedTests: Confirmer = async (head, workspace, soFar) => {
  // The checks depend on ignored files, so another run would say nothing about the tests.
  if (soFar.holds.some(({ kind }) => kind === "ignored")) return {};
  const referenceRuns = soFar.referenceRuns ?? (await runReference(head, workspace));
  if (!referenceRuns || isGreen(referenceRuns)) return { referenceRuns };
  const edited = [...head.originals.keys()].map((path) =>
    head.classifier.kindOf(path) ? path : `the tests inside ${path}`,
  );
  const text = `the checks pass only with the changes to ${listOf(edited)}`;
  return { referenceRuns, holds: [{ kind: "tests", text, detail: failuresOf(referenceRuns, head.loop) }] };
};

/** Runs the original tests and settings on the new code. Undefined if none was edited, or if edits are allowed. */
export async function runReference(head: GreenHead, { checkout, checks }: Workspace): Promise<CheckRun[] | undefined> {
  const reference = await checkout.repo.objects.editTree(head.tree, head.originals);
  if (reference === head.tree || head.loop.tests.changes === "allow") return undefined;
  await head.emit({ kind: "notice", text: "confirming with the tests and their settings as they were" });
  return checkout.withTree(reference, () => checks.checkAfresh("reference"));
}
