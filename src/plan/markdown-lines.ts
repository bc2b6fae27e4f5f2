import { refusal } from "./entry.ts";

/**
 * Matches a checkbox item, but not a link such as `[x](url)`. Captures the list marker, its number and the box's
 * content.
 */
export const BOX = /^(\s*(?:[-*+•]|(\d{1,9})[.)])\s*)\[( {0,3}| ?[xX] ?)\](?![([])/;

export interface Line {
  number: number;
  /** Where `text` starts in the file. */
  offset: number;
  /** The line without leading ">" marks, and with HTML comments replaced by spaces. */
  text: string;
  kind: "prose" | "fence" | "code";
}

interface Opening {
  line: number;
  hidesBox?: boolean;
}

/** Marks each line as prose or code. A Markdown parser would lose the positions that ticking and errors need. */
export function markdownLines(path: string, source: string): Line[] {
  const lines: Line[] = [];
  let fence: (Opening & { marks: string; quotes: RegExp }) | undefined;
  let comment: Opening | undefined;
  let next = 0;

  function blankComments(text: string, line: number): string {
    let visible = "";
    let at = 0;
    const marks = /`[^`]*`|<!--/g;
    while (at < text.length) {
      if (comment) {
        const close = text.indexOf("-->", at);
        if (close < 0) break;
        visible += " ".repeat(close + 3 - at);
        at = close + 3;
        comment = undefined;
      }
      marks.lastIndex = at;
      const mark = marks.exec(text);
      const opens = mark?.[0] === "<!--";
      const end = mark ? mark.index + (opens ? 0 : mark[0].length) : text.length;
      visible += text.slice(at, end);
      at = end;
      if (opens) comment = { line };
    }
    return visible;
  }

  for (const [index, whole] of source.split("\n").entries()) {
    const quotes = (fence?.quotes ?? /^(?: {0,3}> ?){0,20}/).exec(whole)?.[0] ?? "";
    const text = whole.slice(quotes.length).trimEnd();
    const place = { number: index + 1, offset: next + quotes.length };
    next += whole.length + 1;
    const hiding = fence ?? comment;
    if (hiding && BOX.test(text)) hiding.hidesBox = true;

    const marks = comment ? undefined : /^\s*(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[1];
    if (fence) {
      const closes = marks?.startsWith(fence.marks) && text.trim() === marks;
      lines.push({ ...place, text, kind: closes ? "fence" : "code" });
      if (closes) fence = undefined;
    } else if (marks) {
      fence = { line: place.number, marks, quotes: new RegExp(`^(?: {0,3}> ?){0,${quotes.split(">").length - 1}}`) };
      lines.push({ ...place, text, kind: "fence" });
    } else lines.push({ ...place, text: blankComments(text, place.number).trimEnd(), kind: "prose" });
  }

  if (fence?.hidesBox) {
    const fix = `close it with ${fence.marks}`;
    throw refusal(path, fence.line, `this code block never ends, and hides the items below; ${fix}`);
  }
  if (comment?.hidesBox) {
    throw refusal(path, comment.line, "this comment never ends, and hides the items below; close it with -->");
  }
  return lines;
}
