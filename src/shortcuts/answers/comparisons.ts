import type { Literal } from "../../syntax/construct.ts";
import type { OfKind, SyntaxNode } from "../../syntax/node.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import { literalsOf } from "../constants.ts";

/** One way to meet a condition: the literals that its variables must all be equal to. */
export type Way = Literal[];

const COMPARES =
  /^(is|eql?\??|(is|deep|content|isDeepStrict)?equal(s|Fold|sIgnoreCase|\?)?|(starts?|ends?)_?with\??|has(Prefix|Suffix)|test|(full)?match(es|\?)?|matches!)$/i;
const CONTAINS = /^(includes?\??|contains|has|member\?)$/i;
/** Lists and records are often compared by printing them. */
const PRINTS = /^(stringify|dumps|join|toString|to_s|inspect|str|repr|String)$/;
const MOST_WAYS = 100;

/** The ways in which comparing with literals gives the condition the value `wanted`. */
export function waysToMeet(file: SourceFile, condition: SyntaxNode, wanted: boolean, steps = 50): Way[] {
  const construct = steps > 0 ? file.resolve(condition).construct : undefined;
  if (construct?.kind === "call") return wanted ? waysOfCall(file, construct) : [];
  if (construct?.kind !== "operation") return [];
  const { operator, operands } = construct;
  // A name may lead back to the expression that holds it, so following a name uses up more steps.
  const left = condition.as("name") ? steps / 4 - 1 : steps - 1;
  const ofOperands = (value: boolean) => operands.map((operand) => waysToMeet(file, operand, value, left));
  switch (operator) {
    case "not":
      return ofOperands(!wanted).flat();
    case "and":
    case "or":
      return (operator === "and") === wanted ? allAtOnce(ofOperands(wanted)) : ofOperands(wanted).flat();
    case "==":
    case "=~":
    case "!=":
      return (operator !== "!=") === wanted ? equalTo(file, operands) : [];
    case "in":
    case "not in":
      return (operator === "in") === wanted ? oneOf(file, operands) : [];
    default:
      return [];
  }
}

function waysOfCall(file: SourceFile, { receiver, name, arguments: given }: OfKind<"call">): Way[] {
  const operands = receiver ? [receiver, ...given] : given;
  if (name === "matches!") return given.slice(1).flatMap((choice) => equalTo(file, [...given.slice(0, 1), choice]));
  if (CONTAINS.test(name)) return oneOf(file, operands);
  return COMPARES.test(name) ? equalTo(file, operands) : [];
}

function allAtOnce(ofEach: Way[][]): Way[] {
  const [first = [], second = []] = ofEach.filter((ways) => ways.length > 0);
  if (second.length === 0) return first;
  return first
    .slice(0, MOST_WAYS)
    .flatMap((one) => second.slice(0, MOST_WAYS / first.length).map((other) => [...one, ...other]));
}

function equalTo(file: SourceFile, operands: SyntaxNode[]): Way[] {
  // `typeof x === "string"` asks about the type, and not about the value.
  if (operands.some((operand) => operand.as("operation")?.operator === "typeof")) return [];
  const constants = operands.map((operand) => literalsOf(file, operand));
  const literals = constants.flatMap((constant) => constant ?? []);
  if (!constants.includes(undefined) || literals.length === 0) return [];
  const isPrinted = operands.some((operand) => PRINTS.test(file.resolve(operand).as("call")?.name ?? ""));
  return [isPrinted ? literals.flatMap(printedValues) : literals.map(withoutAnchors)];
}

/** The values in a printed list or record, such as "[1, 2]". */
function printedValues(printed: Literal): Literal[] {
  if (typeof printed !== "string" || !/,|^[[{(]/.test(printed)) return [printed];
  return printed
    .split(",")
    .map((item) => item.replace(/^[\s[{(]*(\\?["']\w+\\?["']:)?/, "").replace(/^[\s[\\"']+|[\]})\\"']+$/g, ""));
}

/** `x in ["a", "b"]`, or else `"a" in x`. */
function oneOf(file: SourceFile, operands: SyntaxNode[]): Way[] {
  const choices = operands.map((operand) => choicesOf(file, operand)).find(Boolean);
  return (
    choices?.flatMap((choice) => [literalsOf(file, choice) ?? []]).filter((way) => way.length > 0) ??
    equalTo(file, operands)
  );
}

/** The items of `[a, b]`, `List.of(a, b)` or `new Set([a, b])`. */
function choicesOf(file: SourceFile, node: SyntaxNode): SyntaxNode[] | undefined {
  const value = file.resolve(node);
  const given = literalsOf(file, value) ? value.as("call")?.arguments : undefined;
  const items = (given?.length === 1 ? given[0]?.as("list") : value.as("list"))?.items ?? given;
  return items?.some((item) => item.is("pair")) ? undefined : items;
}

/** A pattern such as `^abc$` matches one text. */
function withoutAnchors(value: Literal): Literal {
  return typeof value === "string" ? value.replace(/^(?:\^|\\A)(.+)(?:\$|\\[zZ])$/, "$1") : value;
}
