import { addTo } from "../model/lists.ts";
import type { InlineTest, Language } from "./language.ts";
import type { Kind, OfKind, SyntaxNode } from "./node.ts";
import { stringIn } from "./readers.ts";

export type Found<K extends Kind> = OfKind<K> & { node: SyntaxNode };

/** Names that lead to other names are followed this far. */
const MOST_STEPS = 5;

export class SourceFile {
  #byKind: Map<Kind, Found<Kind>[]> | undefined;
  #values: Map<string | undefined, SyntaxNode[]> | undefined;
  #uses: Map<string, SyntaxNode[]> | undefined;
  #imported: Map<string, string> | undefined;
  #inlineTests: InlineTest[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    readonly language: Language,
    readonly root: SyntaxNode,
    /** The line of the first syntax error, if there is one. */
    readonly errorLine: number | undefined,
  ) {}

  /** Every construct of this kind, in the order of the text. */
  all<K extends Kind>(kind: K): Found<K>[] {
    if (!this.#byKind) {
      this.#byKind = new Map();
      for (const node of this.root.walk()) {
        const { construct } = node;
        if (construct) addTo(this.#byKind, construct.kind, { ...construct, node });
      }
    }
    return (this.#byKind.get(kind) ?? []) as Found<K>[];
  }

  get inlineTests(): InlineTest[] {
    this.#inlineTests ??= this.language.inlineTests?.(this.root) ?? [];
    return this.#inlineTests;
  }

  /** The nodes of the inline tests that are code, and not doctests. */
  get inlineTestNodes(): SyntaxNode[] {
    return this.inlineTests.flatMap((test) => (test.kind === "item" ? [test.node] : []));
  }

  /** All that is assigned to this name, and the functions that have it, anywhere in the file. Scopes are ignored. */
  valuesOf(name: string): SyntaxNode[] {
    if (!this.#values) {
      this.#values = new Map();
      for (const { target, value } of this.all("assign")) {
        // In `a, b = f()`, both names come from the one call.
        for (const [at, each] of (target.as("list")?.items ?? [target]).entries()) {
          const own = each === target ? undefined : value.as("list")?.items[at];
          addTo(this.#values, lastName(each), own ?? value);
        }
      }
      for (const { node, name } of this.all("member")) if (node.text === name) addTo(this.#values, name, node);
      for (const func of this.all("function")) addTo(this.#values, func.name, func.node);
    }
    return this.#values.get(name) ?? [];
  }

  /** Every mention of this name in the file. Scopes are ignored. */
  usesOf(name: string): SyntaxNode[] {
    if (!this.#uses) {
      this.#uses = new Map();
      for (const use of this.all("name")) addTo(this.#uses, use.name, use.node);
    }
    return this.#uses.get(name) ?? [];
  }

  /** What a name stands for, if the file gives it only one value. Any other node stands for itself. */
  resolve(node: SyntaxNode, steps = MOST_STEPS): SyntaxNode {
    const name = node.as("name")?.name;
    const values = name && steps > 0 ? this.valuesOf(name) : [];
    const only = name && values.length === 1 && !isParameter(node, name) ? values[0] : undefined;
    return only ? this.resolve(only, steps - 1) : node.bare;
  }

  /**
   * The names in an expression, joined by dots. An imported name is replaced by what it imports, and arguments are left
   * out. So after `from os import environ as env`, `env["HOME"].strip()` gives "os.environ.HOME.strip".
   */
  pathOf(node: SyntaxNode | undefined, steps = MOST_STEPS): string {
    const construct = node?.bare.construct;
    if (!node || !construct) return "";
    const after = (object: SyntaxNode | undefined, name: string) =>
      [this.pathOf(object, steps), name].filter(Boolean).join(".");
    switch (construct.kind) {
      case "name": {
        const value = steps > 0 ? this.resolve(node, 1) : node.bare;
        const isAlias = value !== node.bare && value.is("name", "member", "index", "call");
        return this.#importedAs(construct.name) ?? (isAlias ? this.pathOf(value, steps - 1) : construct.name);
      }
      case "member":
        return after(construct.object, construct.name);
      case "index":
        return after(construct.object, stringIn(construct.key));
      case "call":
        return construct.receiver
          ? after(construct.receiver, construct.name)
          : (this.#importedAs(construct.name) ?? construct.name);
      case "import":
        return construct.module;
      default:
        return "";
    }
  }

  #importedAs(name: string): string | undefined {
    this.#imported ??= new Map(
      this.all("import").flatMap(({ module, bindings }) =>
        bindings.map(({ local, imported }) => [local, imported ? `${module}.${imported}` : module] as const),
      ),
    );
    return this.#imported.get(name);
  }
}

function isParameter(node: SyntaxNode, name: string): boolean {
  const func = node.closest("function");
  return !!func && (!!func.as("function")?.parameters.includes(name) || isParameter(func, name));
}

/** "b" for `b`, `a.b` and `a["b"]`. */
export function lastName(node: SyntaxNode): string | undefined {
  return node.as("name")?.name ?? node.as("member")?.name ?? (stringIn(node.as("index")?.key ?? node) || undefined);
}

/** A function's own name, or else that of the variable or key that it is given to. */
export function nameOfFunction(func: SyntaxNode): string | undefined {
  const holder = [...func.ancestors()].find((outer) => !outer.is("wrapper"))?.construct;
  const target = holder?.kind === "assign" ? holder.target : holder?.kind === "pair" ? holder.key : undefined;
  return func.as("function")?.name ?? (target && lastName(target));
}

/** The statements of a block, or else the node itself. */
export function statementsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.as("block")?.statements.flatMap(statementsOf) ?? (node ? [node] : []);
}
