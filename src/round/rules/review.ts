import type { Ledger } from "../../ledger/format.ts";
import { currentRound, latestChecks } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import { onlyMergedIntoPass } from "./base-merge.ts";

/**
 * Whether the loop's reviewer has yet to approve the work. A round of work needs an approval of its own. A round that
 * only verifies runs no reviewer, so it needs one from the last round in which an agent worked, or a later one.
 */
export function lacksReview(ledger: Ledger, loop: Loop): boolean {
  const { rounds, head, task } = ledger;
  const round = currentRound(ledger);
  const worked =
    round.kind === "work" ? round : rounds.findLast((other) => other.loop === loop.name && other.attempts.length > 0);
  if (!loop.review || !worked || head === task.start || onlyMergedIntoPass(ledger)) return false;
  const checks = rounds.slice(worked.number - 1).flatMap(latestChecks);
  return !checks.some(({ name, verdict }) => name === "review" && verdict === "passed");
}
