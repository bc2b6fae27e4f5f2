import type { CheckRun } from "../checks/run-check.ts";
import { stepsNotRun } from "../evidence/excuses.ts";
import { failedEarlierOn } from "../evidence/flakes.ts";
import { diffOf } from "../git/diff.ts";
import { changesBetween } from "../git/history.ts";
import { testsIn } from "../guard/census.ts";
import { newSuppressions } from "../guard/file-kinds/suppressions.ts";
import { originalsOf } from "../guard/reference-files.ts";
import type { Confirmation, Evidence, Ledger } from "../ledger/format.ts";
import { isOnEdits, unchangedItems } from "../ledger/queries.ts";
import type { Finding } from "../model/digest.ts";
import { namesWith } from "../model/test-results.ts";
import { isGreen } from "../model/verdict.ts";
import { proofSentence } from "../report/evidence.ts";
import { shorten } from "../text/format.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { compareWithMergeBase, markerOf } from "./against-base.ts";
import type { Confirmer, Findings, GreenHead } from "./confirmer.ts";
import { conflictMarkers } from "./conflict-markers.ts";
import { editedRules } from "./edited-rules.ts";
import { editedTests } from "./edited-tests.ts";
import { firstTests } from "./first-tests.ts";
import { ignoredFiles } from "./ignored-files.ts";
import { failsOnBaseAgain, knownFailures } from "./known-failures.ts";
import { missingTests } from "./missing-tests.ts";
import { proof, proofCheck } from "./proof.ts";
import { shortcuts, storedExamination } from "./shortcuts.ts";
import { unapprovedItems } from "./unchanged-items.ts";

/** The questions that are asked of a green commit, in order. */
const CONFIRMERS: Confirmer[] = [
  conflictMarkers,
  ignoredFiles,
  failsOnBaseAgain,
  editedTests,
  missingTests,
  firstTests,
  editedRules,
  shortcuts,
  proof,
  knownFailures,
  unapprovedItems,
];

const DIFF_BYTES = 12_000;
const MOST_LISTED = 50;
/** An approval covers the known failures that are listed, so many more of these are kept. */
const MOST_KNOWN_FAILURES = 1000;

/** Finds out whether a green head is green for the right reasons. There is no confirmation if it turns out red. */
export async function confirm(
  task: Pick<GreenHead, "ledger" | "loop" | "classifier" | "census" | "emit" | "itemChecks" | "isAtLimit">,
  workspace: Workspace,
): Promise<{ runs: CheckRun[]; confirmation?: Confirmation }> {
  const { checkout, checks } = workspace;
  const tree = await checkout.tree();
  const latest = checks.latest?.tree === tree ? checks.latest.runs : await checks.check(markerOf(task, workspace));
  let found: Findings = { runs: await compareWithMergeBase(task, workspace, latest), holds: [] };
  if (!isGreen(found.runs)) return { runs: found.runs };
  for (const test of failedEarlierOn(tree, task.ledger, found.runs)) checks.history.flaky.add(test);

  const diff = await diffOf(checkout.repo, checks.history.base, tree, 0);
  const changes = await changesBetween(checkout.repo, checks.history.base, tree);
  const edits = await originalsOf(checkout.repo, task.ledger, tree, task.classifier);
  const head = { ...task, ...edits, tree, diff, changes };
  for (const confirmer of CONFIRMERS) {
    const more = await confirmer(head, workspace, found);
    found = { ...found, ...more, holds: [...found.holds, ...(more.holds ?? [])] };
    if (!isGreen(found.runs)) return { runs: found.runs };
  }
  const runs = task.loop.tests.requireProof ? [...found.runs, proofCheck(found.proof)] : found.runs;
  return { runs, confirmation: await summarise(head, workspace, found) };
}

function evidenceOf(ledger: Ledger, { runs, proof }: Findings, flaky: ReadonlySet<string>): Evidence {
  const { provenBy, tests = [] } = proof ?? {};
  const known = runs.flatMap(({ excused, results }) => (excused ? namesWith("failed", results?.suites) : []));
  return {
    provenBy,
    tests: tests.slice(0, MOST_LISTED),
    testCount: tests.length,
    knownFailures: known.slice(0, MOST_KNOWN_FAILURES),
    notRun: stepsNotRun(runs).slice(0, MOST_LISTED),
    flaky: [...flaky].slice(0, MOST_LISTED),
    unchangedItems: unchangedItems(ledger).length || undefined,
  };
}

/** What a person is shown. */
async function summarise(
  head: GreenHead,
  { checkout, checks, sandbox }: Workspace,
  found: Findings,
): Promise<Confirmation> {
  const { runs, holds } = found;
  const { repo } = checkout;
  const originals = new Map(head.originals);
  for (const { kind, path, reference } of head.edits) if (kind === "rule") originals.set(path, reference);
  // New tests are part of any change, so they are shown only with a hold that they could have caused.
  const showsNewTests = holds.some(isOnEdits);
  const shown = [...originals].filter(([, original]) => original || showsNewTests);
  const before = await repo.objects.editTree(head.tree, shown);
  const examination = found.examination && storedExamination(found.examination);
  const isShortcut = ({ path, line }: Finding) =>
    examination?.shortcuts.some((other) => other.path === path && other.line <= line && line <= other.endLine);
  const counted = Object.keys(testsIn(runs));
  return {
    holds: holds.map(({ kind, text, detail }) => ({ kind, text: shorten(text, 600), detail: shorten(detail, 8000) })),
    proof: proofSentence(found.proof, head.tree !== checks.history.base),
    evidence: evidenceOf(head.ledger, found, checks.history.flaky),
    changedTests: shown.map(([path]) => path).slice(0, MOST_LISTED),
    diff: shorten(await diffOf(repo, before, head.tree, 3), DIFF_BYTES),
    suppressions: newSuppressions(head.diff)
      .filter((finding) => !isShortcut(finding))
      .slice(0, MOST_LISTED),
    examination,
    counted: counted.length > 0 && counted.every((name) => name in head.census.expected),
    sandboxed: sandbox.isolates,
  };
}
