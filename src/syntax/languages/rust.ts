import type { Binding } from "../construct.ts";
import { attributesOf, isTestFunction, rustInlineTests } from "../inline-tests/rust.ts";
import type { Language } from "../language.ts";
import type { Construct, SyntaxNode } from "../node.ts";
import * as read from "../readers.ts";

const dotted = (path: string) => path.replaceAll("::", ".");

/** Each name of a `use`, with its whole path. */
function usedNames(node: SyntaxNode, prefix: string): Binding[] {
  const path = prefix + dotted((node.get("path") ?? node).text);
  if (node.type === "use_list") return node.parts.flatMap((part) => usedNames(part, prefix));
  if (node.type === "scoped_use_list") return node.getAll("list").flatMap((list) => usedNames(list, `${path}.`));
  const imported = node.type === "use_as_clause" ? path : (prefix + dotted(node.text)).replace(/\.self$/, "");
  return [{ local: node.get("alias")?.text ?? imported.replace(/.*\./, ""), imported }];
}

function use(node: SyntaxNode): Construct {
  const names = node.getAll("argument").flatMap((argument) => usedNames(argument, ""));
  const module = names[0]?.imported?.split(".")[0] ?? "";
  const bindings = names.map(({ local, imported }) => ({ local, imported: imported?.slice(module.length + 1) }));
  return { kind: "import", module, bindings };
}

/** The grammar does not parse a macro's arguments. They are its words and literals, and lists of those in brackets. */
function macro(node: SyntaxNode): Construct {
  const name = `${node.get("macro")?.text.replace(/.*::/, "")}!`;
  const given = node.ofType("token_tree")[0]?.parts ?? [];
  const panics = /^(panic|todo|unimplemented|unreachable)!$/.test(name);
  return panics ? { kind: "throw", values: given } : { kind: "call", name, arguments: given };
}

/** A panic is caught only if the result of `catch_unwind` is dropped or replaced by a default. */
function call(node: SyntaxNode): Construct | undefined {
  if (!/(^|::)catch_unwind$/.test(node.get("function")?.text ?? "")) return read.call(node);
  const { parent } = node;
  const isDropped = parent?.type === "expression_statement" || parent?.get("pattern")?.text === "_";
  const isReplaced = /^(ok|unwrap_or(_default|_else)?)$/.test(parent?.get("field")?.text ?? "");
  return isDropped || isReplaced ? { kind: "catch", caught: [], body: [] } : read.call(node);
}

function match(node: SyntaxNode): Construct {
  const arms = (node.get("body")?.parts ?? []).map((arm) => {
    const [pattern, guard] = [arm.get("pattern")?.parts[0], arm.get("pattern")?.get("condition")];
    const labels = [...(pattern && pattern !== guard ? read.choicesIn(pattern, "or_pattern") : []), guard ?? []];
    return { node: arm, labels: labels.flat(), body: arm.getAll("value") };
  });
  return { kind: "switch", subject: node.get("value"), arms };
}

/** `if let "a" | "b" = x` */
function letCondition(node: SyntaxNode): Construct {
  const operands = [...node.getAll("value"), ...node.getAll("pattern")];
  return { kind: "operation", operator: operands[1]?.type === "or_pattern" ? "in" : "==", operands };
}

