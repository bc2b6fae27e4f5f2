import type { Feedback, Ledger, Round } from "../../ledger/format.ts";
import { changedNothing, currentRound, hasPassed, unchangedItems } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending } from "../../model/outcome.ts";
import { activePlan } from "./items.ts";
import { mayAttempt } from "./step.ts";

export const NO_CHANGE: Ending = {
  outcome: "no_change",
  reason: "the checks were green already, and the agent changed nothing",
};

export const NO_CHANGE_IN_PLAN: Ending = {
  outcome: "no_change",
  reason: "the agent says that the plan's items need no change, and the checks were green already",
};

/** Whether agents found nothing to do for the plan, and no agent has changed a file since this loop began or last passed. */
export function planChangedNothing(ledger: Ledger, loop: Loop): boolean {
  const { task, rounds } = ledger;
  const { kind, start, baseline, attempts } = currentRound(ledger);
  if (kind !== "work" || !activePlan(ledger, loop) || unchangedItems(ledger).length === 0) return false;
  const sinceLoopBegan = rounds.slice(rounds.findIndex((round) => round.loop === loop.name));
  // Items may have been closed in earlier rounds. A person's commit since then, such as a reworded item, is no work on them.
  const beganUnchanged =
    start === task.start || start === sinceLoopBegan[0]?.start || sinceLoopBegan.slice(0, -1).every(changedNothing);
  // Feedback on a pass reopens these items. Closing them again is no new work.
  const onlyClosedAgain = hasPassed(ledger, start) && attempts.some(({ closed }) => closed);
  return (
    (beganUnchanged || onlyClosedAgain) && (ledger.head === start || attempts.at(-1)?.work?.tree === baseline?.tree)
  );
}

/** Whether this round needs a change to pass. If so, green checks on the files that it began with are `no_change`. */
export function needsChangeToPass(ledger: Ledger, loop: Loop): boolean {
  const round = currentRound(ledger);
  const { task } = ledger;
  // Work that is on the branch already, and has never passed, deserves a verdict even if nothing is added to it.
  const hasEarlierWork = round.start !== task.start || task.kind === "pull";
  if (hasEarlierWork && !hasPassed(ledger, round.start)) return false;
  if (round.attempts.at(-1)?.closed) return false;
  return isAskedForWork(ledger, loop) || round.attempts.some(({ closed }) => closed);
}

/** Whether the agent has more to do than to make the checks pass. Feedback stays open until a round passes. */
export function isAskedForWork(ledger: Ledger, loop: Loop): boolean {
  const { task, rounds } = ledger;
  if (!mayAttempt(currentRound(ledger), loop)) return false;
  const lastPass = rounds.findLastIndex(({ kind, result }) => kind !== "verify" && result?.outcome === "passed");
  // Closing an item also settles the feedback before it, which was in that item's prompt.
  const lastClosing = rounds.findLastIndex(({ attempts }) => attempts.some(({ closed }) => closed));
  const since = rounds.slice(Math.max(lastPass, lastClosing) + 1);
  // A remark may ask for nothing, so it is settled once an agent has read it and changed nothing.
  const isOpen = ({ kind }: Feedback, { result }: Round) =>
    kind === "remark" ? result?.outcome !== "no_change" : !kind;
  if (since.some((round) => round.ci || round.feedback.some((given) => isOpen(given, round)))) return true;
  // With a plan, the items are the work and the task's text only describes them.
  return !activePlan(ledger, loop) && (task.text !== "" || loop.skills.some(({ name }) => name !== "implement"));
}
