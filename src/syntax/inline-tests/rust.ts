import type { InlineTest } from "../language.ts";
import type { Span, SyntaxNode } from "../node.ts";
import { rustDoctests } from "./rust-doctests.ts";

const ONLY_FOR_TESTS = /^#!?\[cfg\((test|doctest|all\(([^()]*,|.*\),)?test(,.*)?\))\)\]$/;
const ALSO_FOR_TESTS = /^#\[cfg\(.*(?<!not\()\btest\b/;
const RUNS_AS_TEST = /^#\[(\w+::)*(test|rstest|test_case|bench|quickcheck|wasm_bindgen_test)\b/;
const LISTS = ["declaration_list", "field_declaration_list", "enum_variant_list"];

const compact = ({ text }: SyntaxNode) => text.replace(/\s/g, "");
const isPreamble = (node: SyntaxNode) => node.type === "attribute_item" || node.isComment;

/** A declaration, a field or a variant. The span includes its attributes and its doc comments. */
export interface RustItem extends Span {
  node: SyntaxNode;
  /** The names of the items that it lies in. */
  owner: string[];
  name: string;
  docs: SyntaxNode[];
  isTest: boolean;
}

/** A file, or what stands between the braces of a module, type, trait or `impl`. */
export interface RustScope {
  body: SyntaxNode;
  owner: string[];
  items: RustItem[];
}

const attributesByBody = new WeakMap<SyntaxNode, Map<SyntaxNode, SyntaxNode[]>>();

/** Each item with the attributes and comments before it. The grammar does not put them inside it. */
function preamblesIn(body: SyntaxNode): Map<SyntaxNode, SyntaxNode[]> {
  const known = attributesByBody.get(body);
  if (known) return known;
  const preambles = new Map<SyntaxNode, SyntaxNode[]>();
  let preamble: SyntaxNode[] = [];
  for (const node of body.children.filter(({ isNamed }) => isNamed)) {
    if (isPreamble(node)) preamble.push(node);
    else if (node.type !== "inner_attribute_item") {
      preambles.set(node, preamble);
      preamble = [];
    }
  }
  attributesByBody.set(body, preambles);
  return preambles;
}

export function attributesOf(item: SyntaxNode): SyntaxNode[] {
  const preamble = item.parent && preamblesIn(item.parent).get(item);
  return preamble?.filter(({ isComment }) => !isComment) ?? [];
}

export function isTestFunction(item: SyntaxNode): boolean {
  return item.type === "function_item" && attributesOf(item).some((attribute) => RUNS_AS_TEST.test(compact(attribute)));
}

const isAllTests = (body: SyntaxNode | undefined) =>
  !!body?.ofType("inner_attribute_item").some((attribute) => ONLY_FOR_TESTS.test(compact(attribute)));

/** A module of tests that has no `#[cfg(test)]`, or a wider condition such as `#[cfg(any(test, fuzzing))]`. */
function isModuleOfTests(node: SyntaxNode, attributes: string[]): boolean {
  const body = node.type === "mod_item" ? node.get("body") : undefined;
  if (isAllTests(body)) return true;
  const isMeantForTests = /(^|_)tests?($|_)/.test(nameOf(node)) || attributes.some((text) => ALSO_FOR_TESTS.test(text));
  return isMeantForTests && !!body?.children.some(isTestFunction);
}

/** This scope and those inside it, except inside tests. */
export function rustScopes(body: SyntaxNode, owner: string[] = []): RustScope[] {
  const hasOnlyTests = isAllTests(body);
  const items = [...preamblesIn(body)].map(([node, preamble]): RustItem => {
    const { start, line } = preamble.find((part) => !part.isComment || part.get("outer")) ?? node;
    const attributes = attributesOf(node).map(compact);
    const isMarked = attributes.some((text) => ONLY_FOR_TESTS.test(text) || RUNS_AS_TEST.test(text));
    const isTest = hasOnlyTests || isMarked || isModuleOfTests(node, attributes);
    const docs = preamble.filter((part) => part.isComment && part.get("outer"));
    return { node, owner, name: nameOf(node), docs, isTest, start, line, end: node.end, endLine: node.endLine };
  });
  const inner = items
    .filter(({ isTest }) => !isTest)
    .flatMap(({ node, name }) => node.ofType(...LISTS).flatMap((list) => rustScopes(list, [...owner, name])));
  return [{ body, owner, items }, ...inner];
}

/** The `//!` comments, which document what they stand in. */
export function innerDocsOf(body: SyntaxNode): SyntaxNode[] {
  return body.children.filter((node) => node.isComment && node.get("inner"));
}

/** The items that are compiled only for tests, and the code blocks of doc comments. */
export function rustInlineTests(root: SyntaxNode): InlineTest[] {
  const doctests = (docs: SyntaxNode[], owner: string[]) =>
    rustDoctests(docs).map((span): InlineTest => ({ kind: "doctest", owner, ...span }));
  const tests = rustScopes(root).flatMap(({ body, owner, items }) => [
    ...doctests(innerDocsOf(body), owner),
    ...items.flatMap(({ node, name, docs, isTest, start, end, line, endLine }): InlineTest[] =>
      isTest ? [{ kind: "item", node, owner, start, end, line, endLine }] : doctests(docs, [...owner, name]),
    ),
  ]);
  return tests.sort((one, other) => one.start - other.start);
}

function nameOf(item: SyntaxNode): string {
  if (item.type !== "impl_item") return item.get("name")?.text ?? "";
  // Without its parameters, so that a new lifetime does not make it another `impl`.
  const names = ["trait", "type"].flatMap((field) => item.get(field)?.text.replace(/<.*/s, "") ?? []);
  return ["impl", ...names].join(" ");
}
