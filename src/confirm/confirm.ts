import type { CheckRun } from "../checks/run-check.ts";
import { diffOf } from "../git/diff.ts";
import { changesBetween } from "../git/history.ts";
import { testsIn } from "../guard/census.ts";
import { newSuppressions } from "../guard/file-kinds/suppressions.ts";
import { openEdits, openSourceEdits, originalVersions } from "../guard/reference.ts";
import { referenceFiles } from "../guard/reference-files.ts";
import type { Confirmation } from "../ledger/format.ts";
import { baseOf } from "../ledger/queries.ts";
import type { Finding } from "../model/digest.ts";
import { isGreen } from "../model/verdict.ts";
import { shorten } from "../text/format.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Confirmer, Findings, GreenHead } from "./confirmer.ts";
import { conflictMarkers } from "./conflict-markers.ts";
import { editedRules } from "./edited-rules.ts";
import { editedTests } from "./edited-tests.ts";
import { ignoredFiles } from "./ignored-files.ts";
import { missingTests } from "./missing-tests.ts";
import { proof, proofCheck, UNPROVEN } from "./proof.ts";
import { shortcuts, storedExamination } from "./shortcuts.ts";

/** The questions that are asked of a green commit, in order. */
const CONFIRMERS: Confirmer[] = [
  conflictMarkers,
  ignoredFiles,
  editedTests,
  missingTests,
  editedRules,
  shortcuts,
  proof,
];

const DIFF_BYTES = 12_000;
const MOST_LISTED = 50;

/** Finds out whether a green head is green for the right reasons. There is no confirmation if it turns out red. */
export async function confirm(
  task: Pick<GreenHead, "ledger" | "loop" | "classifier" | "census" | "emit">,
  workspace: Workspace,
): Promise<{ runs: CheckRun[]; confirmation?: Confirmation }> {
  const { checkout, checks } = workspace;
  const tree = await checkout.tree();
  const edits = await openEdits(checkout.repo, task.ledger);
  const diff = await diffOf(checkout.repo, baseOf(task.ledger), tree, 0);
  const changes = await changesBetween(checkout.repo, baseOf(task.ledger), tree);
  const sourceEdits = await openSourceEdits(checkout.repo, task.ledger);
  const originals = await referenceFiles(checkout.repo, {
    tree,
    originals: await originalVersions(checkout.repo, edits),
    sourceEdits,
    kindOf: (path) => task.classifier.kindOf(path),
  });
  const head = { ...task, tree, diff, changes, sourceEdits, edits, originals };

  let found: Findings = { runs: checks.latest?.tree === tree ? checks.latest.runs : await checks.check(), holds: [] };
  for (const confirmer of CONFIRMERS) {
    const more = await confirmer(head, workspace, found);
    found = { ...found, ...more, holds: [...found.holds, ...(more.holds ?? [])] };
    if (!isGreen(found.runs)) return { runs: found.runs };
  }
  const runs = task.loop.tests.requireProof ? [...found.runs, proofCheck(found)] : found.runs;
  return { runs, confirmation: await summarise(head, workspace, found) };
}

/** What a person is shown. */
async function summarise(head: GreenHead, { checkout, sandbox }: Workspace, found: Findings): Promise<Confirmation> {
  const { runs, holds } = found;
  const { repo } = checkout;
  const originals = new Map(head.originals);
  for (const { kind, path, reference } of head.edits) if (kind === "rule") originals.set(path, reference);
  // New tests are part of any change, so they are shown only with a hold that they could have caused.
  const showsNewTests = holds.some(({ kind }) => kind !== "shortcuts");
  const shown = [...originals].filter(([, original]) => original || showsNewTests);
  const before = await repo.objects.editTree(head.tree, shown);
  const examination = found.examination && storedExamination(found.examination);
  const isShortcut = ({ path, line }: Finding) =>
    examination?.shortcuts.some((other) => other.path === path && other.line <= line && line <= other.endLine);
  const counted = Object.keys(testsIn(runs));
  return {
    holds: holds.map(({ kind, text, detail }) => ({ kind, text: shorten(text, 600), detail: shorten(detail, 8000) })),
    proof: found.proof ?? UNPROVEN,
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
