import type { SyntaxNode } from "../../syntax/node.ts";
import { type Found, type SourceFile, statementsOf } from "../../syntax/source-file.ts";
import { literalsOf } from "../constants.ts";
import type { Signal } from "../suspect.ts";

const WHY = "It catches an error and drops it, in a change that turned a check green, so the cause may still be there.";

/** Any error at all, and those that a bug raises. Catching "file not found" or "not a number" is ordinary handling. */
const ANY_OR_BUG =
  /^(java\.lang\.|builtins\.|::)?((Base|Runtime)?Exception|Throwable|(Standard|Runtime|Type|Attribute|Key|Index|Lookup|Name|NoMethod|Assertion|ZeroDivision|Recursion)?Error|(NullPointer|ClassCast|\w*IndexOutOfBounds|Arithmetic|IllegalState)Exception)$/;
const LOGS = /(^|\.)(console|_?log\w*|print\w*|puts|warn\w*|debug|fmt)\b|^recover$/i;

/** A handler that catches any error, or a bug's, and does no more than log it or put a constant in place of the result. */
export const swallowedErrors: Signal = (file) =>
  handlersIn(file)
    .filter((handler) => catchesBugs(handler) && !isProbe(handler))
    .filter(({ body }) => body.flatMap(statementsOf).every((statement) => isIdle(file, statement)))
    .map(({ node, caught, body }) => ({
      // The node of `promise.catch(…)` holds the whole promise too.
      node: node.get("arguments") ?? node,
      why: WHY,
      key: [...caught, ...body.map((part) => part.fingerprint())].join(" "),
    }));

type Handler = Pick<Found<"catch">, "node" | "caught" | "body">;

function handlersIn(file: SourceFile): Handler[] {
  const { errorHandler } = file.language;
  const others = (errorHandler ? file.root.walk() : []).flatMap((node) => {
    const body = errorHandler?.(node);
    return body ? { node, caught: [], body: [body] } : [];
  });
  return [...file.all("catch"), ...others];
}

/** A `try` that finds out whether something works: it loads an optional module, or returns true while its handler returns false. */
function isProbe({ node, body }: Handler): boolean {
  const tried = node.parent?.type.startsWith("try_") ? statementsOf(node.parent.get("body")) : [];
  const answerOf = (statements: SyntaxNode[]) => statements.at(-1)?.as("return")?.values[0]?.as("literal")?.value;
  const loads = (statement: SyntaxNode) => (statement.as("assign")?.value ?? statement).as("import");
  if (tried.length > 0 && tried.every(loads)) return true;
  return answerOf(tried) === true && answerOf(body.flatMap(statementsOf)) === false;
}

const catchesBugs = ({ caught }: Handler) => caught.length === 0 || caught.some((type) => ANY_OR_BUG.test(type));

function isIdle(file: SourceFile, statement: SyntaxNode): boolean {
  const isDefault = (value: SyntaxNode) =>
    !!literalsOf(file, value) || isEmptyValue(value) || value.text === "recover()";
  const { construct } = statement.bare;
  switch (construct?.kind) {
    case "return":
      return construct.values.every(isDefault);
    case "assign":
      return isDefault(construct.value);
    case "call":
      return LOGS.test(file.pathOf(statement)) || isEmptyValue(statement);
    case "if":
      // Go's `if recover() != nil { … }`. Any other condition looks at the error, which is handling it.
      return (
        statement.text.includes("recover()") && statementsOf(construct.ifTrue).every((inner) => isIdle(file, inner))
      );
    default:
      return isDefault(statement) || /^(pass|continue|next|break|\.\.\.);?$/.test(statement.text);
  }
}

/** Such as `new ArrayList<>()`, `list()` or `Optional.empty()`. */
function isEmptyValue(value: SyntaxNode): boolean {
  const call = value.as("call");
  return call?.arguments.length === 0 && /^(empty\w*|of|new|list|dict|set|tuple|\w*(List|Map|Set))$/.test(call.name);
}
