import type { Ledger } from "../ledger/format.ts";
import {
  awaitsApproval,
  claimOfUnrelated,
  currentRound,
  isOnKnownFailures,
  latestChecks,
  latestJudged,
} from "../ledger/queries.ts";
import { plainText } from "../process/read-output.ts";
import { confirmationText } from "./confirmation.ts";
import { evidenceText } from "./evidence.ts";
import { failingTestsText } from "./failing-tests.ts";
import { unchangedItemsText } from "./plan-progress.ts";
import { quotedLines } from "./quoted-lines.ts";

/** What is printed when a round ends: the failing tests, and the findings. */
export function roundFindings(ledger: Ledger): string {
  const round = currentRound(ledger);
  const findings = findingsText(ledger, awaitsApproval(ledger) || round.result?.outcome === "passed");
  return [failingTestsText(latestChecks(round)), findings].filter(Boolean).join("\n");
}

/** What the last round showed, for a terminal: the evidence first, then how it was confirmed, then any question. */
export function findingsText(ledger: Ledger, showsConfirmation = true): string {
  const round = currentRound(ledger);
  const confirmation = showsConfirmation ? latestJudged(round)?.confirmation : undefined;
  const claim = confirmation?.holds.some(isOnKnownFailures) && claimOfUnrelated(ledger);
  const question = round.result?.outcome === "needs_input" && round.attempts.at(-1)?.work?.question;
  const parts = [
    evidenceText(ledger, confirmation, round.result?.outcome === "passed"),
    ledger.plan && unchangedItemsText(ledger.plan),
    claim && `Why the agent says that they are not its task: ${claim}`,
    confirmation && confirmationText(round, confirmation),
    question && ["The agent asks:", ...quotedLines(question)].join("\n"),
  ];
  return plainText(parts.filter(Boolean).join("\n"));
}
