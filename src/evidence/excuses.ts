import type { CheckRun } from "../checks/run-check.ts";
import type { Hold, Ledger, Round } from "../ledger/format.ts";
import { claimOfUnrelated, latestJudged } from "../ledger/queries.ts";
import type { Loop } from "../model/loop.ts";
import { type TestResult, testsWith } from "../model/test-results.ts";
import { listOf, oneLine } from "../text/format.ts";
import { isNamedIn } from "./test-names.ts";

// Who may excuse a known failure: a person, or the loop with `tests.known_failures: tolerate`.

type Task = { ledger: Ledger; loop: Pick<Loop, "tests"> };

const MOST_IN_DETAIL = 50;

/** Whether anything may excuse a known failure. If not, the round has no need to know exactly which are known. */
export function mayExcuse({ ledger, loop }: Task): boolean {
  return !!(loop.tests.toleratesKnownFailures || claimOfUnrelated(ledger) || approvals(ledger).length > 0);
}

/** Whether the round goes on past this run, whose failures are all known. A person may still be asked at its end. */
export function isExcused(task: Task, run: CheckRun): boolean {
  return !!claimOfUnrelated(task.ledger) || unapproved(task.ledger, run).every((test) => isTolerable(task, test));
}

/** What the excused failures may have kept from running. */
export function stepsNotRun(runs: readonly CheckRun[]): string[] {
  return runs.flatMap(({ excused, results }) => (excused && results?.notRun) || []).map(({ what }) => what);
}

/** What a person must approve about the known failures of a head that is otherwise green. */
export function holdsOnKnownFailures(
  task: Task & { tree: string },
  runs: readonly CheckRun[],
  isProven: boolean,
): Hold[] {
  const isApprovedTree = approvals(task.ledger).some(({ tree }) => tree === task.tree);
  // If the failure keeps other steps from running, a later change could break them unseen. So ask again for each tree.
  const toApprove = (run: CheckRun) =>
    run.results?.notRun?.length && !isApprovedTree
      ? testsWith("failed", run.results.suites)
      : unapproved(task.ledger, run);
  const open = runs.filter((run) => run.excused && toApprove(run).length > 0);
  const tests = open.flatMap(toApprove);
  const notRun = stepsNotRun(open);
  const needsOnlyProof = notRun.length === 0 && tests.every((test) => isTolerable(task, test));
  if (tests.length === 0 || (needsOnlyProof && isProven)) return [];

  const names = tests.map(({ name }) => oneLine(name, 120));
  const fail = names.length === 1 ? "a test fails as it did" : `${names.length} tests fail as they did`;
  const text = [
    `${fail} before the task: ${listOf(names, 3)}`,
    notRun.length > 0 && `because of that, this may not have run: ${listOf(notRun, 3)}`,
    needsOnlyProof && "that is tolerated only beside a proven change",
  ];
  const kind = needsOnlyProof && !claimOfUnrelated(task.ledger) ? "unproven" : "known";
  return [{ kind, text: text.filter(Boolean).join("; "), detail: names.slice(0, MOST_IN_DETAIL).join("\n") }];
}

/** A task with no text is to make the checks pass, and a test that somebody names is part of the task. */
function isTolerable({ ledger, loop }: Task, { name, place }: TestResult): boolean {
  const { text } = ledger.task;
  if (!loop.tests.toleratesKnownFailures || !text) return false;
  return !isNamedIn(`${text}\n${feedbackIn(ledger.rounds)}`, name, place?.path);
}

/** The run's failing tests, but for those that a person has approved and has not asked about since. */
function unapproved(ledger: Ledger, { results }: CheckRun): TestResult[] {
  const given = approvals(ledger).map(({ number, tests }) => ({
    tests,
    since: feedbackIn(ledger.rounds.slice(number)),
  }));
  return testsWith("failed", results?.suites).filter(
    ({ name, place }) => !given.some(({ tests, since }) => tests.has(name) && !isNamedIn(since, name, place?.path)),
  );
}

function approvals({ rounds }: Ledger): { number: number; tree?: string; tests: Set<string> }[] {
  return rounds
    .filter(({ kind }) => kind === "approval")
    .map((round) => ({
      number: round.number,
      tree: round.baseline?.tree,
      tests: new Set(latestJudged(round)?.confirmation?.evidence?.knownFailures),
    }))
    .filter(({ tests }) => tests.size > 0);
}

function feedbackIn(rounds: readonly Round[]): string {
  return rounds
    .flatMap(({ feedback, threads }) => [
      ...feedback.map(({ text }) => text),
      ...threads.map((it) => `${it.path} ${it.text}`),
    ])
    .join("\n");
}
