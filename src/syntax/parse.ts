import type { Parser, Tree, TreeCursor } from "web-tree-sitter";
import { parserFor } from "./grammars.ts";
import { languageOf } from "./languages/index.ts";
import { type Source, SyntaxNode } from "./node.ts";
import { SourceFile } from "./source-file.ts";

export const MOST_SOURCE_BYTES = 1 << 20;
export const TOO_LARGE = "over 1 MiB";
/** Code that reads a tree may call itself for each level. */
const MOST_DEPTH = 1000;
/** A file of 1 MiB takes under a second, but tree-sitter's recovery from syntax errors can take far longer. */
const MOST_SECONDS = 10;

/** Why a file has no syntax tree, in a few words. */
export interface Unparsed {
  cause: string;
}

/** A file with syntax errors still gets a tree, in which the rest of the code is whole; see `SourceFile.errorLine`. */
export async function parse(path: string, text: string): Promise<SourceFile | Unparsed> {
  const language = languageOf(path);
  if (!language) return { cause: "its language is not parsed" };
  if (Buffer.byteLength(text) > MOST_SOURCE_BYTES) return { cause: TOO_LARGE };
  const parser = await parserFor(language.grammar);
  const tree = treeOf(parser, text);
  parser.delete();
  if ("cause" in tree) return tree;
  const cursor = tree.walk();
  try {
    const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    const root = copyTree(cursor, { text, readers: language.readers, lineStarts });
    if (!root) return { cause: `nested over ${MOST_DEPTH} levels deep` };
    return new SourceFile(path, text, language, root, firstErrorLine(tree));
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function treeOf(parser: Parser, text: string): Tree | Unparsed {
  const deadline = Date.now() + MOST_SECONDS * 1000;
  try {
    const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
    return tree ?? { cause: `not parsed within ${MOST_SECONDS} s` };
  } catch {
    // A grammar's own code can fail on extreme input, such as hundreds of nested strings.
    return { cause: "the parser failed on it" };
  }
}

/** Undefined if the tree is too deep. */
function copyTree(cursor: TreeCursor, source: Source): SyntaxNode | undefined {
  const copy = (parent: SyntaxNode | undefined) => {
    const { nodeType, currentFieldName, nodeIsNamed, startIndex, endIndex } = cursor;
    const node = new SyntaxNode(
      source,
      parent,
      nodeType,
      currentFieldName ?? undefined,
      nodeIsNamed,
      startIndex,
      endIndex,
    );
    parent?.children.push(node);
    return node;
  };
  let node = copy(undefined);
  for (let depth = 0; depth <= MOST_DEPTH; ) {
    if (cursor.gotoFirstChild()) {
      node = copy(node);
      depth++;
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (!node.parent) return node;
      cursor.gotoParent();
      node = node.parent;
      depth--;
    }
    node = copy(node.parent);
  }
  return undefined;
}

function firstErrorLine({ rootNode }: Tree): number | undefined {
  if (!rootNode.hasError) return undefined;
  for (let node = rootNode; ; ) {
    const inner = node.children.find((child) => child.hasError);
    if (!inner) return node.startPosition.row + 1;
    node = inner;
  }
}
