import { linesOf } from "../text/markdown-outline.ts";

// An agent's summary gives a commit its message, and a pull request its title and body.

/** A longer first line is a paragraph, and no headline. */
const LONGEST_HEADLINE = 120;
const SECTION_NAME = /^(summary|description|overview|changes|what|why|details|context|done|what changed)$/i;
const SECTION_START = /^(?:##+ .*|# \w+|<details\b.*)$/;
const MARKUP = /^(```|~~~|<|[-*>|] |!\[)/;

/** The headline as plain text, and the Markdown after it. If the first line is no headline, the rest is all of it. */
export function splitSummary(summary: string): { headline?: string; rest: string } {
  const [first = "", ...others] = summary.trim().split(/\r?\n/);
  const level = /^##+ /.exec(first)?.[0];
  const headline = first
    .replace(/^#+\s+/, "")
    .replace(/^(\*\*|__)(.+)\1$/, "$2")
    .replace(/^\**(title|headline)\**:\**\s*/i, "")
    .replace(/(?<!\.)\.$/, "")
    .trim();
  // A question or a colon introduces what follows, as in a template.
  const opensSection =
    SECTION_NAME.test(headline) || /[?:]$/.test(headline) || (!!level && others.some((line) => line.startsWith(level)));
  if (!headline || headline.length > LONGEST_HEADLINE || opensSection || MARKUP.test(first)) return { rest: summary };
  return { headline, rest: others.join("\n").replace(/^\s*(?:[=-]+\s*(?:\n|$))?/, "") };
}

/** The first section that says something, without its heading. The rest of a filled-in template is not for a commit. */
export function firstSection(markdown: string): string {
  let section = "";
  for (const { line, isCode } of linesOf(markdown.replace(/<!--[\s\S]*?(?:-->|$)/g, ""))) {
    if (isCode || !SECTION_START.test(line)) section += `${line}\n`;
    else if (section.trim()) break;
  }
  return section.trim();
}
