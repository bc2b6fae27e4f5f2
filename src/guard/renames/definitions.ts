import type { SyntaxNode } from "../../syntax/node.ts";
import { parse } from "../../syntax/parse.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import { wordsIn } from "./pair-up.ts";

/** A function, type, constant, field or export. Overloads, and a type's several `impl` blocks, are one definition. */
export interface Definition {
  name: string;
  kind: "function" | "type" | "value";
  /** The words of its code, without its own name. */
  words: Set<string>;
  members: Scope;
}

/** By name. In Java and Rust a field and a method may share a name, so there a function's key ends in "()". */
export type Scope = Map<string, Definition>;

/** Declarations that are none of the shared constructs. */
const DECLARATION =
  /^(field_declaration|enum_(variant|constant|assignment)|(const|var)_spec|method_elem|macro_definition|annotation_type_(element_)?declaration|variable_declarator|public_field_definition|export_specifier|\w+_signature(_item)?)$/;
/** A name that stands alone as a member: in `module.exports = { a }`, an enum, or Ruby's `attr_reader :a`. */
const isLoneMember = ({ type, parent }: SyntaxNode) =>
  type === "shorthand_property_identifier" ||
  (type === "property_identifier" && parent?.type === "enum_body") ||
  (type === "simple_symbol" && /^(attr_\w+|scope)$/.test(parent?.parent?.get("method")?.text ?? ""));

const typeNameIn = (node: SyntaxNode | undefined) =>
  node && [...node.walk()].find(({ type }) => type === "type_identifier")?.text;

/** The names that a node defines, from the outside in. Most define none, and `class A::B` defines two. */
function namesOf(node: SyntaxNode): string[] {
  const { construct, type } = node;
  if (type === "impl_item") return [typeNameIn(node.get("type")) ?? ""];
  if (isLoneMember(node)) return [node.text.replace(/^:/, "")];
  const isDeclaration = construct?.kind === "function" || construct?.kind === "type" || DECLARATION.test(type);
  const isRecordField = type === "formal_parameter" && node.parent?.parent?.type === "record_declaration";
  const declared = isDeclaration || isRecordField ? (node.get("alias") ?? node.get("name")) : undefined;
  const target =
    construct?.kind === "assign" ? construct.target : construct?.kind === "pair" ? construct.key : undefined;
  // Python's `size: int` is an assignment with no value.
  const written = (declared ?? target ?? (type === "assignment" ? node.get("left") : undefined))?.text ?? "";
  const isImport = construct?.kind === "assign" && construct.value.bare.is("import");
  if (isImport || type === "constructor_declaration" || !/^[\p{L}\p{N}_$@#.:]+[?!=]?$/u.test(written)) return [];
  const names = written.replace(/^(module\.)?exports\b|^(this|self)\.|^@+|\.prototype\b/g, "").split(/\.|::/);
  return [typeNameIn(node.get("receiver")) ?? "", ...names].filter(Boolean);
}

function define(scope: Scope, name: string, node: SyntaxNode): Definition {
  const isFunction = (node.as("assign")?.value ?? node).bare.is("function");
  const kind = isFunction ? "function" : node.is("type") || node.type === "impl_item" ? "type" : "value";
  const hasOwnNamespace = /^(function_(signature_)?item|method_declaration)$/.test(node.type) && !node.get("receiver");
  const key = hasOwnNamespace ? `${name}()` : name;
  const definition = scope.get(key) ?? { name, kind, words: new Set(), members: new Map() };
  for (const word of wordsIn(node.text)) if (word !== name) definition.words.add(word);
  scope.set(key, definition);
  return definition;
}

/** Inside a function, only `this.a = …` and its like define something that others can see. */
function collectFields(func: SyntaxNode, scope: Scope): void {
  for (const node of func.walk()) {
    const field = node.is("assign") && /^(?:this\.|self\.|@)(\w+)$/.exec(node.as("assign")?.target.text ?? "")?.[1];
    if (field) define(scope, field, node);
  }
}

/** Scopes deeper than this are not searched. Each level reads the words of all that is below it once more. */
const MOST_DEPTH = 6;

/** What a file defines, outside its inline tests. */
function definitionsIn(file: SourceFile): Scope {
  const tests = new Set(file.inlineTestNodes);
  function collect(node: SyntaxNode, scope: Scope, outer: Scope, depth: number): void {
    if (tests.has(node) || node.type === "import_statement" || depth > MOST_DEPTH) return;
    const names = namesOf(node);
    let [inner, around] = [scope, outer];
    for (const name of names) [inner, around] = [define(inner, name, node).members, inner];
    if (node.is("function")) collectFields(node, around);
    else for (const part of node.parts) collect(part, inner, around, depth + names.length);
  }
  const top: Scope = new Map();
  collect(file.root, top, top, 0);
  return top;
}

/** Undefined if the file cannot be parsed. An absent file defines nothing. */
export async function scopeOf(path: string, text: string | undefined): Promise<Scope | undefined> {
  if (text === undefined) return new Map();
  const file = await parse(path, text);
  return "cause" in file ? undefined : definitionsIn(file);
}
