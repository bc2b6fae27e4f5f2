import type { CheckRun } from "../checks/run-check.ts";
import type { RunHistory } from "../checks/run-history.ts";
import type { Evidence } from "../ledger/format.ts";
import type { ChangedTestFile } from "../model/changed-tests.ts";
import { namesWith } from "../model/test-results.ts";
import { countsAsPassed } from "../model/verdict.ts";
import { assertingTestsIn, filesThatDoNotLoad, mayAssert, roleOf, writtenTestsIn } from "./new-tests.ts";
import { isRunOf, namesAllPassing, realTestsIn, withoutParents } from "./test-names.ts";

export interface Proof {
  provenBy: NonNullable<Evidence["provenBy"]>;
  /** For "checks", the checks' names. */
  tests: string[];
  /** The checks that ran them. */
  checks: string[];
}

/** What the search for proof knows, and how it runs checks. Trees are only names here. */
export interface Trial {
  /** The runs on the head. */
  head: readonly CheckRun[];
  changed: readonly ChangedTestFile[];
  history: RunHistory;
  /** The old code with its own tests. */
  base: string;
  /** The other trees that lack the change: the task's start, and what earlier attempts left. */
  earlier: readonly string[];
  /** The old code with the changed tests. Absent if no test or no code has changed. */
  withNewTests?: string;
  /** The same without the other test files. Undefined if none can be left out. */
  newTestsAlone(): Promise<{ tree: string; missesAFile(runs: readonly CheckRun[]): boolean } | undefined>;
  /** Runs these checks on that tree, and adds the runs to `history`. */
  run(tree: string, checks: readonly string[]): Promise<CheckRun[]>;
}

/** Looks for a test that passes on the head and fails without the change. The cheapest kind of proof comes first. */
export async function findProof(given: Trial): Promise<Proof | undefined> {
  const trial = { ...given, head: given.head.filter((run) => run.required && run.results && countsAsPassed(run)) };
  const proof = mended(trial, 2) ?? (await byNewTests(trial)) ?? mended(trial, 2);
  return proof ?? (await byRunningTheBase(trial));
}

/** The tests, or else the whole checks, that failed on the base, failed `times` in all without the change, and pass now. */
function mended(trial: Trial, times: number, onOldCode = [trial.base]): Proof | undefined {
  const { head, history, changed, base, earlier } = trial;
  const trees = [base, ...earlier, ...onOldCode];
  const byTests = proofOf("old-tests", head, (run) => {
    const failures = history.of(run.name, trees);
    const failedOnOldCode = new Set(history.of(run.name, onOldCode).flatMap(({ failed }) => [...failed]));
    return passingOnHead(run, [...failedOnOldCode], history).filter(
      (name) =>
        failures.filter(({ failed }) => failed.has(name)).length >= times &&
        roleOf(name, changed) !== "asserts-nothing",
    );
  });
  return (
    byTests ??
    proofOf("checks", head, (run) => {
      const failedWhole = history
        .of(run.name, onOldCode)
        .some(({ hasPassed, failed }) => !hasPassed && failed.size === 0);
      const failures = history.of(run.name, trees).filter(({ hasPassed }) => !hasPassed);
      return failedWhole && failures.length >= times && countsAsAWhole(run, trial) ? [run.name] : [];
    })
  );
}

/**
 * A check that names tests can also fail before it reaches any, as when the code does not compile. It counts as a whole
 * only if it now runs old tests too. Otherwise it may have failed just because the new test's file was missing.
 */
function countsAsAWhole({ name, verdict, results }: CheckRun, { changed, history }: Trial): boolean {
  const { suites = [] } = results ?? {};
  const changedTests = writtenTestsIn(changed).filter(({ isChanged }) => isChanged);
  const runsOldTests = suites.every(({ totals }) => !totals) || realTestsIn(suites) > changedTests.length;
  return verdict === "passed" && !history.flaky.has(name) && runsOldTests;
}

