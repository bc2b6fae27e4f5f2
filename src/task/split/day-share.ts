import type { Change } from "../../ledger/changes.ts";
import { CENT, type Charge } from "../../ledger/day/entries.ts";
import { type DayAccount, DayRecord } from "../../ledger/day/record.ts";
import type { Ledger, Round } from "../../ledger/format.ts";
import { countedAttempts, currentRound } from "../../ledger/queries.ts";
import { spendOf } from "../../ledger/spend.ts";
import { messageOf } from "../../model/errors.ts";
import type { Limits, Loop } from "../../model/loop.ts";
import { heldBack, reportsNoCost, reservationId } from "../../round/rules/day.ts";
import { dayOnGitHub } from "../github/day-on-github.ts";
import type { Job } from "../github/job.ts";
import { shareUsd } from "./shares.ts";

// `limits.day_usd` with split jobs. A work job cannot write to GitHub, so the prepare job reserves the whole round,
// each work job spends from its share, and the publish job gives back the rest.

function idOfRound(job: Job, ledger: Ledger): string {
  const round = currentRound(ledger);
  return reservationId(ledger, round, `run ${job.runId}.${round.resumes}`);
}

/** Returns what the round may spend, which is 0 if the day is full. Its checks still run, since they may pass as they are. */
export async function reserveRound(job: Job, ledger: Ledger, { limits }: Loop, wantedUsd: number): Promise<number> {
  if (!limits.dayUsd || wantedUsd === 0) return wantedUsd;
  const answer = await new DayRecord(dayOnGitHub(job), limits.dayUsd).reserve({
    id: idOfRound(job, ledger),
    task: ledger.task.id,
    wantedUsd,
    deadline: ledger.lease?.deadline ?? new Date().toISOString(),
    countsInFullIfLost: true,
  });
  return answer.kind === "reserved" ? answer.usd : 0;
}

/** A work job's share of what the prepare job reserved. */
export function shareOfDay(round: Round): DayAccount {
  const wholeUsd = shareUsd(round);
  let leftUsd = wholeUsd;
  const isSpent = () => leftUsd <= 0 || leftUsd < Math.min(CENT, wholeUsd) - 1e-6;
  const noRoom = { kind: "share-is-spent", shareUsd: wholeUsd } as const;
  return {
    longestPauseMs: 60_000,
    reserve: async ({ wantedUsd }) => (isSpent() ? noRoom : { kind: "reserved", usd: Math.min(wantedUsd, leftUsd) }),
    async settle(_, { spentUsd }) {
      leftUsd -= spentUsd;
    },
    // The job's spend reaches the day's record only through its hand-over.
    async note() {},
    async settleKilled() {},
    whyFull: async () => (isSpent() ? noRoom : undefined),
  };
}

/** What the day is charged for a round. `ordered` is the ledger before the work jobs' attempts were taken in. */
export function chargeForJobs(ordered: Ledger, collected: Ledger, { attemptUsd }: Limits): Charge {
  const [before, after] = [currentRound(ordered), currentRound(collected)];
  const attempts = countedAttempts({ ...after, attempts: after.attempts.slice(before.attempts.length) });
  const reviews = after.reviews.slice(before.reviews.length);
  const { chargedUsd, lostUsd } = spendOf([{ attempts: after.attempts.slice(before.attempts.length), reviews }]);
  const unreported = [...attempts, ...reviews].filter(reportsNoCost).length;
  const eachUsd = Math.min(shareUsd(before), attemptUsd ?? Number.POSITIVE_INFINITY);
  const assumedUsd = Math.min(unreported * eachUsd, Math.max(0, (before.reservedUsd ?? 0) - chargedUsd));
  return { spentUsd: chargedUsd + assumedUsd, isAssumed: assumedUsd + lostUsd > 0 || undefined };
}

/** Gives back what the round did not spend. A failure only gets a warning, and the reservation then counts in full. */
export async function settleRound(job: Job, ordered: Ledger, { limits }: Loop, charge: Charge): Promise<void> {
  const { reservedUsd, startedAt } = currentRound(ordered);
  if (!limits.dayUsd || (!reservedUsd && charge.spentUsd === 0)) return;
  await new DayRecord(dayOnGitHub(job), limits.dayUsd)
    .settleOfEarlierJob({ id: idOfRound(job, ordered), task: ordered.task.id, at: startedAt, ...charge })
    .catch((error) => job.warn(`the round's reservation under limits.day_usd counts in full: ${messageOf(error)}`));
}

/** A work job knows only that its share has run out. If the day is full, this says so, and until when. */
export function withFullDayExplained(job: Job, { limits }: Loop, changes: Change[]): Promise<Change[]> {
  return Promise.all(
    changes.map(async (change) => {
      if (!limits.dayUsd || change.type !== "round-ended" || change.conclusion.limit !== "day") return change;
      const full = await new DayRecord(dayOnGitHub(job), limits.dayUsd).whyFull().catch(() => undefined);
      if (!full) return change;
      const { notBefore, reason } = heldBack(full);
      const conclusion = { ...change.conclusion, notBefore, reason: `${change.conclusion.reason}; ${reason}` };
      return { ...change, conclusion };
    }),
  );
}
