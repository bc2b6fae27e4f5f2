import type { Change } from "../git/history.ts";
import type { Ledger } from "../ledger/format.ts";
import { answerIn, currentRound, describingWork, latestChecks } from "../ledger/queries.ts";
import { unmet } from "../model/verdict.ts";
import { count, listOf, oneLine, shorten } from "../text/format.ts";
import { roundFindings } from "./findings-text.ts";
import { inertInLog } from "./inert.ts";
import { quotedLines } from "./quoted-lines.ts";

const MOST_FILES = 20;
const MOST_SUMMARY_LINES = 20;
const MOST_SUMMARY_BYTES = 2000;
const MOST_CHECKS = 5;
const MOST_EXCERPT_LINES = 8;

/** What the ledger does not hold, and git or the caller does. */
export interface RoundEndFacts {
  /** The task's whole change. */
  changes: readonly Change[];
  /** The spec or the plan, if the person may edit it before they approve. */
  editable: readonly string[];
  commands: readonly { purpose: string; line: string }[];
}

/** What a person at a terminal reads when a round has ended. */
export function roundEndText(ledger: Ledger, { changes, editable, commands }: RoundEndFacts): string {
  const names = listOf(editable.map((path) => oneLine(path)));
  const parts = [
    changedFiles(changes),
    summaryOf(ledger),
    [...failuresWithoutTests(ledger), roundFindings(ledger)],
    [
      names && `You can edit ${names} first. The approval is then for your version.`,
      ...commands.map(({ purpose, line }) => `${purpose}: ${line}`),
    ],
  ];
  return parts
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

function changedFiles(changes: readonly Change[]): string[] {
  if (changes.length === 0) return ["The task has changed no file."];
  const lines = changes.map(({ path, before, after }) => {
    return inertInLog(`  ${before ? (after ? "M" : "D") : "A"} ${oneLine(path, 200)}`);
  });
  return [`The task has changed ${count(changes.length, "file")}:`, ...firstOf(lines, MOST_FILES, "file")];
}

function summaryOf(ledger: Ledger): string[] {
  const round = currentRound(ledger);
  // A round with no agent, such as an approval, is about the work before it.
  const [best] = describingWork(round.attempts.length > 0 ? { ...ledger, rounds: [round] } : ledger);
  const summary = answerIn(round) ?? best?.summary;
  if (!summary?.trim() || summary === round.attempts.at(-1)?.work?.question) return [];
  const lines = quotedLines(shorten(summary, MOST_SUMMARY_BYTES));
  return ["The agent's summary (its own claim, unchecked):", ...firstOf(lines, MOST_SUMMARY_LINES, "line")];
}

/** A validator, or a check whose output names no test, has only its message to say what is wrong. */
function failuresWithoutTests(ledger: Ledger): string[] {
  const failures = unmet(latestChecks(currentRound(ledger))).filter(
    ({ failingTests, excerpt }) => !failingTests?.length && excerpt?.trim(),
  );
  // A validator gives the same message for each of its checks if the file is unusable.
  const distinct = failures.filter((one, at) => failures.findIndex(({ excerpt }) => excerpt === one.excerpt) === at);
  return distinct.slice(0, MOST_CHECKS).flatMap(({ name, excerpt = "" }) => {
    const lines = quotedLines(excerpt).map((line) => shorten(line, 400));
    return [`Failing in ${oneLine(name, 80)}:`, ...firstOf(lines, MOST_EXCERPT_LINES, "line")];
  });
}

function firstOf(lines: readonly string[], most: number, noun: string): string[] {
  const rest = lines.length - most;
  return [...lines.slice(0, most), ...(rest > 0 ? [`  and ${count(rest, `more ${noun}`)}`] : [])];
}
