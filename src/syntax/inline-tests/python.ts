import type { InlineTest } from "../language.ts";
import type { SyntaxNode } from "../node.ts";

/** An example starts at `>>>`, and its expected output ends at a blank line or where the docstring does. */
export const EXAMPLES = /^[ \t]*>>>.*(\r?\n[ \t]*\S.*)*/gm;

/** A module, class or function. */
export interface Documentable {
  /** Its name, after those of the classes and functions that it lies in. Empty for the module. */
  owner: string[];
  body: SyntaxNode;
  docstring: SyntaxNode | undefined;
}

export function documentablesIn(root: SyntaxNode): Documentable[] {
  return [...root.walk()].flatMap((node) => {
    const body = node === root ? root : node.type.endsWith("_definition") ? node.get("body") : undefined;
    if (!body) return [];
    const owner = [node, ...node.ancestors()].flatMap((outer) => outer.get("name")?.text ?? []).reverse();
    return [{ owner, body, docstring: docstringOf(body) }];
  });
}

/** Bytes and f-strings are never docstrings. */
function docstringOf({ parts: [statement] }: SyntaxNode): SyntaxNode | undefined {
  const [only, ...more] = statement?.type === "expression_statement" ? statement.children : [];
  return only?.type === "string" && more.length === 0 && /^[ru]?["']/i.test(only.text) ? only : undefined;
}

/** Each run of examples in a docstring. The prose around them is not part of the test. */
export function pythonDoctests(root: SyntaxNode): InlineTest[] {
  if (!root.text.includes(">>>")) return [];
  return documentablesIn(root).flatMap(({ owner, docstring }) => {
    const [content] = docstring?.ofType("string_content") ?? [];
    if (!content) return [];
    const { text } = content;
    let [line, counted] = [content.line, 0];
    return [...text.matchAll(EXAMPLES)].map(({ 0: examples, index }): InlineTest => {
      line += text.slice(counted, index).split("\n").length - 1;
      counted = index;
      const [start, endLine] = [content.start + index, line + examples.split("\n").length - 1];
      return { kind: "doctest", owner, start, end: start + examples.length, line, endLine };
    });
  });
}
