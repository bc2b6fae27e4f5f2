import { failingByThemselves } from "../../evidence/known-failures.ts";
import type { CheckResult, Ledger } from "../../ledger/format.ts";
import { baseOf, currentRound, latestChecks } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import { openItems } from "../../plan/items.ts";
import { hasSkillsLeft } from "./step.ts";

/**
 * Whether a person could approve this round, which is at its limit, if confirming finds nothing else. An approval is a
 * final pass, so no further stage, skill or item may be due.
 */
export function mayBeApprovedAtLimit(ledger: Ledger, loop: Loop): boolean {
  const round = currentRound(ledger);
  const work = round.attempts.at(-1)?.work;
  const isLastStage = Object.keys(loop.next).length === 0 && !loop.failureEndsTask;
  const hasWorkLeft = (ledger.plan && openItems(ledger.plan).length > 0) || (work && hasSkillsLeft(round, loop, work));
  if (!isLastStage || hasWorkLeft || ledger.head === baseOf(ledger)) return false;
  const failed = failingByThemselves(latestChecks(round), loop);
  return failed.length > 0 && failed.every(({ againstBase }) => againstBase?.isAllKnown);
}

/**
 * At a limit, known failures are excused only to see what lies behind them. They stand until a person approves. If that
 * showed another failure, they are no longer all that is wrong.
 */
export function withoutExcuses<T extends CheckResult>(checks: readonly T[], isConfirmed: boolean): T[] {
  return checks.map((check) => {
    const { againstBase } = check;
    if (!againstBase) return check;
    return {
      ...check,
      excused: undefined,
      againstBase: { ...againstBase, isAllKnown: againstBase.isAllKnown && isConfirmed },
    };
  });
}
