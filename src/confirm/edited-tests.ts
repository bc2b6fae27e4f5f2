import { isGreen } from "../model/verdict.ts";
import { listOf } from "../text/format.ts";
import { type Confirmer, failuresOf, type GreenHead } from "./confirmer.ts";
import { runReference } from "./reference-run.ts";

/** Do the checks pass with the tests and their settings as they were before the agent edited them? */
export const editedTests: Confirmer = async (head, workspace, soFar) => {
  // The checks depend on ignored files, so another run would say nothing about the tests.
  if (soFar.holds.some(({ kind }) => kind === "ignored")) return {};
  const referenceRuns = soFar.referenceRuns ?? (await runReference(head, workspace, soFar.runs));
  if (!referenceRuns || isGreen(referenceRuns)) return { referenceRuns };
  const text = `the checks pass only with the changes to ${testsAt([...head.originals.keys()], head)}`;
  return { referenceRuns, holds: [{ kind: "tests", text, detail: failuresOf(referenceRuns, head.loop) }] };
};

export function testsAt(paths: readonly string[], { classifier }: GreenHead): string {
  return listOf(paths.map((path) => (classifier.kindOf(path) ? path : `the tests inside ${path}`)));
}
