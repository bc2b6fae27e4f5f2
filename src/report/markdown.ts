import type { Attempt, Ledger, Round } from "../ledger/format.ts";
import {
  attemptId,
  claimOfUnrelated,
  countedAttempts,
  currentRound,
  isOnKnownFailures,
  latestChecks,
  latestJudged,
  standingPass,
  undisputedPass,
} from "../ledger/queries.ts";
import { spendOf } from "../ledger/spend.ts";
import { isGreen, unmet } from "../model/verdict.ts";
import { count, listOf, oneLine } from "../text/format.ts";
import { branchNotes, unmergedWorkText } from "./branch-notes.ts";
import { failuresChart } from "./chart.ts";
import { checksTable, failureExcerpts, folded } from "./checks-table.ts";
import { caveatsOf, confirmationMarkdown } from "./confirmation.ts";
import { evidenceHeading, evidenceMarkdown } from "./evidence.ts";
import { failingTestsMarkdown } from "./failing-tests.ts";
import { code, fenced, prose } from "./inert.ts";
import { inertMarkdown } from "./inert-markdown.ts";
import { nextStepText, reasonText, titleOf } from "./outcome-words.ts";
import { joinParts, type Part } from "./parts.ts";
import { planMarkdown } from "./plan-progress.ts";
import { refusedHostsNote } from "./refused-hosts.ts";
import { amountText, costText } from "./result.ts";

/**
 * The task's report, most important part first. It is used for the status comment, the step summary and the app's check
 * run. Only the status comment passes `runUrl`. Only it gets the chart, and it leaves a question to its own comment.
 */
export function taskReport(ledger: Ledger, runUrl?: string): string {
  const round = currentRound(ledger);
  const { problem } = ledger.published;
  const judged = standingPass(ledger) ?? round;
  return joinParts(
    headline(ledger, round, { withQuestion: !runUrl }),
    problem && `> [!WARNING]\n> ${problem}`,
    ...notes(ledger, round).map((note) => `> [!NOTE]\n> ${note}`),
    ...(round.result ? failingTestsMarkdown(latestChecks(round)) : []),
    ledger.plan && planMarkdown(ledger.plan),
    checksTable(round),
    runUrl && failuresChart(ledger),
    ...details(judged),
    earlierRounds(ledger),
    smallPrint(judged, runUrl),
  );
}

/** The outcome, what was proved, what it cost and what to do next. */
export function headline(ledger: Ledger, round = currentRound(ledger), { withQuestion = true } = {}): string {
  const { rounds } = ledger;
  const { result, attempts } = round;
  // An attempt that is still running has no cost yet, which must not show as unknown.
  const settled = rounds.map((one) => (one.result ? one : { attempts: one.attempts.filter(({ work }) => work) }));
  const spent = amountText(spendOf(settled));
  const cost = `**Cost:** ${spent}${rounds.length > 1 ? ` over ${rounds.length} rounds` : ""}`;
  const mergedHead = round.number === rounds.length && ledger.hosted?.mergedHead;
  if (mergedHead) return joinParts(...mergedHeadline(ledger, mergedHead), cost);
  if (!result) {
    const doing =
      round.kind === "verify"
        ? "Verifying new commits"
        : `Working: round ${round.number}${attempts.length > 0 ? `, attempt ${attempts.length}` : ""}`;
    return joinParts(`### ⏳ ${doing}`, `${cost}\\\n**Next:** Wait, or comment \`/loop stop\`.`);
  }
  const startsNextLoop = result.next && result.outcome !== "needs_approval";
  const made = countedAttempts(round).length;
  const isPass = result.outcome === "passed";
  const confirmation = latestJudged(round)?.confirmation;
  const when = `${round.number > 1 ? ` in round ${round.number}` : ""}${made > 0 ? ` after ${count(made, "attempt")}` : round.kind === "verify" ? " (new commits, no agent)" : ""}`;
  const title = startsNextLoop && isPass ? `▶️ The stage ${prose(round.loop)} passed` : titleOf(round);
  const claim = confirmation?.holds.some(isOnKnownFailures) && claimOfUnrelated(ledger);
  const evidence = evidenceMarkdown(
    { ...ledger, rounds: rounds.slice(0, round.number) },
    confirmation,
    isPass && !startsNextLoop,
  );
  const reason = reasonText(result);
  const closing = `${cost}\\\n**Next:** ${nextStepText(ledger, round)}`;
  const earlierPass = round.number === rounds.length && !isPass ? standingPass(ledger) : undefined;
  const earlier = earlierPass && latestJudged(earlierPass)?.confirmation;
  if (earlier) {
    const pass =
      earlierPass === round
        ? `It has passed with ${code(ledger.task.base)} merged in`
        : `The pass of round ${earlierPass.number} stands`;
    const stands = `${pass}. ${title}${when}. ${reason}`;
    return joinParts(
      `### ${evidenceHeading(ledger, earlier)}`,
      ...evidenceMarkdown(ledger, earlier, true),
      stands,
      closing,
    );
  }
  if (isPass && confirmation && !startsNextLoop)
    return joinParts(`### ${evidenceHeading(ledger, confirmation)}`, ...evidence, `Passed${when}. ${reason}`, closing);
  const question = () =>
    withQuestion ? inertMarkdown(result.reason, { bytes: 4000 }) : "The question is in a comment below.";
  return joinParts(
    `### ${title}${when}`,
    result.outcome === "needs_input" ? question() : reason,
    ...evidence,
    claim && `Why the agent says that the known failures are not its task:\n\n${fenced(claim, 2100)}`,
    closing,
  );
}

