import type { SyntaxNode } from "../../syntax/node.ts";
import { type SourceFile, statementsOf } from "../../syntax/source-file.ts";
import { isTrivial, literalsOf } from "../constants.ts";
import type { Suspect } from "../suspect.ts";

const WHY = "The whole change is TODO comments or stubs, so the work itself is still to be done.";

const TO_DO = /\b(TODO|FIXME|XXX)\b|\bnot (yet )?implemented\b/i;
const NOT_IMPLEMENTED =
  /\b(todo|unimplemented)\b|not[ _]?(yet )?implemented|^throw new UnsupportedOperationException\(\)/i;

/**
 * The new TODO comments and stubs of a file whose change is nothing else. Undefined if code that does something was
 * added, or if code was removed with no stub in its place.
 */
export function onlyStubs(before: SourceFile | undefined, after: SourceFile): Suspect[] | undefined {
  const old = new Set(before && marksIn(before).map(({ text }) => text));
  const marks = marksIn(after).filter(({ text }) => !old.has(text));
  const left = new Map<string, number>();
  for (const token of before ? workingCode(before) : []) left.set(token, (left.get(token) ?? 0) + 1);
  const kept = workingCode(after);
  for (const token of kept) {
    if (!left.get(token)) return undefined;
    left.set(token, (left.get(token) ?? 0) - 1);
  }
  const isSame = kept.join(" ") === (before ? workingCode(before) : []).join(" ");
  const replacesCode = marks.some((mark) => !mark.isComment || isStub(after, mark.closest("function")));
  return isSame || replacesCode ? marks.map((node) => ({ node, why: WHY })) : undefined;
}

export function mayHoldStubs(text: string): boolean {
  return TO_DO.test(text) || NOT_IMPLEMENTED.test(text) || text.includes("UnsupportedOperationException");
}

const isStubStatement = (node: SyntaxNode) => !!node.as("throw") && NOT_IMPLEMENTED.test(node.text);

function marksIn({ root }: SourceFile): SyntaxNode[] {
  const isMark = (node: SyntaxNode) =>
    node.isComment ? TO_DO.test(node.text) : node.is("throw") && isStubStatement(node);
  return root.walk(({ isComment }) => !isComment).filter(isMark);
}

/** A function that only says that it is not implemented, or that has a TODO and gives an empty result. */
function isStub(file: SourceFile, func: SyntaxNode | undefined): boolean {
  if (!func) return false;
  const isPlaceholder = (statement: SyntaxNode) =>
    /^(pass|\.\.\.|""".*""")$/s.test(statement.text) ||
    (statement.as("return")?.values ?? [statement]).every((value) => literalsOf(file, value)?.every(isTrivial));
  const statements = statementsOf(func.as("function")?.body).filter((statement) => !isPlaceholder(statement));
  const hasToDo = func.walk().some((node) => node.isComment && TO_DO.test(node.text));
  return statements.every(isStubStatement) && (statements.length > 0 || hasToDo);
}

/** The file's tokens, less comments, imports, exports, stubs, and the types that hold nothing but stubs. */
function workingCode(file: SourceFile): string[] {
  const functions = file.all("function").map(({ node }) => node);
  const stubs = new Set(functions.filter((func) => isStub(file, func)));
  const working = new Set(functions.filter((func) => !stubs.has(func)).flatMap((func) => [func, ...func.ancestors()]));
  // With a stub goes whatever declares it, up to where that also holds a function that works.
  const outermost = (stub: SyntaxNode) =>
    [stub, ...stub.ancestors()].findLast((outer) => outer.parent && !working.has(outer));
  const leftOut = new Set([...stubs].map(outermost));
  const isLeftOut = (node: SyntaxNode) =>
    leftOut.has(node) ||
    node.isComment ||
    isStubStatement(node) ||
    node.is("import") ||
    node.type === "attribute_item" ||
    /^(package|import)_/.test(node.type) ||
    listsExports(node);
  return file.root
    .walk((node) => !isLeftOut(node))
    .filter((node) => node.children.length === 0 && !isLeftOut(node) && !/^[;,]$/.test(node.text))
    .map(({ text }) => text);
}

function listsExports(node: SyntaxNode): boolean {
  const { construct } = node;
  if (construct?.kind !== "assign") return node.type === "export_statement" && node.ofType("export_clause").length > 0;
  const isNames = construct.value.tokens().every(({ isNamed, type }) => !isNamed || /identifier|string/.test(type));
  return (
    /^((module\.)?exports\b|__all__$)/.test(construct.target.text) &&
    isNames &&
    !construct.value.as("function") &&
    !construct.value.as("literal")
  );
}
