import { UsageError } from "../model/errors.ts";
import { groupBy } from "../model/lists.ts";
import type { PlannedItem } from "../model/playbook.ts";
import { decodeKeepingLineEnds, decodeUtf8 } from "../text/decode.ts";
import { count } from "../text/format.ts";
import type { Notice, Reading } from "./entry.ts";
import { JsonPlan, listIn } from "./json-plan.ts";
import { settleLeftOut } from "./left-out.ts";
import { readMarkdown } from "./read-markdown.ts";
import { PRD_EXAMPLE, readPrd } from "./read-prd.ts";
import { readTaskMaster, TASK_MASTER_EXAMPLE, taskListsIn } from "./read-task-master.ts";
import { resolveNeeds } from "./resolve-needs.ts";

const CHECKLIST = "the issue's checklist";
const MOST_MARKDOWN_MIB = 1;
/** Task Master keeps the tasks of every tag in one file. */
const MOST_JSON_MIB = 4;
const MOST_NOTICES = 10;

export interface ParsedPlan {
  items: PlannedItem[];
  /** What the plan says that we do not act on, each with its place. */
  notices: string[];
}

/** The file that a plan's source names. "tasks.json#login" names the tag "login" in Task Master's tasks.json. */
export function fileOfPlan(source: string): string {
  return source.replace(/(?<=\.json)#.*$/i, "");
}

/** Reads a `.json` file as prd.json or Task Master's, and any other as Markdown. Throws a UsageError if it is unusable. */
export function parsePlan(source: string, bytes: Buffer): ParsedPlan {
  return planOf(fileOfPlan(source), readEntries(source, bytes));
}

/** Reads an issue's checklist. `check:` lines are dropped, since an issue's text must never run as a command. */
export function parseChecklist(issueText: string): ParsedPlan {
  const text = planText(CHECKLIST, Buffer.from(issueText), decodeUtf8);
  return planOf(CHECKLIST, readMarkdown(CHECKLIST, text, false));
}

export function readEntries(source: string, bytes: Buffer): Reading {
  const path = fileOfPlan(source);
  const text = planText(path, bytes);
  const reading = isJson(path)
    ? readJson(new JsonPlan(path, text), source.slice(path.length + 1) || undefined)
    : readMarkdown(path, text, true);
  if (reading.entries.length > 0) return reading;
  const fix = isJson(path)
    ? `list them as in prd.json, ${PRD_EXAMPLE}, or as Task Master does, ${TASK_MASTER_EXAMPLE}. No other JSON format is supported`
    : 'write one on each line, as in "- [ ] Parse offsets"';
  throw new UsageError(`${path}: the plan has no items; ${fix}`);
}

const isJson = (path: string) => /\.json$/i.test(path);

function readJson(plan: JsonPlan, tag: string | undefined): Reading {
  if (listIn(plan.root, "userStories").length === 0 && taskListsIn(plan).size > 0) return readTaskMaster(plan, tag);
  if (tag) throw new UsageError(`${plan.path}: only Task Master's tasks.json has tags; remove "#${tag}" from the path`);
  return readPrd(plan);
}

function planOf(path: string, reading: Reading): ParsedPlan {
  const resolved = resolveNeeds(path, reading);
  return {
    items: settleLeftOut(resolved.items),
    notices: noticeTexts(path, [...reading.notices, ...resolved.notices]),
  };
}

/** A notice that applies to many lines is given once. */
function noticeTexts(path: string, notices: readonly Notice[]): string[] {
  const texts = [...groupBy(notices, ({ text }) => text)].map(([text, [first, ...more]]) => {
    const elsewhere = more.length > 0 ? ` (and on ${count(more.length, "more line")})` : "";
    return `${path}:${first?.line}: ${text}${elsewhere}`;
  });
  const rest = texts.length - MOST_NOTICES;
  return rest > 0 ? [...texts.slice(0, MOST_NOTICES), `${path}: and ${count(rest, "more notice")}`] : texts;
}

/** A plan's text, with unusual spaces and line endings replaced one for one, so that positions suit `spliceFile`. */
function planText(path: string, bytes: Buffer, decode = decodeKeepingLineEnds): string {
  const mostMib = isJson(path) ? MOST_JSON_MIB : MOST_MARKDOWN_MIB;
  if (bytes.length > mostMib * 2 ** 20) {
    throw new UsageError(
      `${path}: the plan is larger than ${mostMib} MiB; move the background to other files, or split the task`,
    );
  }
  const text = decode(bytes);
  if (text.includes("\0")) throw new UsageError(`${path}: this is not a text file; save it as UTF-8`);
  return text.replace(/\r(?!\n)/g, "\n").replace(/[\u00a0\u2028\u2029]/g, " ");
}