/** One failure may have been bad luck. So the checks that failed once run on the base, until they have failed twice. */
async function byRunningTheBase(trial: Trial): Promise<Proof | undefined> {
  const { base, earlier } = trial;
  for (let runs = 0; runs < 2; runs++) {
    // Until the base has had a run of its own, what failed at the task's start stands in for it.
    const unseen = trial.head.filter(({ name }) => trial.history.of(name, [base]).length === 0);
    const hopeful = [
      ...trial.head.filter((run) => mended({ ...trial, head: [run] }, 1)),
      ...unseen.filter((run) => mended({ ...trial, head: [run] }, 1, [...earlier])),
    ].map(({ name }) => name);
    if (hopeful.length === 0) return undefined;
    await trial.run(base, hopeful);
    const proof = mended(trial, 2);
    if (proof) return proof;
  }
  return undefined;
}

async function byNewTests(trial: Trial): Promise<Proof | undefined> {
  const { head, changed, withNewTests } = trial;
  if (!withNewTests || !changed.some(mayAssert)) return undefined;
  const naming = head.filter(({ results }) => results?.suites.length);
  const byName = naming.length > 0 ? await byChecksThatNameTests({ ...trial, head: naming }, withNewTests) : undefined;
  if (byName) return byName;

  // A check that names no tests may fail for any reason. It counts only if no other check accounts for a changed file.
  const nameless = head.filter((run) => !naming.includes(run));
  const isUnaccounted = (file: ChangedTestFile) => mayAssert(file) && !naming.some((run) => mayRun(run, file));
  if (nameless.length === 0 || !changed.some(isUnaccounted)) return undefined;
  return failsTwice({ ...trial, head: nameless }, withNewTests, "checks");
}

/** Whether the run may have included this file's tests. */
function mayRun({ results }: CheckRun, { tests = [] }: ChangedTestFile): boolean {
  const { suites = [] } = results ?? {};
  const passed = namesWith("passed", suites);
  if (tests.length === 0) return false;
  return !namesAllPassing(suites) || tests.some(({ name }) => passed.some((reported) => isRunOf(reported, name)));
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
      const proof = await judgeOldCode(trial, alone.tree, runs);
      if (proof || ranTheChangedTests(trial, runs)) return proof;
    }
  }
  return judgeOldCode(trial, withNewTests, await trial.run(withNewTests, names));
}

function ranTheChangedTests({ head, changed }: Trial, runs: readonly CheckRun[]): boolean {
  if (head.every(({ name }) => runs.some((run) => run.name === name && run.verdict === "passed"))) return true;
  const passed = runs.flatMap(({ results }) => namesWith("passed", results?.suites));
  const wanted = assertingTestsIn(changed);
  return wanted.length > 0 && wanted.every((name) => passed.some((reported) => isRunOf(reported, name)));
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
  return proof && kind === "old-tests" ? { ...proof, provenBy: "new-tests" } : proof;
}

/** Those of `names` that pass on the head, and are not flaky. */
function passingOnHead({ results }: CheckRun, names: readonly string[], history: RunHistory): string[] {
  const { suites = [] } = results ?? {};
  const passed = new Set(namesWith("passed", suites));
  const notPassed = new Set([...namesWith("failed", suites), ...namesWith("skipped", suites)]);
  const mayBeUnnamed = suites.length === 0 || !namesAllPassing(suites);
  return names.filter((name) => (mayBeUnnamed || passed.has(name)) && !notPassed.has(name) && !history.flaky.has(name));
}

function proofOf(provenBy: Proof["provenBy"], head: readonly CheckRun[], testsOf: (run: CheckRun) => string[]) {
  const each = head.map((run) => ({ check: run.name, tests: testsOf(run) })).filter(({ tests }) => tests.length > 0);
  const tests = withoutParents(each.flatMap(({ tests }) => tests));
  return tests.length > 0 ? { provenBy, tests, checks: each.map(({ check }) => check) } : undefined;
}
