import type { Outcome } from "../model/outcome.ts";

const AGAIN = "Comment `/loop` to try again, or `/loop <hint>` to steer it.";
const REPAIR = "Put that right, then comment `/loop`.";

/** What each outcome is called, and what a person does next. */
export const WORDS: Record<Outcome, { title: string; next: string }> = {
  passed: { title: "✅ Passed", next: "Review and merge, or ask for changes in a review or with `/loop <feedback>`." },
  no_change: { title: "➖ Nothing changed", next: "Say what should change with `/loop <feedback>`." },
  needs_approval: {
    title: "✋ Needs your approval",
    next: "Comment `/loop continue` to approve, or `/loop <feedback>`.",
  },
  needs_input: { title: "❓ Needs your answer", next: "Answer with `/loop <your answer>`." },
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
