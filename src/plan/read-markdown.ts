import { stripVTControlCharacters } from "node:util";
import { addEntry, type Entry, type Notice, type Reading, refusal } from "./entry.ts";
import { BOX, type Line, markdownLines } from "./markdown-lines.ts";

const FIELD = /^(?:(?:[-*+•]|\d+[.)])\s*)?[*_]{0,2}(check|needs)[*_]{0,2}\s*:(?:[*_]{1,2}(?=\s|$))?(.*)$/i;
/** A checkbox with another mark, such as `[-]`. We refuse it, because the item would otherwise be skipped silently. */
const ODD_BOX = /^\s*(?:[-*+•]|\d+[.)])\s*(\[[-~/?!*.>_✓✔✅]\ufe0f?\])\s/u;

/** Keys that other tools and people use for what we call `needs` and `check`. Only the first group means an order. */
const SIMILAR_FIELD =
  /^(?:[-*+•]\s*)?[*_]{0,2}(?:(depends(?:[ _-]?on)?|dependenc(?:y|ies)|blocked[ _-]?by|prerequisites?)|(verify|verification|validation|tests?|checks))[*_]{0,2}\s*:[*_\s]*(.*)$/i;

interface Block {
  head: Line;
  phase: string | undefined;
  body: Line[];
}

/** Without `withChecks`, a `check:` line is dropped unread. */
export function readMarkdown(path: string, text: string, withChecks: boolean): Reading {
  const entries: Entry[] = [];
  const blocks = blocksOf(path, markdownLines(path, text));
  for (const block of blocks) addEntry(path, entries, entryOf(path, block, withChecks));
  return { entries, notices: blocks.flatMap(({ body }) => body.flatMap((line) => noticeOn(line, withChecks) ?? [])) };
}

function noticeOn({ kind, text, number: line }: Line, withChecks: boolean): Notice | undefined {
  if (kind !== "prose") return undefined;
  if (!withChecks && FIELD.exec(text.trim())?.[1]?.toLowerCase() === "check")
    return { line, text: `"check:" is ignored, because an issue's text never runs as a command; use a plan file` };
  const odd = !BOX.test(text) && ODD_BOX.exec(text)?.[1];
  if (odd) return { line, text: `${odd} is neither open nor ticked, so this is no sub-task; write [ ] or [x]` };
  const [, order, verdict, value = ""] = SIMILAR_FIELD.exec(text.trim()) ?? [];
  if (order && !/^(none|n\/a)\b/i.test(value))
    return { line, text: `"${order}:" does not change the order of the items; write "needs:" for that` };
  if (verdict && withChecks && /^`[^`]* [^`]*`/.test(value))
    return { line, text: `"${verdict}:" is shown to the agent but not run; write "check:" to have it run` };
  return undefined;
}

