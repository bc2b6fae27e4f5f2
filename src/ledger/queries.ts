import { RUNNER_CHECKS } from "../model/loop.ts";
import { isGreen, unmet } from "../model/verdict.ts";
import {
  type Attempt,
  type CheckResult,
  HOLDS_ON_KNOWN_FAILURES,
  type Hold,
  type Item,
  type Ledger,
  type Round,
  type RoundResult,
} from "./format.ts";

export function currentRound(ledger: Ledger): Round {
  const round = ledger.rounds.at(-1);
  if (!round) throw new Error(`the task ${ledger.task.id} has no round yet`);
  return round;
}

/** A round that was killed or interrupted, which the next wake-up goes on with. */
export function unfinishedRound(ledger: Ledger): Round | undefined {
  const round = ledger.rounds.at(-1);
  return round && (!round.result || round.result.interrupted) ? round : undefined;
}

/** Whether the round ended on green checks, so that commits made meanwhile must be verified before anyone is told. */
export function endedGreen({ result }: Round): boolean {
  return ["passed", "no_change", "needs_approval"].includes(result?.outcome ?? "");
}

export function attemptId(round: Round, attempt: Pick<Attempt, "number">): string {
  return `${round.number}.${attempt.number}`;
}

/** The task's last attempt, which after a kill may be in an earlier round. */
export function lastAttemptId(ledger: Ledger): string {
  const round = lastRoundWithAttempts(ledger) ?? currentRound(ledger);
  return attemptId(round, { number: round.attempts.length });
}

/** The id of the running round's last attempt, or of its baseline. */
export function currentAttemptId(ledger: Ledger): string {
  const round = currentRound(ledger);
  return attemptId(round, { number: round.attempts.length });
}

/** Where the ledger keeps a log. The baseline is attempt 0. */
export function logPath(id: string, name: string): string {
  return `attempts/${id}/${name}.log`;
}

/** Where the ledger keeps a check's results by test. */
export function resultsPath(tree: string, name: string): string {
  return `results/${tree}/${name}.json`;
}

/** The last attempt that was checked, or else the baseline. */
export function latestJudged(round: Round): Pick<Attempt, "checks" | "confirmation"> | undefined {
  return round.attempts.findLast((attempt) => attempt.checks) ?? round.baseline;
}

export function latestChecks(round: Round): readonly CheckResult[] {
  return latestJudged(round)?.checks ?? [];
}

/** The commit that the task's whole change is measured from. */
export function baseOf({ task }: Ledger): string {
  return task.mergeBase ?? task.start;
}

/** The commit that the round began from, before we merged the base into it. */
export function startBeforeMerge(ledger: Ledger): string {
  const { start } = currentRound(ledger);
  const merge = ledger.hosted?.baseMerge;
  return merge?.commit === start ? merge.from : start;
}

export function hasChangedFiles({ attempts }: Pick<Round, "attempts">): boolean {
  return attempts.some(({ work }) => work?.changedFiles);
}

/** The round's last verdicts on this commit. */
function checksOn(
  { start, baseline, attempts, superseded }: Round,
  commit: string,
): readonly CheckResult[] | undefined {
  const attempt = attempts.findLast(({ work, checks }) => checks && work?.commit === commit);
  const earlier = superseded?.findLast((other) => other.commit === commit && other.unmet.length > 0);
  return attempt?.checks ?? (start === commit ? baseline?.checks : undefined) ?? earlier?.unmet;
}

/** The commits that the round's agents made. An attempt itself names the head on which it was last checked. */
export function commitsMadeIn({ attempts, superseded }: Round): string[] {
  return attempts.flatMap(({ number, work }) =>
    work?.changedFiles ? (superseded?.find(({ attempt }) => attempt === number)?.commit ?? work.commit) : [],
  );
}

export function lastChecksOn({ rounds }: Ledger, commit: string): readonly CheckResult[] | undefined {
  return rounds.map((round) => checksOn(round, commit)).findLast(Boolean);
}

/** A stage's pass does not count if another stage follows it. */
export function isPassAt({ result }: Round, commit: string): boolean {
  return result?.head === commit && (result.outcome === "passed" || !!result.passesMerge) && !result.next;
}

function lastPassOf({ rounds }: Ledger, commit: string): Round | undefined {
  return rounds.findLast((round) => isPassAt(round, commit));
}

export function hasPassed(ledger: Ledger, commit: string): boolean {
  return !!lastPassOf(ledger, commit);
}

