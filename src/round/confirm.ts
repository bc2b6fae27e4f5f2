import { join } from "node:path";
import type { CheckRun } from "../checks/run-check.ts";
import { verdictReport } from "../checks/verdict-report.ts";
import { diffOf } from "../git/history.ts";
import { matcherOf } from "../git/patterns.ts";
import { type CensusBook, missingTests } from "../guard/census.ts";
import { newSuppressions } from "../guard/file-kinds/suppressions.ts";
import { type OpenEdit, openEdits, putBack } from "../guard/reference.ts";
import type { CheckResult, Confirmation, Hold } from "../ledger/format.ts";
import { baseOf, latestChecks } from "../ledger/queries.ts";
import { isGreen, unmet } from "../model/verdict.ts";
import { listOf, shorten } from "../text/format.ts";
import type { Suspicion } from "../workspace/ignored-files.ts";
import { isPresent, setAside } from "../workspace/set-aside.ts";
import { swapTo } from "../workspace/swap.ts";
import type { RoundContext } from "./context.ts";
import type { Evaluator } from "./evaluate.ts";
import { asTheAgentSees } from "./prompt.ts";
import { prove } from "./proof.ts";

const DIFF_BYTES = 12_000;
const MOST_LISTED = 50;

export interface Confirming {
  context: RoundContext;
  evaluator: Evaluator;
  book: CensusBook;
  attempt: number;
  /** The head's. */
  tree: string;
}

/** Finds out whether a green head is green for the right reasons. It costs a run only where something was touched. */
export async function confirm(job: Confirming): Promise<{ checks: CheckResult[]; confirmation?: Confirmation }> {
  const { context, evaluator, attempt, tree } = job;
  const { repo, store, loop, secrets } = context;
  const unresolved = await conflictsLeft(context);
  if (unresolved) return { checks: [...latestChecks(context.round), unresolved] };
  const edits = await openEdits(repo, store.ledger);
  const reverts = await putBack(repo, edits);
  const reference = await repo.objects.editTree(tree, reverts);
  const change = await diffOf(repo, baseOf(store.ledger), tree, 0);
  const { runs, referenceRuns, ignored } = await runsThatCount(
    job,
    loop.tests.changes === "allow" ? tree : reference,
    change,
    edits.some(({ path, kind }) => kind === "setting" && reverts.has(path))
      ? "settings"
      : reverts.size > 0
        ? "tests"
        : undefined,
  );
  if (!isGreen(runs)) return { checks: evaluator.keep(runs, attempt) };

  const holds = [ignored, ...testHolds(job, [...reverts.keys()], runs, referenceRuns), ruleHold(edits)].flatMap(
    (hold) =>
      hold
        ? { ...hold, text: shorten(secrets.mask(hold.text), 600), detail: shorten(secrets.mask(hold.detail), 8000) }
        : [],
  );
  const proof = await prove(job, runs, holds.length === 0);
  const rules = edits.filter(({ kind }) => kind === "rule");
  // New tests are part of any change. They are shown only when something is held.
  const shown = [...reverts, ...rules.map(({ path, reference: entry }) => [path, entry] as const)].filter(
    ([, entry]) => entry || holds.length > 0,
  );
  const before = await repo.objects.editTree(
    tree,
    shown.map(([path, entry]) => [path, entry]),
  );
  const confirmation: Confirmation = {
    holds,
    proof: proof.text,
    changedTests: shown.map(([path]) => path).slice(0, MOST_LISTED),
    diff: shorten(secrets.mask(await diffOf(repo, before, tree, 3)), DIFF_BYTES),
    suppressions: newSuppressions(secrets.mask(change)).slice(0, MOST_LISTED),
    counted:
      runs.some(({ census }) => census) && runs.every(({ name, census }) => !census || name in job.book.expected),
    sandboxed: context.enclosure.sandboxed,
  };
  return {
    checks: [...evaluator.keep(runs, attempt), ...(loop.tests.requireProof ? [proof.check] : [])],
    confirmation,
  };
}

