import type { BudgetLimit, Ledger, RoundResult } from "../ledger/format.ts";
import { awaitsApproval, currentRound, latestChecks, standingPass } from "../ledger/queries.ts";
import { spendOf } from "../ledger/spend.ts";
import type { Outcome } from "../model/outcome.ts";
import { unmet } from "../model/verdict.ts";

// What a person at a terminal can do after a round. outcome-words.ts says the same for GitHub.

/** Something to do next: to merge the work, or to run untilgreen on the task with these arguments. */
export interface NextCommand {
  purpose: string;
  args: "merge" | readonly string[];
}

const resume = (purpose: string, ...args: string[]): NextCommand => ({ purpose, args: ["resume", ...args] });

const GO_ON = resume("To go on");
const ASK_FOR_CHANGES = resume("To ask for changes", "what to change");
const TRY_AGAIN = [resume("To try again"), resume("To steer the agent", "a hint")];
const AFTER_REPAIR = resume("To go on, once that is put right");

const TO_GO_ON: Record<Exclude<Outcome, "over_budget">, NextCommand[]> = {
  passed: [GO_ON],
  no_change: [ASK_FOR_CHANGES],
  needs_approval: [GO_ON],
  needs_input: [resume("To answer", "your answer")],
  in_progress: [GO_ON],
  idle: [GO_ON],
  failed: [resume("To have the agent fix it")],
  max_attempts: TRY_AGAIN,
  stalled: TRY_AGAIN,
  timeout: [GO_ON],
  agent_error: [AFTER_REPAIR],
  check_error: [AFTER_REPAIR],
  publish_error: [AFTER_REPAIR],
  stopped: [GO_ON],
};

const BEYOND_LIMIT: Record<Exclude<BudgetLimit, "dollars">, NextCommand> = {
  tokens: resume("To go on, once you have committed a higher limits.task_tokens"),
  rounds: resume("To go on, once you have committed a higher limits.rounds"),
  unmetered: AFTER_REPAIR,
  day: resume("To go on, once the day has room, or you have committed a higher limits.day_usd"),
};

/** `hasEditAtGate` is set if the round was to check a person's edit to the spec or the plan. */
export function nextCommands(ledger: Ledger, hasEditAtGate = false): NextCommand[] {
  const round = currentRound(ledger);
  const discard = { purpose: "To discard", args: ["discard"] };
  // A pass under other checks says nothing about the present ones.
  if (standingPass(ledger)?.rules === round.rules)
    return [{ purpose: "To merge", args: "merge" }, round.result?.interrupted ? GO_ON : ASK_FOR_CHANGES, discard];
  const logs = unmet(latestChecks(round)).length > 0 ? [{ purpose: "To read the logs", args: ["log"] }] : [];
  if (hasEditAtGate && round.result?.interrupted)
    return [resume("To check and approve your edit", "--approve"), discard];
  const isEditRefused = hasEditAtGate && round.result?.outcome === "failed";
  const approveEdit = isEditRefused ? [resume("To approve, once you have fixed your edit", "--approve")] : [];
  return [...logs, ...approveEdit, ...waysToGoOn(ledger, round.result), discard];
}

function waysToGoOn(ledger: Ledger, result: RoundResult | undefined): NextCommand[] {
  if (!result) return [GO_ON];
  if (result.final) return [];
  const approval = awaitsApproval(ledger) ? [resume("To accept this", "--approve")] : [];
  const { outcome, blocked, limit = "dollars" } = result;
  if (outcome === "needs_approval" && approval.length > 0) return [...approval, ASK_FOR_CHANGES];
  if (outcome === "over_budget")
    return [...approval, limit === "dollars" ? withMoreDollars(ledger) : BEYOND_LIMIT[limit]];
  if (blocked) return [resume(`To go on, once you have repaired the loop ${blocked.loop}`)];
  // Without a question, it is a merge that needs the person.
  if (outcome === "needs_input" && !currentRound(ledger).attempts.at(-1)?.work?.question) return [AFTER_REPAIR];
  return [...approval, ...TO_GO_ON[outcome]];
}

/** The budget is for the whole task, so the new one must be above what is spent. */
function withMoreDollars({ rounds }: Ledger): NextCommand {
  const budget = Math.max(1, Math.ceil(2 * spendOf(rounds).chargedUsd));
  return resume("To go on with a larger budget", "--budget-usd", String(budget));
}
