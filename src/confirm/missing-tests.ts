import type { CheckRun } from "../checks/run-check.ts";
import { testsMissingFrom } from "../guard/census.ts";
import { newNamesIn } from "../guard/renames/new-names.ts";
import { isGreen } from "../model/verdict.ts";
import { listOf } from "../text/format.ts";
import type { Confirmer } from "./confirmer.ts";
import { excusedAsOn, runReference } from "./reference-run.ts";

const MOST_LISTED = 50;

/** Do all the tests still run that ran when the task began? */
export const missingTests: Confirmer = async (head, workspace, { runs, referenceRuns, holds }) => {
  const { loop, census, originals, changes, classifier } = head;
  const isHeldAlready = holds.some(({ kind }) => kind === "tests");
  // An allowed edit can explain a missing test. If no test was edited, nothing explains it.
  if (isHeldAlready || (loop.tests.changes === "allow" && originals.size > 0)) return {};
  const heldOut = loop.checks.filter((check) => check.heldOut).map(({ name }) => name);
  const findMissing = (onHead: CheckRun[], onReference = onHead, newNames?: ReadonlyMap<string, string>) => [
    ...new Set([
      ...testsMissingFrom(census, onReference, false, heldOut, newNames),
      ...testsMissingFrom(census, onHead, true, heldOut),
    ]),
  ];
  // Finding the renames means parsing the changed source, so it waits until a test seems to be missing.
  if (findMissing(runs, referenceRuns).length === 0) return {};
  const source = changes.filter(({ path }) => !classifier.kindOf(path));
  const newNames = await newNamesIn(workspace.checkout.repo, source);
  const missing = findMissing(runs, referenceRuns, newNames);
  if (missing.length === 0) return {};

  // A test may skip itself by chance, as when a service is down.
  await head.emit({ kind: "notice", text: "tests are missing, so running the checks again, in case it was bad luck" });
  const again = await workspace.checks.checkAfresh({ logFolder: "again", mark: excusedAsOn(runs) });
  if (isGreen(again) && testsMissingFrom(census, again, true, heldOut).length === 0) {
    const referenceAgain = (await runReference(head, workspace, again)) ?? again;
    if (isGreen(referenceAgain) && findMissing(again, referenceAgain, newNames).length === 0) return {};
  }
  const text = `tests that ran when the task began are now missing or skipped: ${listOf(missing, 3)}`;
  return { holds: [{ kind: "census", text, detail: missing.slice(0, MOST_LISTED).join("\n") }] };
};
