import { readCensus, writeCensus } from "../guard/census.ts";
import { endRound, pushRound } from "../ledger/begin-round.ts";
import { awaitsApproval, currentRound, latestJudged } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { Ending } from "../model/outcome.ts";
import { isGreen } from "../model/verdict.ts";

/**
 * Lets the task through a gate, with no further run. If changed tests or rules were held and shown, the head becomes
 * the reference. The caller saves.
 */
export async function approve(store: LedgerStore, by: string): Promise<void> {
  const { ledger } = store;
  const held = currentRound(ledger);
  const { next, partway } = held.result ?? {};
  const { checks = [], confirmation } = latestJudged(held) ?? {};
  if (!awaitsApproval(ledger) || (!partway && !(confirmation && isGreen(checks))))
    throw new Error("nothing green is waiting for approval");
  if (confirmation?.holds.length) {
    ledger.unapproved = [];
    const book = await readCensus(store);
    if (book) writeCensus(store, { ...book, expected: book.seen?.tests ?? {} });
  }

  const { loop, rulesFrom, rules, ciRounds, skill } = held;
  const round = pushRound(ledger, { kind: "approval", loop, rulesFrom, rules, ciRounds, skill });
  const tree = held.attempts.at(-1)?.work?.tree ?? held.baseline?.tree ?? "";
  round.baseline = { tree, checks, confirmation: confirmation && { ...confirmation, holds: [] } };
  const what = confirmation?.holds.length ? "the changes that were held" : "the work";
  const ending: Ending = partway
    ? { outcome: "in_progress", reason: `${by} approved the work so far` }
    : { outcome: "passed", reason: `all required checks passed, and ${by} approved ${what}` };
  endRound(ledger, { ...ending, next });
}
