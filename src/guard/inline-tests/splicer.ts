import type { SourceFile } from "../../syntax/source-file.ts";

/** An inline test, as plain text that outlives its syntax tree. */
export interface LooseTest {
  /** The names of what it lies in or documents, from the outside in. */
  owner: string[];
  /** What tells it from its owner's other tests. All the doctests of one owner are one test, whose name is "doctests". */
  name: string;
  /** The item, or each block of examples. Two versions of a test are the same if these are. */
  blocks: string[];
  /** The whole docstring, and its indentation. */
  docstring?: { text: string; indent: string };
  /** The item that it came after, and the white space between them. */
  after?: { name: string | undefined; gap: string };
}

export const DOCTESTS = "doctests";

/** Takes the inline tests out of a file of one language, and puts them into another. */
export interface Splicer {
  /** A file that holds none of these has no inline tests, and need not be parsed. */
  markers: string[];
  /** A file that cannot be parsed is taken to have inline tests if it holds one of these. */
  clearMarkers: string[];
  /** The text of a file that fails with this message when it is compiled or imported. */
  failure(message: string): string;
  testsOf(file: SourceFile): LooseTest[];
  /** The text of `code` with these tests in place of its own. A test whose owner is gone moves to the top level. */
  splice(code: SourceFile, tests: LooseTest[]): string;
}

export const keyOf = ({ owner, name }: Pick<LooseTest, "owner" | "name">) => [...owner, name].join("\n");

export const dedent = (text: string, indent: string) =>
  text
    .split(/\r?\n/)
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join("\n");

/** Indents every line but the first, and leaves empty lines empty. */
export const indentRest = (text: string, indent: string) => text.replace(/\n(?=.)/g, `\n${indent}`);
