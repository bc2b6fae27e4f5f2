import type { Code, Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

// Finds the code, HTML and headings in Markdown that a person typed. The parser's time grows with the square of some
// constructs, and a stranger can write a comment. So the parser is asked for no more than we need.

const NEVER_NEEDED = [
  ...["attention", "autolink", "characterReference", "definition", "setextUnderline"],
  ...["labelStartImage", "labelStartLink", "labelEnd"],
];
const CONTAINERS = ["list", "blockQuote"];
const INLINE = ["codeText", "htmlText"];

const CONTAINER_MARKS = /^(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?=\s|$))+/gm;
/** Any line may continue a list or a quotation, so all lines count. */
const MOST_LINES = 3000;
const LONGEST_MARKS = 100;
/** The parser may search to the end of the paragraph for the end of each of these. */
const OPENER = /<[!?]|`{4,}/g;
const MOST_SEARCHED = 10_000_000;
const LONGEST_PARAGRAPH = 100_000;

/** Every node of the text, in order. `without` names further constructs of the parser that are to count as plain text. */
export function outlineOf(text: string, without: readonly string[] = []): Nodes[] {
  const disabled = [...NEVER_NEEDED, ...without, ...tooSlowIn(text)];
  // The parser skips a byte order mark, which would shift every position.
  const tree = fromMarkdown(text.replace(/^\ufeff/, " "), { extensions: [{ disable: { null: disabled } }] });
  const nodes = descendants(tree);
  for (const node of nodes) if (node.type === "code") endBeforeNextBlock(node, text);
  return nodes;
}

/** A fence that is never closed ends with its list item. The parser puts that end after the next line's bullet or ">". */
function endBeforeNextBlock({ position }: Code, text: string): void {
  const { start, end } = position ?? {};
  if (!start || !end?.offset || end.line === start.line) return;
  const lineStart = end.offset - end.column + 1;
  if (text.slice(lineStart, end.offset).replace(CONTAINER_MARKS, "")) return;
  Object.assign(end, { line: end.line - 1, offset: lineStart - 1 });
}

/** In an extreme text, lists and quotes or code spans count as plain text. Other code blocks are still found. */
function tooSlowIn(text: string): string[] {
  const marks = text.match(CONTAINER_MARKS)?.filter((found) => found.trim()) ?? [];
  const hasSlowContainers =
    text.split(/\r\n?|\n/).length > MOST_LINES || marks.some(({ length }) => length > LONGEST_MARKS);
  const paragraphs = text.split(/\n[ \t]*\r?\n/);
  const searched = paragraphs.reduce((sum, part) => sum + (part.match(OPENER)?.length ?? 0) * part.length, 0);
  const hasSlowInline = searched > MOST_SEARCHED || paragraphs.some(({ length }) => length > LONGEST_PARAGRAPH);
  return [...(hasSlowContainers ? CONTAINERS : []), ...(hasSlowInline ? INLINE : [])];
}

export function descendants(node: Nodes): Nodes[] {
  return "children" in node ? node.children.flatMap((child) => [child, ...descendants(child)]) : [];
}

export function spanOf({ position }: Nodes): [from: number, to: number] {
  return [position?.start.offset ?? 0, position?.end.offset ?? 0];
}

/** The text with every character of `spans` replaced by `filler`, except line ends. The spans are in order. */
export function fillSpans(text: string, spans: readonly (readonly [number, number])[], filler: string): string {
  let filled = "";
  for (const [from, to] of spans)
    filled += text.slice(filled.length, from) + text.slice(from, to).replace(/[^\r\n]/g, filler);
  return filled + text.slice(filled.length);
}

/**
 * The text with every HTML tag turned into plain text of the same length. Comments stay. People often leave out the
 * blank line after `<details>`, and still mean the list or the code block below it as Markdown.
 */
export function withoutTags(text: string): string {
  return text.replace(/<(?!!--)/g, "=");
}

/** The text with its fenced code blocks and one-line code spans filled with "=", so that a search finds nothing in them. */
export function maskCode(text: string): string {
  if (!/`|~~~/.test(text)) return text;
  // GitHub may read indented code as a footnote's text, and a span of several lines as the rows of a table.
  const isCode = (node: Nodes) =>
    node.type === "code"
      ? /[`~]/.test(text.charAt(spanOf(node)[0]))
      : node.type === "inlineCode" && node.position?.start.line === node.position?.end.line;
  return fillSpans(text, outlineOf(text).filter(isCode).map(spanOf), "=");
}

/** The text's lines, each with whether it begins inside code. */
export function linesOf(text: string): { line: string; isCode: boolean }[] {
  const plain = withoutTags(text);
  const [before, after] = [plain, maskCode(plain)].map((version) => version.split(/\r\n?|\n/));
  const startOf = (line = "") => line.trimStart().charAt(0);
  return text.split(/\r\n?|\n/).map((line, at) => ({ line, isCode: startOf(before?.[at]) !== startOf(after?.[at]) }));
}
