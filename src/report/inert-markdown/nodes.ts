import type { Definition, Nodes, PhrasingContent, Root, RootContent } from "mdast";
import { firstBytes } from "../../text/format.ts";
import { descendants } from "../../text/markdown-outline.ts";
import { hasReference, ISSUE_PATH, isAutolink } from "./references.ts";

const COMMENT = /<!--(?:-?>|[\s\S]*?(?:-->|$))/g;
/** GitHub draws these fences, or offers to commit them. */
const ACTIVE_LANGUAGE = /^(?:suggestion|mermaid|mmd|geojson|topojson|stl)/i;
/** A definition's address is copied to each link that uses it. */
const MOST_DEFINITION_BYTES = 2000;
const HOLDS_BLOCKS = new Set(["root", "blockquote", "listItem", "footnoteDefinition"]);

const text = (value: string): PhrasingContent => ({ type: "text", value });

/**
 * Replaces the nodes that load something, hide something or link to an issue. Definitions and footnotes apply to the
 * whole comment, our own text included, so they become inline links and plain text.
 */
export function defuseNodes(root: Root): Root {
  const definitions = new Map<string, Definition>();
  for (const node of descendants(root))
    if (node.type === "definition" && !definitions.has(node.identifier)) definitions.set(node.identifier, node);
  const urlOf = (node: { url: string } | { identifier: string }) =>
    "url" in node ? node.url : firstBytes(definitions.get(node.identifier)?.url ?? "", MOST_DEFINITION_BYTES);

  function childrenOf<Parent extends Extract<Nodes, { children: unknown }>>(parent: Parent): Parent["children"] {
    return parent.children.flatMap((child) => defuse(child, parent)) as Parent["children"];
  }

  function defuse(node: RootContent, parent: Nodes): RootContent[] {
    switch (node.type) {
      case "html":
        return htmlAsText(node.value, HOLDS_BLOCKS.has(parent.type));
      case "code":
        // GitHub shows nothing of a fence's first line, so only a language's name may stay there.
        return [{ ...node, lang: isPlainLanguage(node.lang ?? "") ? node.lang : null, meta: null }];
      case "image":
      case "imageReference":
        return withAddress(node.alt ? [text(node.alt)] : [], urlOf(node));
      case "link":
        if (isSafeAddress(node.url)) return [{ ...node, title: null, children: childrenOf(node) }];
        if (isAutolink(node)) return [{ type: "inlineCode", value: node.url }];
        return withAddress(childrenOf(node), node.url);
      case "linkReference":
        return defuse({ type: "link", url: urlOf(node), children: node.children }, parent);
      case "definition":
        return [];
      case "footnoteReference":
        return [text(`[${node.label}]`)];
      case "footnoteDefinition":
        return [{ type: "paragraph", children: [text(`[${node.label}]`)] }, ...childrenOf(node)];
      case "table": {
        // GitHub hides the cells that have no column.
        const columns = node.children[0]?.children.length;
        const rows = childrenOf(node).map((row) => ({ ...row, children: row.children.slice(0, columns) }));
        return [{ ...node, children: rows }];
      }
      case "paragraph":
      case "heading":
        return [{ ...node, children: withoutTrailingSpace(childrenOf(node)) }];
      default:
        return ["children" in node ? ({ ...node, children: childrenOf(node) } as RootContent) : node];
    }
  }

  return { ...root, children: childrenOf(root) };
}

function htmlAsText(html: string, isBlock: boolean): RootContent[] {
  const lines = html.replace(COMMENT, "").split("\n");
  const shown = lines.flatMap((line) => line.trim() || []).join("\n");
  if (!shown) return [];
  return [isBlock ? { type: "paragraph", children: [text(shown)] } : text(shown)];
}

/** A comment at a line's end leaves a space behind, which would be written as `&#x20;`. */
function withoutTrailingSpace(nodes: PhrasingContent[]): PhrasingContent[] {
  const last = nodes.at(-1);
  return last?.type === "text" && last.value.endsWith(" ") ? nodes.with(-1, text(last.value.trimEnd())) : nodes;
}

function isPlainLanguage(language: string): boolean {
  return /^[\w+#.-]{1,30}$/.test(language) && !ACTIVE_LANGUAGE.test(language);
}

function withAddress(label: PhrasingContent[], url: string): PhrasingContent[] {
  if (!url.trim()) return label;
  const address: PhrasingContent = { type: "inlineCode", value: url.replace(/\s+/g, " ") };
  return label.length > 0 ? [...label, text(" ("), address, text(")")] : [address];
}

function isSafeAddress(address: string): boolean {
  // A relative address is resolved against the page of a pull request, where `12` leads to another one.
  const page = "https://host.invalid/owner/repo/pull/page";
  if (!URL.canParse(address, page)) return false;
  const { protocol, pathname } = new URL(address, page);
  if (protocol === "mailto:") return !hasReference(address);
  const path = pathname.replace(/%([0-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(Number(`0x${hex}`)));
  return ["http:", "https:"].includes(protocol) && !ISSUE_PATH.test(path) && !ISSUE_PATH.test(address);
}
