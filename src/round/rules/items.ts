import { toCheck } from "../../config/resolve-checks.ts";
import type { Change } from "../../ledger/changes.ts";
import type { Attempt, CheckResult, Item, Ledger, Plan, Round } from "../../ledger/format.ts";
import {
  allAttempts,
  currentRound,
  hasChangedFiles,
  hasFeedback,
  itemCheckName,
  loopChecks,
  unchangedItems,
} from "../../ledger/queries.ts";
import type { Check, Loop } from "../../model/loop.ts";
import { isBad, isGreen } from "../../model/verdict.ts";
import { hasSkillsLeft } from "./step.ts";

/** The task's plan, if this loop works through it. */
export function activePlan(ledger: Ledger, loop: Pick<Loop, "plan">): Plan | undefined {
  return loop.plan && ledger.plan;
}

/** The items' own checks. Only that of `current` is required: a closed item whose check fails is reopened instead. */
export function checksOfItems(items: readonly Item[], current?: number): Check[] {
  return items.flatMap(({ number, check }) =>
    check ? toCheck(itemCheckName(number), { run: check, required: number === current }) : [],
  );
}

/** The checks of the items that they closed by going from red to green. */
export function provenItemChecks(ledger: Ledger, loop: Loop): Check[] {
  return checksOfItems(activePlan(ledger, loop)?.items.filter(({ closed }) => closed === "proven") ?? []);
}

/**
 * Why the item's last agent says that it needs no change. That does not count if the agent did not finish, or if work on
 * the item has changed files. `tree` is what the agent left, before a matrix merged other items into it.
 */
export function reasonForNoChange(ledger: Ledger, item: Item, tree?: string): string | undefined {
  const attempts = allAttempts(ledger).filter((attempt) => attempt.item === item.number);
  const last = attempts.at(-1)?.work;
  if (last?.ending !== "finished") return undefined;
  // An agent that gives a reason in a round with feedback has changed files for the feedback, and not for the item.
  const forFeedback = ledger.rounds
    .filter(hasFeedback)
    .flatMap((round) => round.attempts.filter(({ work }) => work?.nothingToDo));
  const forItem = attempts.filter((attempt) => !forFeedback.includes(attempt));
  const isUnchanged = (tree ?? last.tree) === item.startTree || !hasChangedFiles({ attempts: forItem });
  return isUnchanged ? last.nothingToDo : undefined;
}

/**
 * Feedback may dispute an agent's word that an item needs no change. So a new round with feedback reopens each such item
 * that no person has approved, and an agent either builds it or gives a reason again.
 */
export function reopenForFeedback(
  ledger: Ledger,
  loop: Loop,
  { kind, feedback = [] }: Pick<Round, "kind"> & Partial<Pick<Round, "feedback">>,
): Change[] {
  if (kind !== "work" || feedback.length === 0 || loop.skills.length === 0 || !activePlan(ledger, loop)) return [];
  return unchangedItems(ledger)
    .filter(({ noChange }) => !noChange?.isApproved)
    .map(({ number }) => ({ type: "item-reopened", item: number }));
}

/** What the verdicts on the head do to the plan. Only the items that `attempts` worked on can close. */
export function settleItems(
  ledger: Ledger,
  loop: Loop,
  checks: readonly CheckResult[],
  attempts: readonly Pick<Attempt, "item" | "work">[],
): Change[] {
  const workOn = ({ number }: Item) => attempts.find(({ item }) => item === number)?.work;
  const ownCheck = ({ number }: Item) => checks.find(({ name }) => name === itemCheckName(number));

  const reasonOf = (item: Item) => reasonForNoChange(ledger, item, workOn(item)?.tree);
  const isProven = (item: Item) => !!item.check && !ownCheck(item)?.wasGreen;

  function isBroken(item: Item): boolean {
    const check = ownCheck(item);
    // If the loop's checks fail too, the tree is at fault and not this item.
    return !!check && isBad(check) && isGreen(loopChecks(checks));
  }

  function isDone(item: Item): boolean {
    const work = workOn(item);
    if (!work || work.question || hasSkillsLeft(currentRound(ledger), loop, work) || !isGreen(checks)) return false;
    if (!item.check) return work.ending === "finished" && (work.tree !== item.startTree || !!reasonOf(item));
    // A check that was green already cannot tell finished work from half of it.
    return ownCheck(item)?.verdict === "passed" && (isProven(item) || work.ending === "finished");
  }

  return (activePlan(ledger, loop)?.items ?? []).flatMap((item): Change[] => {
    if (item.closed) return isBroken(item) ? [{ type: "item-reopened", item: item.number }] : [];
    if (!isDone(item)) return [];
    const reason = reasonOf(item);
    if (reason) return [{ type: "item-closed", item: item.number, how: "unproven", noChange: { reason } }];
    return [{ type: "item-closed", item: item.number, how: isProven(item) ? "proven" : "unproven" }];
  });
}
