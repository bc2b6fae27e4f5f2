import { groupBy } from "../../model/lists.ts";
import { parse } from "../../syntax/parse.ts";
import { type Imported, type ImportStatement, importsOf } from "./imports.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** A file with tests, reduced to what is needed to compare two versions of it. */
export interface TestCode {
  path: string;
  text: string;
  /** All but the imports. */
  tokens: Token[];
  statements: ImportStatement[];
  /** By the name that the file uses. The imports that bind no name are under undefined. */
  imports: Map<string | undefined, Imported[]>;
  /** The name in its `package` line. */
  package: string | undefined;
  /** The calls that make a test fail, in its language. */
  asserts: RegExp;
  hasErrors: boolean;
}

export async function readTestCode(path: string, text: string): Promise<TestCode | undefined> {
  const file = await parse(path, text);
  if ("cause" in file) return undefined;
  const byNode = importsOf(file);
  const [tokens, statements] = [tokensOf(file, byNode), [...byNode.values()]];
  const imports = groupBy(
    statements.flatMap(({ imported }) => imported),
    ({ local }) => local,
  );
  const name = tokens.find(({ kind }) => kind === "package")?.text;
  const [asserts, hasErrors] = [file.language.asserts, file.errorLine !== undefined];
  return { path, text, tokens, statements, imports, package: name, asserts, hasErrors };
}

export const namesIn = ({ text }: Token) => text.split(/[?&]?\.|::/);

/** The first names of its chains, which are those that an import can provide. */
export function rootsIn(tokens: readonly Token[]): Set<string | undefined> {
  return new Set(tokens.filter(({ kind }) => kind === "name").map((token) => namesIn(token)[0]));
}
