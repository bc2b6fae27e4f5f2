import type { Code, Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown, gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { gfm } from "micromark-extension-gfm";
import { descendants } from "../../text/markdown-outline.ts";
import { hasReference, isAutolink } from "./references.ts";

// Reads and writes GitHub's Markdown.

const MOST_DEPTH = 32;
const MOST_LINES = 2000;
const MOST_CHARACTERS = 200_000;
/** The parser's time grows with the square of a paragraph's marks. This allows one paragraph of 1,500, or 9 of 500. */
const MOST_WORK = 1500 ** 2;
const MARK = /[*~[\]<`|\\&]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const DEEP_LINE = new RegExp(`^(?:[ \\t]*(?:>|[-+*][ \\t]|\\d{1,9}[.)][ \\t])){${MOST_DEPTH}}`, "m");

/** Text that is nearly a code span, HTML, an image, a link, a definition, a table or a mention with emphasis. */
const STRAY_MARKUP = /`|<[a-z/!?]|!\[|\][(:]|\| *:?-|-:? *\||[@#][*_~]/i;

/** What follows the slash in `/approve`, but not in `/usr/bin`. */
const COMMAND_NAME = "[A-Za-z][\\w-]*(?![\\w/-])";
const COMMAND_LINE = new RegExp(`^[^\\S\\n]*/${COMMAND_NAME}`, "m");

/** Returns undefined for a text that would take too long to parse, or that nests too deeply to walk. */
export function parse(text: string): Root | undefined {
  if (text.length > MOST_CHARACTERS) return undefined;
  const work = text.split(/\n[ \t]*\n/).reduce((sum, part) => sum + (part.match(MARK)?.length ?? 0) ** 2, 0);
  if (work > MOST_WORK || text.split("\n").length > MOST_LINES || DEEP_LINE.test(text)) return undefined;
  // The transform finds addresses in decoded text, such as `https\://host/@name`, which GitHub does not link.
  const mdastExtensions = gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }));
  const tree = fromMarkdown(text, { extensions: [gfm()], mdastExtensions });
  return isDeeperThan(tree, MOST_DEPTH) ? undefined : tree;
}

/** Writes a tree with every fence closed, and with a backslash before stray markup and slash commands. */
export function serialize(tree: Root): string {
  const hasCommandInCode = descendants(tree).some((node) => node.type === "code" && COMMAND_LINE.test(node.value));
  return toMarkdown(tree, {
    bullet: "-",
    rule: "_",
    // A bot that reads line by line misses a fence after a bullet. It does skip lines that are indented by four.
    listItemIndent: hasCommandInCode ? "tab" : "one",
    unsafe: [{ atBreak: true, before: "\\s*", character: "/", after: COMMAND_NAME }],
    extensions: [gfmToMarkdown({ tablePipeAlign: false })],
  }).trim();
}

/**
 * Whether a text with a harmless tree could be read otherwise: by GitHub's parser, by a bot, or next to our own text.
 * Serializing the tree removes the doubt.
 */
export function isAmbiguous(text: string, tree: Root): boolean {
  // After a list of ours, an indented start would continue the last item.
  if (/^\s/.test(text) || COMMAND_LINE.test(text)) return true;
  const nodes = descendants(tree);
  const inLinks = new Set(nodes.filter((node) => node.type === "link").flatMap(descendants));
  return nodes.some((node) => {
    const start = node.position?.start.offset ?? 0;
    const source = text.slice(start, node.position?.end.offset);
    switch (node.type) {
      case "text":
        return STRAY_MARKUP.test(node.value) || (!inLinks.has(node) && /www\.|:\/\//i.test(node.value));
      case "code":
        // GitHub's parser reads some indented code as text, for instance after a table row that is only a `|`.
        return !isClosedFence(node, source);
      case "listItem":
        // Parsers disagree on whether the indented lines after an empty item belong to it.
        return node.children.length === 0;
      case "inlineCode":
        return source.includes("\n");
      case "link":
        if (!isAutolink(node) || /^[<[]/.test(source)) return false;
        // Parsers disagree on where a bare address starts and ends.
        return hasReference(text.charAt(start - 1) + source) || /[`[\\]/.test(source);
      default:
        return false;
    }
  });
}

/** A closed fence spans its content and two more lines. */
function isClosedFence({ value }: Code, source: string): boolean {
  const lines = source.split("\n");
  const contentLines = value ? value.split("\n").length : 0;
  return /^(?:```|~~~)/.test(source) && lines.length === contentLines + 2 && /```|~~~/.test(lines.at(-1) ?? "");
}

function isDeeperThan(node: Nodes, depth: number): boolean {
  return depth < 0 || ("children" in node && node.children.some((child) => isDeeperThan(child, depth - 1)));
}
