import type { Language } from "../language.ts";
import type { Construct, SyntaxNode } from "../node.ts";
import * as read from "../readers.ts";

function call(node: SyntaxNode): Construct {
  const [receiver, name = ""] = [node.get("receiver"), node.get("method")?.text];
  const given = [...(node.get("arguments")?.parts ?? []), ...node.getAll("block")];
  if (!receiver && /^(require|require_relative|load)$/.test(name))
    return { kind: "import", module: read.stringIn(given[0]), bindings: [] };
  if (!receiver && (name === "raise" || name === "fail")) return { kind: "throw", values: given };
  return { kind: "call", receiver, name, arguments: given };
}

/** A call with no arguments looks like a variable. These never are one. */
function identifier(node: SyntaxNode): Construct | undefined {
  if (node.field === "method") return undefined;
  if (node.text === "raise") return { kind: "throw", values: [] };
  return /^(exit|flunk)$/.test(node.text) ? { kind: "call", name: node.text, arguments: [] } : read.name(node);
}

function conditional(node: SyntaxNode): Construct | undefined {
  const [condition, first, second] = [node.get("condition"), node.get("consequence"), node.get("alternative")];
  const branches = [first ?? node.get("body"), second];
  const [ifTrue, ifFalse] = node.type.startsWith("unless") ? branches.reverse() : branches;
  return condition && { kind: "if", condition, ifTrue, ifFalse };
}

function caseExpression(node: SyntaxNode): Construct {
  const arms = node.ofType("when", "in_clause", "else").map((arm) => ({
    node: arm,
    labels: arm.getAll("pattern").flatMap((pattern) => read.choicesIn(pattern, "alternative_pattern")),
    body: arm.type === "else" ? [arm] : arm.getAll("body"),
  }));
  return { kind: "switch", subject: node.get("value"), arms };
}

function rescue(node: SyntaxNode): Construct {
  const caught = node.get("exceptions")?.parts.map(({ text }) => text) ?? [];
  return { kind: "catch", caught, body: node.getAll("body") };
}

const FRAMEWORKS = "Minitest|MiniTest|RSpec|Cucumber|Test\\.Unit";
const IN_FRAMEWORK = new RegExp(`^(${FRAMEWORKS})\\b`);

/** `module Minitest`, or a call such as `Minitest::Test.class_eval`. */
function reopensFramework(node: SyntaxNode): boolean {
  const changesClass =
    node.type === "call" && /_(eval|exec|method)$|^(prepend|include|send)$/.test(node.get("method")?.text ?? "");
  const target = changesClass ? node.get("receiver") : node.is("type") ? node.get("name") : undefined;
  return !!target && IN_FRAMEWORK.test(target.text.replace(/^::/, "").replaceAll("::", "."));
}

export const ruby: Language = {
  grammar: "ruby",
  extensions: [".rb"],
  readers: {
    ...read.each("string bare_string", read.string),
    ...read.each("simple_symbol hash_key_symbol", ({ text }) => ({ kind: "literal", value: text.replace(/^:/, "") })),
    ...read.each("integer float", read.number),
    regex: read.pattern,
    true: read.constant(true),
    false: read.constant(false),
    nil: read.constant(null),
    identifier,
    ...read.each("constant self global_variable instance_variable class_variable", read.name),
    scope_resolution: (node) => read.member("scope", "name")(node) ?? read.wrapper(node),
    element_reference: ({ parts: [object, key] }) => object && key && { kind: "index", object, key },
    ...read.each("array string_array hash array_pattern", read.list),
    argument_list: (node) => (node.parent?.type === "return" ? read.oneOrList(node) : undefined),
    pair: read.pair("key", "value"),
    call,
    ...read.each("binary unary", read.operation),
    ...read.each("parenthesized_statements pattern", read.wrapper),
    ...read.each("program body_statement block_body then else begin", read.block),
    ...read.each("if elsif unless if_modifier unless_modifier conditional", conditional),
    ...read.each("case case_match", caseExpression),
    return: read.returns,
    rescue,
    rescue_modifier: (node) => ({ kind: "catch", caught: [], body: node.getAll("handler") }),
    ...read.each("assignment operator_assignment", read.assign("left", "right")),
    ...read.each("method singleton_method block do_block end_block", read.func),
    lambda: read.wrapperOf("body"),
    ...read.each("class module", read.type),
  },

  testName(func) {
    const given = func.field === "block" ? func.parent?.as("call") : undefined;
    if (given)
      return /^(it|specify|example|scenario|test)$/.test(given.name) ? read.stringIn(given.arguments[0]) : undefined;
    return /^test_.*/.exec(func.get("name")?.text ?? "")?.[0];
  },
  asserts:
    /(^|\.)((assert|refute|must_|wont_)\w*|flunk|should(_not)?)$|^(expect\w*|is_expected)\..*\b(to|to_not|not_to)$/,

  testModules: /^(minitest|rspec|test\/unit|test-unit|mocha)($|\/)/,
  patchesTests: reopensFramework,
  testRun: new RegExp(`^(${FRAMEWORKS})$|(\\benv|environment)\\.test\\?$|^TEST_ENV_NUMBER$`),
  process: /^(\$0|\$PROGRAM_NAME|\$LOADED_FEATURES|ARGV)\b|(^|\.)const_defined\?$/,
  callStack: /^(Kernel\.)?caller(_locations)?$|^Thread\.current\.backtrace$/,

  equality: /^(===?|eql\?|equal\?)$/,

  exits: /^((Kernel|Process)\.)?exit!?$/,
  registersExitHook: (path) => /^(Kernel\.)?at_exit$|^Minitest\.after_run$/.test(path),
  runsByItself: ({ type }) => (type === "end_block" ? "exiting" : undefined),

  suppresses: (node) =>
    node.type === "call" && node.get("receiver")?.text === "T" && node.as("call")?.name === "unsafe",
};
