import type { CheckResult, Ledger } from "../../ledger/format.ts";
import { currentRound, hasFeedback, latestChecks, loopChecks } from "../../ledger/queries.ts";
import { RUNNER_CHECKS } from "../../model/loop.ts";

/**
 * The verdicts that spare this round its baseline: a person's feedback has started it, on the very commit that has just
 * passed under the same rules. Without feedback or a text, the checks' verdict is the round's whole point.
 */
export function verdictsToReuse(ledger: Ledger): CheckResult[] | undefined {
  const { task, head, census, plan } = ledger;
  const round = currentRound(ledger);
  const before = ledger.rounds.at(-2);
  const isFeedback = round.kind === "work" && hasFeedback(round) && !round.ci && round.attempts.length === 0;
  if (!isFeedback || task.text === "" || !census?.baselines || plan?.items.some(({ closed }) => !closed))
    return undefined;
  if (before?.result?.outcome !== "passed" || before.result.head !== head || before.rules !== round.rules)
    return undefined;
  const checks = loopChecks(latestChecks(before)).filter(({ name }) => !RUNNER_CHECKS.includes(name));
  // The feedback may be about a failure that was excused.
  return checks.some(({ excused }) => excused) ? undefined : checks.map((check) => ({ ...check, replayed: true }));
}
