import type { CheckResult, Hold, Ledger, Round } from "../ledger/format.ts";
import { currentRound, firstTestsOf, isOnlyForPeople, latestChecks, latestJudged } from "../ledger/queries.ts";
import type { Loop } from "../model/loop.ts";
import { isGreen } from "../model/verdict.ts";
import { oneLine } from "../text/format.ts";

// The parts of a prompt that say what the checks' last result means.

const bullets = (names: readonly string[], total = names.length) =>
  [
    ...names.map((name) => `- ${oneLine(name)}`),
    ...(total > names.length ? [`- and ${total - names.length} more`] : []),
  ].join("\n");

/** Whether green checks will be enough. */
export function whatDecides(ledger: Ledger, loop: Loop): string {
  const round = currentRound(ledger);
  const { writesTests } = round.attempts.at(-1) ?? {};
  const first = firstTestsOf(ledger);
  if (writesTests) {
    const hasTried = round.attempts.slice(0, -1).some(({ checks }) => checks);
    return hasTried
      ? "No new test fails yet. One that passes, asserts nothing or has a syntax error does not count."
      : "";
  }
  if (first && !isGreen(latestChecks(round)))
    return `Another agent wrote these tests from the task. Make them pass, and leave them as they are:\n${bullets(first.tests)}`;
  if (!isGreen(round.baseline?.checks) || loop.checks.length === 0) return "";
  const needed = loop.tests.requireProof
    ? "The task cannot pass without one."
    : "Without one, the change is reported as unproven.";
  const butFor = round.baseline?.checks.some(({ excused }) => excused) ? ", but for the known failures" : "";
  return `The checks were green before this round${butFor}, so passing them does not show that the task is done. Do what it asks, and add a test that fails without your change. ${needed}`;
}

/** Which failures were there before the task, and which are new. `checks` have no held-out output. */
export function oldAndNewFailures(checks: readonly CheckResult[], ledger: Ledger, loopDir: string): string {
  const failed = checks.filter(
    ({ required, verdict, failingTests }) => required && verdict === "failed" && failingTests,
  );
  const hasAgentWorked = ledger.head !== ledger.task.start;
  const parts = failed.flatMap(({ name, againstBase, failingTests = [], failures = 0, excused }) => {
    const { knownTests = [], knownCount = 0, newTests = failingTests } = againstBase ?? {};
    const asBefore = `these failed before the task too${excused ? ", and do not hold it back" : ""}`;
    return [
      newTests.length > 0 &&
        hasAgentWorked &&
        `In ${name}, these failures are new or have changed:\n${bullets(newTests, failures - knownCount)}`,
      knownCount > 0 && `In ${name}, ${asBefore}:\n${bullets(knownTests, knownCount)}`,
    ];
  });
  const mayBeUnrelated = failed.some(({ againstBase, excused }) => againstBase && !excused);
  const offer = `Fix the old failures that belong to your task. If the rest are not your task, leave them, finish your work, and say why in ${loopDir}/unrelated.md. A person will then decide.`;
  return [...parts, mayBeUnrelated && offer].filter(Boolean).join("\n\n");
}

export function holdsOf(round: Round): string {
  const holds = latestJudged(round)?.confirmation?.holds.filter(({ kind }) => !isOnlyForPeople(kind)) ?? [];
  return holds
    .flatMap(({ kind, text, detail }) => [
      `Held, because ${text}.\n${adviceOn(kind)}`,
      ...(kind === "unproven" ? [] : [detail]),
    ])
    .join("\n\n");
}

function adviceOn(kind: Hold["kind"]): string {
  switch (kind) {
    case "shortcuts":
      return "Replace these lines with code that fixes the cause, for every input and outside the tests too. If they are right as they are, keep them and say why in test-changes.md.";
    case "unproven":
      return "Add a test that asserts something, and that fails without your change.";
    case "tests":
    case "census":
      return "If the task changes what these tests expect, as a rename or a new result does, keep your edit and say why in test-changes.md. Do not add an alias or a fallback just to keep the old tests passing. Otherwise put the tests back, and fix the code.";
    default:
      return "Make the checks pass without that. If it is really needed, keep it and say why in test-changes.md.";
  }
}

/** Why an attempt follows one that was green and is not held. */
export function unfinishedWork({ attempts }: Round): string {
  const { work, checks } = attempts.at(-2) ?? {};
  if (!work || work.ending === "finished" || !work.changedFiles || !isGreen(checks)) return "";
  const how = work.ending === "cut-off" ? "was cut off" : `crashed (it ${work.complaint ?? "did not finish"})`;
  return `The last agent ${how}, so its work may be half done. Read it and finish it. If it is complete, change nothing.`;
}
