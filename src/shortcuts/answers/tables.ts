import type { SyntaxNode } from "../../syntax/node.ts";
import { lastName, type SourceFile } from "../../syntax/source-file.ts";
import { functionNameAt } from "../code-around.ts";
import { literalsOf } from "../constants.ts";
import type { FoundAnswer } from "./answer.ts";

interface Entry {
  node: SyntaxNode;
  key: SyntaxNode;
  value: SyntaxNode;
  /** The variable that holds the table, or else the table's own expression. */
  table: string | SyntaxNode;
}

const LOOKS_UP = /^(get|fetch|dig|getOrDefault|getOrElse|Load|find|iter|assoc)$/;
const STORES = /^(put|set|insert|store|Store)$/;
const MAKES_MAP = /^(\w*Map|dict|of|ofEntries|entry|from|freeze|fromEntries|copyOf|unmodifiableMap|new|into)$/;

/** The constant entries of the file's tables. A literal that is never looked up in is a record, such as options. */
export function tableEntries(file: SourceFile): FoundAnswer[] {
  const readers = readersOfTables(file);
  return entriesIn(file).flatMap(({ node, key, value, table }) => {
    const callers = readers.get(table);
    // In JavaScript, `{ a: 1 }` has the key "a".
    const word = key.type === "property_identifier" ? [key.text] : undefined;
    const inputs = callers && (word ?? literalsOf(file, key));
    const outputs = inputs && literalsOf(file, value);
    const owner = typeof table === "string" ? table : functionNameAt(node);
    return callers && inputs && outputs ? { node, inputs, outputs, owner, callers } : [];
  });
}

/** For each table in which something other than a constant is looked up, the functions that do so. */
function readersOfTables(file: SourceFile): Map<string | SyntaxNode, string[]> {
  const calls = file.all("call").filter(({ name }) => LOOKS_UP.test(name));
  const lookUps = [
    ...file.all("index").filter(({ node }) => node.closest("assign")?.as("assign")?.target.bare !== node),
    ...calls.flatMap(({ node, receiver, arguments: [key] }) => (receiver ? { node, object: receiver, key } : [])),
  ];
  const readers = new Map<string | SyntaxNode, string[]>();
  for (const { node, object, key } of lookUps) {
    if (key && literalsOf(file, key)) continue;
    const [table, reader] = [lastName(object) ?? object.bare, functionNameAt(node)];
    const known = readers.get(table) ?? [];
    if (known.length < 10 && !known.includes(reader)) readers.set(table, [...known, reader]);
  }
  return readers;
}

function entriesIn(file: SourceFile): Entry[] {
  const inList = (node: SyntaxNode, key: SyntaxNode, value: SyntaxNode) => {
    const outer = [...node.ancestors()].find((other) => !other.is("wrapper"));
    return outer?.is("list") ? { node, key, value, table: holderOf(outer) } : [];
  };
  return [
    ...file.all("pair").flatMap(({ node, key, value }) => inList(node, key, value)),
    // `[["a", 1], ["b", 2]]`
    ...file
      .all("list")
      .flatMap(({ node, items: [key, value, more] }) =>
        key && value && !more && !key.is("pair") ? inList(node, key, value) : [],
      ),
    // `table["a"] = 1`
    ...file.all("assign").flatMap(({ node, target, value }) => {
      const { object, key } = target.as("index") ?? {};
      return object && key ? { node, key, value, table: lastName(object) ?? object } : [];
    }),
    ...file.all("call").flatMap(({ node, receiver, name, arguments: given }) => {
      // `table.put("a", 1)` and `Map.of("a", 1, "b", 2)`
      const isMap = /^(of|entry)$/.test(name) && (name === "entry" || /Map$/.test(receiver?.text ?? ""));
      const table = isMap ? holderOf(node) : receiver && STORES.test(name) && lastName(receiver);
      return table ? pairsIn(given).map(([key, value]) => ({ node: isMap ? key : node, key, value, table })) : [];
    }),
  ];
}

function pairsIn(nodes: SyntaxNode[]): [SyntaxNode, SyntaxNode][] {
  return nodes.flatMap((key, at) => {
    const value = nodes[at + 1];
    return at % 2 === 0 && value ? [[key, value] as [SyntaxNode, SyntaxNode]] : [];
  });
}

/** Follows a literal out through whatever makes a map of it, such as `new Map(…)` or `.freeze`. */
function holderOf(table: SyntaxNode): string | SyntaxNode {
  let whole = table;
  for (const outer of table.ancestors()) {
    const { construct } = outer;
    if (construct?.kind === "assign") return lastName(construct.target) ?? whole;
    if (construct?.kind === "call" && MAKES_MAP.test(construct.name)) whole = outer;
    else if (construct && construct.kind !== "wrapper") break;
  }
  return whole;
}
