import type { Heading, Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";

/** A line of a spec as a reader sees it, without Markdown's marks and without HTML comments. */
export interface SpecLine {
  text: string;
  /** Its code spans. Their content is part of `text` too. */
  spans: string[];
  /** Set for a heading. */
  level?: number;
  /** Set if it opens a list item. `source` is the line as written, because Markdown reads `__init__.py` as bold. */
  item?: { source: string; isNested: boolean };
  /** Set for a row of a table's body. */
  cells?: string[];
  isCode?: boolean;
}

const COMMENT = /<!--[\s\S]*?(-->|$)/g;

export function specLines(markdown: string): SpecLine[] {
  const sourceOf = ({ position }: Nodes) => markdown.slice(position?.start.offset, position?.end.offset);

  // A sentence with a "---" rule right below it is a heading to Markdown, but its author meant none.
  const isSentence = (heading: Heading) => /([.?!:]|: .*|\n.*)\n *-+$/.test(sourceOf(heading));

  function linesOf(node: Nodes, isInList: boolean): SpecLine[] {
    switch (node.type) {
      case "heading":
        return inlineLines(node).map((line) => (isSentence(node) ? line : { ...line, level: node.depth }));
      case "paragraph":
      case "html":
        return inlineLines(node);
      case "code":
        return [{ text: node.value, spans: [], isCode: true }];
      case "table":
        return node.children.slice(1).map((row) => {
          const cells = row.children.map((cell) => inlineLines(cell)[0]?.text ?? "");
          return { text: cells.join(" "), spans: inlineLines(row).flatMap(({ spans }) => spans), cells };
        });
      case "listItem": {
        const [first, ...rest] = node.children.flatMap((child) => linesOf(child, true));
        const source = sourceOf(node.children[0] ?? node).split("\n")[0] ?? "";
        return first ? [{ ...first, level: undefined, item: { source, isNested: isInList } }, ...rest] : [];
      }
      default:
        return "children" in node ? node.children.flatMap((child) => linesOf(child, isInList)) : [];
    }
  }

  return linesOf(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }), false);
}

function inlineLines(block: Nodes): SpecLine[] {
  let line: SpecLine = { text: "", spans: [] };
  const lines = [line];
  for (const leaf of leavesOf(block)) {
    if (leaf.type === "inlineCode") line.spans.push(leaf.value);
    const [first, ...more] = textOf(leaf).split("\n");
    line.text += first;
    for (const text of more) {
      line = { text, spans: [] };
      lines.push(line);
    }
  }
  return lines.map((each) => ({ ...each, text: each.text.trim() })).filter(({ text }) => text);
}

const leavesOf = (node: Nodes): Nodes[] => ("children" in node ? node.children.flatMap(leavesOf) : [node]);

function textOf(leaf: Nodes): string {
  if (leaf.type === "break") return "\n";
  if (leaf.type === "html") return leaf.value.replace(COMMENT, "");
  return "value" in leaf ? leaf.value : "";
}
