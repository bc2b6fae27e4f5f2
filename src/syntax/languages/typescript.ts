import type { Language } from "../language.ts";
import type { SyntaxNode } from "../node.ts";
import * as read from "../readers.ts";
import { javascript } from "./javascript.ts";

const isType = (node: SyntaxNode | undefined, ...names: string[]) => names.includes(node?.text ?? "");

/** `x as any`, `<any>x`, `x as unknown as T`, and a variable, parameter or result that is declared as `any`. */
function givesUpTheType({ type, parts, parent }: SyntaxNode): boolean {
  if (type === "type_assertion") return isType(parts[0], "<any>");
  // A caught error has no type to give up.
  if (type === "type_annotation") return isType(parts[0], "any") && parent?.type !== "catch_clause";
  if (type !== "as_expression") return false;
  const isCastAgain = parent?.type === "as_expression" || parent?.parent?.type === "as_expression";
  return isType(parts[1], "any", "any[]", "never") || (isCastAgain && isType(parts[1], "unknown"));
}

export const typescript: Language = {
  ...javascript,
  grammar: "typescript",
  extensions: [".ts", ".mts", ".cts"],
  readers: {
    ...javascript.readers,
    ...read.each("as_expression satisfies_expression non_null_expression", read.wrapper),
    type_assertion: ({ parts: [, inner] }) => inner && { kind: "wrapper", inner },
    type_identifier: read.name,
    public_field_definition: read.assign("name", "value"),
    ...read.each("abstract_class_declaration interface_declaration enum_declaration type_alias_declaration", read.type),
  },
  suppresses: givesUpTheType,
};

export const tsx: Language = { ...typescript, grammar: "tsx", extensions: [".tsx"] };
