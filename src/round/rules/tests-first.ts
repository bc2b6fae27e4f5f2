import type { Ledger } from "../../ledger/format.ts";
import { allAttempts, currentRound, firstTestsOf } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";

/** Why `tests.first` has no effect on this task, if it has none. */
export function whyNotTestsFirst({ task }: Ledger, loop: Loop): string | undefined {
  if (loop.plan) return "a plan's items cannot close while the tests of later ones fail";
  return task.text === "" ? "the task has no text to write tests from" : undefined;
}

/** Whether the next agent is to write failing tests, and nothing else. */
export function needsFailingTests(ledger: Ledger, loop: Loop): boolean {
  if (!loop.tests.first || whyNotTestsFirst(ledger, loop) || firstTestsOf(ledger)) return false;
  if (currentRound(ledger).kind !== "work" || loop.skills.length === 0 || loop.checks.length === 0) return false;
  // The key may have been switched on in the middle of the task, when the code is there already.
  const inThisLoop = { ...ledger, rounds: ledger.rounds.filter((round) => round.loop === loop.name) };
  return allAttempts(inThisLoop).every(({ writesTests, work }) => writesTests || !work?.changedFiles);
}
