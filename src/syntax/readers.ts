import type { Construct, Readers, SyntaxNode } from "./node.ts";

// The parts from which each language's file builds its readers. The grammars name many things alike.

type Reader = Readers[string];

const OPERATORS: Record<string, string> = {
  ...{ "&&": "and", "||": "or", "!": "not" },
  ...{ "===": "==", is: "==", "!==": "!=", "is not": "!=" },
};

/** Gives one reader to each of these node types, which are separated by spaces. */
export function each(types: string, reader: Reader): Readers {
  return Object.fromEntries(types.split(" ").map((type) => [type, reader]));
}

export const constant = (value: boolean | null) => (): Construct => ({ kind: "literal", value });

export const number: Reader = ({ text }) => {
  const digits = text.replace(/[_\s]/g, "").replace(/([iu](8|16|32|64|128|size)|[lLn])$/, "");
  const value = Number(/^0x/i.test(digits) ? digits : digits.replace(/(f32|f64|[fFdD])$/, ""));
  return Number.isNaN(value) ? undefined : { kind: "literal", value };
};

/** A string that has code inside it is no literal. */
export const string: Reader = (node) => {
  if (node.ofType("interpolation", "template_substitution").length > 0) return undefined;
  const [, , quoted] = /^[a-zA-Z]{0,3}#*("""|'''|["'`])(.*)\1#*$/s.exec(node.text) ?? [];
  return { kind: "literal", value: quoted ?? node.parts.map(({ text }) => text).join("") };
};

/** A regular expression counts as the string of its pattern. */
export const pattern: Reader = ({ parts: [body] }) => body && { kind: "literal", value: body.text };

export const name: Reader = ({ text }) => ({ kind: "name", name: text });

export const list: Reader = ({ parts }) => ({ kind: "list", items: parts });

export const block: Reader = ({ parts }) => ({ kind: "block", statements: parts });

export const wrapper: Reader = ({ parts: [inner] }) => inner && { kind: "wrapper", inner };

export const wrapperOf =
  (field: string): Reader =>
  (node) => {
    const inner = node.get(field);
    return inner && { kind: "wrapper", inner };
  };

/** For `a, b`, which is a list only if it has several parts. */
export const oneOrList: Reader = (node) => (node.parts.length === 1 ? wrapper(node) : list(node));

export const returns: Reader = ({ parts }) => ({ kind: "return", values: parts });

export const throws: Reader = ({ parts }) => ({ kind: "throw", values: parts });

export const type: Reader = (node) => ({ kind: "type", name: node.get("name")?.text ?? "" });

export const operation: Reader = (node) => {
  const written = node.children
    .filter(({ isNamed }) => !isNamed)
    .map(({ type }) => type)
    .join(" ");
  return { kind: "operation", operator: OPERATORS[written] ?? written, operands: node.parts };
};

export const branch: Reader = (node) => {
  const [condition, ifTrue, ifFalse] = ["condition", "consequence", "alternative"].map((field) => node.get(field));
  return condition && { kind: "if", condition, ifTrue, ifFalse };
};

/** A reader for a node that has two parts, which the grammar calls `first` and `second`. */
function twoParts(make: (one: SyntaxNode, other: SyntaxNode) => Construct) {
  return (first: string, second: string): Reader =>
    (node) => {
      const [one, other] = [node.get(first), node.get(second)];
      return one && other && make(one, other);
    };
}

export const member = twoParts((object, { text }) => ({ kind: "member", object, name: text }));
export const index = twoParts((object, key) => ({ kind: "index", object, key }));
export const pair = twoParts((key, value) => ({ kind: "pair", key, value }));
export const assign = twoParts((target, value) => ({ kind: "assign", target, value }));

/** A call of `callee`, in a grammar where that is one expression such as `a.b`. */
export function callOf(callee: SyntaxNode | undefined, given: SyntaxNode[] = []): Construct {
  const method = callee?.as("member");
  if (method) return { kind: "call", receiver: method.object, name: method.name, arguments: given };
  const name = callee?.as("name")?.name;
  return { kind: "call", receiver: name ? undefined : callee, name: name ?? "", arguments: given };
}

export const call: Reader = (node) => callOf(node.get("function"), node.get("arguments")?.parts);

export const assertion: Reader = ({ parts }) => ({ kind: "call", name: "assert", arguments: parts });

export const func: Reader = (node) => {
  const declared = node.get("parameters") ?? node.get("parameter");
  const isVariable = ({ type }: SyntaxNode) => type === "identifier" || type.endsWith("identifier_pattern");
  const variables = declared?.walk(({ field }) => field !== "type").filter(isVariable) ?? [];
  const parameters = variables.filter(({ field }) => field !== "type").map(({ text }) => text);
  return { kind: "function", name: node.get("name")?.text, parameters, body: node.get("body") };
};

/** The text of a string literal, or else "". */
export function stringIn(node: SyntaxNode | undefined): string {
  const value = node?.as("literal")?.value;
  return typeof value === "string" ? value : "";
}

/** The choices in `a | b | c`, where `orType` is the grammar's name for such a pattern. */
export function choicesIn(pattern: SyntaxNode, orType: string): SyntaxNode[] {
  const { bare } = pattern;
  return bare.type === orType ? bare.parts.flatMap((part) => choicesIn(part, orType)) : [bare];
}
