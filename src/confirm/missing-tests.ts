import { testsMissingFrom } from "../guard/census.ts";
import { listOf } from "../text/format.ts";
import type { Confirmer } from "./confirmer.ts";

const MOST_LISTED = 50;

/** Do all the tests still run that ran when the task began? */
export const missingTests: Confirmer = async ({ loop, census, originals }, _, { runs, referenceRuns, holds }) => {
  const isHeldAlready = holds.some(({ kind }) => kind === "tests");
  // An allowed edit can explain a missing test. If no test was edited, nothing explains it.
  if (isHeldAlready || (loop.tests.changes === "allow" && originals.size > 0)) return {};
  const heldOut = loop.checks.filter((check) => check.heldOut).map(({ name }) => name);
  const missing = [
    ...new Set([
      ...testsMissingFrom(census, referenceRuns ?? runs, false, heldOut),
      ...testsMissingFrom(census, runs, true, heldOut),
    ]),
  ];
  if (missing.length === 0) return {};
  const text = `tests that ran when the task began are now missing or skipped: ${listOf(missing, 3)}`;
  return { holds: [{ kind: "census", text, detail: missing.slice(0, MOST_LISTED).join("\n") }] };
};
