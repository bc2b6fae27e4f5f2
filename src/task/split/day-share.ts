import type { Change } from "../../ledger/changes.ts";
import { CENT } from "../../ledger/day/entries.ts";
import { type DayAccount, DayRecord } from "../../ledger/day/record.ts";
import type { Ledger } from "../../ledger/format.ts";
import { countedAttempts, currentRound } from "../../ledger/queries.ts";
import { spendOf } from "../../ledger/spend.ts";
import { messageOf } from "../../model/errors.ts";
import type { Loop } from "../../model/loop.ts";
import { heldBack, reportsNoCost, reservationId, SHARE_IS_USED_UP } from "../../round/rules/day.ts";
import { dayOnGitHub } from "../github/day-on-github.ts";
import type { Job } from "../github/job.ts";

// `limits.day_usd` with split jobs. A work job cannot write to GitHub, so the prepare job reserves the whole round,
// each work job spends from its share, and the publish job gives back the rest.

function idOfRound(job: Job, ledger: Ledger): string {
  const round = currentRound(ledger);
  return reservationId(ledger, round, `run ${job.runId}.${round.resumes}`);
}

/** Returns what the round may spend, which is 0 if the day is full. Its checks still run, since they may pass as they are. */
export async function reserveRound(job: Job, ledger: Ledger, { limits }: Loop, wantedUsd: number): Promise<number> {
  if (!limits.dayUsd || wantedUsd === 0) return wantedUsd;
  const granted = await new DayRecord(dayOnGitHub(job), limits.dayUsd).reserve({
    id: idOfRound(job, ledger),
    task: ledger.task.id,
    wantedUsd,
    deadline: ledger.lease?.deadline ?? new Date().toISOString(),
    countsInFullIfLost: true,
  });
  return "usd" in granted ? granted.usd : 0;
}

/** A work job's share of what the prepare job reserved. */
export function shareOfDay(shareUsd: number): DayAccount {
  let leftUsd = shareUsd;
  const hasRoom = () => leftUsd > 0 && leftUsd >= Math.min(CENT, shareUsd) - 1e-6;
  return {
    longestPauseMs: 60_000,
    reserve: async ({ wantedUsd }) => (hasRoom() ? { usd: Math.min(wantedUsd, leftUsd) } : { full: undefined }),
    async settle(_, spentUsd) {
      leftUsd -= spentUsd;
    },
    // The job's spend reaches the day's record only through its hand-over.
    async note() {},
    async settleKilled() {},
    whyFull: async () => (hasRoom() ? undefined : {}),
  };
}

/** What the day is charged for a round. `ordered` is the ledger before the work jobs' attempts were taken in. */
export function spentByJobs(ordered: Ledger, collected: Ledger): number {
  const [before, after] = [currentRound(ordered), currentRound(collected)];
  const spentUsd = spendOf([after]).chargedUsd - spendOf([before]).chargedUsd;
  const attempts = countedAttempts({ ...after, attempts: after.attempts.slice(before.attempts.length) });
  const isUnknown = [...attempts, ...after.reviews.slice(before.reviews.length)].some(reportsNoCost);
  return Math.max(spentUsd, isUnknown ? (before.reservedUsd ?? 0) : 0);
}

/** Gives back what the round did not spend. A failure only gets a warning, and the reservation then counts in full. */
export async function settleRound(job: Job, ordered: Ledger, { limits }: Loop, spentUsd: number): Promise<void> {
  const { reservedUsd, startedAt } = currentRound(ordered);
  if (!limits.dayUsd || (!reservedUsd && spentUsd === 0)) return;
  await new DayRecord(dayOnGitHub(job), limits.dayUsd)
    .settleForJobs({ id: idOfRound(job, ordered), task: ordered.task.id, at: startedAt, spentUsd })
    .catch((error) => job.warn(`the round's reservation under limits.day_usd counts in full: ${messageOf(error)}`));
}

/** A work job knows only that its share has run out. If the day is full, this says so, and until when. */
export function withFullDayExplained(job: Job, { limits }: Loop, changes: Change[]): Promise<Change[]> {
  return Promise.all(
    changes.map(async (change) => {
      if (!limits.dayUsd || change.type !== "round-ended" || change.conclusion.limit !== "day") return change;
      const found = await new DayRecord(dayOnGitHub(job), limits.dayUsd).whyFull().catch(() => undefined);
      if (!found) return change;
      const held = heldBack(found.full);
      const { reason } = change.conclusion;
      const whole = reason === SHARE_IS_USED_UP ? held.reason : `${reason}; ${held.reason}`;
      return { ...change, conclusion: { ...change.conclusion, ...held, reason: whole } };
    }),
  );
}
