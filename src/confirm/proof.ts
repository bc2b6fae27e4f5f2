import { posix } from "node:path";
import type { CheckRun } from "../checks/run-check.ts";
import type { RunHistory } from "../checks/run-history.ts";
import { outputOf, writtenTestsIn } from "../evidence/new-tests.ts";
import { findProof } from "../evidence/proof.ts";
import type { Proof, Trial } from "../evidence/trial.ts";
import { changesBetween } from "../git/history.ts";
import type { Repository } from "../git/repository.ts";
import { changedTestFiles } from "../guard/changed-tests.ts";
import { namesIn, otherTestFiles } from "../guard/other-test-files.ts";
import { proofFiles } from "../guard/proof-files.ts";
import type { Ledger } from "../ledger/format.ts";
import { allAttempts } from "../ledger/queries.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Confirmer, GreenHead } from "./confirmer.ts";

type Head = Pick<GreenHead, "ledger" | "loop" | "classifier" | "emit" | "itemChecks">;

/** Each costs up to three runs of its command. */
const MOST_ITEM_CHECKS = 5;

/** Does anything show that the change works? */
export const proof: Confirmer = async (head, workspace, { runs }) => ({
  proof: await proofOfHead(head, workspace, runs),
});

/** `runs` are those of the loop's checks on the head. */
export async function proofOfHead(
  head: Head,
  workspace: Workspace,
  runs: readonly CheckRun[],
): Promise<Proof | undefined> {
  const { checkout, checks } = workspace;
  if ((await checkout.tree()) === checks.history.base) return undefined;
  const trial = await trialOf(head, workspace, runs);
  return (await findProof(trial)) ?? byItemChecks(head, workspace, trial);
}

/** The check that `tests.require_proof` adds. */
export function proofCheck(found: Proof | undefined): CheckRun {
  const check = { name: "proof", required: true, durationMs: 0 };
  const excerpt =
    "Nothing shows that the change works. Add a test that asserts something, and that fails without the change.";
  return found ? { ...check, verdict: "passed" } : { ...check, verdict: "failed", excerpt };
}

async function trialOf(head: Head, { checkout, checks }: Workspace, runs: readonly CheckRun[]): Promise<Trial> {
  const { ledger, loop, classifier, emit } = head;
  const { repo } = checkout;
  const { history } = checks;
  const { base } = history;
  const tree = await checkout.tree();
  const files = await proofFiles(repo, tree, await changesBetween(repo, base, tree), (path) => classifier.kindOf(path));
  const withNewTests = files && (await repo.objects.editTree(tree, files));
  const changed = await changedTestFiles(repo, base, withNewTests ?? tree, classifier);
  const written = new Set(writtenTestsIn(changed).map(({ name }) => name));
  const formerly = writtenTestsIn(await changedTestFiles(repo, tree, base, classifier));
  return {
    removed: formerly.flatMap(({ name, isChanged }) => (isChanged && !written.has(name) ? name : [])),
    head: runs.filter(({ name }) => loop.checks.some((check) => check.name === name)),
    earlier: (await earlierTrees(repo, ledger)).filter((other) => other !== tree),
    ...{ changed, history, base, withNewTests },
    async newTestsAlone() {
      const paths = changed.map(({ path }) => path);
      const others = withNewTests ? await otherTestFiles(repo, withNewTests, paths, classifier) : [];
      if (!withNewTests || others.length === 0) return undefined;
      const leftOut = others.map((path): [string, null] => [path, null]);
      return {
        tree: await repo.objects.editTree(withNewTests, leftOut),
        async runWithTheChange(only) {
          await emit({ kind: "notice", text: "trying them alone with the change, where they should pass" });
          const alone = await repo.objects.editTree(tree, leftOut);
          return checks.checkOn(alone, { logFolder: "proof-with-change", only, isQuiet: true });
        },
        missesAFile: (failed) => namesAnyOf(outputOf(failed), others),
      };
    },
    async run(other, only) {
      const what = other === base ? "the checks that were red" : "the new tests";
      await emit({ kind: "notice", text: `trying ${what} without the change, where they should fail` });
      return checks.checkOn(other, { logFolder: "proof", only, onOldCode: true });
    },
  };
}

function namesAnyOf(output: string, paths: readonly string[]): boolean {
  const names = namesIn(output);
  return paths.some((path) => names.has(posix.basename(path)));
}

async function earlierTrees(repo: Repository, ledger: Ledger): Promise<string[]> {
  const start = await repo.objects.read(`${ledger.task.start}^{tree}`);
  const baselines = ledger.rounds.map(({ baseline }) => baseline?.tree);
  return [start?.id, ...baselines, ...allAttempts(ledger).map(({ work }) => work?.tree)].filter(
    (tree) => tree !== undefined,
  );
}

/** An item's own check proves the change in the same way as one of the loop's. They are tried only if nothing else does. */
async function byItemChecks({ itemChecks, emit }: Head, { checkout, checks }: Workspace, trial: Trial) {
  const tried = itemChecks.slice(0, MOST_ITEM_CHECKS).map((check) => ({ ...check, required: true }));
  if (tried.length === 0) return undefined;
  await emit({ kind: "notice", text: "trying the items' checks with and without the change" });
  const run: Trial["run"] = (tree, names) => {
    const only = tried.filter(({ name }) => names.includes(name));
    return checkout.withTree(tree, () => checks.checkOnly(only, { logFolder: "proof", onOldCode: true }));
  };
  const head = await checks.checkOnly(tried, { logFolder: "proof" });
  await run(trial.base, neverRunOnBase(head, trial.history));
  return findProof({ ...trial, head, run, newTestsAlone: async () => undefined });
}

function neverRunOnBase(runs: readonly CheckRun[], history: RunHistory): string[] {
  return runs.map(({ name }) => name).filter((name) => history.runsOnBase(name).length === 0);
}
