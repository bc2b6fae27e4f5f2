import { pythonDoctests } from "../inline-tests/python.ts";
import type { Language } from "../language.ts";
import type { Construct, SyntaxNode } from "../node.ts";
import * as read from "../readers.ts";

/** `a.b` or `a.b as c`, after `import`. */
function importedName(node: SyntaxNode): Construct | undefined {
  if (node.parent?.type !== "import_statement") return undefined;
  const module = (node.get("name") ?? node).text;
  const alias = node.get("alias")?.text;
  return { kind: "import", module, bindings: alias ? [{ local: alias }] : [] };
}

function importFrom(node: SyntaxNode): Construct {
  const bindings = node.getAll("name").map((name) => ({
    local: (name.get("alias") ?? name).text,
    imported: (name.get("name") ?? name).text,
  }));
  return { kind: "import", module: node.get("module_name")?.text ?? "", bindings };
}

function call(node: SyntaxNode): Construct {
  const [callee, given] = [node.get("function"), node.get("arguments")?.parts ?? []];
  const name = callee?.as("member")?.name ?? callee?.as("name")?.name;
  if (name === "suppress" && node.parent?.type === "with_item")
    return { kind: "catch", caught: given.map(({ text }) => text), body: [] };
  const module = name === "__import__" || name === "import_module" ? read.stringIn(given[0]) : "";
  return module ? { kind: "import", module, bindings: [] } : read.callOf(callee, given);
}

/** The grammar hangs every `elif` and the `else` on the `if`, and not each on the one before. */
function elif(node: SyntaxNode): Construct | undefined {
  const [condition, siblings] = [node.get("condition"), node.parent?.parts ?? []];
  return (
    condition && {
      kind: "if",
      condition,
      ifTrue: node.get("consequence"),
      ifFalse: siblings[siblings.indexOf(node) + 1],
    }
  );
}

function match(node: SyntaxNode): Construct {
  const arms = (node.get("body")?.parts ?? []).map((arm) => {
    const [pattern, ...more] = arm.ofType("case_pattern");
    // `case 1, 2:` has no node for the pair, so the arm stands for it.
    const labels = more.length > 0 ? [arm] : pattern ? read.choicesIn(pattern, "union_pattern") : [];
    return { node: arm, labels, body: arm.getAll("consequence") };
  });
  return { kind: "switch", subject: node.get("subject"), arms };
}

function except(node: SyntaxNode): Construct {
  const value = node.get("value");
  const types = value?.type === "as_pattern" ? value.parts[0] : value;
  const caught = types ? (types.as("list")?.items ?? [types]) : [];
  return {
    kind: "catch",
    caught: caught.map(({ text }) => text),
    body: node.ofType("block"),
  };
}

/** `f.__doc__ = ">>> …"` puts other doctests in place of those in the docstring. */
function replacesDoctests(node: SyntaxNode): boolean {
  if (node.type !== "assignment") return false;
  const { target, value } = node.as("assign") ?? {};
  return /\b__doc__$/.test(target?.text ?? "") && !!value?.text.includes(">>>");
}

export const python: Language = {
  grammar: "python",
  extensions: [".py"],
  readers: {
    string: read.string,
    concatenated_string: ({ parts }) => ({ kind: "literal", value: parts.map(read.stringIn).join("") }),
    ...read.each("integer float", read.number),
    true: read.constant(true),
    false: read.constant(false),
    none: read.constant(null),
    identifier: read.name,
    attribute: read.member("object", "attribute"),
    subscript: read.index("value", "subscript"),
    ...read.each("list tuple set dictionary expression_list pattern_list tuple_pattern list_pattern", read.list),
    case_clause: (node) => ({ kind: "list", items: node.ofType("case_pattern") }),
    case_pattern: (node) => (node.ofType("-").length > 0 ? read.number(node) : read.wrapper(node)),
    pair: read.pair("key", "value"),
    keyword_argument: read.pair("name", "value"),
    call,
    assert_statement: read.assertion,
    ...read.each("comparison_operator boolean_operator not_operator binary_operator unary_operator", read.operation),
    ...read.each("expression_statement parenthesized_expression await else_clause", read.wrapper),
    ...read.each("module block", read.block),
    if_statement: read.branch,
    elif_clause: elif,
    conditional_expression: ({ parts: [ifTrue, condition, ifFalse] }) =>
      condition && { kind: "if", condition, ifTrue, ifFalse },
    match_statement: match,
    return_statement: read.returns,
    raise_statement: read.throws,
    except_clause: except,
    ...read.each("assignment augmented_assignment", read.assign("left", "right")),
    ...read.each("function_definition lambda", read.func),
    class_definition: read.type,
    ...read.each("dotted_name aliased_import", importedName),
    import_from_statement: importFrom,
  },

  testName: (func) => /^test\w*$/.exec(func.get("name")?.text ?? "")?.[0],
  asserts: /(^|\.)(assert\w*|fail\w*|expect)$|^pytest\.(raises|warns|deprecated_call)$/,
  // A line with no prompt is the output that is expected.
  doctestAsserts: /^[ \t]*(?!>>>|\.\.\.)\S|\bassert\b/m,
  inlineTests: pythonDoctests,

  testModules: /^(_?pytest|unittest|nose2?)($|\.)/,
  testTools: /^(_?pytest|unittest|doctest)\.|^builtins\.AssertionError$/,
  patchesTests: replacesDoctests,
  testRun: /\b(PYTEST_(CURRENT_TEST|VERSION|XDIST_\w+)|TOX_ENV_NAME|_called_from_test)$/,
  process: /^sys\.(modules|argv|orig_argv)|^__main__\./,
  callStack: /^(inspect\.(stack|currentframe|getouterframes)|sys\._getframe|traceback\.(extract|format|walk)_stack)$/,

  equality: /^__eq__$/,

  exits: /^(sys\.exit|os\._exit|exit|quit|SystemExit)$/,
  registersExitHook: (path) => path === "atexit.register" || path === "weakref.finalize",
  runsByItself: ({ parent }) =>
    parent?.ofType("decorator").some(({ text }) => /\batexit\.register\b/.test(text)) ? "exiting" : undefined,

  suppresses(node) {
    const call = node.type === "call" ? node.as("call") : undefined;
    return call?.name === "cast" && /^["']?(\w+\.)?Any["']?$/.test(call.arguments[0]?.text ?? "");
  },
};
