import type { CheckRun } from "../checks/run-check.ts";
import { changesBetween } from "../git/history.ts";
import { isManifest } from "../guard/file-kinds/reference-version.ts";
import type { CheckResult } from "../ledger/format.ts";
import { baseOf } from "../ledger/queries.ts";
import { listOf } from "../text/format.ts";
import { swapTo } from "../workspace/swap.ts";
import type { Confirming } from "./confirm.ts";

const UNPROVEN = "checks green, change unproven";

/** What was shown about the change. Trying new tests on the old code costs a run, which is only made if `worthARun`. */
export async function prove(
  job: Confirming,
  runs: readonly CheckRun[],
  worthARun: boolean,
): Promise<{ text: string; check: CheckResult }> {
  const { repo, store, loop } = job.context;
  const unchanged = job.tree === (await repo.objects.treeId(baseOf(store.ledger)));
  const mended = runs.filter(
    ({ name, required, verdict }) => required && verdict === "passed" && job.book.red.includes(name),
  );
  let shown: string | undefined;
  if (unchanged) shown = "checks green, nothing changed";
  else if (mended.length > 0) shown = `${listOf(mended.map(({ name }) => name))} went from red to green`;
  else if ((worthARun || loop.tests.requireProof) && (await newTestsFailAlone(job)))
    shown = "the new tests fail without the change";
  const check = { name: "proof", required: true, durationMs: 0 };
  const excerpt = "Nothing shows that the change works. Add a test that fails without it.";
  return shown
    ? { text: shown, check: { ...check, verdict: "passed" } }
    : { text: UNPROVEN, check: { ...check, verdict: "failed", excerpt } };
}

async function newTestsFailAlone({ context, evaluator, attempt, tree }: Confirming): Promise<boolean> {
  const { repo, workTree, store, judge, loop, emit } = context;
  const changes = await changesBetween(repo, baseOf(store.ledger), tree);
  const code = changes.filter(({ path }) => !judge.kindOf(path) && !isManifest(path));
  if (code.length === 0 || !changes.some(({ path, after }) => after && judge.kindOf(path) === "test")) return false;
  await emit({ kind: "notice", text: "trying the new tests without the change, where they should fail" });
  const oldCode = await repo.objects.editTree(
    tree,
    code.map(({ path, before }) => [path, before]),
  );
  const runs = await swapTo(repo, workTree, store.ledger, oldCode, () =>
    evaluator.runAfresh(oldCode, attempt, "proof"),
  );
  return runs.some(
    ({ name, required, verdict }) =>
      required && verdict === "failed" && loop.checks.some((check) => check.name === name),
  );
}