function mergedHeadline(ledger: Ledger, commit: string): Part[] {
  const pass = undisputedPass(ledger, commit);
  const confirmation = pass && latestJudged(pass)?.confirmation;
  const merged = `The pull request was merged at ${commit.slice(0, 7)}`;
  const kept = unmergedWorkText(ledger);
  if (!confirmation) return ["### 🟣 Merged", `${merged}, which had not passed.`, kept];
  const passed = `${merged}, which passed in round ${pass.number}. **${evidenceHeading(ledger, confirmation)}.**`;
  return ["### 🟣 Merged", passed, ...evidenceMarkdown(ledger, confirmation, true), kept];
}

/** Notes on facts that a reviewer could easily miss. */
function notes(ledger: Ledger, round: Round): string[] {
  const jobs = round.ci && listOf(round.ci.map(({ name }) => code(oneLine(name, 80))));
  const unanswered = round.result && round.attempts.length > 0 ? round.threads.filter(({ reply }) => !reply) : [];
  const places = unanswered.map(({ path, line }) => code(`${path.slice(-80)}${line ? `:${line}` : ""}`));
  const { images = [], refused = [] } = ledger.conversation ?? {};
  const missing = images.flatMap(({ address, problem }) =>
    problem ? `\n> - ${code(oneLine(address, 200))}: ${prose(problem)}` : [],
  );
  return [
    missing.length > 0 && `The agent did not get ${count(missing.length, "attachment")}:${missing.join("")}`,
    ...refused.map(
      ({ what, reason }) => `Could not add the ${prose(what)}, which the loop file names. GitHub said: ${code(reason)}`,
    ),
    jobs &&
      `CI started this round: ${jobs} failed.${isGreen(round.baseline?.checks) ? " That failure does not reproduce with the loop's checks." : ""}`,
    places.length > 0 && `The agent left ${count(places.length, "review thread")} unanswered: ${listOf(places, 10)}.`,
    round.result && refusedHostsNote(round),
    ...branchNotes(ledger, round),
  ].filter((note) => typeof note === "string");
}

function details(round: Round): string[] {
  const confirmation = round.result && latestJudged(round)?.confirmation;
  return [...(confirmation ? confirmationMarkdown(round, confirmation) : []), ...failureExcerpts(latestChecks(round))];
}

function smallPrint(round: Round, runUrl?: string): Part {
  const confirmation = round.result && latestJudged(round)?.confirmation;
  const caveats = confirmation ? caveatsOf(round, confirmation).map(prose) : [];
  const items = [...caveats, ...(runUrl ? [`[Workflow run](${runUrl})`] : [])];
  return items.length > 0 && `<sub>${items.join(" ")}</sub>`;
}

function causeOf({ kind, cause, ci, feedback }: Round): string {
  if (cause || kind !== "work") return cause ?? kind;
  return ci
    ? "CI"
    : listOf([...new Set(feedback.filter(({ kind }) => kind !== "remark").map(({ by }) => prose(by)))], 3);
}

function earlierRounds({ rounds }: Ledger): Part {
  const rows = rounds
    .slice(0, -1)
    .slice(-30)
    .map((round) => {
      const title = round.result ? titleOf(round) : "";
      return `| ${round.number} | ${prose(round.loop)} | ${causeOf(round)} | ${title} | ${round.attempts.length} | ${costText(spendOf([round]))} |`;
    });
  const table = ["| Round | Loop | For | Outcome | Attempts | Cost |", "|--:|:--|:--|:--|--:|:--|", ...rows].join("\n");
  return rows.length > 0 && folded(count(rounds.length - 1, "earlier round"), table);
}

/** The title and summary of an attempt's check run. The last attempt of a finished round shows the round's outcome. */
export function attemptReport(ledger: Ledger, round: Round, attempt: Attempt): { title: string; summary: string } {
  const checks = attempt.checks ?? [];
  const state = isGreen(checks) ? "checks green" : `failing: ${listOf(unmet(checks).map((check) => check.name))}`;
  const ended = round.attempts.at(-1) === attempt ? round.result : undefined;
  const status = ended ? ended.outcome.replace("_", " ") : state;
  const title = oneLine(`Attempt ${attemptId(round, attempt)}: ${status}`, 200);
  const soFar = { ...round, attempts: round.attempts.slice(0, attempt.number), result: ended };
  const cost = amountText(spendOf([{ attempts: [attempt] }]));
  const summary = joinParts(
    ended
      ? headline(ledger, round)
      : `### ${prose(title)}\n\n**Cost:** ${cost}\\\n**Next:** Nothing; the round went on.`,
    ...failingTestsMarkdown(checks),
    checksTable(soFar),
    ...details(soFar),
    smallPrint(soFar),
  );
  return { title, summary };
}
