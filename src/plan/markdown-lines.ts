import type { Code, Heading, Nodes } from "mdast";
import { UsageError } from "../model/errors.ts";
import { fillSpans, outlineOf, spanOf, withoutTags } from "../text/markdown-outline.ts";
import { refusal } from "./entry.ts";

const MOST_LINES = 20_000;

/**
 * Matches a checkbox item, but not a link such as `[x](url)`. Captures the list marker, its number, the box's content
 * and Kiro's mark for an optional task. GitHub's own rule would silently skip `-[ ]`, `[]` and `[ ]*`.
 * Kiro, whose tasks are numbered, writes `[-]` or `[~]` for one that is not finished. Others mean "cancelled" by those.
 */
export const BOX = /^(\s*(?:[-*+•]|(\d{1,9})[.)])\s*)\[( {0,3}| ?[xX] ?|[-~](?=\]\\?\*? \d))\](?![([])(\\?\*(?=\s))?/;

export interface Line {
  number: number;
  /** Where `text` starts in the file. */
  offset: number;
  /** The line without leading ">" marks, and with HTML comments replaced by spaces. */
  text: string;
  kind: "prose" | "fence" | "code";
  heading?: { depth: Heading["depth"]; title: string };
}

const firstLineOf = ({ position }: Nodes) => position?.start.line ?? 1;
const lastLineOf = ({ position }: Nodes) => position?.end.line ?? 1;

/** The plan's lines, each marked with what the Markdown parser found there. */
export function markdownLines(path: string, source: string): Line[] {
  if (source.split("\n").length > MOST_LINES)
    throw new UsageError(`${path}: the plan has more than 20,000 lines; move the background to other files`);
  // A list that is indented by four spaces is still meant as a list.
  const nodes = outlineOf(withoutTags(source), ["codeIndented"]);
  const comments = nodes.filter(({ type }) => type === "html").flatMap((node) => commentsIn(path, source, node));
  const visible = fillSpans(source, comments, " ");
  const wholeLines = visible.split("\n");
  const starts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];

  function lineAt(number: number, kind: Line["kind"], mostQuotes = 20): Line {
    const whole = wholeLines[number - 1] ?? "";
    const quotes = new RegExp(`^(?: {0,3}> ?){0,${mostQuotes}}`).exec(whole)?.[0].length ?? 0;
    return { number, offset: (starts[number - 1] ?? 0) + quotes, text: whole.slice(quotes).trimEnd(), kind };
  }

  const lines = wholeLines.map((_, at) => lineAt(at + 1, "prose"));
  let unclosed: Code | undefined;
  for (const node of nodes) {
    const [first, last] = [firstLineOf(node), lastLineOf(node)];
    if (node.type === "heading") {
      const [from, to] = [node.children[0], node.children.at(-1)].map((child) => child && spanOf(child));
      const title = visible.slice(from?.[0] ?? 0, to?.[1] ?? 0).trim();
      lines[first - 1] = { ...lineAt(first, "prose"), heading: { depth: node.depth, title } };
    }
    if (node.type !== "code") continue;
    // In code, only as many ">" are quotation marks as stand before the opening fence.
    const quotes = source.slice(starts[first - 1], spanOf(node)[0]).split(">").length - 1;
    const isClosed = last > first && lineAt(last, "fence", quotes).text.trim().startsWith(fenceOf(node, source));
    if (!isClosed) unclosed ??= node;
    for (let number = first; number <= last; number++) {
      const line = lineAt(number, number === first || (number === last && isClosed) ? "fence" : "code", quotes);
      // After a block that was not closed, the parser may take each later closing fence for an opening one.
      if (unclosed && BOX.test(line.text)) {
        const fix = `close it with ${fenceOf(unclosed, source)}, and indent its lines as far as its fence`;
        throw refusal(path, firstLineOf(unclosed), `this code block never ends, and hides the items below; ${fix}`);
      }
      lines[number - 1] = line;
    }
  }
  return lines;
}

function fenceOf(code: Code, source: string): string {
  return /`+|~+/.exec(source.slice(...spanOf(code)))?.[0] ?? "```";
}

/** The spans of the comments in a piece of HTML. Throws if one of them never ends and hides a box. */
function commentsIn(path: string, source: string, html: Nodes): [number, number][] {
  const [start, end] = spanOf(html);
  return [...source.slice(start, end).matchAll(/<!--(?:-?>|[\s\S]*?(?:-->|$))/g)].map(({ 0: comment, index }) => {
    if (!comment.endsWith("-->") && comment.split("\n").some((line) => BOX.test(line.replace(/^[> ]+/, ""))))
      throw refusal(path, firstLineOf(html), "this comment never ends, and hides the items below; close it with -->");
    return [start + index, start + index + comment.length];
  });
}
