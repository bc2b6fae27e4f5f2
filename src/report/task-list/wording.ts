import { count, oneLine, utcTime } from "../../text/format.ts";
import { amountText } from "../result.ts";
import { costCell, sumOfSpends } from "./costs.ts";
import type { ListedTask, TaskList, UnreadableTask } from "./listed-task.ts";
import { SECTIONS } from "./standing.ts";
import type { Tally, Totals } from "./totals.ts";

// What the list says, both as text and as Markdown.

export const NONE = "–";
const MOST_AGENTS = 20;

/** One line, without the characters that would turn the text around it from right to left. */
export const plainLine = (text: string, bytes: number) => oneLine(text.replace(/\p{Bidi_Control}/gu, ""), bytes);

export function sectionsOf(tasks: readonly ListedTask[]): { heading: string; tasks: ListedTask[] }[] {
  return SECTIONS.map(({ heading, states }) => ({
    heading,
    tasks: tasks.filter(({ standing }) => states.includes(standing.state)),
  })).filter((section) => section.tasks.length > 0);
}

export const UNREADABLE_HEADING = "Could not be read";

export const WHY_UNREADABLE: Record<UnreadableTask["why"], string> = {
  damaged: "its ledger is damaged",
  newer: "its ledger is from a newer version; upgrade untilgreen",
  "too large": "its ledger is too large",
};

const minuteOf = (time: number) => utcTime(new Date(time).toISOString());

export function emptyText({ since }: TaskList): string {
  return since === undefined ? "There are no tasks." : `No task has had a round since ${minuteOf(since)}.`;
}

/** "12 tasks: 8 passed, 2 failed, 2 waiting. Cost: $31.20." */
export function summaryText(tasks: readonly ListedTask[], { spend }: Totals): string {
  const parts = (["passed", "failed", "waiting", "running", "unchanged"] as const).flatMap((state) => {
    const amount = tasks.filter(({ standing }) => standing.state === state).length;
    return amount > 0 ? `${amount} ${state}` : [];
  });
  return `${count(tasks.length, "task")}: ${parts.join(", ")}. Cost: ${amountText(spend)}.`;
}

export const TOTALS_HEADER = ["Agent", "Tasks", "Pass rate", "Cost", "Cost per pass"];

/** A row for each agent, and then those that sum up. `label` makes an agent's name safe to show. */
export function totalsRows(totals: Totals, label: (agent: string) => string): string[][] {
  const { agents, otherSpend } = totals;
  const hidden = agents.length - MOST_AGENTS;
  return [
    ...agents.slice(0, MOST_AGENTS).map((tally) => [label(tally.agent), ...tallyCells(tally)]),
    ...(hidden > 0 ? [[`and ${hidden} more`, "", "", "", ""]] : []),
    ...(otherSpend.chargedUsd > 0 ? [["Reviews and other", "", "", costCell(otherSpend), ""]] : []),
    ["All", ...tallyCells(totals)],
  ];
}

function tallyCells({ tasks, decided, passed, spend }: Tally): string[] {
  const rate = decided > 0 ? `${Math.round((100 * passed) / decided)}% (${passed}/${decided})` : NONE;
  return [String(tasks), rate, costCell(spend), passed > 0 ? costCell(spend, passed) : NONE];
}

/** What the figures leave out, a sentence each. */
export function notesOn({ tasks, since, older, overLimit }: TaskList): string[] {
  const cells = tasks.map(({ spend }) => costCell(spend));
  // If any figure has a ≥, then so does the total.
  const total = costCell(sumOfSpends(tasks.map(({ spend }) => spend)));
  const hasUnknown = tasks.some(({ spend }) => spend.unknown > 0);
  return [
    hasUnknown &&
      `Some runs have reported no cost.${total.startsWith("≥") ? " A figure with ≥ is the part that is known." : ""}`,
    cells.some((cell) => cell.startsWith("≤")) && "A figure with ≤ counts all that a lost job could have spent.",
    since !== undefined && older > 0 && `Left out: ${count(older, "task")} with no round since ${minuteOf(since)}.`,
    overLimit > 0 && `Left out: the oldest ${count(overLimit, "task")}, since there are too many to read.`,
  ].filter((note) => typeof note === "string");
}
