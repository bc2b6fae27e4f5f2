import type { BudgetLimit, Ledger, Round, RoundResult } from "../ledger/format.ts";
import { awaitsApproval, awaitsReviewApproval, standingPass } from "../ledger/queries.ts";
import { LOST_JOB, spendOf } from "../ledger/spend.ts";
import type { Outcome } from "../model/outcome.ts";
import { dollars, oneLine, utcTime } from "../text/format.ts";
import { code, prose } from "./inert.ts";

const AGAIN = "Comment `/loop` to try again, or `/loop <hint>` to steer it.";
const AFTER_APPROVAL = "Merge, or ask for more with `/loop <feedback>`.";
const REPAIR = "Put that right, then comment `/loop`.";

/** What each outcome is called, and what a person does next. */
const WORDS: Record<Outcome, { title: string; next: string }> = {
  passed: { title: "✅ Passed", next: "Review and merge, or ask for changes in a review or with `/loop <feedback>`." },
  no_change: { title: "➖ Nothing changed", next: "Say what should change with `/loop <feedback>`." },
  needs_approval: {
    title: "✋ Needs your approval",
    next: "Comment `/loop continue` to approve, or `/loop <feedback>`.",
  },
  needs_input: { title: "❓ Needs your answer", next: "Reply in a comment, or with `/loop <your answer>`." },
  in_progress: { title: "▶️ Part of the way", next: "Comment `/loop` to go on." },
  idle: { title: "Nothing to do", next: AGAIN },
  failed: { title: "❌ The checks fail", next: "Push a fix, or comment `/loop` to have the agent make one." },
  max_attempts: { title: "❌ Still failing", next: AGAIN },
  stalled: { title: "❌ Stalled", next: AGAIN },
  over_budget: {
    title: "❌ Over budget",
    next: "Comment `/loop budget <usd>`, or raise the limit in the loop file and comment `/loop`.",
  },
  timeout: { title: "❌ Out of time", next: AGAIN },
  agent_error: { title: "⚠️ The agent could not run", next: REPAIR },
  check_error: { title: "⚠️ The checks could not run", next: REPAIR },
  publish_error: { title: "⚠️ GitHub refused", next: REPAIR },
  stopped: { title: "⏹️ Stopped", next: "Comment `/loop` to go on." },
};

/** `/loop budget` helps only when the dollars ran out. */
const BEYOND_LIMIT: Record<BudgetLimit, string> = {
  dollars: WORDS.over_budget.next,
  tokens: "Raise `limits.task_tokens` in the loop file, then comment `/loop`.",
  rounds: "Raise `limits.rounds` in the loop file, then comment `/loop`.",
  unmetered: REPAIR,
  day: "Comment `/loop` to go on. That reserves again from what the day has left.",
};

export function titleOf({ result, attempts, cause }: Round): string {
  const { outcome = "stopped", limit, notBefore } = result ?? {};
  if (limit === "rounds") return "❌ Round limit reached";
  if (limit === "day") return notBefore ? "⏸️ Held back by the day's limit" : "⏸️ The round's reservation is spent";
  if (outcome === "agent_error" && attempts.at(-1)?.agent === LOST_JOB) return "⚠️ The work job was lost";
  return outcome === "failed" && cause === "update"
    ? "❌ The checks fail with the base merged in"
    : WORDS[outcome].title;
}

/** What a person does after a round that has ended. */
export function nextStepText(ledger: Ledger, round: Round): string {
  const { outcome = "stopped", final, next, blocked, limit, notBefore } = round.result ?? {};
  if (final) return "Nothing; this task takes no further round.";
  if (next && outcome !== "needs_approval") return `Nothing; the loop ${code(next.loop)} goes on by itself.`;
  if (round.number === ledger.rounds.length) {
    if (awaitsReviewApproval(ledger))
      return "Approve this pull request or comment `/loop continue`, or ask for changes with `/loop <feedback>`.";
    if (awaitsApproval(ledger)) return WORDS.needs_approval.next;
    if (standingPass(ledger)) return round.kind === "approval" ? AFTER_APPROVAL : WORDS.passed.next;
  }
  if (notBefore) return `Comment \`/loop\` after **${utcTime(notBefore)}**, or raise \`limits.day_usd\` first.`;
  const { lostUsd, chargedUsd } = spendOf(ledger.rounds);
  if (limit === "dollars" && lostUsd > 0)
    return `See the log of the work job that was lost. To go on, comment \`/loop budget <usd>\` with more than ${dollars(chargedUsd)}. Set \`limits.attempt_usd\` in the loop file, so that a round reserves less.`;
  if (outcome === "failed" && round.cause === "update")
    return `Comment \`/loop\` to have the agent mend the merge, or merge ${code(ledger.task.base)} and fix it yourself.`;
  if (blocked && !limit) return `Repair the loop ${code(blocked.loop)}, then comment \`/loop\` to go on with it.`;
  return limit ? BEYOND_LIMIT[limit] : WORDS[outcome].next;
}

/** The result's reason as a sentence. One that begins with a name, such as a check's, keeps its letter case. */
export function reasonText({ reason }: RoundResult): string {
  return prose(
    oneLine(reason, 1000)
      .replace(
        /^(all|the|a|no|ended|two|half|every|in|tests(?= that))\b/,
        (word) => word[0]?.toUpperCase() + word.slice(1),
      )
      .replace(/\.?$/, "."),
  );
}
