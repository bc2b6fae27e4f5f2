import type { Ledger, Round } from "../../ledger/format.ts";
import { awaitsApproval, currentRound, latestJudged } from "../../ledger/queries.ts";

// At a human gate, a person may edit the spec or the plan and approve their own version. A round with no agent checks
// the edit first. Their approval then counts for the edited commit, although they gave it before that round.

/** The rounds that waited at a human gate, and that only verifying rounds have followed. The latest comes first. */
export function openGates({ rounds }: Ledger): Round[] {
  const lastWork = rounds.findLastIndex(({ kind }) => kind !== "verify");
  return rounds
    .slice(Math.max(0, lastWork))
    .filter(({ result, hasHumanGate }) => result?.outcome === "needs_approval" && hasHumanGate !== false)
    .reverse();
}

/** Whether the checked edit waits for approval, and holds nothing that the person was not shown at `gate`. */
export function approvalCarriesOver(ledger: Ledger, gate: Round): boolean {
  if (!awaitsApproval(ledger)) return false;
  const round = currentRound(ledger);
  const holdsOf = (one: Round) => latestJudged(one)?.confirmation?.holds ?? [];
  const shown = holdsOf(gate);
  return (
    round.result?.outcome === "needs_approval" &&
    round.loop === gate.loop &&
    holdsOf(round).every(({ kind, text }) => shown.some((other) => other.kind === kind && other.text === text))
  );
}
