import { readCensus, writeCensus } from "../guard/census.ts";
import { endRound, pushRound } from "../ledger/begin-round.ts";
import { awaitsApproval, currentRound, latestJudged } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { isGreen } from "../model/verdict.ts";

/** Makes the head the reference. Its checks are green already, so this is a pass with no further run. The caller saves. */
export async function approve(store: LedgerStore, by: string): Promise<void> {
  const { ledger } = store;
  const held = currentRound(ledger);
  const { checks = [], confirmation } = latestJudged(held) ?? {};
  if (!awaitsApproval(ledger) || !confirmation || !isGreen(checks))
    throw new Error("nothing green is waiting for approval");
  ledger.unapproved = [];
  const book = await readCensus(store);
  if (book) writeCensus(store, { ...book, expected: book.seen?.tests ?? {} });

  const { loop, rulesFrom, rules, ciRounds } = held;
  const round = pushRound(ledger, { kind: "approval", loop, rulesFrom, rules, ciRounds });
  const tree = held.attempts.at(-1)?.work?.tree ?? held.baseline?.tree ?? "";
  round.baseline = { tree, checks, confirmation: { ...confirmation, holds: [] } };
  endRound(ledger, {
    outcome: "passed",
    reason: `all required checks passed, and ${by} approved the changes that were held`,
  });
}
