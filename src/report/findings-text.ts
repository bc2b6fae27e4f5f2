import type { Ledger } from "../ledger/format.ts";
import { claimOfUnrelated, currentRound, isOnKnownFailures, latestJudged } from "../ledger/queries.ts";
import { plainText } from "../process/read-output.ts";
import { confirmationText } from "./confirmation.ts";
import { evidenceText } from "./evidence.ts";

/** What the last round showed, for a terminal: the evidence first, then how it was confirmed. */
export function findingsText(ledger: Ledger, showsConfirmation = true): string {
  const round = currentRound(ledger);
  const confirmation = showsConfirmation ? latestJudged(round)?.confirmation : undefined;
  const claim = confirmation?.holds.some(isOnKnownFailures) && claimOfUnrelated(ledger);
  const parts = [
    evidenceText(ledger, confirmation, round.result?.outcome === "passed"),
    claim && `Why the agent says that they are not its task: ${claim}`,
    confirmation && confirmationText(round, confirmation),
  ];
  return plainText(parts.filter(Boolean).join("\n"));
}
