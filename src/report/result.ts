import type { Ledger } from "../ledger/format.ts";
import { countedAttempts, currentRound, latestChecks, latestJudged } from "../ledger/queries.ts";
import { type Spend, spendOf } from "../ledger/spend.ts";
import type { Ending, Outcome } from "../model/outcome.ts";
import type { Verdict } from "../model/verdict.ts";
import { count, dollars, oneLine } from "../text/format.ts";
import { type EvidenceSummary, evidenceSummary } from "./evidence.ts";
import { type PlanSummary, planSummary } from "./plan-summary.ts";

/** The public JSON. Fields may be added, but never renamed or removed. */
export interface Result {
  /** Null while the round has not ended. */
  outcome: Outcome | null;
  reason: string;
  attempts: number;
  round: number;
  branch: string | null;
  cost_usd: number | null;
  checks: { name: string; verdict: Verdict }[];
  /** For a pass, a sentence on what the checks proved. */
  proof: string | null;
  /** Null if no round began. */
  evidence: EvidenceSummary | null;
  /** Only for a task that has a plan. */
  plan?: PlanSummary;
}

export function resultOf(ledger: Ledger): Result {
  const round = currentRound(ledger);
  return {
    outcome: round.result?.outcome ?? null,
    reason: round.result?.reason ?? "the round has not ended",
    attempts: countedAttempts(round).length,
    round: round.number,
    branch: ledger.task.branch,
    cost_usd: spendOf(ledger.rounds).usd,
    checks: latestChecks(round).map(({ name, verdict }) => ({ name, verdict })),
    proof: (round.result?.outcome === "passed" && latestJudged(round)?.confirmation?.proof) || null,
    evidence: evidenceSummary(ledger),
    ...(ledger.plan && { plan: planSummary(ledger.plan) }),
  };
}

/** The result of a run that ended before any round began. */
export function emptyResult(ending: Ending): Result {
  return { ...ending, attempts: 0, round: 0, branch: null, cost_usd: null, checks: [], proof: null, evidence: null };
}

export function resultLine({ outcome, attempts, reason }: Result): string {
  return `${(outcome ?? "unfinished").toUpperCase()} after ${count(attempts, "attempt")}: ${oneLine(reason, 1000)}`;
}

/** For a cost that stands by itself. */
export function costText(spend: Spend): string {
  const amount = amountText(spend);
  return amount.startsWith("unknown") ? `cost ${amount}` : amount;
}

/** For a cost that follows the label "Cost". */
export function amountText({ usd, unknown, lostUsd, chargedUsd }: Spend): string {
  if (lostUsd > 0 && unknown === 0)
    return `unknown, up to ${dollars(chargedUsd)}${usd ? ` (${dollars(usd)} was reported)` : ""}`;
  if (usd === null && chargedUsd > lostUsd) return `unknown, at least ${dollars(chargedUsd - lostUsd)}`;
  if (usd === null) return unknown > 0 ? "unknown" : "nothing spent";
  return unknown > 0 ? `at least ${dollars(usd)}` : dollars(usd);
}