export function lastPassOfHead(ledger: Ledger): Round | undefined {
  return lastPassOf(ledger, ledger.head);
}

/** The pass that holds for `commit` now. A round that changed nothing, or was stopped, leaves an earlier one standing. */
export function standingPass(ledger: Ledger, commit = ledger.head): Round | undefined {
  const result = ledger.rounds.at(-1)?.result;
  const leavesPass = result && !result.next && ["passed", "no_change", "stopped"].includes(result.outcome);
  if (!leavesPass) return undefined;
  return result.outcome === "stopped" ? undisputedPass(ledger, commit) : lastPassOf(ledger, commit);
}

/** The last pass of `commit`, unless a round has since seen that commit fail, or has held it for approval. */
export function undisputedPass({ rounds }: Ledger, commit: string): Round | undefined {
  const disputes = (round: Round) =>
    (round.start === commit && unmet(round.baseline?.checks ?? []).length > 0) ||
    unmet(checksOn(round, commit) ?? []).length > 0 ||
    (round.result?.head === commit && round.result.outcome === "needs_approval");
  const latest = rounds.findLast((round) => isPassAt(round, commit) || disputes(round));
  return latest && isPassAt(latest, commit) ? latest : undefined;
}

/** The attempts that count against the limit. One whose agent could not run does not count. */
export function countedAttempts(round: Round): Attempt[] {
  return round.attempts.filter(({ work }) => work?.ending !== "unavailable");
}

/** Whether a limit on spend ended the round before any agent ran. */
export function hadNoMoney({ attempts, result }: Round): boolean {
  return attempts.length === 0 && result?.outcome === "over_budget";
}

/** Failing tests or errors. A check whose output cannot be counted counts as one. */
export function failuresIn(checks: readonly CheckResult[]): number {
  return unmet(checks).reduce((sum, { failures }) => sum + (failures || 1), 0);
}

/** Whether the last attempt follows one that failed a check of the project, in the same round and on the same item. */
export function isRetryAfterFailure(ledger: Ledger): boolean {
  const attempts = lastRoundWithAttempts(ledger)?.attempts ?? [];
  const previous = attempts.slice(0, -1).findLast(({ item, checks }) => checks && item === attempts.at(-1)?.item);
  return unmet(previous?.checks ?? []).some(({ name }) => !RUNNER_CHECKS.includes(name));
}

/** Whether the head is the very commit that was shown to a person for approval. */
export function awaitsApproval({ rounds, head }: Ledger): boolean {
  const round = rounds.at(-1);
  if (round?.result?.head !== head) return false;
  return round.result.outcome === "needs_approval" || (isAtLimit(round.result) && failsOnlyAsBefore(round));
}

/** Whether approving the pull request is enough. A review covers held tests and shortcuts, and nothing else. */
export function awaitsReviewApproval(ledger: Ledger): boolean {
  if (!awaitsApproval(ledger) || ledger.published.branchAt !== ledger.head) return false;
  const round = currentRound(ledger);
  const { checks, confirmation } = latestJudged(round) ?? {};
  const isCovered = ({ kind }: Hold) => kind === "tests" || kind === "census" || kind === "shortcuts";
  return round.hasHumanGate === false && isGreen(checks) && !!confirmation?.holds.every(isCovered);
}

/** Whether the round ended because its checks fail and it may make no further attempt. */
export function isAtLimit({ outcome }: Pick<RoundResult, "outcome">): boolean {
  return outcome === "max_attempts" || outcome === "stalled" || outcome === "over_budget" || outcome === "failed";
}

export function isOnKnownFailures({ kind }: Hold): boolean {
  return HOLDS_ON_KNOWN_FAILURES.some((other) => other === kind);
}

/** Whether no further attempt could remove this kind of hold: edited loop files, known failures or unchanged items. */
export function isOnlyForPeople(kind: Hold["kind"]): boolean {
  return kind === "rules" || kind === "known" || kind === "items";
}

/** Whether the hold is one for which a person is shown the edits to tests, settings and rules. */
export function isOnEdits(hold: Hold): boolean {
  return hold.kind !== "shortcuts" && hold.kind !== "items" && !isOnKnownFailures(hold);
}

/** These results, with each check excused whose failures are all known. */
export function withKnownExcused<T extends CheckResult>(checks: readonly T[]): T[] {
  return checks.map((check) => (check.againstBase?.isAllKnown ? { ...check, excused: true } : check));
}

