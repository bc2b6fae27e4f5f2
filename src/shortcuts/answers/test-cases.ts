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

const TAKES_CASES = /^(each\w*|for|forEach|map|parametrize|iter|into_iter)$/;

/** The numbers in a text such as "1h30m", with which code may compare after it has taken the text apart. */
export function numbersIn(value: string): string[] {
  const numbers = value.match(/\d+/g) ?? [];
  return numbers.length > 1 && numbers.length < 10 ? numbers : [];
}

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

/** The row of a table of cases, or else the statement. Nothing for the title of a test, which is no input. */
function unitAround(literal: SyntaxNode): { unit?: SyntaxNode; isRow?: boolean } {
  let node = literal;
  let row: SyntaxNode | undefined;
  for (const outer of literal.ancestors()) {
    const { construct } = outer;
    if (construct?.kind === "block" || construct?.kind === "function") break;
    if (construct?.kind === "list" && isTable(outer, construct.items) && node.as("list")) row = node;
    if (construct?.kind === "call") {
      const [first, ...others] = construct.arguments;
      if (first === literal && others.some((other) => other.is("function"))) return {};
      if (row && TAKES_CASES.test(construct.name)) break;
      // A list that is given to the code under test is one input, and no table.
      row = undefined;
    }
    node = outer;
  }
  return { unit: row ?? node, isRow: !!row };
}

/** Rust's macros hold unparsed lists of tokens. */
function isTable(list: SyntaxNode, items: SyntaxNode[]): boolean {
  return list.type !== "token_tree" && items.every((item) => item.as("list") ?? item.as("pair"));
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
  return code
    .walk((node) => !node.is("literal"))
    .flatMap((node) => {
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

/** A quoted text counts both as a whole and by its parts. */
function cellsOf(line: string): string[] {
  return [...line.matchAll(CELLS)].flatMap(([bare, double, single]) => {
    const quoted = double ?? single;
    return quoted === undefined ? [bare] : [...new Set([quoted, ...cellsOf(quoted)])];
  });
}

/** The cases in a text that we do not parse, such as a doctest, a fixture or a test in another language. */
export function* casesInText(
  text: string,
  firstLine: number,
  isWanted: (value: string) => boolean,
): Generator<TestCase> {
  const lines = text.split("\n").map((line) => (line.length > MOST_CASE_BYTES ? [] : cellsOf(line)));
  for (const [at, cells] of lines.entries()) {
    if (!cells.some(isWanted)) continue;
    const values = lines.slice(at, at + 1 + LINES_AFTER).flat();
    const mentions = (name: string) => values.some((value) => value === name || value.endsWith(`.${name}`));
    yield { line: firstLine + at, values, mentions };
  }
}
