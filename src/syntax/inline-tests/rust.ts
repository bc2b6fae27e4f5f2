import type { InlineTest } from "../language.ts";
import type { Span, SyntaxNode } from "../node.ts";

const ONLY_FOR_TESTS = /^#!?\[cfg\((test|doctest|all\((.*,)?test(,.*)?\))\)\]$/;
const RUNS_AS_TEST = /^#\[(\w+::)*(test|rstest|test_case|bench|quickcheck|wasm_bindgen_test)\b/;

const compact = ({ text }: SyntaxNode) => text.replace(/\s/g, "");
const isPreamble = (node: SyntaxNode) => node.type === "attribute_item" || node.isComment;
const spanOf = (first: Span, last: Span) => ({
  start: first.start,
  line: first.line,
  end: last.end,
  endLine: last.endLine,
});

/** The grammar puts an item's attributes before it, and not inside it. */
export function attributesOf(item: SyntaxNode): SyntaxNode[] {
  const siblings = item.parent?.children ?? [];
  const at = siblings.indexOf(item);
  let first = at;
  while (first > 0 && isPreamble(siblings[first - 1] as SyntaxNode)) first--;
  return siblings.slice(first, at).filter(({ type }) => type === "attribute_item");
}

export function isTestFunction(item: SyntaxNode): boolean {
  return item.type === "function_item" && attributesOf(item).some((attribute) => RUNS_AS_TEST.test(compact(attribute)));
}

/** The items that are compiled only for tests, and the code blocks of doc comments. */
export function rustInlineTests(body: SyntaxNode, owner: string[] = []): InlineTest[] {
  const isAllTests = body.ofType("inner_attribute_item").some((attribute) => ONLY_FOR_TESTS.test(compact(attribute)));
  const found: InlineTest[] = doctestsIn(body.children, "inner", owner);
  let preamble: SyntaxNode[] = [];
  for (const node of body.children.filter(({ isNamed, type }) => isNamed && type !== "inner_attribute_item")) {
    if (isPreamble(node)) {
      preamble.push(node);
      continue;
    }
    const attributes = preamble.filter(({ isComment }) => !isComment).map(compact);
    if (isAllTests || attributes.some((text) => ONLY_FOR_TESTS.test(text) || RUNS_AS_TEST.test(text))) {
      const first = preamble.find((part) => !part.isComment || part.get("outer")) ?? node;
      found.push({ kind: "item", node, owner, ...spanOf(first, node) });
    } else {
      const inner = [...owner, nameOf(node)];
      const items = node.ofType("declaration_list", "field_declaration_list", "enum_variant_list");
      found.push(...doctestsIn(preamble, "outer", inner), ...items.flatMap((list) => rustInlineTests(list, inner)));
    }
    preamble = [];
  }
  return found;
}

function nameOf(item: SyntaxNode): string {
  if (item.type !== "impl_item") return item.get("name")?.text ?? "";
  return ["impl", item.get("trait")?.text, item.get("type")?.text].filter(Boolean).join(" ");
}

/** `///` comments are "outer", and `//!` ones "inner". Each fenced block is taken with its fences. */
function doctestsIn(nodes: SyntaxNode[], place: "outer" | "inner", owner: string[]): InlineTest[] {
  const found: InlineTest[] = [];
  let opening: SyntaxNode | undefined;
  for (const comment of nodes.filter((node) => node.isComment && node.get(place))) {
    if (!/^\s*(```|~~~)/m.test(comment.get("doc")?.text ?? "")) continue;
    const first = comment.type === "block_comment" ? comment : opening;
    if (first) found.push({ kind: "doctest", owner, ...spanOf(first, comment) });
    opening = first ? undefined : comment;
  }
  return found;
}
