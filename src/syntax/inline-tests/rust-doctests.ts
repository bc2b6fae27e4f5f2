import type { Span, SyntaxNode } from "../node.ts";

const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})(.*)/;
/** With any other word after its fence, such as "text", a block is not Rust, unless it also says "rust". */
const RUSTDOC_WORD = /^(ignore(-.*)?|should_panic|no_run|compile_fail|test_harness|standalone_crate|edition\d+|E\d+)$/;
/** Markdown's four spaces, after the one that follows the slashes. */
const INDENTED = /^( {5}| ?\t)\s*\S/;
const LIST_ITEM = /^\s*([-*+]|\d+[.)])\s/;

const docOf = (comment: SyntaxNode | undefined) => comment?.get("doc")?.text.trimEnd() ?? "";

function isRust(info: string): boolean {
  const words = info.split(/[\s,{}.]+/).filter(Boolean);
  return words.includes("rust") || words.every((word) => RUSTDOC_WORD.test(word));
}

/** A line comment's node includes its line break, which the span leaves out. */
function spanOf(first: SyntaxNode, last: SyntaxNode): Span {
  return { start: first.start, line: first.line, end: last.start + last.text.trimEnd().length, endLine: last.endLine };
}

/** The blocks of Rust in one item's doc comments, each with its fences. A block comment is taken whole. */
export function rustDoctests(comments: SyntaxNode[]): Span[] {
  const found: Span[] = [];
  let isInList = false;
  for (let at = 0; at < comments.length; at++) {
    const first = comments[at] as SyntaxNode;
    const doc = docOf(first);
    const [, fence, info = ""] = FENCE.exec(doc) ?? [];
    if (first.type === "block_comment") {
      if (/```|~~~/.test(doc)) found.push(spanOf(first, first));
    } else if (fence) {
      at = endOfFenced(comments, at, fence);
      if (isRust(info)) found.push(spanOf(first, comments[at] as SyntaxNode));
    } else if (INDENTED.test(doc) && !isInList && at > 0 && !docOf(comments[at - 1])) {
      at = endOfIndented(comments, at);
      found.push(spanOf(first, comments[at] as SyntaxNode));
    } else if (doc) isInList = LIST_ITEM.test(doc) || (isInList && (/^\s\s/.test(doc) || !!docOf(comments[at - 1])));
  }
  return found;
}

/** A block that is never closed runs to the end of the comment. */
function endOfFenced(comments: SyntaxNode[], opening: number, fence: string): number {
  for (let at = opening + 1; at < comments.length; at++) {
    const [, closing, rest] = FENCE.exec(docOf(comments[at])) ?? [];
    if (closing?.startsWith(fence) && !rest) return at;
  }
  return comments.length - 1;
}

function endOfIndented(comments: SyntaxNode[], first: number): number {
  let last = first;
  for (let at = first; at < comments.length; at++) {
    const doc = docOf(comments[at]);
    if (INDENTED.test(doc)) last = at;
    else if (doc) break;
  }
  return last;
}