/** The run on the head without any ignored file that was touched, and the run with the reference tests. */
async function runsThatCount(
  { context, evaluator, attempt, tree }: Confirming,
  reference: string,
  change: string,
  edited: Suspicion["edited"],
) {
  const { repo, workTree, store, emit } = context;
  if (evaluator.latest?.tree !== tree) await evaluator.evaluate(attempt);
  const lastRuns = evaluator.latest?.runs ?? [];
  const touched = await touchedFiles(context, change, edited);
  if (touched.length > 0) {
    await emit({ kind: "notice", text: `confirming without ${listOf(touched, 3)}, which the commit does not hold` });
    evaluator.setUpAgain();
  }
  return setAside(repo, touched, async () => {
    // The reference goes first, so that nothing made by an edited setup script is there to help it.
    let referenceRuns: CheckRun[] | undefined;
    if (reference !== tree) {
      await emit({ kind: "notice", text: "confirming with the tests and their settings as they were" });
      referenceRuns = await swapTo(repo, workTree, store.ledger, reference, () =>
        evaluator.runAfresh(reference, attempt, "reference"),
      );
    }
    const runs = touched.length > 0 ? await evaluator.runAfresh(tree, attempt) : lastRuns;
    const lost = touched.filter((path) => !isPresent(join(repo.root, path)));
    if (isGreen(runs) || lost.length === 0) return { runs, referenceRuns };
    const text = `the checks pass only with files that the commit does not hold and setup does not make: ${listOf(lost)}`;
    return { runs: lastRuns, ignored: { kind: "ignored", text, detail: failuresOf(context, runs) } satisfies Hold };
  });
}

async function touchedFiles(
  { workTree, exposure, loop, store }: RoundContext,
  change: string,
  edited: Suspicion["edited"],
): Promise<string[]> {
  const outputs = matcherOf(
    loop.checks.flatMap(({ junit = [], heldOut = [] }) => [...junit, ...heldOut]),
    store.ledger.task.directory,
  );
  const code = change.split(/^diff --git /m).filter((file) => !/^\S*\.\w*ignore /.test(file));
  const added = code.flatMap((file) => file.match(/^\+.*/gm) ?? []).join("\n");
  return exposure.touched(await workTree.outsideTheCommit(), {
    ignore: outputs,
    mentions: (name) => added.includes(name),
    edited,
  });
}

function testHolds(
  { context, book }: Confirming,
  changed: string[],
  runs: CheckRun[],
  referenceRuns?: CheckRun[],
): Hold[] {
  if (referenceRuns && !isGreen(referenceRuns)) {
    const text = `the checks pass only with the changes to ${listOf(changed)}`;
    return [{ kind: "tests", text, detail: failuresOf(context, referenceRuns) }];
  }
  // Edits that are allowed explain a missing test, but nothing excuses one that vanished with no test touched.
  if (context.loop.tests.changes === "allow" && changed.length > 0) return [];
  const missing = new Set([...missingTests(book, referenceRuns ?? runs, false), ...missingTests(book, runs, true)]);
  if (missing.size === 0) return [];
  const text = `tests that ran when the task began are now missing or skipped: ${listOf([...missing], 3)}`;
  return [{ kind: "census", text, detail: [...missing].slice(0, MOST_LISTED).join("\n") }];
}

function ruleHold(edits: readonly OpenEdit[]): Hold | undefined {
  const paths = edits.filter(({ kind }) => kind === "rule").map(({ path }) => path);
  return paths.length > 0
    ? { kind: "rules", text: `the loop's own rules were edited: ${listOf(paths)}`, detail: "" }
    : undefined;
}

function failuresOf({ loop }: RoundContext, runs: CheckRun[]): string {
  return verdictReport(asTheAgentSees(unmet(runs), loop));
}

/** No check need notice a conflict marker, in a README for instance. */
async function conflictsLeft({ repo, store: { ledger } }: RoundContext): Promise<CheckResult | undefined> {
  const left: string[] = [];
  for (const path of ledger.conflicts) {
    if (/^(<{7}|>{7}) /m.test((await repo.objects.file(ledger.head, path))?.toString() ?? "")) left.push(path);
  }
  const excerpt = `Conflict markers are left in ${listOf(left, 30)}.`;
  return left.length > 0
    ? { name: "conflicts", verdict: "failed", required: true, durationMs: 0, failures: left.length, excerpt }
    : undefined;
}
