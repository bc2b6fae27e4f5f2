import { groupBy } from "../model/lists.ts";
import type { Shortcut } from "../model/shortcut.ts";
import type { SyntaxNode } from "../syntax/node.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import { shorten } from "../text/format.ts";
import { functionNameAt } from "./code-around.ts";
import type { Suspect } from "./suspect.ts";

const MOST_LINES = 8;
const MOST_LINE_BYTES = 200;

/** A suspect without its syntax tree, which is too large to keep for each file of a change. */
export interface Sighting extends Omit<Shortcut, "code"> {
  key: string;
  /** The function that it lies in. */
  within: string;
}

export function sightingOf({ path }: SourceFile, { node, why, key = node.fingerprint() }: Suspect): Sighting {
  const endLine = Math.min(node.endLine, node.line + MOST_LINES - 1);
  return { path, line: node.line, endLine, why, key: `${why}\n${key}`, within: functionNameAt(node) };
}

/** The same as `filter`, for code that is not in one of the file's inline tests. */
export function outsideTests<T extends { node: SyntaxNode }>({ inlineTests }: SourceFile, found: T[]): T[] {
  return found.filter(({ node }) => !inlineTests.some(({ start, end }) => start <= node.start && node.end <= end));
}

/** The sightings that have no partner in `old`. Each of `keys` is one way to be a partner, and the first is tried first. */
export function onlyNew<T extends Sighting>(now: T[], old: Sighting[], keys: ((sighting: Sighting) => string)[]): T[] {
  const [keyOf, ...looserKeys] = keys;
  if (!keyOf) return now;
  const partners = groupBy(old, keyOf);
  const unpaired = now.filter((sighting) => !partners.get(keyOf(sighting))?.pop());
  return onlyNew(unpaired, [...partners.values()].flat(), looserKeys);
}

export const unchanged = ({ path, within, key }: Sighting) => [path, within, key].join("\n");
export const moved = ({ key }: Sighting) => key;
export const edited = ({ path, within, why }: Sighting) => [path, within, why].join("\n");

/** The sighting with its lines quoted. `lines` are those of its file. */
export function shortcutOf({ path, line, endLine, why }: Sighting, lines: string[]): Shortcut {
  const quoted = lines.slice(line - 1, endLine);
  const indent = Math.min(...quoted.filter((text) => text.trim()).map((text) => text.search(/\S/)));
  const code = quoted.map((text) => shorten(text.slice(indent).trimEnd(), MOST_LINE_BYTES)).join("\n");
  return { path, line, endLine, code, why };
}
