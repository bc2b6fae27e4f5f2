import type { Attempt, Ledger, Round } from "../ledger/format.ts";
import { attemptId, currentRound, latestChecks, latestJudged, spendOf } from "../ledger/queries.ts";
import { taskMarker } from "../model/markers.ts";
import type { Outcome } from "../model/outcome.ts";
import { count, listOf, oneLine } from "../model/text.ts";
import { isGreen, unmet } from "../model/verdict.ts";
import { checksTable, failureExcerpts, folded } from "./checks-table.ts";
import { caveatsOf, confirmationMarkdown } from "./confirmation.ts";
import { fenced, inertInCommit, prose } from "./inert.ts";
import { costText } from "./result.ts";

const AGAIN = "Comment `/loop` to try again, or `/loop <hint>` to steer it.";
const REPAIR = "Put that right, then comment `/loop`.";

const WORDS: Record<Outcome, { title: string; next: string }> = {
  passed: { title: "✅ Passed", next: "Review and merge, or ask for changes in a review or with `/loop <feedback>`." },
  no_change: { title: "➖ Nothing changed", next: "Say what should change with `/loop <feedback>`." },
  needs_approval: {
    title: "✋ Needs your approval",
    next: "Comment `/loop continue` to approve, or `/loop <feedback>`.",
  },
  needs_input: { title: "❓ Needs your answer", next: "Answer with `/loop <answer>`." },
  idle: { title: "Nothing to do", next: AGAIN },
  failed: { title: "❌ The checks fail", next: "Push a fix, or comment `/loop` to have the agent make one." },
  max_attempts: { title: "❌ Out of attempts", next: AGAIN },
  stalled: { title: "❌ Stalled", next: AGAIN },
  over_budget: { title: "❌ Over budget", next: "Raise the limit, then comment `/loop`." },
  timeout: { title: "❌ Out of time", next: AGAIN },
  agent_error: { title: "⚠️ The agent could not run", next: REPAIR },
  check_error: { title: "⚠️ The checks could not run", next: REPAIR },
  publish_error: { title: "⚠️ GitHub refused", next: REPAIR },
  stopped: { title: "⏹️ Stopped", next: "Comment `/loop` to go on." },
};

const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join("\n\n");
const sentence = (text: string) =>
  prose(text.replace(/^(all|the|a|no|ended)\b/, (word) => word[0]?.toUpperCase() + word.slice(1)).replace(/\.?$/, "."));

/** The task's state, most important first: the status comment and the step summary. */
export function taskReport(ledger: Ledger, runUrl?: string): string {
  const round = currentRound(ledger);
  const { problem } = ledger.published;
  return paragraphs(
    top(ledger, round),
    problem && `> [!WARNING]\n> ${problem}`,
    checksTable(round),
    ...confirmed(round),
    ...failureExcerpts(latestChecks(round)),
    earlierRounds(ledger),
    runUrl && `<sub>[Workflow run](${runUrl})</sub>`,
  );
}

function top(ledger: Ledger, round: Round): string {
  const { result, attempts } = round;
  const cost = `**Cost:** ${costText(spendOf(ledger.rounds)).replace(/^cost /, "")}, over ${count(ledger.rounds.length, "round")}`;
  if (!result)
    return paragraphs(`### ⏳ Working: round ${round.number}, attempt ${Math.max(1, attempts.length)}`, cost);
  const { title, next } = WORDS[result.outcome];
  const proof = result.outcome === "passed" && latestJudged(round)?.confirmation?.proof;
  return paragraphs(
    `### ${title}${attempts.length > 0 ? ` after ${count(attempts.length, "attempt")}` : ""}`,
    result.outcome === "needs_input" ? fenced(result.reason, 2500) : sentence(oneLine(result.reason, 1000)),
    [proof && `**Proof:** ${prose(proof)}`, cost, `**Next:** ${next}`].filter(Boolean).join("\\\n"),
  );
}

function confirmed(round: Round): string[] {
  const confirmation = round.result && latestJudged(round)?.confirmation;
  if (!confirmation) return [];
  const caveats = caveatsOf(confirmation).join(" ");
  return [...confirmationMarkdown(round, confirmation), caveats && `<sub>${caveats}</sub>`];
}

function earlierRounds({ rounds }: Ledger): string | false {
  const rows = rounds
    .slice(0, -1)
    .slice(-30)
    .map((round) => {
      const title = round.result ? WORDS[round.result.outcome].title : "";
      return `| ${round.number} | ${title} | ${round.attempts.length} | ${costText(spendOf([round]))} |`;
    });
  const table = ["| Round | Outcome | Attempts | Cost |", "|--:|:--|--:|:--|", ...rows].join("\n");
  return rows.length > 0 && folded(count(rounds.length - 1, "earlier round"), table);
}

/** One attempt's check run. The attempt that ended its round speaks for the round. */
export function attemptReport(ledger: Ledger, round: Round, attempt: Attempt): { title: string; summary: string } {
  const checks = attempt.checks ?? [];
  const state = isGreen(checks) ? "checks green" : `failing: ${listOf(unmet(checks).map((check) => check.name))}`;
  const ended = round.attempts.at(-1) === attempt ? round.result : undefined;
  const title = `Attempt ${attemptId(round, attempt)}: ${ended ? ended.outcome.replace("_", " ") : state}`;
  const summary = paragraphs(
    ended ? top(ledger, round) : `### ${prose(title)}\n\n**Cost:** ${costText(spendOf([{ attempts: [attempt] }]))}`,
    checksTable({ ...round, attempts: round.attempts.slice(0, attempt.number) }),
    ...(ended ? confirmed(round) : []),
    ...failureExcerpts(checks),
  );
  return { title: oneLine(title, 200), summary };
}

export function pullRequestText({ task, rounds }: Ledger): { title: string; body: string } {
  const summaries = rounds.flatMap((round) =>
    round.attempts.map(({ work }) => (work?.changedFiles ? work.summary : "")),
  );
  const summary = summaries.findLast(Boolean);
  return {
    title: oneLine(inertInCommit(task.title), 200),
    body: paragraphs(
      task.kind === "issue" && `Closes #${task.number}`,
      summary && `The agent's own account of the change:\n\n${fenced(inertInCommit(summary), 3000)}`,
      "What the checks showed is in the status comment below.",
      taskMarker(task.id),
    ),
  };
}

/** The outcome, what was proved, what it cost and what to do next. */
export function headline(ledger: Ledger): string {
  return top(ledger, currentRound(ledger));
}
