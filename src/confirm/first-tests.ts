import type { CheckRun } from "../checks/run-check.ts";
import { hasRunOf, namesAllPassing } from "../evidence/test-names.ts";
import { originalsOf } from "../guard/reference-files.ts";
import { firstTestsOf } from "../ledger/queries.ts";
import { namesWith, reportsTests } from "../model/test-results.ts";
import { isGreen, unmet } from "../model/verdict.ts";
import { listOf } from "../text/format.ts";
import { type Confirmer, failuresOf } from "./confirmer.ts";
import { testsAt } from "./edited-tests.ts";
import { runReference } from "./reference-run.ts";

/**
 * Under `tests.first`, do the first agent's tests pass as it wrote them? They get a reference run of their own, if a later
 * agent has edited a test. Adding them to the ordinary one would also approve the first agent's edits to old tests.
 */
export const firstTests: Confirmer = async (head, workspace, { runs, holds }) => {
  const { ledger, classifier, tree } = head;
  const first = firstTestsOf(ledger);
  if (!first || holds.length > 0) return {};
  const asWritten = new Map(first.files.map(({ path, entry }) => [path, entry]));
  // An approval since then has started the record of each file anew, without that version.
  const isUnapproved = ledger.unapproved.some(({ path, versions }) =>
    versions.some((it) => it && it.id === asWritten.get(path)?.id),
  );
  if (!isUnapproved || head.loop.tests.changes === "allow") return {};

  const unapproved = ledger.unapproved.map((edit) =>
    asWritten.has(edit.path) ? { ...edit, reference: asWritten.get(edit.path) ?? null } : edit,
  );
  const { originals } = await originalsOf(workspace.checkout.repo, { ...ledger, unapproved }, tree, classifier);
  const firstRuns = (await runReference(head, workspace, runs, { originals })) ?? runs;
  if (!isGreen(firstRuns) && !onlyOtherChecksFail(firstRuns, runs, first.tests)) {
    const text = `the tests that were written first pass only with the changes to ${testsAt([...originals.keys()], head)}`;
    return { holds: [{ kind: "tests", text, detail: failuresOf(firstRuns, head.loop) }] };
  }
  const skipped = firstRuns.flatMap(({ results }) => namesWith("skipped", results?.suites));
  const missing = first.tests.filter((name) => hasRunOf(skipped, name));
  if (missing.length === 0) return {};
  const text = `tests that were written first are now skipped: ${listOf(missing, 3)}`;
  return { holds: [{ kind: "census", text, detail: missing.join("\n") }] };
};

/**
 * Whether these tests passed, and only checks that name no tests failed. That happens when the first agent's tests had a
 * lint error, which the second agent had to fix.
 */
function onlyOtherChecksFail(
  runs: readonly CheckRun[],
  onHead: readonly CheckRun[],
  tests: readonly string[],
): boolean {
  const namesTests = ({ name }: CheckRun) => onHead.some((run) => run.name === name && reportsTests(run));
  const suites = runs.flatMap(({ results }) => results?.suites ?? []);
  const passed = namesWith("passed", suites);
  const havePassed = !namesAllPassing(suites) || tests.every((name) => hasRunOf(passed, name));
  return havePassed && !unmet(runs).some(namesTests);
}
