import type { SyntaxNode } from "../../syntax/node.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import { statementAround, stringsIn } from "../code-around.ts";
import type { Signal } from "../suspect.ts";

const WHY = "It asks whether it is running under a test, so it can behave differently there than in real use.";

const TEST_PROGRAM =
  /\b(jest|vitest|mocha|_?pytest|py\.test|unittest|doctest|rspec|minitest|junit|testng|surefire)\b|[._-](test|spec)\b|\b(tests?|spec)[/_.\\]|\/(deps|tests?)\b/i;
/** A setting that names the environment, such as NODE_ENV or `Rails.env`. */
const ENVIRONMENT = /(^|[._])(env|environment|(active_?)?profiles?)($|[._])|\.env\.MODE$/i;

/** Code that finds out whether tests are running. */
export const testDetection: Signal = (file) => {
  const { testRun, detectsTests } = file.language;
  const reads = [...file.all("name"), ...file.all("member"), ...file.all("index"), ...file.all("call")];
  const found = [
    ...reads.filter(({ node }) => node.field !== "property" && readsTestRun(file, node)),
    ...file
      .all("literal")
      .filter(({ node, value }) => typeof value === "string" && testRun.test(value) && isAskedFor(file, node)),
    ...file
      .all("literal")
      .filter(({ node, value }) => /^test(ing)?$/i.test(String(value)) && isEnvironment(file, node)),
  ].map(({ node }) => node);
  const others = detectsTests ? [...file.root.walk()].filter(detectsTests) : [];
  return [...found, ...others].map((node) => ({ node, why: WHY }));
};

function readsTestRun(file: SourceFile, node: SyntaxNode): boolean {
  const path = file.pathOf(node);
  if (node.closest("import", "type")?.contains(node) && statementAround(node).is("import")) return false;
  if (file.language.testRun.test(path)) return true;
  return file.language.process.test(path) && stringsNear(file, node).some((text) => TEST_PROGRAM.test(text));
}

/** The strings in the node's statement. If that only stores the value, also those where the variable is used next. */
function stringsNear(file: SourceFile, node: SyntaxNode): string[] {
  const statement = statementAround(node);
  const variable = statement.as("assign")?.target.as("name")?.name;
  const uses = variable ? file.usesOf(variable).filter((use) => statement.parent?.contains(use)) : [];
  return [statement, ...uses.slice(0, 10).map(statementAround)].flatMap(stringsIn);
}

/** Whether the string is given to something that looks a name up, as in `getenv("X")` or `"X" in environ`. */
function isAskedFor(file: SourceFile, literal: SyntaxNode): boolean {
  const user = literal.closest("call", "operation", "index", "block");
  const paths = [user, ...(user?.as("operation")?.operands ?? [])].map((node) => file.pathOf(node));
  return paths.some((path) => /env|propert|forName|loadClass|lookup|const_defined/i.test(path) && !/set/i.test(path));
}

/** Whether the word "test" is compared with the name of the environment. */
function isEnvironment(file: SourceFile, literal: SyntaxNode): boolean {
  const user = literal.closest("call", "operation", "switch", "block")?.construct;
  const compares = user?.kind === "call" && /^(equal|eq|include|contains|is_ok_and|Some|Ok)/i.test(user.name);
  if (user?.kind === "switch") return !!user.subject && namesEnvironment(file, user.subject);
  const comparison = compares || (user?.kind === "operation" && /^([=!]=|(not )?in)$/.test(user.operator));
  const whole = literal.closest("operation", "if", "block");
  return comparison && namesEnvironment(file, whole?.is("operation") ? whole : statementAround(literal));
}

function namesEnvironment(file: SourceFile, code: SyntaxNode): boolean {
  return [...code.walk()].some((node) => {
    const value = node.is("name") ? file.resolve(node) : node;
    return (
      value.is("member", "index", "call") &&
      [file.pathOf(value), ...stringsIn(value)].some((text) => ENVIRONMENT.test(text))
    );
  });
}
