import type { Plan } from "../../ledger/format.ts";
import { currentRound, itemCheckName, latestChecks } from "../../ledger/queries.ts";
import { KEPT, type LedgerStore } from "../../ledger/store.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending } from "../../model/outcome.ts";
import { closeItem } from "../../plan/items.ts";
import { activePlan } from "../../round/items.ts";
import { progressOf } from "../../round/rules/plan-step.ts";
import { isEarlierSkill } from "../../round/rules/step.ts";
import { listOf } from "../../text/format.ts";
import type { Job } from "../github/job.ts";
import type { Handover } from "../handover.ts";
import { foundItRed, type Merge, type Share } from "./merge-shares.ts";
import { forbidden, isClaimOfSuccess, NO_VERDICT, takeVerdict } from "./take-verdict.ts";

/** Ends a round that ran on a matrix. An item closes here and nowhere else, and only on `verify`'s verdict. */
export async function settleShares(
  job: Job,
  store: LedgerStore,
  loop: Loop,
  handover: Handover,
  { shares, base, undone }: Merge,
): Promise<Ending> {
  const { ledger } = store;
  const round = currentRound(ledger);
  const plan = activePlan(ledger, loop);
  if (!plan) throw new Error(`round ${round.number} has items, but its loop has no plan`);
  await keepUnmerged(job, shares);
  if (undone.length > 0) return forbidden(undone);

  const merged = shares.filter((share) => share.merged);
  if (merged.length === 0) {
    return shares.some(foundItRed)
      ? { outcome: "in_progress", reason: `${progressOf(plan)}; the checks fail already, so a repair comes first` }
      : failureOf(job, shares);
  }
  // An item that is merged but stays open has made its change, which a later job must not be asked to make again.
  const startTree = await job.repo.objects.treeId(base);
  for (const item of plan.items) if (merged.some((share) => share.item === item.number)) item.startTree ??= startTree;
  if (isEarlierSkill(round, loop)) {
    return { outcome: "in_progress", reason: `the skill ${loop.skills[round.skill ?? 0]?.name} is done` };
  }

  const verified = await takeVerdict(job, store, loop, handover);
  if (!verified) return NO_VERDICT;
  if (verified.outcome !== "in_progress" && verified.outcome !== "failed") return verified;
  const isSound = verified.outcome === "in_progress";
  const closed = isSound ? merged.filter((share) => close(job, store, plan, share)) : [];
  if (closed.length === 0 && ledger.head === base) {
    const items = listOf(merged.map(({ item }) => `item ${item}`));
    return { outcome: "failed", reason: `in a fresh checkout, ${isSound ? `${items} did not pass` : verified.reason}` };
  }
  const notes = shares.filter((share) => !closed.includes(share) && (isSound || !share.merged)).map(whyOpen);
  const repair = isSound ? [] : [`with the items merged, ${verified.reason}, so a repair comes next`];
  return { outcome: "in_progress", reason: [progressOf(plan), ...repair, ...notes].join("; ") };
}

function close({ runId }: Job, { ledger }: LedgerStore, plan: Plan, share: Share): boolean {
  const round = currentRound(ledger);
  const item = plan.items.find(({ number }) => number === share.item);
  const attempt = round.attempts.findLast((other) => other.item === share.item);
  if (!item || !attempt) return false;
  const done = item.check
    ? latestChecks(round).some(({ name, verdict }) => name === itemCheckName(item.number) && verdict === "passed")
    : share.tree !== item.startTree;
  attempt.closed = done && closeItem(plan, item.number, runId, item.check ? "proven" : "unproven");
  return attempt.closed;
}

async function keepUnmerged({ remote, warn }: Job, shares: Share[]): Promise<void> {
  const pushes = shares.flatMap(({ kept }) => (kept ? { ref: KEPT + kept, to: kept } : []));
  const refusal = pushes.length > 0 && (await remote.push(pushes));
  if (refusal) warn(`the work that was not merged could not be kept: ${refusal}`);
}

function whyOpen({ item, problem, merged, conflicts, kept }: Share): string {
  if (problem) return `item ${item}'s hand-over ${problem}, so its whole share is charged`;
  if (merged) return `item ${item} did not pass on the merged tree`;
  const why = conflicts.length > 0 ? `conflicts in ${listOf(conflicts)}` : "was not closed by its job";
  return `item ${item} ${why}${kept ? ` (kept at ${KEPT}${kept})` : ""}`;
}

/** With nothing merged, another round would do the same again. A question comes first, since a person can answer it. */
function failureOf({ secrets }: Job, shares: Share[]): Ending {
  const failures = shares.map((share): Ending => {
    const result = share.claim?.round.result;
    if (!result) return { outcome: "agent_error", reason: whyOpen(share) };
    return isClaimOfSuccess(result.outcome) || result.outcome === "idle" || result.outcome === "no_change"
      ? { outcome: "failed", reason: whyOpen(share) }
      : { outcome: result.outcome, reason: `item ${share.item}: ${secrets.mask(result.reason)}` };
  });
  const outcome = (failures.find((failure) => failure.outcome === "needs_input") ?? failures[0])?.outcome ?? "failed";
  return { outcome, reason: failures.map(({ reason }) => reason).join("; ") };
}
