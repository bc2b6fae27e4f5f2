import { linesOf } from "./markdown-outline.ts";

const QUOTED = /^ {0,3}>|^On .{5,200}\d.{0,200} wrote:$/;
/** Outlook puts no ">" before the earlier messages, which run from such a line to the end. */
const UNMARKED_HISTORY = /^(-{2,9} ?Original Message ?-{2,9}|From: .{0,200}<[^\s@]{1,100}@\S{1,100}>)\s*$/;

/**
 * Replaces each run of lines that begin with ">", outside code blocks. Unlike in Markdown, a line straight after a
 * quotation is not part of it, since people often type their reply there. The history in a reply by e-mail counts too.
 */
export function replaceQuotes(text: string, replace: (quote: string) => string): string {
  const runs: { isQuote: boolean; lines: string[] }[] = [];
  let isHistory = false;
  for (const { line, isCode } of linesOf(text)) {
    isHistory ||= !isCode && UNMARKED_HISTORY.test(line);
    const isQuote = isHistory || (!isCode && QUOTED.test(line));
    const last = runs.at(-1);
    if (last?.isQuote === isQuote) last.lines.push(line);
    else runs.push({ isQuote, lines: [line] });
  }
  return runs.map(({ isQuote, lines }) => (isQuote ? replace(lines.join("\n")) : lines.join("\n"))).join("\n");
}
