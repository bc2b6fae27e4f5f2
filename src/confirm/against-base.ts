import type { CheckRun } from "../checks/run-check.ts";
import type { Marker } from "../checks/run-checks.ts";
import { isExcused, mayExcuse } from "../evidence/excuses.ts";
import { compareByName, compareWithBase, mayHaveKnownFailures } from "../evidence/known-failures.ts";
import type { Ledger } from "../ledger/format.ts";
import { baseOf } from "../ledger/queries.ts";
import type { Listener } from "../model/events.ts";
import type { Loop } from "../model/loop.ts";
import { namesWith } from "../model/test-results.ts";
import type { Workspace } from "../workspace/workspace.ts";

interface ComparedTask {
  ledger: Ledger;
  loop: Loop;
  emit: Listener;
  /** The round may make no further attempt. Every known failure is then excused, so that a person can be asked. */
  isAtLimit?: boolean;
}

/** Marks each run with its known failures, and excuses it if they are all that is wrong and something allows that. */
export function markerOf(task: ComparedTask, { checks: { history } }: Workspace): Marker {
  return ({ againstBase: _, excused: __, ...run }) => {
    if (!mayHaveKnownFailures(run, task.loop)) return run;
    const onBase = history.runsOnBase(run.name);
    const againstBase =
      onBase.length > 0 ? compareWithBase(run, onBase) : compareByName(run, failedAtStart(task.ledger, run.name) ?? []);
    if (againstBase.knownCount === 0) return run;
    const excused = onBase.length > 0 && againstBase.isAllKnown && (task.isAtLimit || isExcused(task, run));
    return { ...run, againstBase, ...(excused && { excused }) };
  };
}

/** The tests that failed on the merge base, as far as the census tells. */
function failedAtStart(ledger: Ledger, check: string): readonly string[] | undefined {
  return baseOf(ledger) === ledger.task.start ? ledger.census?.expected[check]?.failed : undefined;
}

/** Compares the head's runs with the merge base's, and runs whatever an excused failure had blocked. */
export async function compareWithMergeBase(task: ComparedTask, workspace: Workspace, given: readonly CheckRun[]) {
  const { checks } = workspace;
  const mark = markerOf(task, workspace);
  const tried = new Set<string>();
  let runs = [...given];
  for (;;) {
    const unseen = runs
      .filter((run) => !tried.has(run.name) && needsRunOnBase(task, workspace, run))
      .map(({ name }) => name);
    for (const name of unseen) tried.add(name);
    if (unseen.length > 0) await runOnBase(task, workspace, unseen);
    const marked = runs.map(mark);
    const isNewlyExcused = marked.some(({ excused }, at) => excused && !runs[at]?.excused);
    const mayHaveBlocked = marked.some(({ results, replayed }) => !results || replayed);
    if (!isNewlyExcused || !mayHaveBlocked) return marked;
    runs = await checks.check(mark);
  }
}

/** The names in the census are enough to show failures apart. To excuse one, its message must be compared too. */
function needsRunOnBase(task: ComparedTask, { checks }: Workspace, run: CheckRun): boolean {
  const { ledger, loop } = task;
  if (!mayHaveKnownFailures(run, loop) || checks.history.runsOnBase(run.name).length > 0) return false;
  if (baseOf(ledger) !== ledger.task.start) return true;
  const failed = failedAtStart(ledger, run.name);
  const mayBeKnown = !failed || namesWith("failed", run.results?.suites).every((name) => failed.includes(name));
  return mayBeKnown && (!!task.isAtLimit || mayExcuse(task));
}

/** There, no failing test blocks another check. Otherwise that check's own failures could never be known. */
export async function runOnBase({ loop, emit }: ComparedTask, { checks }: Workspace, only: readonly string[]) {
  await emit({ kind: "notice", text: "comparing with the code as it was before the task" });
  const mark: Marker = (run) => (mayHaveKnownFailures(run, loop) ? { ...run, excused: true } : run);
  await checks.checkOn(checks.history.base, { logFolder: "base", only, mark, onOldCode: true });
}
