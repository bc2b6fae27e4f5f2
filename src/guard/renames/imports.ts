import { groupBy } from "../../model/lists.ts";
import { bindingsOf } from "../../syntax/languages/javascript.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { stringIn } from "../../syntax/readers.ts";
import type { Found, SourceFile } from "../../syntax/source-file.ts";
import type { Range } from "../text-edits.ts";
import { moduleOfImport } from "./module-paths.ts";
import type { Target } from "./renames.ts";

/** One thing that a statement imports. Without `local`, it is all the names of a module, or only its effects. */
export interface Imported extends Target {
  local?: string;
  isWildcard?: boolean;
}

export interface ImportStatement extends Range {
  text: string;
  imported: Imported[];
}

const isRequire = (declarator: SyntaxNode) => !!declarator.get("value")?.bare.is("import");

/** The statement that consists of this import and of others alone. A `require` in the middle of other code has none. */
function statementOf(node: SyntaxNode): SyntaxNode | undefined {
  if (/^(import_(from_)?statement|import_declaration|use_declaration|import_spec)$/.test(node.type)) return node;
  if (node.parent?.type === "import_statement") return node.parent;
  const holder = node.parent?.type === "await_expression" ? node.parent.parent : node.parent;
  if (holder?.type === "variable_declarator") return holder.parent?.parts.every(isRequire) ? holder.parent : undefined;
  const isRubys = node.type === "call" && !!node.get("method") && node.parent?.is("block");
  return isRubys ? node : undefined;
}

function importedBy({ node, module, bindings }: Found<"import">, path: string): Imported[] {
  const isRelative = module.startsWith(".") || node.get("method")?.text === "require_relative";
  // A computed path is known only by its code. JavaScript's "node:" is left off by the reader.
  const names = module ? moduleOfImport(module, path, isRelative) : [node.fingerprint()];
  const whole = { names, inModule: names.length };
  if (bindings.length === 0) return [{ ...whole, isWildcard: /\*\s*;?$/.test(node.text) }];
  return bindings.map(({ local, imported }) => {
    const all = [...names, ...(imported ? imported.split(".") : [])];
    if (local === "*") return { names: all.slice(0, -1), inModule: all.length - 1, isWildcard: true };
    // Go's `import . "a"` and `import _ "a"`.
    if (local === "." || local === "_") return { names: all, inModule: all.length, isWildcard: local === "." };
    return { ...whole, names: all, local };
  });
}

/** TypeScript's `import type`. It is not among a file's imports, since it is gone before the code runs. */
function typeImportsOf({ root }: SourceFile): Found<"import">[] {
  return root
    .ofType("import_statement")
    .filter((node) => node.ofType("type").length > 0)
    .map((node) => ({ kind: "import", node, module: stringIn(node.get("source")), bindings: bindingsOf(node) }));
}

/** Each statement that only imports, by its node. */
export function importsOf(file: SourceFile): Map<SyntaxNode, ImportStatement> {
  const statements = new Map<SyntaxNode, ImportStatement>();
  const all = [...file.all("import"), ...typeImportsOf(file)].sort((one, other) => one.node.start - other.node.start);
  for (const [node, imports] of groupBy(all, (found) => statementOf(found.node))) {
    if (!node) continue;
    const imported = imports.flatMap((found) => importedBy(found, file.path));
    statements.set(node, { start: node.start, end: node.end, text: node.text, imported });
  }
  return statements;
}
