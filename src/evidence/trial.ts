import type { CheckRun } from "../checks/run-check.ts";
import type { RunHistory } from "../checks/run-history.ts";
import type { Evidence } from "../ledger/format.ts";
import type { ChangedTestFile } from "../model/changed-tests.ts";
import { withoutParents } from "./test-names.ts";

export interface Proof {
  provenBy: NonNullable<Evidence["provenBy"]>;
  /** For "checks", the checks' names. */
  tests: string[];
  /** The checks that ran them. */
  checks: string[];
}

interface TestsAlone {
  tree: string;
  missesAFile(runs: readonly CheckRun[]): boolean;
  /** Runs these checks on the new code, with the same test files left out. */
  runWithTheChange(checks: readonly string[]): Promise<CheckRun[]>;
}

/** What the search for proof knows, and how it runs checks. Trees are only names here. */
export interface Trial {
  /** The runs on the head. */
  head: readonly CheckRun[];
  changed: readonly ChangedTestFile[];
  /** The names of the old tests that the change has taken out of their files. */
  removed: readonly string[];
  history: RunHistory;
  /** The old code with its own tests. */
  base: string;
  /** The other trees that lack the change: the task's start, and what earlier attempts left. */
  earlier: readonly string[];
  /** The old code with the changed tests. Absent if no test or no code has changed. */
  withNewTests?: string;
  /** The same without the other test files. Undefined if none can be left out. */
  newTestsAlone(): Promise<TestsAlone | undefined>;
  /** Runs these checks on that tree, and adds the runs to `history`. */
  run(tree: string, checks: readonly string[]): Promise<CheckRun[]>;
}

export function proofOf(provenBy: Proof["provenBy"], head: readonly CheckRun[], testsOf: (run: CheckRun) => string[]) {
  const each = head.map((run) => ({ check: run.name, tests: testsOf(run) })).filter(({ tests }) => tests.length > 0);
  const tests = withoutParents(each.flatMap(({ tests }) => tests));
  return tests.length > 0 ? { provenBy, tests, checks: each.map(({ check }) => check) } : undefined;
}
