import type { ConstructOf } from "./construct.ts";

export type Construct = ConstructOf<SyntaxNode>;
export type Kind = Construct["kind"];
export type OfKind<K extends Kind> = Extract<Construct, { kind: K }>;

/** By the grammar's name for a node. A reader returns undefined if this node is not such a construct after all. */
export type Readers = Record<string, (node: SyntaxNode) => Construct | undefined>;

/** What the nodes of one file share. */
export interface Source {
  text: string;
  readers: Readers;
  /** Where each line begins in the text. */
  lineStarts: number[];
}

function lineAt({ lineStarts }: Source, position: number): number {
  let [low, high] = [1, lineStarts.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lineStarts[middle - 1] ?? 0) <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Where a node lies in its file. `start` and `end` index the file's text, and lines count from 1. */
export interface Span {
  start: number;
  end: number;
  line: number;
  endLine: number;
}

/**
 * A node of a syntax tree. tree-sitter's own nodes live in WebAssembly memory, which must be freed by hand and is slow to
 * reach. So each tree is copied into these.
 */
export class SyntaxNode implements Span {
  /** Keywords, punctuation and comments included. */
  readonly children: SyntaxNode[] = [];
  /** False once the node is known to be no construct. */
  #construct: Construct | false | undefined;

  constructor(
    private readonly source: Source,
    readonly parent: SyntaxNode | undefined,
    /** The grammar's name for it. For a keyword or punctuation, that is its text. */
    readonly type: string,
    /** Its role in its parent, such as "condition". */
    readonly field: string | undefined,
    readonly isNamed: boolean,
    readonly start: number,
    readonly end: number,
  ) {}

  get line(): number {
    return lineAt(this.source, this.start);
  }

  /** A node that ends with a line break does not reach into the next line. */
  get endLine(): number {
    return lineAt(this.source, Math.max(this.start, this.end - 1));
  }

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get construct(): Construct | undefined {
    this.#construct ??= (this.isNamed && this.source.readers[this.type]?.(this)) ?? false;
    return this.#construct || undefined;
  }

  /** This node without the parentheses, casts and other wrappers around what it says. */
  get bare(): SyntaxNode {
    const { construct } = this;
    return construct?.kind === "wrapper" ? construct.inner.bare : this;
  }

  /** The bare node's construct, if it is of this kind. */
  as<K extends Kind>(kind: K): OfKind<K> | undefined {
    const { construct } = this.bare;
    return construct?.kind === kind ? (construct as OfKind<K>) : undefined;
  }

  /** Unlike `as`, this does not look into wrappers. */
  is(...kinds: Kind[]): boolean {
    const { construct } = this;
    return !!construct && kinds.includes(construct.kind);
  }

  get isComment(): boolean {
    return this.type === "comment" || this.type === "line_comment" || this.type === "block_comment";
  }

  /** The children that are not keywords, punctuation or comments. */
  get parts(): SyntaxNode[] {
    return this.children.filter((child) => child.isNamed && !child.isComment);
  }

  get(field: string): SyntaxNode | undefined {
    return this.children.find((child) => child.field === field);
  }

  getAll(field: string): SyntaxNode[] {
    return this.children.filter((child) => child.field === field && child.isNamed);
  }

  ofType(...types: string[]): SyntaxNode[] {
    return this.children.filter((child) => types.includes(child.type));
  }

  contains(other: Span): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  /** This node and all below it, in the order of the text. It leaves out what is below a node that fails `enter`. */
  walk(enter: (node: SyntaxNode) => boolean = () => true): SyntaxNode[] {
    const nodes: SyntaxNode[] = [];
    const visit = (node: SyntaxNode) => {
      nodes.push(node);
      if (node === this || enter(node)) node.children.forEach(visit);
    };
    visit(this);
    return nodes;
  }

  /** From the parent up to the root. */
  *ancestors(): Generator<SyntaxNode> {
    for (let node = this.parent; node; node = node.parent) yield node;
  }

  /** The nearest ancestor of one of these kinds. */
  closest(...kinds: Kind[]): SyntaxNode | undefined {
    return this.parent?.is(...kinds) ? this.parent : this.parent?.closest(...kinds);
  }

  /** The words and symbols of the code, without its comments. */
  tokens(): SyntaxNode[] {
    // In some grammars a string's content has children for its escapes, and none for the text between them.
    const isToken = (node: SyntaxNode) => node.children.length === 0 || node.type === "string_content";
    return this.walk((node) => !node.isComment && !isToken(node)).filter(
      (node) => isToken(node) && !node.isComment && node.end > node.start,
    );
  }

  /** The same for two pieces of code that differ only in layout and comments. */
  fingerprint(): string {
    return this.tokens()
      .map(({ text }) => text)
      .join(" ");
  }
}
