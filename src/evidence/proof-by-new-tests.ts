import type { CheckRun } from "../checks/run-check.ts";
import type { ChangedTestFile } from "../model/changed-tests.ts";
import { namesWith, ranToTheEnd, reportsTests } from "../model/test-results.ts";
import { mended } from "./mended.ts";
import {
  assertingTestsIn,
  filesLeftUnfinished,
  filesThatDoNotLoad,
  hasCrashed,
  mayAssert,
  roleOf,
} from "./new-tests.ts";
import { passingOnHead } from "./passing.ts";
import { hasRunOf, isRunOf, namesAllPassing, realTestsIn } from "./test-names.ts";
import { type Proof, proofOf, type Trial } from "./trial.ts";

/** Runs the changed tests on the old code: alone if that works, and else with the whole suite. */
export async function byNewTests(trial: Trial): Promise<Proof | undefined> {
  const { head, changed, withNewTests } = trial;
  if (!withNewTests || !changed.some(mayAssert)) return undefined;
  const naming = head.filter(reportsTests);
  const byName = naming.length > 0 ? await byChecksThatNameTests({ ...trial, head: naming }, withNewTests) : undefined;
  if (byName) return byName;

  // A check that names no tests may fail for any reason. It counts only if no other check accounts for a changed file.
  const nameless = head.filter((run) => !naming.includes(run));
  const isUnaccounted = (file: ChangedTestFile) => mayAssert(file) && !naming.some((run) => mayRun(run, file));
  const tests = changed.filter(isUnaccounted).map(({ path }) => path);
  if (nameless.length === 0 || tests.length === 0) return undefined;
  const proof = await failsTwice({ ...trial, head: nameless }, withNewTests, "checks");
  return proof && { ...proof, tests };
}

/** Whether the run may have included this file's tests. */
function mayRun({ results }: CheckRun, { tests = [] }: ChangedTestFile): boolean {
  const { suites = [] } = results ?? {};
  const passed = namesWith("passed", suites);
  if (tests.length === 0) return false;
  return !namesAllPassing(suites) || tests.some(({ name }) => hasRunOf(passed, name));
}

async function byChecksThatNameTests(all: Trial, withNewTests: string): Promise<Proof | undefined> {
  const { changed } = all;
  const isPlaced = changed.every((file) => all.head.some((run) => mayRun(run, file)));
  const trial = { ...all, head: all.head.filter((run) => !isPlaced || changed.some((file) => mayRun(run, file))) };
  const names = trial.head.map(({ name }) => name);
  const alone = await trial.newTestsAlone();
  if (alone) {
    const runs = await trial.run(alone.tree, names);
    // The command may name a file that was left out, or may stop at a package that has no test left.
    if (!alone.missesAFile(runs)) {
      const proof = (await judgeOldCode(trial, alone.tree, runs)) ?? byEarlyEnd(trial, runs);
      if (proof && passesIn(await alone.runWithTheChange(proof.checks), proof)) return proof;
      if (!proof && ranTheChangedTests(trial, runs)) return undefined;
    }
  }
  const runs = await trial.run(withNewTests, names);
  const proof = await judgeOldCode(trial, withNewTests, runs);
  if (proof) return proof;
  // An old test may have crashed the whole suite by bad luck, so an early end has to happen twice.
  const hopeful = byEarlyEnd(trial, runs);
  return hopeful && byEarlyEnd(trial, await trial.run(withNewTests, hopeful.checks));
}

/**
 * Whether the proof's tests pass in `runs`, where they ran alone on the new code. A test that depends on a file that was
 * left out fails there too, so its failure on the old code proves nothing.
 */
function passesIn(runs: readonly CheckRun[], { checks, tests }: Proof): boolean {
  return checks.every((check) => {
    const { verdict, results } = runs.find(({ name }) => name === check) ?? {};
    const { suites = [], missesCoverage } = results ?? {};
    const failed = namesWith("failed", suites);
    const failsForAnotherReason = failed.length > 0 ? ranToTheEnd(suites) : missesCoverage;
    return verdict === "passed" || (failsForAnotherReason && !tests.some((name) => hasRunOf(failed, name)));
  });
}

