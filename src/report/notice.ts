import type { Ledger, Round, RoundResult } from "../ledger/format.ts";
import {
  answerIn,
  currentRound,
  hasChangedFiles,
  hasFeedback,
  latestJudged,
  pendingStage,
  standingPass,
} from "../ledger/queries.ts";
import type { Outcome } from "../model/outcome.ts";
import { unmergedWorkText } from "./branch-notes.ts";
import { evidenceHeading, undoneWarning } from "./evidence.ts";
import { code } from "./inert.ts";
import { inertMarkdown } from "./inert-markdown.ts";
import { nextStepText, reasonText, titleOf } from "./outcome-words.ts";
import { joinParts } from "./parts.ts";

// An edit to the status comment notifies nobody. So a notice, which is a new comment, tells people that it is their turn.

const MOST_ANSWER_BYTES = 24_000;

/** Names the notice of the last round's result. An issue's later tasks post on the same timeline as its first. */
export function noticeId(ledger: Ledger): string {
  const { number, resumes, result } = currentRound(ledger);
  const task = ledger.conversation?.earlierPulls.length ? `${ledger.task.id}:` : "";
  return result?.outcome === "needs_input" ? `${task}question:${number}` : `${task}round:${number}.${resumes}`;
}

/** Whether the last round's result, which is not published yet, needs a notice. */
export function needsNotice(ledger: Ledger): boolean {
  const { rounds, published, task } = ledger;
  const round = currentRound(ledger);
  const { result } = round;
  if (!result || pendingStage(ledger) || (result.outcome === "stopped" && result.interrupted)) return false;
  // A push starts a round that verifies, and a schedule starts a task's rounds by itself.
  const isAskedFor = (one: Round) =>
    one.cause === "update" ||
    (one.kind !== "verify" && (task.kind !== "text" || one.kind === "approval" || hasFeedback(one)));
  if (result.outcome === "needs_input" || (answerIn(round) && isAskedFor(round))) return true;
  // The first round is announced by its pull request, or by its status comment.
  const isLater = ({ number, resumes, cause }: Round) => number > 1 || resumes > 0 || cause === "update";
  const unpublished = rounds.filter((other) => (other.result?.endedAt ?? "") > (published.result ?? ""));
  if (unpublished.some((other) => isLater(other) && isAskedFor(other))) return true;
  // An interrupted round is published without a notice, even if it was verifying the result of one that needs it.
  if (round.resumes > 0 && rounds.slice(-2, -1).some(isAskedFor)) return true;
  // A round that nobody asked for is news only if the outcome has changed.
  return rounds.length > 1 && outcomeAfter(ledger, rounds.length) !== outcomeAfter(ledger, rounds.length - 1);
}

function outcomeAfter(ledger: Ledger, number: number): Outcome | undefined {
  const rounds = ledger.rounds.slice(0, number);
  const result = rounds.at(-1)?.result;
  return standingPass({ ...ledger, rounds }, result?.head) ? "passed" : result?.outcome;
}

/** `webUrl` is the repository's address. */
export function noticeText(ledger: Ledger, webUrl: string): string {
  const round = currentRound(ledger);
  const { result } = round;
  if (!result) throw new Error("a round that has not ended has no notice");
  const mentions = (ledger.conversation?.askedBy ?? []).map((login) => `@${login} `).join("");
  const { problem } = ledger.published;
  const warnings = [problem && `> [!WARNING]\n> ${problem}`, undoneWarning({ ...ledger, rounds: [round] })];
  const next = `**Next:** ${nextStepText(ledger, round)}\n\n${linksOf(ledger, round, webUrl)}`.trimEnd();
  const inert = (text: string) => inertMarkdown(text, { bytes: MOST_ANSWER_BYTES });
  if (ledger.hosted?.mergedHead)
    return `${mentions}The pull request was merged before round ${round.number} ended. ${unmergedWorkText(ledger) ?? ""}`.trim();
  if (result.outcome === "needs_input")
    return joinParts(`${mentions}❓ **A question**`, inert(result.reason), ...warnings, next);
  const answer = answerIn(round);
  const outcome = outcomeLine(ledger, round, result);
  if (!answer) return joinParts(mentions + outcome, ...warnings, next);
  const addsNothing = result.outcome === "no_change" && !standingPass(ledger);
  const lead = `${mentions}The agent changed nothing, and says:`;
  return joinParts(lead, inert(answer), "---", !addsNothing && outcome, ...warnings, next);
}

function linksOf({ task, published, head, hosted }: Ledger, round: Round, webUrl: string): string {
  const { start } = round;
  const { pull = task.number, comment } = published;
  const links = [
    comment && `[Status](${webUrl}/issues/${pull}#issuecomment-${comment})`,
    hasChangedFiles(round) &&
      start !== head &&
      hosted?.awaitsBase !== head &&
      `[This round's changes](${webUrl}/compare/${start}...${head})`,
  ];
  return links.filter(Boolean).join(" · ");
}

function outcomeLine(ledger: Ledger, round: Round, result: RoundResult): string {
  const pass = standingPass(ledger);
  const confirmation = pass && latestJudged(pass)?.confirmation;
  if (!pass || !confirmation) return `**${titleOf(round)}** in round ${round.number}. ${reasonText(result)}`;
  const how = passText(ledger, round, pass);
  return `**${evidenceHeading(ledger, confirmation)}.** ${how}.`;
}

function passText({ head, task }: Ledger, round: Round, pass: Round): string {
  const commit = head.slice(0, 7);
  if (pass !== round) return `${commit} is unchanged, and its pass stands`;
  if (round.kind === "approval") return `With your approval, ${commit} has passed`;
  if (round.cause === "update" || round.result?.passesMerge)
    return `${commit} is up to date with ${code(task.base)}, and has passed`;
  return `Round ${round.number} passed at ${commit}`;
}
