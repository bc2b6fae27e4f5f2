import { count } from "../../text/format.ts";
import { folded } from "../checks-table.ts";
import { code, prose } from "../inert.ts";
import { costCell } from "./costs.ts";
import type { ListedTask, TaskList, UnreadableTask } from "./listed-task.ts";
import { dailySpend, spendChart } from "./spend-chart.ts";
import type { Standing } from "./standing.ts";
import { totalsOf } from "./totals.ts";
import {
  emptyText,
  NONE,
  notesOn,
  plainLine,
  sectionsOf,
  summaryText,
  TOTALS_HEADER,
  totalsRows,
  UNREADABLE_HEADING,
  WHY_UNREADABLE,
} from "./wording.ts";

// A step summary holds 1 MiB. Escaping makes a title at most five times as long, so a row stays under 1,000 bytes, and
// the four sections together under 1,000,000.
const MOST_ROWS = 250;
const TITLE_BYTES = 100;
const NAME_BYTES = 80;
/** A section's further rows are folded, so that the totals are not far down. */
const OPEN_ROWS = 10;

const MARKS: Record<Standing["state"], string> = {
  waiting: "✋",
  running: "▶️",
  passed: "✅",
  failed: "❌",
  unchanged: "➖",
};

export function listMarkdown(list: TaskList): string {
  const { tasks, unreadable } = list;
  const totals = totalsOf(tasks);
  const spend = dailySpend(list);
  const totalsTable = table(TOTALS_HEADER, "|:--|--:|--:|--:|--:|", totalsRows(totals, name).map(withPlainDollars));
  return [
    "## untilgreen tasks",
    ...(tasks.length + unreadable.length === 0 ? [emptyText(list)] : []),
    ...(tasks.length > 0 ? [prose(summaryText(tasks, totals))] : []),
    ...sectionsOf(tasks).flatMap((one) => section(one.heading, one.tasks, tasksTable)),
    ...(unreadable.length > 0 ? section(UNREADABLE_HEADING, unreadable, unreadableLines) : []),
    ...(tasks.length > 0 ? ["### Totals", totalsTable] : []),
    ...(spend ? [spendChart(spend)] : []),
    ...notesOn(list),
  ].join("\n\n");
}

const name = (text: string) => code(plainLine(text, NAME_BYTES));

/** GitHub takes the text between two dollar signs for a formula. The first cell is a code span, and needs no escape. */
const withPlainDollars = (cells: string[]) => cells.map((cell, at) => (at === 0 ? cell : cell.replace("$", "\\$")));

function section<Row>(heading: string, rows: readonly Row[], render: (rows: readonly Row[]) => string): string[] {
  const further = rows.slice(OPEN_ROWS, MOST_ROWS);
  const hidden = rows.length - MOST_ROWS;
  return [
    `### ${heading} (${rows.length})`,
    render(rows.slice(0, OPEN_ROWS)),
    ...(further.length > 0 ? [folded(`${further.length} more`, render(further))] : []),
    ...(hidden > 0 ? [`Not shown: ${count(hidden, "older task")}. \`untilgreen list\` shows them all.`] : []),
  ];
}

function tasksTable(tasks: readonly ListedTask[]): string {
  const rows = tasks.map(({ id, title, standing, grade = NONE, attempts, spend }) => [
    `${name(id)} ${prose(plainLine(title, TITLE_BYTES))}`,
    // No-break spaces, so that a long title does not squeeze this column onto two lines.
    `${MARKS[standing.state]} ${standing.word}`.replace(/[ _]/g, "\u00a0"),
    grade,
    String(attempts),
    prose(costCell(spend)),
  ]);
  return table(["Task", "Outcome", "Evidence", "Attempts", "Cost"], "|:--|:--|:--|--:|--:|", rows);
}

function unreadableLines(tasks: readonly UnreadableTask[]): string {
  return tasks.map(({ id, why }) => `- ${name(id)}: ${WHY_UNREADABLE[why]}`).join("\n");
}

function table(header: string[], alignment: string, rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [line(header), alignment, ...rows.map(line)].join("\n");
}