function blocksOf(path: string, lines: Line[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let phase: string | undefined;
  for (const line of lines) {
    const prose = line.kind === "prose";
    if (prose && !BOX.test(line.text) && BOX.test(stripVTControlCharacters(line.text)))
      throw refusal(path, line.number, "a terminal's colour codes hide this box; remove them");
    if (open && belongsTo(open, line)) open.body.push(line);
    else if (prose && BOX.test(line.text)) {
      open = { head: line, phase, body: [] };
      blocks.push(open);
    } else {
      open = undefined;
      if (!prose) continue;
      const odd = ODD_BOX.exec(line.text)?.[1];
      if (odd) throw refusal(path, line.number, `${odd} is neither open nor ticked; write [ ] or [x]`);
      const { depth, title } = line.heading ?? {};
      // A first-level heading is the document's title, unless it starts with "Phase".
      if (title) phase = depth === 1 && !/^phase\b/i.test(title) ? undefined : title;
    }
  }
  return blocks;
}

/** Indentation decides. Markdown would end the item "1." at a sub-list that is indented by only two spaces. */
function belongsTo({ head, body }: Block, { kind, text }: Line): boolean {
  if (kind === "code" || text === "" || indentOf(text) >= indentOf(head.text) + 2) return true;
  const last = body.at(-1) ?? head;
  if (kind === "fence") return last.text !== "" || last.kind === "code";
  if (FIELD.test(text.trim())) return true;
  // Markdown lets a paragraph run on without indentation.
  return last.text !== "" && !BOX.test(text) && !/^\s*(?:[-*+•#_=<|]|\d+[.)])/.test(text);
}

function entryOf(path: string, { head, phase, body }: Block, withChecks: boolean): Entry {
  const [box = "", , number, mark = "", optional] = BOX.exec(head.text) ?? [];
  const title = head.text.slice(box.length).trim();
  if (!title) throw refusal(path, head.number, "this item has no title; say what is to be done, or remove the line");
  const subtasks = openSubtasksIn(body);
  const isTicked = /x/i.test(mark);
  const entry: Entry = {
    line: head.number,
    label: /^[*_]{0,2}([A-Z]{1,5}-?\d+|\d+(?:\.\d+)+|\d+(?=[.):]))[.):*_]*\s/.exec(title)?.[1] ?? number,
    title,
    detail: "",
    ...(phase && { phase }),
    needs: [],
    ticked: isTicked && subtasks.length === 0,
    ...(subtasks.length > 0 && { openSubtasks: subtasks.map(({ text }) => text.trim()) }),
    ...(optional && !isTicked && { leftOut: "optional" }),
    ticks: [head, ...subtasks].flatMap(tickOf),
  };

  const detail: string[] = [];
  let from = 0;
  for (const [at, line] of body.entries()) {
    if (at < from) continue;
    const [, key, rest = ""] = (line.kind === "prose" && FIELD.exec(line.text.trim())) || [];
    if (!key) {
      detail.push(line.text);
      continue;
    }
    const value = rest.trim();
    const below = value ? [] : linesBelow(body, at);
    from = at + 1 + below.length;
    if (key.toLowerCase() === "needs") {
      const texts = [value, ...below.map(withoutBullet)].filter(Boolean);
      for (const text of texts) entry.needs.push({ text, line: line.number });
    } else if (withChecks) {
      if (entry.check) {
        const fix = "join the commands with &&, or give each an item that is not nested";
        throw refusal(path, line.number, `this is the second check of the item on line ${head.number}; ${fix}`);
      }
      entry.check = commandOf(value, below);
      if (!entry.check) {
        throw refusal(path, line.number, "a check must be one command; write it as in check: `npm test -- offsets`");
      }
    }
  }
  return { ...entry, detail: dedent(detail) };
}

/** The nested boxes that are still to be done. An optional one does not count, and neither does anything under it. */
function openSubtasksIn(body: Line[]): Line[] {
  const open: Line[] = [];
  let optionalAt = Infinity;
  for (const line of body.filter(({ kind, text }) => kind === "prose" && text)) {
    if (indentOf(line.text) > optionalAt) continue;
    const [box, , , mark = "", optional] = BOX.exec(line.text) ?? [];
    optionalAt = optional ? indentOf(line.text) : Infinity;
    if (box && !optional && !/x/i.test(mark)) open.push(line);
  }
  return open;
}

/** The value of a field that has none on its own line: a code block, or what is indented under it. */
function linesBelow(body: Line[], field: number): Line[] {
  const indent = indentOf(body[field]?.text ?? "");
  let end = field + 1;
  while (body[end]?.text === "") end++;
  if (body[end]?.kind === "fence") {
    do end++;
    while (body[end]?.kind === "code");
    end++;
  } else while (indentOf(body[end]?.text ?? "") > indent) end++;
  return body.slice(field + 1, end);
}

function commandOf(value: string, below: Line[]): string | undefined {
  if (below.some(({ kind }) => kind === "fence")) {
    return dedent(below.filter(({ kind }) => kind === "code").map(({ text }) => text));
  }
  const [text = "", ...more] = [value, ...below.map(withoutBullet)].filter(Boolean);
  if (more.length > 0) return undefined;
  if (!text.includes("`")) return text;
  // Allow a remark after the code span. Refuse any other backtick, which the shell would run as a substitution.
  const [, , command] = /^(`{1,3})(?!`)((?:(?!\1).)+)\1[^`]*$/.exec(text) ?? [];
  return command?.trim();
}

function tickOf({ kind, text, offset }: Line): Entry["ticks"] {
  const [, marker, , mark = ""] = (kind === "prose" && BOX.exec(text)) || [];
  if (marker === undefined || /x/i.test(mark)) return [];
  const from = offset + marker.length + 1;
  return [{ from, to: from + mark.length, text: "x" }];
}

function withoutBullet({ text }: Line): string {
  return text.trim().replace(/^[-*+•]\s+/, "");
}

function indentOf(text: string): number {
  let column = 0;
  for (const character of text) {
    if (character === "\t") column += 4 - (column % 4);
    else if (character === " ") column++;
    else break;
  }
  return column;
}

function dedent(lines: string[]): string {
  const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines
    .map((line) => line.slice(margin))
    .join("\n")
    .trim();
}
