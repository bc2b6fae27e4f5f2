import type { CheckRun } from "../checks/run-check.ts";
import { missingFromBoth, testsIn, testsMissingFrom } from "../guard/census.ts";
import { newNamesIn } from "../guard/renames/new-names.ts";
import type { TaskCensus } from "../ledger/format.ts";
import { baseOf } from "../ledger/queries.ts";
import { ranToTheEnd } from "../model/test-results.ts";
import { isGreen } from "../model/verdict.ts";
import { listOf } from "../text/format.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { runOnBase } from "./against-base.ts";
import type { Confirmer, GreenHead } from "./confirmer.ts";
import { excusedAsOn, runReference } from "./reference-run.ts";

const MOST_LISTED = 50;

/** Do all the tests still run that ran when the task began? */
export const missingTests: Confirmer = async (head, workspace, { runs, referenceRuns, holds }) => {
  const { loop, census, originals, changes, classifier } = head;
  const isHeldAlready = holds.some(({ kind }) => kind === "tests");
  // An allowed edit can explain a missing test. If no test was edited, nothing explains it.
  if (isHeldAlready || (loop.tests.changes === "allow" && originals.size > 0)) return {};
  const heldOut = loop.checks.filter((check) => check.heldOut).map(({ name }) => name);
  let onBase: TaskCensus | undefined;
  const missingIn = (given: CheckRun[], renamesAllowed: boolean, newNames?: ReadonlyMap<string, string>) => {
    const from = (expected: TaskCensus) => testsMissingFrom(expected, given, renamesAllowed, heldOut, newNames);
    return onBase ? missingFromBoth(from(census), from(onBase)) : from(census);
  };
  const findMissing = (onHead: CheckRun[], onReference = onHead, newNames?: ReadonlyMap<string, string>) => [
    ...new Set([...missingIn(onReference, false, newNames), ...missingIn(onHead, true)]),
  ];
  // Finding the renames means parsing the changed source, so it waits until a test seems to be missing.
  if (findMissing(runs, referenceRuns).length === 0) return {};
  const source = changes.filter(({ path }) => !classifier.kindOf(path));
  const newNames = await newNamesIn(workspace.checkout.repo, source);
  if (findMissing(runs, referenceRuns, newNames).length === 0) return {};
  onBase = await censusOfNewerBase(head, workspace);
  const missing = findMissing(runs, referenceRuns, newNames);
  if (missing.length === 0) return {};

  // A test may skip itself by chance, as when a service is down.
  await head.emit({ kind: "notice", text: "tests are missing, so running the checks again, in case it was bad luck" });
  const again = await workspace.checks.checkAfresh({ logFolder: "again", mark: excusedAsOn(runs) });
  if (isGreen(again) && missingIn(again, true).length === 0) {
    const referenceAgain = (await runReference(head, workspace, again)) ?? again;
    if (isGreen(referenceAgain) && findMissing(again, referenceAgain, newNames).length === 0) return {};
  }
  const text = `tests that ran when the task began are now missing or skipped: ${listOf(missing, 3)}`;
  return { holds: [{ kind: "census", text, detail: missing.slice(0, MOST_LISTED).join("\n") }] };
};

/** The tests that the base runs now, if it has moved on since the task began. It may have removed or renamed some. */
async function censusOfNewerBase(head: GreenHead, workspace: Workspace): Promise<TaskCensus | undefined> {
  const { ledger, census } = head;
  if (baseOf(ledger) === ledger.task.start) return undefined;
  const { history } = workspace.checks;
  const names = Object.keys(census.expected);
  if (names.some((name) => history.runsOnBase(name).length === 0)) await runOnBase(head, workspace, names);
  const runs = names.flatMap((name) => history.runsOnBase(name).slice(-1));
  // A base that is broken runs too few tests, and must not excuse the rest.
  const whole = runs.filter(({ verdict, results }) => verdict === "passed" || ranToTheEnd(results?.suites ?? []));
  return { ...census, expected: { ...census.expected, ...testsIn(whole) } };
}