/** Code that is left out of tests, or that only tests get in the middle of a function. */
function dependsOnTests(node: SyntaxNode): boolean {
  if (node.type === "macro_invocation") return /^cfg!.*[(,\s]test\s*[,)]/s.test(node.text);
  if (node.type !== "attribute_item") return false;
  const attribute = node.text.replace(/\s/g, "");
  if (/^#\[cfg\(.*\bnot\(test\)/.test(attribute)) return true;
  const isInFunction = node.parent?.type === "block" || node.parent?.type === "match_arm";
  if (!isInFunction || !/^#\[cfg\(.*\btest[,)]/.test(attribute)) return false;
  return node.parent?.parts.find(({ start }) => start >= node.end)?.type !== "use_declaration";
}

/** `?`, `#[should_panic]`, and an assertion among a macro's tokens, which the grammar does not parse. */
function assertsWithoutCall(node: SyntaxNode): boolean {
  if (node.type === "function_item") return attributesOf(node).some(({ text }) => text.includes("should_panic"));
  const isToken = node.type === "identifier" && node.parent?.type === "token_tree";
  return node.type === "try_expression" || (isToken && /^(\w+_)?assert(_\w+)?$/.test(node.text));
}

export const rust: Language = {
  grammar: "rust",
  extensions: [".rs"],
  readers: {
    ...read.each("string_literal raw_string_literal char_literal", read.string),
    ...read.each("integer_literal float_literal negative_literal", read.number),
    boolean_literal: ({ text }) => ({ kind: "literal", value: text === "true" }),
    ...read.each("identifier type_identifier field_identifier self", read.name),
    field_expression: read.member("value", "field"),
    scoped_identifier: read.member("path", "name"),
    index_expression: ({ parts: [object, key] }) => object && key && { kind: "index", object, key },
    ...read.each("array_expression tuple_expression field_initializer_list token_tree", read.list),
    ...read.each("tuple_pattern slice_pattern or_pattern", read.list),
    tuple_struct_pattern: ({ parts: [type, ...given] }) => read.callOf(type, given),
    field_initializer: read.pair("field", "value"),
    call_expression: call,
    macro_invocation: macro,
    ...read.each("binary_expression unary_expression", read.operation),
    let_condition: letCondition,
    ...read.each("expression_statement parenthesized_expression else_clause", read.wrapper),
    ...read.each("try_expression await_expression unsafe_block", read.wrapper),
    ...read.each("reference_expression type_cast_expression", read.wrapperOf("value")),
    struct_expression: read.wrapperOf("body"),
    generic_function: read.wrapperOf("function"),
    ...read.each("source_file block", read.block),
    if_expression: read.branch,
    match_expression: match,
    return_expression: read.returns,
    ...read.each("assignment_expression compound_assignment_expr", read.assign("left", "right")),
    let_declaration: read.assign("pattern", "value"),
    ...read.each("const_item static_item", read.assign("name", "value")),
    ...read.each("function_item closure_expression", read.func),
    ...read.each("struct_item enum_item union_item trait_item type_item mod_item", read.type),
    use_declaration: use,
  },

  testName: (func) => (isTestFunction(func) ? func.get("name")?.text : undefined),
  asserts: /(^|\.)(\w*assert\w*!?|unwrap|expect|unwrap_err|expect_err)$/,
  assertsWithoutCall,
  doctestAsserts: /assert\w*!|\b(should_panic|compile_fail)\b|\.(unwrap|expect)\w*\(|\)\?/,
  inlineTests: rustInlineTests,

  patchesTests: (node) =>
    node.type === "macro_definition" && /^(debug_)?assert(_eq|_ne)?$/.test(node.get("name")?.text ?? ""),
  testRun: /^(NEXTEST(_\w+)?|RUST_TEST_\w+)$/,
  process: /(^|\.)(env\.(args|current_exe)|thread\.current)\b/,
  detectsTests: dependsOnTests,
  callStack: /(^|\.)(Backtrace\.(capture|force_capture|new)|Location\.caller)$/,

  equality: /^eq$/,

  exits: /(^|\.)(process\.exit|libc\._?exit)$|^_?exit$/,
  registersExitHook: (path) => /(^|\.)(atexit|panic\.set_hook)$/.test(path),
  runsByItself(func) {
    const macro = attributesOf(func)
      .map(({ text }) => /\b([cd]tor)\]/.exec(text)?.[1])
      .find(Boolean);
    return macro ? (macro === "ctor" ? "loading" : "exiting") : undefined;
  },

  suppresses: ({ type, text }) => type.endsWith("attribute_item") && /^#!?\[\s*(allow|expect)\b/.test(text),
};
