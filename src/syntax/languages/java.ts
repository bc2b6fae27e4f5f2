import type { Language } from "../language.ts";
import type { Construct, SyntaxNode } from "../node.ts";
import * as read from "../readers.ts";

function importDeclaration(node: SyntaxNode): Construct {
  const [path, wildcard] = node.parts;
  if (wildcard) return { kind: "import", module: path?.text ?? "", bindings: [] };
  const name = path?.get("name")?.text ?? "";
  return { kind: "import", module: path?.get("scope")?.text ?? "", bindings: [{ local: name, imported: name }] };
}

function fieldAccess(node: SyntaxNode): Construct | undefined {
  const boxed = node.get("object")?.text === "Boolean" ? /^(TRUE|FALSE)$/.exec(node.get("field")?.text ?? "") : null;
  return boxed ? { kind: "literal", value: boxed[0] === "TRUE" } : read.member("object", "field")(node);
}

function switchExpression(node: SyntaxNode): Construct {
  const arms = (node.get("body")?.parts ?? []).map((arm) => ({
    node: arm,
    labels: arm.ofType("switch_label").flatMap(({ parts }) => parts),
    body: arm.parts.filter(({ type }) => type !== "switch_label"),
  }));
  return { kind: "switch", subject: node.get("condition"), arms };
}

function catchClause(node: SyntaxNode): Construct {
  const [parameter] = node.ofType("catch_formal_parameter");
  const caught = parameter?.ofType("catch_type")[0]?.parts.map(({ text }) => text) ?? [];
  return { kind: "catch", caught, body: node.getAll("body") };
}

/** A test that expects an exception asserts that in its annotation. */
function annotation(node: SyntaxNode): Construct | undefined {
  return /^@Test\s*\(.*\bexpected(Exceptions)?\s*=/s.test(node.text) ? read.assertion(node) : undefined;
}

export const java: Language = {
  grammar: "java",
  extensions: [".java"],
  readers: {
    ...read.each("string_literal character_literal", read.string),
    ...read.each("decimal_integer_literal hex_integer_literal decimal_floating_point_literal", read.number),
    true: read.constant(true),
    false: read.constant(false),
    null_literal: read.constant(null),
    ...read.each("identifier type_identifier this", read.name),
    field_access: fieldAccess,
    array_access: read.index("array", "index"),
    array_initializer: read.list,
    method_invocation: (node) => ({
      kind: "call",
      receiver: node.get("object"),
      name: node.get("name")?.text ?? "",
      arguments: node.get("arguments")?.parts ?? [],
    }),
    object_creation_expression: (node) => read.callOf(node.get("type"), node.get("arguments")?.parts),
    assert_statement: read.assertion,
    annotation,
    ...read.each("binary_expression unary_expression", read.operation),
    ...read.each("expression_statement parenthesized_expression generic_type", read.wrapper),
    ...read.each("cast_expression array_creation_expression", read.wrapperOf("value")),
    ...read.each("local_variable_declaration field_declaration", read.wrapperOf("declarator")),
    ...read.each("program block constructor_body", read.block),
    ...read.each("if_statement ternary_expression", read.branch),
    switch_expression: switchExpression,
    ...read.each("return_statement yield_statement", read.returns),
    throw_statement: read.throws,
    catch_clause: catchClause,
    assignment_expression: read.assign("left", "right"),
    variable_declarator: read.assign("name", "value"),
    ...read.each("method_declaration constructor_declaration lambda_expression", read.func),
    ...read.each("class_declaration interface_declaration enum_declaration record_declaration", read.type),
    import_declaration: importDeclaration,
  },

  testName(func) {
    const isTest = /@(\w+\.)*(\w*Test|TestFactory|Property)\b/.test(func.ofType("modifiers")[0]?.text ?? "");
    const name = func.get("name")?.text;
    return isTest || /^test[A-Z]/.test(name ?? "") ? name : undefined;
  },
  asserts: /(^|\.)(assert\w*|verify\w*|fail|[eE]xpect\w*|andExpect\w*)(\.|$)/,

  testModules: /^(org\.(junit|testng|mockito|assertj|hamcrest|opentest4j)|junit)($|\.)/,
  testRun: /^(org\.(junit|testng|opentest4j)|surefire|org\.gradle\.test\.worker)(\.[\w.]*)?$/,
  process: /^System\.getPropert|^Thread\.currentThread|^Class\.forName/,
  callStack: /^(Thread\.currentThread|Throwable|\w*Exception|Error)\.getStackTrace$|(^|\.)StackWalker\.getInstance$/,

  equality: /^equals$/,

  exits: /^(java\.lang\.)?(System\.exit|Runtime\.getRuntime\.(exit|halt))$/,
  registersExitHook: (path) => /\.(addShutdownHook|setDefaultUncaughtExceptionHandler)$/.test(path),

  suppresses: (node) => node.type === "annotation" && /(^|\.)Suppress\w*$/.test(node.get("name")?.text ?? ""),
};
