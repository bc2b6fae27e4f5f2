import { firstBytes } from "../text/format.ts";

// Escapes untrusted text from agents, logs and issues, so that it cannot act as markup, a mention or a command.

export const CLOSING_KEYWORD = /\b(clos(?:e[sd]?)|fix(?:e[sd])?|resolve[sd]?)/.source;
const BEFORE_REFERENCE = /(?=:?[\s`<]*(?:[\w.-]{1,100}\/[\w.-]{1,100}#\d|#\d|gh-\d|https?:\/\/\w))/.source;
const CLOSING = new RegExp(CLOSING_KEYWORD + BEFORE_REFERENCE, "gi");
const SKIP_CI = /\[(skip[ -]ci|ci[ -]skip|no[ -]ci|skip actions|actions skip)\]/gi;

/** Defuses all that acts in a commit message. */
export function inertInCommit(text: string): string {
  return breakMentions(withoutCommitKeywords(text));
}

/** Defuses closing keywords, CI skips and trailers. In a commit message they act even between backticks. */
export function withoutCommitKeywords(text: string): string {
  return text
    .replace(CLOSING, "$1 (see)")
    .replace(SKIP_CI, "($1)")
    .replace(/^([^\S\n\r\u2028\u2029]*)(skip-checks|co-authored-by|signed-off-by|loop-attempt)\s*:/gim, "$1($2)");
}

export const breakMentions = (text: string) => text.replace(/(?<![\w.])@(?=\w)/g, "@\u200b");

export const withoutMarkers = (text: string) => text.replaceAll("<!-- untilgreen", "<!- - untilgreen");
const longestRun = (text: string) => (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

/** A code block of at most `bytes`. Its fence is longer than any run of backticks inside, so it cannot end early. */
export function fenced(text: string, bytes: number, language = "text"): string {
  const whole = withoutMarkers(text.replace(/`{20,}/g, "`".repeat(19))).trimEnd();
  const kept = firstBytes(whole, bytes - 80);
  const fence = "`".repeat(Math.max(3, longestRun(kept) + 1));
  return `${fence}${language}\n${kept}${kept === whole ? "" : "\n[… cut …]"}\n${fence}`;
}

/** A code span, on one line, that is safe in a table's cell too. */
export function code(text: string): string {
  const line = withoutMarkers(text).replace(/\s+/g, " ").replaceAll("|", "¦");
  const ticks = "`".repeat(longestRun(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}

/** Escapes text as one line of Markdown, with no markup, link, mention or issue reference. */
export function prose(text: string): string {
  return inertInCommit(text.replace(/\s+/g, " "))
    .replace(/[\\`*_[\]|~$]/g, "\\$&")
    .replace(/#(?=\d)|:(?=\/\/)|www(?=\.)/g, "$&\u200b")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");
}

/** Defuses workflow commands. The Actions runner obeys `::command::` at a line's start, and `##[command]` anywhere. */
export function inertInLog(text: string): string {
  return text.replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, "$1:\u200b").replaceAll("##[", "##\u200b[");
}

/** A colon where a compiler's message has one: after a file's name or a position, or before a severity. */
const COLON_OF_DIAGNOSTIC = /(?<=\.\w{1,10}|\d\)?):(?=[\s\d])|:(?=\s(?:line \d|error|warning))/gi;

/**
 * Defuses the problem matchers that actions such as setup-node and setup-go register, which would turn a quoted
 * compiler's message into an annotation. A matcher can be any pattern, so this covers only the usual shapes.
 */
export function withoutDiagnostics(text: string): string {
  return text.replace(COLON_OF_DIAGNOSTIC, ":\u200b");
}
