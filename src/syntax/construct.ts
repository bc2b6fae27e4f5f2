export type Literal = string | number | boolean | null;

/** A name that an import brings into a file. `imported` is absent if the name stands for the whole module. */
export interface Binding {
  local: string;
  imported?: string;
}

/**
 * What a node means, in terms that all our languages share. Each language's file translates its grammar into these, so
 * that a rule about code is written once.
 */
export type ConstructOf<Node> =
  /** A string's value is its text between the quotes, with escapes as they were written. */
  | { kind: "literal"; value: Literal }
  | { kind: "name"; name: string }
  /** `a.b` or `a::b` */
  | { kind: "member"; object: Node; name: string }
  /** `a[b]` */
  | { kind: "index"; object: Node; key: Node }
  /** An array, tuple, set, map or record. A map's items are pairs. */
  | { kind: "list"; items: Node[] }
  | { kind: "pair"; key: Node; value: Node }
  /** Also `new`, a macro and an `assert` statement. `name` is the last part of what is called, and may be empty. */
  | { kind: "call"; receiver?: Node; name: string; arguments: Node[] }
  /** Logic and equality are spelled "and", "or", "not", "==" and "!=" in every language. */
  | { kind: "operation"; operator: string; operands: Node[] }
  /** Parentheses, a cast, or a statement that is only an expression. */
  | { kind: "wrapper"; inner: Node }
  | { kind: "block"; statements: Node[] }
  /** Also a ternary. */
  | { kind: "if"; condition: Node; ifTrue?: Node; ifFalse?: Node }
  /** With no subject, the labels are conditions. A default arm has no label. */
  | { kind: "switch"; subject?: Node; arms: { node: Node; labels: Node[]; body: Node[] }[] }
  | { kind: "return"; values: Node[] }
  | { kind: "throw"; values: Node[] }
  /** `caught` names the types of error, and is empty if any is caught. */
  | { kind: "catch"; caught: string[]; body: Node[] }
  /** Also the declaration of a variable with its value. */
  | { kind: "assign"; target: Node; value: Node }
  /** Also a method, a lambda and Ruby's block. */
  | { kind: "function"; name?: string; parameters: string[]; body?: Node }
  /** A class, struct, interface, enum or module. */
  | { kind: "type"; name: string }
  | { kind: "import"; module: string; bindings: Binding[] };
