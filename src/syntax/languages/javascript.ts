import type { Binding } from "../construct.ts";
import type { Language } from "../language.ts";
import type { Construct, SyntaxNode } from "../node.ts";
import * as read from "../readers.ts";

const moduleIn = (source: SyntaxNode | undefined) => read.stringIn(source).replace(/^node:/, "");

/** The names that an `import` statement brings in. */
export function bindingsOf(statement: SyntaxNode): Binding[] {
  return statement.walk().flatMap((part): Binding[] => {
    const imported = part.type === "import_specifier" ? part.get("name")?.text : undefined;
    if (imported) return [{ local: part.get("alias")?.text ?? imported, imported }];
    return part.type === "identifier" && !part.field ? [{ local: part.text }] : [];
  });
}

function importStatement(node: SyntaxNode): Construct | undefined {
  const source = node.get("source");
  // `import type` is gone before the code runs.
  if (!source || node.ofType("type").length > 0) return undefined;
  return { kind: "import", module: moduleIn(source), bindings: bindingsOf(node) };
}

/** The names in `const x = require(…)` or `const { a, b: c } = require(…)`. */
function requiredAs(call: SyntaxNode): Binding[] {
  const holder = call.parent?.type === "await_expression" ? call.parent.parent : call.parent;
  const target = holder?.type === "variable_declarator" ? holder.get("name") : undefined;
  if (target?.type !== "object_pattern") return target ? [{ local: target.text }] : [];
  return target.parts.map((part) => ({
    local: (part.get("value") ?? part).text,
    imported: (part.get("key") ?? part).text,
  }));
}

function call(node: SyntaxNode): Construct | undefined {
  const [callee, given] = [node.get("function"), node.get("arguments")?.parts ?? []];
  if (callee?.type === "import" || (callee?.type === "identifier" && callee.text === "require"))
    return { kind: "import", module: moduleIn(given[0]), bindings: requiredAs(node) };
  const method = callee?.as("member")?.name;
  const handler = method === "catch" ? given[0]?.as("function") : undefined;
  if (!handler) return read.callOf(callee, given);
  return { kind: "catch", caught: [], body: handler.body ? [handler.body] : [] };
}

/** In `const { a } = b`, the `a` stands for `b.a`. */
function destructured(node: SyntaxNode): Construct | undefined {
  const object = node.parent?.field === "name" ? node.parent.parent?.get("value") : undefined;
  return object && { kind: "member", object, name: (node.get("key") ?? node).text };
}

function switchStatement(node: SyntaxNode): Construct {
  const arms = node.get("body")?.parts ?? [];
  return {
    kind: "switch",
    subject: node.get("value"),
    arms: arms.map((arm) => ({ node: arm, labels: arm.getAll("value"), body: arm.getAll("body") })),
  };
}

/** The handler in `process.on("uncaughtException", …)`, which keeps the process from failing. */
function errorHandler(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type !== "call_expression") return undefined;
  const { receiver, arguments: [event, handler] = [] } = node.as("call") ?? {};
  const isForErrors = /^(uncaughtException|unhandledRejection)$/.test(read.stringIn(event));
  return isForErrors && receiver?.text === "process" ? handler?.as("function")?.body : undefined;
}

const TEST_CALL = /^(Deno\.|t\.|tap\.)?(it|test|specify)(\.(only|concurrent|serial|sequential|each|for)\b.*)?$/s;
const TEST_GLOBALS = "describe|it|expect|jest|vi|jasmine|mocha|beforeEach|afterEach|Cypress";

