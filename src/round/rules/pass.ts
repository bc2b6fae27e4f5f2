import type { CheckResult, Ledger } from "../../ledger/format.ts";
import { allAttempts, currentRound, latestChecks, unchangedItems } from "../../ledger/queries.ts";
import type { Ending } from "../../model/outcome.ts";
import { isGreen } from "../../model/verdict.ts";
import { count, listOf } from "../../text/format.ts";

/** A pass on `tree`. Its reason says whatever makes it less than it sounds. */
export function pass(ledger: Ledger, tree: string): Ending {
  const round = currentRound(ledger);
  // A new round may pass a tree that failed before, since a person may have repaired the machine.
  const failedIn = ledger.rounds.slice(0, -1).findLast(({ loop, baseline, attempts }) => {
    const verdicts = [baseline, ...attempts.map(({ work, checks }) => ({ tree: work?.tree, checks }))];
    return loop === round.loop && verdicts.some((run) => run?.tree === tree && run.checks && !isGreen(run.checks));
  });
  const lastChange = allAttempts(ledger).findLast(({ work }) => work?.changedFiles)?.work;
  const crashed = lastChange?.ending === "failed" && lastChange.tree === tree;
  const unchanged = unchangedItems(ledger).map(({ number }) => `item ${number}`);
  const though = [
    unchanged.length > 0 && `nothing was changed for ${listOf(unchanged)}`,
    failedIn && `the same files failed in round ${failedIn.number}`,
    crashed && `the agent crashed while it made this change (it ${lastChange.complaint ?? "did not finish"})`,
  ].filter(Boolean);
  const reason = [howChecksPassed(latestChecks(round)), though.join(" and ")].filter(Boolean).join(", though ");
  return { outcome: "passed", reason };
}

export function howChecksPassed(checks: readonly CheckResult[]): string {
  const skipped = checks.filter(({ required, verdict }) => required && verdict === "skipped").map(({ name }) => name);
  const known = checks.reduce(
    (sum, { excused, againstBase }) => sum + (excused ? (againstBase?.knownCount ?? 0) : 0),
    0,
  );
  return [
    "all required checks passed",
    skipped.length > 0 && ` or were skipped (${listOf(skipped)})`,
    known > 0 && `, but for ${count(known, "test")} that failed in the same way before the task`,
  ]
    .filter(Boolean)
    .join("");
}