/** Whether the head's checks fail, and confirming has shown that nothing is wrong beyond the known failures. */
export function failsOnlyAsBefore(round: Round): boolean {
  const { checks = [], confirmation } = latestJudged(round) ?? {};
  return !!confirmation?.holds.some(isOnKnownFailures) && !isGreen(checks) && isGreen(withKnownExcused(checks));
}

export function allAttempts({ rounds }: Ledger): Attempt[] {
  return rounds.flatMap(({ attempts }) => attempts);
}

/** The commits that hold what agents wrote. */
export function agentsCommits(ledger: Ledger): Set<string> {
  return new Set([...ledger.rounds.flatMap(commitsMadeIn), ...(ledger.hosted?.carriedOver ?? [])]);
}

type Work = NonNullable<Attempt["work"]>;

/** Whether the round ended with the files that it began with. The agent's summary is then an answer. */
export function changedNothing(round: Round): boolean {
  return round.result?.outcome === "no_change" || !hasChangedFiles(round);
}

/** The work whose summaries describe the task's change, best first: a summary.md before a last message, and newest first. */
export function describingWork({ rounds }: Ledger): Work[] {
  const newestFirst = rounds
    .filter((round) => !changedNothing(round))
    .flatMap(({ attempts }) => attempts.flatMap(({ work }) => (work?.summary ? work : [])))
    .reverse();
  return [
    ...newestFirst.filter(({ wroteSummary, changedFiles }) => wroteSummary && changedFiles),
    ...newestFirst.filter(({ wroteSummary, changedFiles }) => wroteSummary && !changedFiles),
    ...newestFirst.filter(({ wroteSummary, changedFiles }) => !wroteSummary && changedFiles),
  ];
}

/** What the agent said in a round in which it changed nothing. */
export function answerIn(round: Round): string | undefined {
  const finished = round.attempts.flatMap(({ work }) => (work?.ending === "finished" && work.summary ? work : []));
  const best = finished.findLast(({ wroteSummary }) => wroteSummary) ?? finished.at(-1);
  return changedNothing(round) ? best?.summary : undefined;
}

/** What the first agent wrote under `tests.first`, once its tests fail. */
export function firstTestsOf(ledger: Ledger): Attempt["firstTests"] {
  return allAttempts(ledger).find(({ firstTests }) => firstTests)?.firstTests;
}

/** Why an agent says that the remaining failures are not its task. A person's feedback since then overrules it. */
export function claimOfUnrelated({ rounds }: Ledger): string | undefined {
  const since = rounds.slice(Math.max(0, rounds.findLastIndex(hasFeedback)));
  return since.flatMap(({ attempts }) => attempts).findLast(({ work }) => work?.unrelated)?.work?.unrelated;
}

export function hasFeedback({ feedback, threads }: Round): boolean {
  return feedback.length > 0 || threads.length > 0;
}

/** The plan's items that were closed on an agent's word that they need no change. */
export function unchangedItems({ plan }: Pick<Ledger, "plan">): Item[] {
  return plan?.items.filter(({ noChange }) => noChange) ?? [];
}

export const itemCheckName = (item: number) => `item-${item}`;

/** The results of the loop's checks, without those of the plan's items. */
export function loopChecks<T extends { name: string }>(results: readonly T[]): T[] {
  return results.filter(({ name }) => !/^item-\d+$/.test(name));
}

/** The round that is to follow the last one by itself. */
export function pendingStage({ rounds }: Ledger): RoundResult["next"] {
  const result = rounds.at(-1)?.result;
  return result?.outcome === "needs_approval" ? undefined : result?.next;
}

/** The round that a request for work goes on with, whether or not it follows by itself. */
export function nextStage({ rounds }: Ledger): RoundResult["next"] {
  const result = rounds.at(-1)?.result;
  return result?.outcome === "needs_approval" ? undefined : (result?.next ?? result?.blocked);
}

export function lastRoundWithAttempts({ rounds }: Ledger): Round | undefined {
  return rounds.findLast(({ attempts }) => attempts.length > 0);
}

/** Whether the last attempt began and was never committed. Its work, if any survives, is in the workspace's files. */
export function hasKilledAttempt(ledger: Ledger): boolean {
  const attempt = lastRoundWithAttempts(ledger)?.attempts.at(-1);
  return !!attempt && !attempt.work;
}
