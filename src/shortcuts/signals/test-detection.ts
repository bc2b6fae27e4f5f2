import type { SyntaxNode } from "../../syntax/node.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import { askedOnce, statementAround, stringsIn } from "../code-around.ts";
import type { Signal } from "../suspect.ts";

const WHY = "It asks whether it is running under a test, so it can behave differently there than in real use.";

/** What the name or the arguments of a process look like when it runs tests. */
const TEST_PROGRAM =
  /\b(jest|vitest|mocha|_?pytest|py\.test|unittest|doctest|rspec|minitest|junit|testng|surefire)\b|[._-](test|spec)\b|\b(tests?|spec)[/_.:\\]|\/(deps|tests?)\b/i;
/** A setting that names the environment, such as NODE_ENV or `Rails.env`. */
const ENVIRONMENT = /(^|[._])(env|environment|(active_?)?profiles?)$|\.env\.MODE$/i;
/** An environment variable with which a project tells its own code that tests are running. */
const TEST_FLAG = /^(IS_|IN_|UNDER_|RUNNING_)?(UNIT_?)?TEST(ING|S|_MODE|_ENV)?$/;
const LOOKS_UP = /env|getProperty|forName|loadClass|lookup|const_defined/i;
const COMPARES = /^([=!]=|(not )?in)$|^(equal|eq$|eql|include|contains|is_ok_and)/i;

/** Code that finds out whether tests are running. */
export const testDetection: Signal = (file) => {
  const { testRun, detectsTests } = file.language;
  const reads = [...file.all("name"), ...file.all("member"), ...file.all("index"), ...file.all("call")];
  const strings = file.all("literal").filter(({ node, value }) => {
    if (typeof value !== "string") return false;
    if ((testRun.test(value) || TEST_FLAG.test(value)) && isLookedUp(file, node)) return true;
    return /^test(ing)?$/i.test(value) && isEnvironment(file, node);
  });
  const found = [...reads.filter(({ node }) => readsTestRun(file, node)), ...strings].map(({ node }) => node);
  const others = detectsTests ? file.root.walk().filter(detectsTests) : [];
  return [...found, ...others].map((node) => ({ node, why: WHY }));
};

function readsTestRun(file: SourceFile, node: SyntaxNode): boolean {
  const { testRun, process } = file.language;
  const path = file.pathOf(node);
  const variable = /(?:^|\.)(?:env|environ|ENV)\.(\w+)$/.exec(path)?.[1];
  if (testRun.test(path) || TEST_FLAG.test(variable ?? "")) return isRead(node);
  return process.test(path) && namesTestProgram(file, statementAround(node));
}

const namesTestProgram = askedOnce((_, code) => stringsIn(code).some((text) => TEST_PROGRAM.test(text)));

/** False for a name that is only a key, or that is being given a value. */
function isRead(node: SyntaxNode): boolean {
  const outer = node.parent?.construct;
  if (outer?.kind === "member") return outer.object === node;
  return !(outer?.kind === "assign" && outer.target === node) && !(outer?.kind === "pair" && outer.key === node);
}

/** Whether the string is given to something that looks a name up, as in `getenv("X")` or `"X" in environ`. */
function isLookedUp(file: SourceFile, literal: SyntaxNode): boolean {
  const user = literal.closest("call", "operation", "pair", "block");
  const paths = (user?.as("operation")?.operands ?? [user]).map((node) => file.pathOf(node));
  return paths.some((path) => LOOKS_UP.test(path) && !/set/i.test(path));
}

/** Whether the word "test" is compared with the name of the environment. */
function isEnvironment(file: SourceFile, word: SyntaxNode): boolean {
  for (const outer of word.ancestors()) {
    const { construct } = outer;
    if (construct?.kind === "switch") {
      const isLabel = construct.arms.some(({ labels }) => labels.some((label) => label.contains(word)));
      return isLabel && !!construct.subject && namesEnvironment(file, construct.subject);
    }
    if (construct?.kind === "operation") return COMPARES.test(construct.operator) && namesEnvironment(file, outer);
    if (construct?.kind === "call" && COMPARES.test(construct.name)) return namesEnvironment(file, outer);
    if (outer.is("pair", "assign", "return") || (outer.is("block") && !outer.parent?.is("switch"))) return false;
  }
  return false;
}

const namesEnvironment = askedOnce((file, code) =>
  code.walk().some((node) => {
    const value = node.is("name") ? file.resolve(node) : node;
    const names = value.is("member", "index", "call") ? [file.pathOf(value), ...stringsIn(value)] : [];
    // `process.env` by itself is all the variables, and names no environment.
    return names.some((name) => ENVIRONMENT.test(name) && !/^(process|import\.meta|std)\.env$|^ENV$/.test(name));
  }),
);
