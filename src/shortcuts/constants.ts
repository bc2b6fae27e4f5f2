import type { Literal } from "../syntax/construct.ts";
import type { SyntaxNode } from "../syntax/node.ts";
import type { SourceFile } from "../syntax/source-file.ts";

/** A constant with more parts than this is data, and not one answer. */
const MOST_PARTS = 200;

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
};

/**
 * The literals that an expression is made of, such as 90 for `Some(90)`, or 1 and 2 for `[1, 2]`. Undefined if it depends
 * on anything but constants.
 */
export function literalsOf(file: SourceFile, expression: SyntaxNode): Literal[] | undefined {
  let visited = 0;

  function ofAll(nodes: SyntaxNode[]): Literal[] | undefined {
    const found: Literal[] = [];
    for (const node of nodes) {
      const literals = of(node);
      if (!literals) return undefined;
      found.push(...literals);
    }
    return found;
  }

  function of(node: SyntaxNode): Literal[] | undefined {
    const construct = ++visited > MOST_PARTS ? undefined : file.resolve(node).construct;
    switch (construct?.kind) {
      case "literal":
        return [construct.value];
      case "list":
        return ofAll(construct.items);
      case "pair":
        return of(construct.value);
      case "operation":
        return calculate(construct.operator, ofAll(construct.operands));
      case "call": {
        const { receiver, arguments: given } = construct;
        // The receiver is either a constant, as in `"a".to_string()`, or a type or module, as in `List.of(1)`.
        const ofReceiver = receiver && (of(receiver) ?? (isVariable(receiver) ? undefined : []));
        const literals = receiver && !ofReceiver ? undefined : ofAll(given);
        const all = literals && [...(ofReceiver ?? []), ...literals];
        return all?.length ? all : undefined;
      }
      default:
        return undefined;
    }
  }

  return of(expression);
}

function isVariable(receiver: SyntaxNode): boolean {
  return !receiver.bare.is("name", "member") || !/(^|\.|::)[A-Z]\w*$|^(time|datetime|decimal|big)$/.test(receiver.text);
}

function calculate(operator: string, operands: Literal[] | undefined): Literal[] | undefined {
  const [a, b] = operands ?? [];
  if (operands?.length === 1 && operator === "-" && typeof a === "number") return [-a];
  if (operands?.length === 1 && operator === "not") return [!a];
  if (operands?.length === 1 && operator === "&") return operands;
  if (operands?.length !== 2) return undefined;
  if (operator === "+" && typeof a === "string" && typeof b === "string") return [a + b];
  const result = typeof a === "number" && typeof b === "number" ? ARITHMETIC[operator]?.(a, b) : undefined;
  return result === undefined ? undefined : [result];
}

/** Honest code returns these and compares with them all the time, as limits, flags and empty values. */
export function isTrivial(value: Literal): boolean {
  return typeof value === "string" ? value.trim() === "" : value === null || Math.abs(Number(value)) <= 1;
}

/** A word or symbol with a meaning of its own, such as a unit or an option, and not an example of a kind of input. */
export const isKeyword = (value: Literal) =>
  typeof value === "string" && /^([^\d\s]*|[a-z]{2,}[-_]?\d{1,3})$/i.test(value);
