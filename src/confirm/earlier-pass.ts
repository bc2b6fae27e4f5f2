import type { Change } from "../git/history.ts";
import type { CheckResult, Ledger, TaskCensus } from "../ledger/format.ts";
import { currentRound, latestJudged } from "../ledger/queries.ts";

// What a task's earlier rounds mean for the search for shortcuts in this one.

/** The number of the last round that passed with no shortcut shown, or with a person's approval of them. Else 0. */
export function lastCleanPass(ledger: Ledger): number {
  // To verify a commit that has passed is to look at it again, so its own pass cannot vouch for it.
  const looksAgainAt = currentRound(ledger).kind === "verify" ? ledger.head : undefined;
  const pass = ledger.rounds.findLast(
    (round) =>
      round.result?.outcome === "passed" &&
      round.result.head !== looksAgainAt &&
      (round.kind === "approval" || !latestJudged(round)?.confirmation?.examination?.shortcutCount),
  );
  return pass?.number ?? 0;
}

/** Whether a required check passes that failed when the task began, or when a round since the last pass did. */
export function turnedGreen(ledger: Ledger, census: TaskCensus, checks: readonly CheckResult[]): boolean {
  const baselines = ledger.rounds.slice(lastCleanPass(ledger)).flatMap(({ baseline }) => baseline?.checks ?? []);
  const red = new Set([
    ...census.red,
    ...baselines.filter(({ verdict }) => verdict === "failed").map(({ name }) => name),
  ]);
  return checks.some(({ name, required, verdict }) => required && verdict === "passed" && red.has(name));
}

/** Those of `edits` that were made after this round, each measured from the version that the round left. */
export function editsSince({ unapproved }: Ledger, round: number, edits: readonly Change[]): Change[] {
  const recorded = new Map(unapproved.map((edit) => [edit.path, edit]));
  return edits
    .map((edit) => {
      const { versions = [], origins = [] } = recorded.get(edit.path) ?? {};
      const at = origins.findLastIndex((origin) => origin.round <= round);
      return at < 0 ? edit : { ...edit, before: versions[at] ?? null };
    })
    .filter(({ before, after }) => before?.id !== after?.id);
}
