import type { SyntaxNode } from "../syntax/node.ts";
import { nameOfFunction, type SourceFile } from "../syntax/source-file.ts";

// Questions about the code around a node, which several signals ask.

/** The name of the nearest function around the node that has one. */
export function functionNameAt(node: SyntaxNode): string {
  const func = node.closest("function");
  return func ? (nameOfFunction(func) ?? functionNameAt(func)) : "";
}

/** The statement that the node is part of. In an `if` or a `switch`, it is only the condition or the subject. */
export function statementAround(node: SyntaxNode): SyntaxNode {
  const { parent } = node;
  if (!parent?.parent || parent.is("block", "function", "switch") || parent.parent.is("type")) return node;
  const branch = parent.construct;
  return branch?.kind === "if" && branch.condition === node ? node : statementAround(parent);
}

/** The conditions that decide whether the node runs, within its own function. */
export function conditionsAround(node: SyntaxNode): SyntaxNode[] {
  const { parent } = node;
  if (!parent || parent.is("function")) return [];
  const outer = parent.construct;
  const deciding = outer?.kind === "if" ? outer.condition : outer?.kind === "switch" ? outer.subject : undefined;
  return [...(deciding ? [deciding] : []), ...conditionsAround(parent)];
}

/** The node and all below it, less the functions that are only defined there. */
export function ownCode(node: SyntaxNode): SyntaxNode[] {
  return node.walk((part) => !part.is("function"));
}

export function namesIn(node: SyntaxNode): string[] {
  return node.tokens().flatMap(({ isNamed, type, text }) => (isNamed && !/string/.test(type) ? text : []));
}

export function stringsIn(node: SyntaxNode): string[] {
  return node
    .walk()
    .flatMap(({ construct }) =>
      construct?.kind === "literal" && typeof construct.value === "string" ? construct.value : [],
    );
}

/** Asks the question once for each node. A long statement can hold thousands of suspects, which all ask about it. */
export function askedOnce(question: (file: SourceFile, node: SyntaxNode) => boolean): typeof question {
  const answers = new WeakMap<SyntaxNode, boolean>();
  return (file, node) => {
    const answer = answers.get(node) ?? question(file, node);
    answers.set(node, answer);
    return answer;
  };
}