/** The old code crashes, hangs or fails to build before it gets through the changed tests. */
function byEarlyEnd(trial: Trial, runs: readonly CheckRun[]): Proof | undefined {
  const hasLoadFault = runs.some((run) => !hasCrashed(run) && run.results?.suites.some(({ faults }) => faults.length));
  return proofOf(hasLoadFault ? "unloaded-tests" : "new-tests", trial.head, (head) => {
    const old = runs.find(({ name }) => name === head.name);
    return old ? testsOfFiles(head, filesLeftUnfinished(old, trial.changed), trial) : [];
  });
}

function ranTheChangedTests({ head, changed }: Trial, runs: readonly CheckRun[]): boolean {
  // A changed fixture or helper may matter to a test that was left out.
  if (changed.some(({ tests }) => !tests?.length)) return false;
  if (head.every(({ name }) => runs.some((run) => run.name === name && run.verdict === "passed"))) return true;
  const passed = runs.flatMap(({ results }) => namesWith("passed", results?.suites));
  const wanted = assertingTestsIn(changed);
  return wanted.length > 0 && wanted.every((name) => hasRunOf(passed, name));
}

/** `runs` are those of the changed tests on the old code. */
async function judgeOldCode(trial: Trial, tree: string, runs: readonly CheckRun[]): Promise<Proof | undefined> {
  const { head, changed, history } = trial;
  const onOldCode = ({ name }: CheckRun) => runs.find((run) => run.name === name);
  const failing = proofOf("new-tests", head, (run) => {
    const failed = namesWith("failed", onOldCode(run)?.results?.suites);
    return passingOnHead(run, failed, history).filter((name) => roleOf(name, changed) === "changed");
  });
  const unloaded = proofOf("unloaded-tests", head, (run) => {
    const old = onOldCode(run);
    return old ? testsOfFiles(run, filesThatDoNotLoad(old, runs, changed), trial) : [];
  });
  return (
    failing ??
    unloaded ??
    mended({ ...trial, earlier: [...trial.earlier, tree] }, 2) ??
    failsTwice(trial, tree, "old-tests")
  );
}

/** The asserting tests of these files that pass on the head. A file that is not parsed stands for its tests. */
function testsOfFiles(head: CheckRun, files: readonly ChangedTestFile[], { history }: Trial): string[] {
  const { suites = [] } = head.results ?? {};
  const written = assertingTestsIn(files);
  const passed = namesWith("passed", suites).filter((reported) => written.some((name) => isRunOf(reported, name)));
  if (passed.length > 0) return passingOnHead(head, passed, history);
  // They cannot be found by name, so the count has to show that they ran.
  const before = history.runsOnBase(head.name).at(-1)?.results?.suites;
  const mayHaveRun = before ? realTestsIn(suites) > realTestsIn(before) : !namesAllPassing(suites);
  const paths = files.filter(({ tests }) => !tests?.length).map(({ path }) => path);
  return mayHaveRun ? [...written, ...paths] : [];
}

/** For what fails with the changed tests, though we cannot see that it is one of them. It has to fail twice. */
async function failsTwice(trial: Trial, tree: string, kind: Proof["provenBy"]): Promise<Proof | undefined> {
  const onThisTree = (times: number) => {
    const proof = mended({ ...trial, base: tree, earlier: [] }, times);
    return proof?.provenBy === kind ? proof : undefined;
  };
  const hasRun = trial.head.some(({ name }) => trial.history.of(name, [tree]).length > 0);
  if (!hasRun && kind === "checks")
    await trial.run(
      tree,
      trial.head.map(({ name }) => name),
    );
  const hopeful = onThisTree(1);
  if (hopeful) await trial.run(tree, hopeful.checks);
  const proof = hopeful && onThisTree(2);
  return proof && { ...proof, provenBy: "new-tests" };
}
