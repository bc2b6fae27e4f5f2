import type { CheckResult, Round } from "../../ledger/format.ts";
import { countedAttempts, failuresIn } from "../../ledger/queries.ts";
import { spendOf } from "../../ledger/spend.ts";
import type { Limits } from "../../model/loop.ts";
import { isGreen, unmet } from "../../model/verdict.ts";

/** Why the round is making no progress, if it is not. */
export function stallOf(round: Round, limits: Limits): string | undefined {
  if (limits.stall === 0) return undefined;
  const stretch = sinceLastItem(round);
  return (
    undoesItself(round, limits) ??
    changesNothing(stretch) ??
    swingsBack(stretch) ??
    failsTheSameWay(stretch, limits) ??
    spendsInVain(stretch, limits)
  );
}

/** Closing an item is progress, and so is writing the first failing tests. So the counts begin again there. */
function sinceLastItem(round: Round): Round {
  return roundAfter(
    round,
    round.attempts.findLastIndex(({ closed, firstTests }) => closed || firstTests),
  );
}

/** The round as if it had begun with what the attempt at this index left. With -1, it is the whole round. */
export function roundAfter(round: Round, at: number): Round {
  const { work, checks } = round.attempts[at] ?? {};
  return work && checks
    ? { ...round, baseline: { tree: work.tree, checks }, attempts: round.attempts.slice(at + 1) }
    : round;
}

function undoesItself({ attempts }: Round, limits: Limits): string | undefined {
  const closings = attempts.filter(({ closed }) => closed).slice(-limits.stall);
  const even = closings.length === limits.stall && closings.every(({ reopened }) => reopened?.length);
  return even ? "items reopen as fast as they close" : undefined;
}

function changesNothing(round: Round): string | undefined {
  const lastTwo = countedAttempts(round).slice(-2);
  const idle = lastTwo.length === 2 && lastTwo.every(({ work }) => work?.changedFiles === 0);
  return idle ? "two attempts in a row changed nothing" : undefined;
}

function swingsBack({ attempts, baseline }: Round): string | undefined {
  const last = attempts.at(-1);
  if (!last?.work?.changedFiles || isGreen(last.checks)) return undefined;
  const earlier = attempts.slice(0, -1).find(({ work, checks }) => checks && work?.tree === last.work?.tree);
  if (earlier) return `the files are back to what attempt ${earlier.number} left`;
  return baseline?.tree === last.work.tree ? "the files are back to how the round began" : undefined;
}

function failsTheSameWay(round: Round, limits: Limits): string | undefined {
  const outputOf = (checks: readonly CheckResult[] = []) =>
    unmet(checks)
      .filter(({ verdict }) => verdict !== "blocked")
      .map(({ name, note, signature }) => [name, note, signature])
      .join();
  const outputs = countedAttempts(round)
    .slice(-limits.stall)
    .map(({ checks }) => outputOf(checks));
  const same = outputs.length === limits.stall && outputs.every((output) => output !== "" && output === outputs[0]);
  return same ? `${limits.stall} attempts in a row failed with the same output` : undefined;
}

function spendsInVain({ attempts, baseline }: Round, limits: Limits): string | undefined {
  // On a green baseline there are no failures to reduce, so the first attempt's number is the one to beat.
  let fewest = isGreen(baseline?.checks) ? Number.POSITIVE_INFINITY : failuresIn(baseline?.checks ?? []);
  let since = 0;
  for (const [at, { checks }] of attempts.entries()) {
    if (!checks || failuresIn(checks) >= fewest) continue;
    fewest = failuresIn(checks);
    since = at + 1;
  }
  const { usd, tokens } = spendOf([{ attempts: attempts.slice(since) }]);
  const half = (usd ?? 0) >= limits.taskUsd / 2 || tokens >= (limits.taskTokens ?? Number.POSITIVE_INFINITY) / 2;
  // One attempt shows no trend, however much it cost.
  return half && attempts.length - since > 1 ? "half the budget went with no fewer failures" : undefined;
}
