import { expectingOnly } from "../../guard/census.ts";
import type { Change } from "../../ledger/changes.ts";
import type { Ledger } from "../../ledger/format.ts";
import {
  awaitsApproval,
  currentRound,
  isOnKnownFailures,
  latestJudged,
  withKnownExcused,
} from "../../ledger/queries.ts";
import type { Ending } from "../../model/outcome.ts";
import { isGreen } from "../../model/verdict.ts";
import { howChecksPassed } from "./pass.ts";

/** A person's approval, as a round of its own in which nothing runs. Edits that were held become the reference. */
export function approve(ledger: Ledger, by: string): Change[] {
  const held = currentRound(ledger);
  const { next, blocked, partway } = held.result ?? {};
  const { checks: judged = [], confirmation } = latestJudged(held) ?? {};
  const holdsKnownFailures = !!confirmation?.holds.some(isOnKnownFailures);
  const checks = holdsKnownFailures ? withKnownExcused(judged) : judged;
  if (!awaitsApproval(ledger) || (!partway && !(confirmation && isGreen(checks))))
    throw new Error("nothing green is waiting for approval");

  const { loop, rulesFrom, rules, ciRounds, skill } = held;
  const tree = held.attempts.at(-1)?.work?.tree ?? held.baseline?.tree ?? "";
  // A person who is asked only about known failures or unchanged items has not been asked about any edit.
  const holdsChanges = confirmation?.holds.some((hold) => !isOnKnownFailures(hold) && hold.kind !== "items");
  const holdsItems = confirmation?.holds.some(({ kind }) => kind === "items");
  const what = holdsChanges ? "the changes that were held" : "the work";
  const butBlocked = blocked ? `, but the loop ${blocked.loop} cannot start` : "";
  const ending: Ending =
    partway || blocked
      ? { outcome: "in_progress", reason: `${by} approved the work so far${butBlocked}` }
      : { outcome: "passed", reason: `${howChecksPassed(checks)}, and ${by} approved ${what}` };
  return [
    ...(holdsChanges ? acceptEdits(ledger) : []),
    ...(holdsItems ? [{ type: "unchanged-items-approved" } as const] : []),
    { type: "round-started", round: { kind: "approval", loop, rulesFrom, rules, ciRounds, skill } },
    { type: "head-checked", tree, checks, confirmation: confirmation && { ...confirmation, holds: [] } },
    { type: "round-ended", conclusion: { ...ending, next, blocked } },
  ];
}

function acceptEdits({ census }: Ledger): Change[] {
  return [
    { type: "unapproved-edits-changed", edits: [] },
    { type: "census-changed", census: census && expectingOnly(census, census.seen?.tests ?? {}) },
  ];
}