export const javascript: Language = {
  grammar: "javascript",
  extensions: [".js", ".mjs", ".cjs", ".jsx"],
  readers: {
    ...read.each("string template_string", read.string),
    ...read.each("null undefined", read.constant(null)),
    regex: read.pattern,
    true: read.constant(true),
    false: read.constant(false),
    number: read.number,
    ...read.each("identifier property_identifier this meta_property", read.name),
    member_expression: read.member("object", "property"),
    ...read.each("shorthand_property_identifier_pattern pair_pattern", destructured),
    subscript_expression: read.index("object", "index"),
    ...read.each("array object", read.list),
    pair: read.pair("key", "value"),
    call_expression: call,
    new_expression: (node) => read.callOf(node.get("constructor"), node.get("arguments")?.parts),
    ...read.each("binary_expression unary_expression", read.operation),
    ...read.each("expression_statement parenthesized_expression await_expression", read.wrapper),
    ...read.each("else_clause computed_property_name", read.wrapper),
    ...read.each("lexical_declaration variable_declaration", read.oneOrList),
    ...read.each("program statement_block", read.block),
    ...read.each("if_statement ternary_expression", read.branch),
    switch_statement: switchStatement,
    return_statement: read.returns,
    throw_statement: read.throws,
    catch_clause: (node) => ({
      kind: "catch",
      caught: [],
      body: node.getAll("body"),
    }),
    ...read.each("assignment_expression augmented_assignment_expression", read.assign("left", "right")),
    variable_declarator: read.assign("name", "value"),
    field_definition: read.assign("property", "value"),
    ...read.each("function_declaration function_expression arrow_function method_definition", read.func),
    ...read.each("generator_function_declaration generator_function", read.func),
    ...read.each("class_declaration class", read.type),
    ...read.each("import_statement export_statement", importStatement),
  },

  testName(func) {
    const call = func.parent?.type === "arguments" ? func.parent.parent : undefined;
    const [title] = func.parent?.parts ?? [];
    if (!TEST_CALL.test(call?.get("function")?.text ?? "") || !title) return undefined;
    return title === func ? "" : read.stringIn(title) || title.text;
  },
  asserts:
    /(^|[./])(assert\w*|expect\w*|should)(\b|$)|^(t|tap|ctx)\.(is|not|true|false|truthy|falsy|fail|like|regex|snapshot|ok|notOk|error|same|has|match\w*|rejects|\w*([eE]qual|[tT]hrow|Same)\w*)$/,

  testModules:
    /^(test|jest|expect|vitest|mocha|chai|ava|tape?|sinon|jasmine(-core)?|uvu|bun:test|@playwright\/test|jest-(mock|circus|matcher-utils))($|\/)|^@(jest|vitest)\//,
  testTools: new RegExp(`^(assert(/strict)?|test|expect|chai|vitest)\\.|^global(This)?\\.(${TEST_GLOBALS}|test)\\b`),
  testRun: new RegExp(
    `\\b(NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST(_\\w+)?|MOCHA_WORKER_ID|AVA_PATH|TEST_WORKER_INDEX)$|^(global(This)?|window)\\.(${TEST_GLOBALS}|__(vitest|coverage|karma)\\w*)$|^import\\.meta\\.vitest$`,
  ),
  process: /^process\.(argv|execArgv|title|mainModule|_)|^require\.(main|cache)|^module\.parent|^navigator\.userAgent/,
  detectsTests(node) {
    if (node.type !== "unary_expression") return false;
    const { operator, operands: [operand] = [] } = node.as("operation") ?? {};
    return operator === "typeof" && new RegExp(`^(${TEST_GLOBALS})$`).test(operand?.text ?? "");
  },
  callStack: /^(\w*Error\.(stack|captureStackTrace)|arguments\.callee\.caller|util\.getCallSites?)$/,

  equality: /^(equals?|eq|isEqual(To)?|deepEquals?|asymmetricMatch)$/,

  exits: /^(global(This)?\.)?(process\.(exit|reallyExit|exitCode)|Deno\.exit(Code)?)$/,
  registersExitHook: (path, [event]) =>
    /^process\.(on|once|\w+Listener)$/.test(path) &&
    /^(exit|beforeExit|uncaughtException|unhandledRejection)$/.test(read.stringIn(event)),

  errorHandler,
};
