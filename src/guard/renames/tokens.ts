import type { InlineTest } from "../../syntax/language.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { stringIn } from "../../syntax/readers.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import type { Range } from "../text-edits.ts";

/**
 * - `name` can refer to a definition in the source, and `member` can as a field, key or method.
 * - `path` is a string that names a module or a definition, as a mock's does.
 * - `package` is the name in a file's `package` line.
 * - `fixed` is all else. It must stay as it is.
 */
export interface Token extends Range {
  kind: "name" | "member" | "path" | "package" | "fixed";
  /** A chain such as `a.b.c` is one token. A `path` has no quotes. */
  text: string;
  isInDoctest?: boolean;
  /** Whether it is followed by arguments, or by the `!` of a macro. */
  isCalled?: boolean;
  /** The same for all the tokens of one test, within which a variable's name has one meaning. */
  scope?: number | string;
}

/** Ends each statement, since in some languages only the layout shows where one ends. */
export const END = "\n";

const TAKES_PATHS =
  /^(require|import|import_module|importorskip|(un|do|doUn)?[mM]ock|unstable_mockModule|(require|import)(Actual|Mock)|proxyquire|spyOn|spy|stub|stub_const|patch|object|setattr|delattr|getattr|(should_)?receive|expects|stubs|have_received|send|public_send|(instance|class)_double|get(Declared)?(Method|Field)|forName)$/;
/** `client.patch("/users")` and `socket.send("a")` look like the calls above, but their strings are data. */
const isData = (name: string, { type, text }: SyntaxNode) =>
  (name === "patch" && text.includes("/")) || (name === "send" && type !== "simple_symbol");

const isQuoted = (type: string) => /^(\w*string_literal|string|template_string|regex|heredoc_body)$/.test(type);
const isName = ({ type }: SyntaxNode) => /identifier(_pattern)?$|^(constant|hash_key_symbol)$/.test(type);

/** Whether a name with no dot before it is a member's all the same: a key, or what a class declares. */
function isMember({ field, parent, type }: SyntaxNode): boolean {
  if (field === "key" || type === "field_identifier" || type === "property_identifier") return true;
  if (field !== "name" && field !== "left") return false;
  // Python has no other kind of identifier for these.
  const isInClass = parent?.closest("function", "type")?.type === "class_definition";
  return parent?.type === "keyword_argument" || (isInClass && /^(function_definition|assignment)$/.test(parent.type));
}

function isPath(node: SyntaxNode): boolean {
  if (!/string(_literal)?$|^simple_symbol$/.test(node.type) || !stringIn(node)) return false;
  const call = node.parent?.parent;
  if (node.field === "source" || call?.is("import")) return true;
  const name = call?.is("call") ? call.as("call")?.name : undefined;
  // A later argument is a value, as in `patch.object(a, "b", "value")`.
  const first = node.parent?.parts.slice(0, 2).find((part) => stringIn(part));
  return !!name && TAKES_PATHS.test(name) && first === node && !isData(name, node);
}

/** What a formatter adds or drops when a longer name makes it wrap a line. */
function isLayout(node: SyntaxNode, next: SyntaxNode | undefined): boolean {
  const { type, parent } = node;
  if (type === ",") return /^[)\]}]$/.test(next?.type ?? "");
  const isAroundAll =
    parent?.type === "parenthesized_expression" && /statement$|^assignment$/.test(parent.parent?.type ?? "");
  return (type === "(" || type === ")") && isAroundAll;
}

/** A string, a name, or any other character. */
const DOCTEST_TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\\n])*'|([\p{L}_][\p{L}\p{N}_]*)|::|\w+|[^"]/gu;

