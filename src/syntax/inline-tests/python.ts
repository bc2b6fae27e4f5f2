import type { InlineTest } from "../language.ts";
import type { SyntaxNode } from "../node.ts";

/** An example starts at `>>>`, and its expected output ends at a blank line or where the docstring does. */
const EXAMPLES = /^[ \t]*>>>.*(\r?\n[ \t]*\S.*)*/gm;

/** Each run of examples in a docstring. The prose around them is not part of the test. */
export function pythonDoctests(root: SyntaxNode): InlineTest[] {
  if (!root.text.includes(">>>")) return [];
  return [...root.walk()].filter(isDocstringContent).flatMap((content) => {
    const owner = [...content.ancestors()].flatMap((outer) => outer.get("name")?.text ?? []).reverse();
    const { text } = content;
    let [line, counted] = [content.line, 0];
    return [...text.matchAll(EXAMPLES)].map(({ 0: examples, index }) => {
      line += text.slice(counted, index).split("\n").length - 1;
      counted = index;
      const [start, endLine] = [content.start + index, line + examples.split("\n").length - 1];
      return { kind: "doctest", owner, start, end: start + examples.length, line, endLine };
    });
  });
}

function isDocstringContent({ type, parent: string }: SyntaxNode): boolean {
  const statement = string?.parent;
  if (type !== "string_content" || statement?.type !== "expression_statement") return false;
  const body = statement.parent;
  return body?.parts[0] === statement && (!body.parent || body.parent.type.endsWith("_definition"));
}
