import type { CheckRun } from "../checks/run-check.ts";
import type { TaskCensus } from "../ledger/format.ts";
import type { ChangedTestFile } from "../model/changed-tests.ts";
import { namesWith, reportsTests } from "../model/test-results.ts";
import {
  assertingTestsIn,
  filesLeftUnfinished,
  filesThatDoNotLoad,
  hasCrashed,
  mayAssert,
  outputOf,
  roleOf,
  writtenTestsIn,
} from "./new-tests.ts";
import { hasRunOf, withoutParents } from "./test-names.ts";

/** How compilers and interpreters say that a test uses code which is not there, or is of another type. */
const MISSING_CODE =
  /\b(?:TS|CS|E0)\d{3,4}\b|(?:cannot|could not) find|not found|undefined|undeclared|not (?:defined|declared)|unresolved|no (?:such|member|attribute|module|match)|does not (?:exist|provide)|ImportError|NameError|LoadError|compil|incompatible|too (?:many|few) arg/i;

/** Under `tests.first`: the new tests that fail in these runs, which are of the old code. */
export function failingNewTests(
  runs: readonly CheckRun[],
  all: readonly ChangedTestFile[],
  census: TaskCensus,
): string[] {
  // A file with a syntax error fails on any code.
  const changed = all.filter((file) => mayAssert(file) && !file.hasSyntaxError);
  if (changed.length === 0) return [];
  const required = runs.filter((run) => run.required);
  const namesTests = (run: CheckRun) => !!census.expected[run.name] || reportsTests(run);

  const failing = required.flatMap(({ name: check, results }) => {
    const { names = [], failed = [] } = census.expected[check] ?? {};
    const old = new Set([...names, ...failed]);
    const isNew = (name: string) =>
      roleOf(name, all) === "changed" || (roleOf(name, all) === "other" && !old.has(name));
    return namesWith("failed", results?.suites).filter(isNew);
  });
  if (failing.length > 0) return withoutParents(failing);

  // If the runner never started, the cause must be missing code. A lint error in the new test reproduces nothing.
  const missesCode = MISSING_CODE.test(outputOf(runs));
  const unloaded = required
    .filter((run) => namesTests(run) && (missesCode || reportsTests(run) || hasCrashed(run)))
    .flatMap((run) => [...filesThatDoNotLoad(run, runs, changed), ...filesLeftUnfinished(run, changed)]);
  if (unloaded.length > 0) return namesOf(unloaded);

  // A check that names no tests counts if it was green, unless the new tests are seen to pass in another.
  const passed = required.flatMap(({ results }) => namesWith("passed", results?.suites));
  const unseen = changed.filter((file) => !writtenTestsIn([file]).some(({ name }) => hasRunOf(passed, name)));
  const turnedRed = required.some(
    (run) => run.verdict === "failed" && !namesTests(run) && !census.red.includes(run.name),
  );
  const wasRunnerStopped = required.some((run) => namesTests(run) && !reportsTests(run));
  return turnedRed && !wasRunnerStopped ? namesOf(unseen) : [];
}

/** A file whose tests we cannot name stands for them. */
function namesOf(files: readonly ChangedTestFile[]): string[] {
  return [...new Set(files.flatMap((file) => (file.tests?.length ? assertingTestsIn([file]) : file.path)))];
}
