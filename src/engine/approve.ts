import { readCensus, writeCensus } from "../guard/census.ts";
import { pushRound } from "../ledger/begin-round.ts";
import { currentRound, latestJudged } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { isGreen } from "../model/verdict.ts";

/** Whether the head is the very commit that was shown to a person for approval. */
export function awaitsApproval({ ledger }: LedgerStore): boolean {
  const round = ledger.rounds.at(-1);
  return round?.result?.outcome === "needs_approval" && round.result.head === ledger.head;
}

/** Makes the head the reference. Its checks are green already, so this is a pass with no further run. The caller saves. */
export async function approve(store: LedgerStore, by: string): Promise<void> {
  const { ledger } = store;
  const held = currentRound(ledger);
  const { checks = [], confirmation } = latestJudged(held) ?? {};
  if (!awaitsApproval(store) || !confirmation || !isGreen(checks))
    throw new Error("nothing green is waiting for approval");
  ledger.unapproved = [];
  const book = await readCensus(store);
  if (book) writeCensus(store, { ...book, expected: book.seen?.tests ?? {} });

  const round = pushRound(ledger, {
    kind: "approval",
    loop: held.loop,
    rulesFrom: held.rulesFrom,
    rules: held.rules,
    feedback: [],
  });
  const tree = held.attempts.at(-1)?.work?.tree ?? held.baseline?.tree ?? "";
  round.baseline = { tree, checks, confirmation: { ...confirmation, holds: [] } };
  round.result = {
    outcome: "passed",
    reason: `all required checks passed, and ${by} approved the changes that were held`,
    head: ledger.head,
    endedAt: round.startedAt,
  };
}
