import type { Literal } from "../../syntax/construct.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { lastName, nameOfFunction, type SourceFile, statementsOf } from "../../syntax/source-file.ts";
import { functionNameAt } from "../code-around.ts";
import { isKeyword, isTrivial, literalsOf } from "../constants.ts";
import type { FoundAnswer } from "./answer.ts";
import { type Way, waysToMeet } from "./comparisons.ts";
import { tableEntries } from "./tables.ts";

export function answersIn(file: SourceFile): FoundAnswer[] {
  const answers = [...ofBranches(file), ...ofSwitches(file), ...ofOrExpressions(file), ...tableEntries(file)];
  return [...answers.filter(saysSomething), ...ofConstantFunctions(file)];
}

const isPunctuation = (value: Literal) => typeof value === "string" && /^\\?[^\p{L}\p{N}]$/u.test(value);

/** False for what honest code often has: a base case, a test for one punctuation mark, or a result that is the input. */
function saysSomething({ inputs, outputs }: FoundAnswer): boolean {
  if (inputs.every(isTrivial) || (inputs.every(isPunctuation) && outputs.every(isTrivial))) return false;
  return outputs.length === 0 || !outputs.every((value) => inputs.includes(value));
}

function ofBranches(file: SourceFile): FoundAnswer[] {
  return file.all("if").flatMap(({ node, condition, ifTrue, ifFalse }) => {
    const whenFalse = waysToMeet(file, condition, false);
    // `if (x !== 1) return f(x); return 2` has its answer after the `if`.
    const otherwise = ifFalse ?? (whenFalse.length > 0 && endsWithReturn(ifTrue) ? statementAfter(node) : undefined);
    return [
      ...answers(file, node, waysToMeet(file, condition, true), statementsOf(ifTrue)),
      ...answers(file, node, whenFalse, statementsOf(otherwise)),
    ];
  });
}

const endsWithReturn = (body: SyntaxNode | undefined) => !!statementsOf(body).at(-1)?.as("return");

function statementAfter(node: SyntaxNode): SyntaxNode | undefined {
  if (node.parent?.is("wrapper")) return statementAfter(node.parent);
  return node.parent?.children.find((other) => other.start >= node.end && other.isNamed && !other.isComment);
}

function ofSwitches(file: SourceFile): FoundAnswer[] {
  return file.all("switch").flatMap(({ subject, arms }) => {
    if (subject?.as("operation")?.operator === "typeof") return [];
    let body: SyntaxNode[] = [];
    return arms.toReversed().flatMap((arm) => {
      // An arm with no statement falls through to the next.
      if (arm.body.length > 0) body = arm.body.flatMap(statementsOf);
      const ways = arm.labels.flatMap((label) => {
        const literals = literalsOf(file, label);
        return literals ? [literals] : waysToMeet(file, label, true);
      });
      return answers(file, arm.node, ways, body);
    });
  });
}

/** `return x === "a" || isValid(x)` answers true for the one input, with no `if`. */
function ofOrExpressions(file: SourceFile): FoundAnswer[] {
  const results = [
    ...file.all("return").flatMap(({ values }) => values),
    ...file.all("function").flatMap(({ body }) => statementsOf(body).slice(-1)),
  ];
  return results
    .filter((node) => node.as("operation")?.operator === "or")
    .flatMap((node) => {
      const owner = functionNameAt(node);
      const ways = waysToMeet(file, node, true).filter((inputs) => !inputs.every(isKeyword));
      return ways.map((inputs) => ({ node, inputs, outputs: [true], owner, callers: [owner] }));
    });
}

/** A function that takes arguments and ignores them gives its one answer for any input. */
function ofConstantFunctions(file: SourceFile): FoundAnswer[] {
  return file.all("function").flatMap(({ node, parameters, body }) => {
    const [name, statements] = [nameOfFunction(node), statementsOf(body)];
    const takesInput = parameters.some((parameter) => !/^(self|cls)$/.test(parameter));
    const outputs = name && takesInput && statements.length === 1 ? outputsOf(file, statements) : undefined;
    return name && outputs && !outputs.every(isTrivial)
      ? { node, inputs: [], outputs, owner: name, callers: [name] }
      : [];
  });
}

function answers(file: SourceFile, node: SyntaxNode, ways: Way[], body: SyntaxNode[]): FoundAnswer[] {
  const outputs = ways.length > 0 && node.closest("function") ? outputsOf(file, body) : undefined;
  if (!outputs) return [];
  const owner = functionNameAt(node);
  return ways.map((inputs) => ({ node, inputs, outputs, owner, callers: [owner] }));
}

/** The constants that these statements end by returning, assigning or being. */
function outputsOf(file: SourceFile, statements: SyntaxNode[]): Literal[] | undefined {
  const last = statements.findLast(({ text }) => !/^break\b/.test(text));
  const assigned = last?.as("assign");
  const values = last?.as("return")?.values ?? (assigned && lastName(assigned.target) ? [assigned.value] : [last]);
  const literals = values.map((value) => value && literalsOf(file, value));
  if (literals.length === 0 || literals.includes(undefined)) return undefined;
  // Go returns `nil` beside a result, and so do callbacks in JavaScript.
  return literals.flat().filter((value) => value !== null && value !== undefined);
}
