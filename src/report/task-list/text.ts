import { aligner, cutToWidth, widthOf } from "../../text/columns.ts";
import { count } from "../../text/format.ts";
import { inertInLog } from "../inert.ts";
import { costCell } from "./costs.ts";
import type { ListedTask, TaskList, UnreadableTask } from "./listed-task.ts";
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

const HEADER = ["TASK", "OUTCOME", "EVIDENCE", "ATTEMPTS", "COST"];
/** With less room than this for the titles, each task gets two lines. */
const NARROWEST_TITLE = 24;
const TITLE_BYTES = 400;
const AGENT_WIDTH = 30;

/** `width` is the terminal's. In a pipe it is infinite, so each task is one line and no title is cut to fit. */
export function listText(list: TaskList, width: number): string {
  const { tasks, unreadable } = list;
  const layout = oneLineLayout(tasks, width) ?? twoLineLayout(tasks, width);
  const totals = totalsOf(tasks);
  const table = [
    TOTALS_HEADER.map((name) => name.toUpperCase()),
    ...totalsRows(totals, (agent) => cutToWidth(plainLine(agent, 200), AGENT_WIDTH)),
  ];
  const paragraphs = [
    tasks.length + unreadable.length === 0 ? [emptyText(list)] : [],
    ...sectionsOf(tasks).map((section) => [`${section.heading} (${section.tasks.length})`, ...layout(section.tasks)]),
    unreadable.length > 0 ? [`${UNREADABLE_HEADING} (${unreadable.length})`, ...unreadable.map(unreadableLine)] : [],
    tasks.length > 0 ? [summaryText(tasks, totals), ...table.map(aligner(table, 1)).map(indented)] : [],
    notesOn(list),
  ];
  const text = paragraphs.flatMap((lines) => (lines.length > 0 ? lines.map((line) => line.trimEnd()).join("\n") : []));
  return inertInLog(text.join("\n\n"));
}

type Layout = (tasks: readonly ListedTask[]) => string[];

const indented = (line: string) => `  ${line}`;
const idOf = ({ id }: { id: string }) => plainLine(id, 200);
const unreadableLine = (task: UnreadableTask) => indented(`${idOf(task)}  ${WHY_UNREADABLE[task.why]}`);

/** The id is never cut, since people copy it. The title gets the room that is left. */
function withTitle(start: string, { title }: ListedTask, width: number): string {
  const room = width - widthOf(start) - 2;
  return room > 1 ? `${start}  ${cutToWidth(plainLine(title, TITLE_BYTES), room)}` : start;
}

function oneLineLayout(all: readonly ListedTask[], width: number): Layout | undefined {
  const cellsOf = (task: ListedTask) => {
    const { standing, grade = NONE, attempts, spend } = task;
    return [idOf(task), standing.word, grade, String(attempts), costCell(spend)];
  };
  const align = aligner([HEADER, ...all.map(cellsOf)], 3);
  const header = indented(`${align(HEADER)}  `);
  if (widthOf(header) + NARROWEST_TITLE > width) return undefined;
  return (tasks) => [`${header}TITLE`, ...tasks.map((task) => withTitle(indented(align(cellsOf(task))), task, width))];
}

function twoLineLayout(all: readonly ListedTask[], width: number): Layout {
  const cellsOf = ({ standing, grade, attempts, spend }: ListedTask) => {
    return [standing.word, grade ?? NONE, count(attempts, "attempt"), costCell(spend)];
  };
  const align = aligner(all.map(cellsOf), 3);
  return (tasks) =>
    tasks.flatMap((task) => [withTitle(indented(idOf(task)), task, width), `      ${align(cellsOf(task))}`]);
}