/** The grammars do not parse doctests. Python's expected output is a literal, so only its prompted lines have names. */
function doctestTokens({ text, language }: SourceFile, { start, end, owner }: InlineTest): Token[] {
  const scope = owner.join(".");
  const code = text.slice(start, end);
  const lines = language.grammar === "python" ? /^[ \t]*(>>>|\.\.\.) .*/gm : /^.+/gs;
  return [...code.matchAll(lines)].flatMap((line) =>
    [...line[0].matchAll(DOCTEST_TOKEN)]
      .filter(([word, name]) => name || word === "." || word === "::")
      .map(({ 0: word, 1: name, index }): Token => {
        const at = start + line.index + index;
        return {
          kind: name ? "name" : "fixed",
          text: word,
          start: at,
          end: at + word.length,
          isInDoctest: true,
          scope,
        };
      }),
  );
}

/** The tokens of a file in order, without the statements in `skipped`. Comments count, since tools obey some. */
export function tokensOf(file: SourceFile, skipped: { has(node: SyntaxNode): boolean }): Token[] {
  const tokens: Token[] = [];
  const inDoctests = file.inlineTests.flatMap((test) => (test.kind === "doctest" ? doctestTokens(file, test) : []));
  let nextInDoctest = 0;
  let scope: SyntaxNode | undefined;
  const add = (kind: Token["kind"], start: number, end: number, text = file.text.slice(start, end)) =>
    text && append(tokens, { kind, start, end, text, scope: scope?.start });

  function addText({ start, end }: SyntaxNode): void {
    let at = start;
    for (let token = inDoctests[nextInDoctest]; token && token.start < end; token = inDoctests[++nextInDoctest]) {
      add("fixed", at, token.start);
      append(tokens, token);
      at = token.end;
    }
    add("fixed", at, end);
  }

  function visit(node: SyntaxNode, next: SyntaxNode | undefined): void {
    if (skipped.has(node) || isLayout(node, next)) return;
    const { type, start, end, children, parent } = node;
    const outerScope = scope;
    // A function with no name, such as the one that `describe` is given, may hold many tests.
    if (node.is("function") && !scope?.as("function")?.name) scope = node;
    if (/^package_(clause|declaration)$/.test(parent?.type ?? "") && /identifier$/.test(type))
      add("package", start, end);
    else if (isPath(node)) add("path", start, end, stringIn(node));
    else if (node.isComment || /^(string|heredoc)_content$/.test(type)) addText(node);
    else if (children.length === 0) add(!isName(node) ? "fixed" : isMember(node) ? "member" : "name", start, end);
    // All that Go's `import (…)` says is in the statements inside it.
    else if (type === "import_declaration") return;
    else visitChildren(node);
    if (node.isNamed && !node.isComment && parent?.is("block")) add("fixed", end, end, END);
    scope = outerScope;
  }

  /** Some grammars have no node for some text, such as a part of a string. It counts all the same. */
  function visitChildren({ type, start, end, children }: SyntaxNode): void {
    const addGap = (from: number, to: number) =>
      (isQuoted(type) || file.text.slice(from, to).trim()) && add("fixed", from, to);
    addGap(start, children[0]?.start ?? end);
    for (const [at, child] of children.entries()) {
      visit(child, children[at + 1]);
      addGap(child.end, children[at + 1]?.start ?? end);
    }
  }

  visit(file.root, undefined);
  return tokens;
}

/** Joins a name to the chain before it. After anything else with a dot, such as a call, it is a member. */
function append(tokens: Token[], token: Token): void {
  const [chain, last] = [tokens.at(-2), tokens.at(-1)];
  if (last && /^(\(|!(?!=))/.test(token.text)) last.isCalled = true;
  const isAfterDot = /^(name|member)$/.test(token.kind) && last?.kind === "fixed" && /^([?&]?\.|::)$/.test(last.text);
  if (isAfterDot && chain && /^(name|member)$/.test(chain.kind))
    tokens.splice(-2, 2, { ...chain, end: token.end, text: `${chain.text}${last.text}${token.text}` });
  else tokens.push(isAfterDot ? { ...token, kind: "member" } : token);
}
