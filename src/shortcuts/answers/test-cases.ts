import type { Literal } from "../../syntax/construct.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { lastName, type SourceFile } from "../../syntax/source-file.ts";
import { namesIn } from "../code-around.ts";

/** The part of a test that goes with one input: a statement, a row of a table, or a few lines of text. */
export interface TestCase {
  line: number;
  /** Its literals, as `textOf` gives them. */
  values: string[];
  mentions(name: string): boolean;
}

/** 30 and "30" count as the same, since code often compares with a part of its input. */
export const textOf = (value: Literal) => String(value);

/** A test may set its input and check the result in different statements, this many apart. */
const MOST_STATEMENTS_APART = 4;
/** A larger statement is a whole suite or a whole table. */
const MOST_CASE_BYTES = 4000;

/** The case around each literal that `isWanted`. */
export function* casesInCode(file: SourceFile, isWanted: (literal: SyntaxNode) => boolean): Generator<TestCase> {
  const seen = new Set<SyntaxNode>();
  for (const { node } of file.all("literal")) {
    const { unit, isRow } = isWanted(node) ? unitAround(node) : {};
    if (!unit || seen.has(unit) || unit.end - unit.start > MOST_CASE_BYTES) continue;
    seen.add(unit);
    const parts = isRow ? [unit] : withLinkedStatements(unit);
    const names = new Set(parts.flatMap(namesIn));
    // The loop over a table, which calls the code, may be anywhere in the file.
    const mentions = (name: string) => (isRow ? file.text.includes(name) : names.has(name));
    yield { line: node.line, values: parts.flatMap(valuesIn), mentions };
  }
}

/** The outermost row of a table of cases, or else the statement. A list that is given to the code is no such table. */
function unitAround(literal: SyntaxNode): { unit?: SyntaxNode; isRow?: boolean } {
  let [node, row] = [literal, undefined as SyntaxNode | undefined];
  for (const outer of literal.ancestors()) {
    if (outer.is("block", "function")) break;
    const isTable =
      outer.is("list") &&
      outer.type !== "token_tree" &&
      outer.parts.every((part) => part.as("list") ?? part.as("pair"));
    if (isTable && (node.as("list") || !row)) row = node;
    // The title of a test is no input.
    const given = outer.is("call") ? outer.as("call") : undefined;
    if (given?.arguments[0] === literal && given.arguments.some((other) => other.is("function"))) return {};
    if (row && given && !/each|for|parametrize|^vec!$/i.test(given.name)) row = undefined;
    node = outer;
  }
  return row?.as("list") ? { unit: row, isRow: true } : { unit: node, isRow: false };
}

/** The statement, and those near it that set its variables or use the ones that it sets. */
function withLinkedStatements(statement: SyntaxNode): SyntaxNode[] {
  const siblings = statement.parent?.children ?? [];
  const at = siblings.indexOf(statement);
  const near = (from: number, to: number) =>
    siblings.slice(Math.max(0, from), to).filter(({ isNamed, start, end }) => isNamed && end - start < MOST_CASE_BYTES);
  const linked = [statement];
  const variables = new Set(variablesSetBy(statement));
  for (const later of near(at + 1, at + 1 + MOST_STATEMENTS_APART)) {
    if (!namesIn(later).some((name) => variables.has(name))) continue;
    linked.push(later);
    for (const name of variablesSetBy(later)) variables.add(name);
  }
  const used = new Set(linked.flatMap(namesIn));
  const around = near(at - MOST_STATEMENTS_APART, at + MOST_STATEMENTS_APART).filter(
    (other) => !linked.includes(other),
  );
  return [...linked, ...around.filter((other) => variablesSetBy(other).some((name) => used.has(name)))];
}

function variablesSetBy(statement: SyntaxNode): string[] {
  const target = statement.as("assign")?.target;
  return target ? (target.as("list")?.items ?? [target]).flatMap((item) => lastName(item) ?? []) : [];
}

function valuesIn(code: SyntaxNode): string[] {
  return [...code.walk((node) => !node.is("literal"))].flatMap((node) => {
    const { construct } = node;
    if (construct?.kind !== "literal") return [];
    const { value } = construct;
    // The sign is a node of its own, and inside a Rust macro it is only a token.
    const isNegative = typeof value === "number" && code.text[node.start - code.start - 1] === "-";
    return textOf(isNegative ? -value : value);
  });
}

const CELLS = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|[^\s"',|:=()[\]{}<>;]+/g;
/** In a doctest or a fixture, the expected value is on the input's line or soon after it. */
const LINES_AFTER = 2;

/** The cases in a text that we do not parse, such as a doctest, a fixture or a test in another language. */
export function* casesInText(
  text: string,
  firstLine: number,
  isWanted: (value: string) => boolean,
): Generator<TestCase> {
  const cellsOf = (line: string) => [...line.matchAll(CELLS)].map(([bare, double, single]) => double ?? single ?? bare);
  const lines = text.split("\n").map((line) => (line.length > MOST_CASE_BYTES ? [] : cellsOf(line)));
  for (const [at, cells] of lines.entries()) {
    if (!cells.some(isWanted)) continue;
    const values = lines.slice(at, at + 1 + LINES_AFTER).flat();
    const mentions = (name: string) => values.some((value) => value === name || value.endsWith(`.${name}`));
    yield { line: firstLine + at, values, mentions };
  }
}
