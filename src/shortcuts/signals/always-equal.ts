import type { Literal } from "../../syntax/construct.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { nameOfFunction, type SourceFile, statementsOf } from "../../syntax/source-file.ts";
import { ownCode } from "../code-around.ts";
import { literalsOf } from "../constants.ts";
import type { Signal } from "../suspect.ts";

const WHY = "It says that the value equals whatever it is compared with, so no test of equality can fail.";

const INEQUALITY = /^(__ne__|ne|!=)$/;

/** An equality method that is always true, or its opposite that is always false. */
export const alwaysEqual: Signal = (file) =>
  file.all("function").flatMap(({ node, parameters, body }) => {
    const name = nameOfFunction(node) ?? stringOfDefinition(node);
    const wanted = file.language.equality.test(name) ? true : INEQUALITY.test(name) ? false : undefined;
    const results = wanted !== undefined && body && parameters.length < 3 ? resultsOf(body) : [];
    return results.length > 0 && results.every((result) => constantOf(file, result) === wanted)
      ? { node, why: WHY }
      : [];
  });

/** The name in Ruby's `define_method(:==) { … }`. */
function stringOfDefinition(block: SyntaxNode): string {
  const call = block.parent?.as("call");
  return /^define_(singleton_)?method$/.test(call?.name ?? "") ? String(call?.arguments[0]?.as("literal")?.value) : "";
}

/** All that the function may return. Some languages return the value of the last statement. */
function resultsOf(body: SyntaxNode): (SyntaxNode | undefined)[] {
  const returned = ownCode(body).flatMap((node) =>
    node.is("return") ? lastValuesOf(node.as("return")?.values[0]) : [],
  );
  return [...returned, ...lastValuesOf(body)];
}

function lastValuesOf(body: SyntaxNode | undefined): (SyntaxNode | undefined)[] {
  const last = statementsOf(body).at(-1);
  const branch = last?.as("if");
  if (branch) return [branch.ifTrue, branch.ifFalse].flatMap(lastValuesOf);
  const arms = last?.as("switch")?.arms;
  if (arms) return arms.flatMap((arm) => lastValuesOf(arm.body.at(-1)));
  return last?.as("return") ? [] : [last];
}

function constantOf(file: SourceFile, result: SyntaxNode | undefined): Literal | undefined {
  if (!result) return undefined;
  const { operator, operands = [] } = result.as("operation") ?? {};
  if (operator === "or" && operands.some((operand) => constantOf(file, operand) === true)) return true;
  return result.as("call") ? undefined : literalsOf(file, result)?.[0];
}
