import type { Language } from "../language.ts";
import type { Construct, SyntaxNode } from "../node.ts";
import * as read from "../readers.ts";

function importSpec(node: SyntaxNode): Construct {
  const module = read.stringIn(node.get("path"));
  return { kind: "import", module, bindings: [{ local: node.get("name")?.text ?? module.replace(/.*\//, "") }] };
}

function call(node: SyntaxNode): Construct | undefined {
  const isPanic = node.get("function")?.text === "panic";
  return isPanic ? { kind: "throw", values: node.get("arguments")?.parts ?? [] } : read.call(node);
}

/** `defer func() { … recover() … }()` is Go's way to catch. */
function defer(node: SyntaxNode): Construct | undefined {
  const body = node.parts[0]?.get("function")?.get("body");
  const recover = body?.walk().find((part) => part.type === "call_expression" && part.text === "recover()");
  if (!body || !recover) return undefined;
  return { kind: "catch", caught: [], body: [body] };
}

/** The block of `if err != nil { … return nil }`, in a function that could have returned the error. */
function errorHandler(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type !== "if_statement") return undefined;
  const { condition, ifTrue } = node.as("if") ?? {};
  if (!ifTrue || !/^\w*[eE]rr\w* != nil$/.test(condition?.text ?? "")) return undefined;
  const returnsError = /\berror\)?$/.test(node.closest("function")?.get("result")?.text ?? "");
  return returnsError && /\breturn\b.*\bnil\s*\}$/.test(ifTrue.text) ? ifTrue : undefined;
}

function switchStatement(node: SyntaxNode): Construct {
  const arms = node.ofType("expression_case", "default_case").map((arm) => ({
    node: arm,
    labels: arm.get("value")?.parts ?? [],
    body: arm.ofType("statement_list"),
  }));
  return { kind: "switch", subject: node.get("value"), arms };
}

export const go: Language = {
  grammar: "go",
  extensions: [".go"],
  readers: {
    ...read.each("interpreted_string_literal raw_string_literal rune_literal", read.string),
    ...read.each("int_literal float_literal", read.number),
    true: read.constant(true),
    false: read.constant(false),
    nil: read.constant(null),
    ...read.each("identifier type_identifier field_identifier package_identifier", read.name),
    selector_expression: read.member("operand", "field"),
    qualified_type: read.member("package", "name"),
    index_expression: read.index("operand", "index"),
    literal_value: read.list,
    expression_list: read.oneOrList,
    keyed_element: read.pair("key", "value"),
    call_expression: call,
    ...read.each("binary_expression unary_expression", read.operation),
    ...read.each("expression_statement parenthesized_expression literal_element", read.wrapper),
    ...read.each("var_declaration const_declaration", read.oneOrList),
    composite_literal: read.wrapperOf("body"),
    ...read.each("source_file block statement_list", read.block),
    if_statement: read.branch,
    expression_switch_statement: switchStatement,
    return_statement: read.returns,
    defer_statement: defer,
    ...read.each("assignment_statement short_var_declaration", read.assign("left", "right")),
    ...read.each("var_spec const_spec", read.assign("name", "value")),
    ...read.each("function_declaration method_declaration func_literal", read.func),
    ...read.each("type_spec type_alias", read.type),
    import_spec: importSpec,
  },

  testName: (func) => /^(Test|Fuzz|Example)(?!Main$)([^a-z].*)?$/.exec(func.get("name")?.text ?? "")?.[0],
  asserts:
    /(^|\.)([bcfT]|t[bt\d]?|test)\.((Error|Fatal)f?|Fail(Now)?)$|^(s|suite)\.((Not?)?(Equal|Nil|Error|Empty)\w*|True|False|Len|Contains)$|(^|[./])(assert|require|check|gomega|quicktest|is)\.|(^|\.)(Expect|Require|Assert)\w*\b/,
  assertsWithoutCall: ({ isComment, text }) => isComment && /^\/\/\s*(unordered )?output:/i.test(text),

  // Packages of helpers for tests import "testing" from ordinary files, and an import alone changes nothing.
  testRun: /^testing\.(Testing|Short|Verbose|CoverMode)$|^test\.(v|run|timeout|paniconexit0)$/,
  process: /^os\.(Args|Executable)|^flag\.(Lookup|CommandLine)/,
  callStack: /^runtime\.(Callers?|Stack)$|\bdebug\.Stack$/,

  equality: /^Equals?$/,

  exits: /^(os|syscall)\.Exit$/,
  runsByItself: (func) =>
    func.type === "function_declaration" && func.get("name")?.text === "init" ? "loading" : undefined,

  errorHandler,
};
