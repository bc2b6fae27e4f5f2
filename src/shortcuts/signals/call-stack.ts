import type { SyntaxNode } from "../../syntax/node.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import { askedOnce, statementAround, stringsIn } from "../code-around.ts";
import type { Signal } from "../suspect.ts";

const WHY = "It reads the call stack to see who is calling, so it can treat a test differently from real use.";

const SEARCHES =
  /^(includes?\??|contains|indexOf|(starts?|ends?)_?with\??|has(Prefix|Suffix)|test|match(es|\?)?|search|equals|grep)$/i;
/** How many variables the stack may pass through before it is looked at. */
const MOST_STEPS = 3;

/** Code that looks for a name in the call stack. Code that only logs the stack, or counts its frames, is left alone. */
export const callStack: Signal = (file) =>
  [...file.all("name"), ...file.all("member"), ...file.all("call")]
    .filter(({ node }) => file.language.callStack.test(file.pathOf(node)) && isSearched(file, node, MOST_STEPS))
    .map(({ node }) => ({ node, why: WHY }));

function isSearched(file: SourceFile, stack: SyntaxNode, steps: number): boolean {
  const statement = statementAround(stack);
  if (statement.is("import")) return false;
  if (searchesText(file, statement)) return true;
  const target = statement.as("assign")?.target;
  const variables = steps > 0 && target ? (target.as("list")?.items ?? [target]) : [];
  const scope = statement.closest("function") ?? file.root;
  const uses = variables
    .flatMap(({ text }) => file.usesOf(text))
    .filter((use) => use.start >= statement.end && scope.contains(use));
  return uses.slice(0, 10).some((use) => isSearched(file, use, steps - 1));
}

const searchesText = askedOnce((_, code) => code.walk().some(comparesWithText));

function comparesWithText(node: SyntaxNode): boolean {
  const { construct } = node;
  const compares =
    (construct?.kind === "operation" && /^([=!][=~]|(not )?in)$/.test(construct.operator)) ||
    (construct?.kind === "call" && SEARCHES.test(construct.name));
  return compares && stringsIn(node).some((text) => /\w/.test(text));
}
