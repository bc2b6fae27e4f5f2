import { testsMissingFrom } from "../guard/census.ts";
import { newNamesIn } from "../guard/renames/new-names.ts";
import { listOf } from "../text/format.ts";
import type { Confirmer } from "./confirmer.ts";

const MOST_LISTED = 50;

/** Do all the tests still run that ran when the task began? */
export const missingTests: Confirmer = async (head, { checkout }, { runs, referenceRuns, holds }) => {
  const { loop, census, originals, changes, classifier } = head;
  const isHeldAlready = holds.some(({ kind }) => kind === "tests");
  // An allowed edit can explain a missing test. If no test was edited, nothing explains it.
  if (isHeldAlready || (loop.tests.changes === "allow" && originals.size > 0)) return {};
  const heldOut = loop.checks.filter((check) => check.heldOut).map(({ name }) => name);
  const findMissing = (newNames?: ReadonlyMap<string, string>) => [
    ...new Set([
      ...testsMissingFrom(census, referenceRuns ?? runs, false, heldOut, newNames),
      ...testsMissingFrom(census, runs, true, heldOut),
    ]),
  ];
  // Finding the renames means parsing the changed source, so it waits until a test seems to be missing.
  if (findMissing().length === 0) return {};
  const source = changes.filter(({ path }) => !classifier.kindOf(path));
  const missing = findMissing(await newNamesIn(checkout.repo, source));
  if (missing.length === 0) return {};
  const text = `tests that ran when the task began are now missing or skipped: ${listOf(missing, 3)}`;
  return { holds: [{ kind: "census", text, detail: missing.slice(0, MOST_LISTED).join("\n") }] };
};
