import { groupBy } from "../../model/lists.ts";
import { innerDocsOf, type RustScope } from "../../syntax/inline-tests/rust.ts";
import { rustDoctests } from "../../syntax/inline-tests/rust-doctests.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { indentAt, insertion, type Range, removals, type TextEdit } from "../text-edits.ts";
import { DOCTESTS, dedent, indentRest, keyOf, type LooseTest } from "./splicer.ts";

/** Something that doc comments can describe. `start` is where its first one would go. */
interface Documentable {
  owner: string[];
  docs: SyntaxNode[];
  start: number;
  slashes: "///" | "//!";
}

/** By key. Several may share one, such as a function for each operating system. */
function documentablesIn(scopes: RustScope[], text: string): Map<string, Documentable[]> {
  const all = scopes.flatMap(({ body, owner, items }): Documentable[] => {
    const docs = innerDocsOf(body);
    const start = body.parent ? body.start + 1 : text.startsWith("\uFEFF") ? 1 : 0;
    const outer = items.filter(({ isTest }) => !isTest);
    return [
      ...(docs.length > 0 || !body.parent ? [{ owner, docs, start, slashes: "//!" as const }] : []),
      ...outer.map(({ name, docs, start }) => ({ owner: [...owner, name], docs, start, slashes: "///" as const })),
    ];
  });
  return groupBy(all, ({ owner }) => keyOf({ owner, name: DOCTESTS }));
}

/** Each block is kept as an outer comment with no indentation, so that it can go anywhere. */
function blocksIn(namesakes: Documentable[], text: string) {
  return namesakes.flatMap((place) =>
    rustDoctests(place.docs).map(({ start, end }) => {
      const block = dedent(text.slice(start, end), indentAt(text, start));
      return { place, start, end, block: block.replace(/^\/([/*])!/gm, "/$1$1") };
    }),
  );
}

function written(block: string, { slashes }: Documentable, indent: string): string {
  return indentRest(slashes === "//!" ? block.replace(/^\/([/*])\1/gm, "/$1!") : block, indent);
}

export function doctestsOf(scopes: RustScope[], text: string): LooseTest[] {
  return [...documentablesIn(scopes, text).values()].flatMap((namesakes) => {
    const blocks = blocksIn(namesakes, text);
    const owner = blocks[0]?.place.owner;
    return owner ? [{ owner, name: DOCTESTS, blocks: blocks.map(({ block }) => block) }] : [];
  });
}

/** With the empty comment line before it, so that two of those do not meet. */
function withEmptyLine({ start, end }: Range, text: string): Range {
  const emptyLine = /\/\/[/!][ \t]*\r?\n[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start));
  return { start: start - (emptyLine?.[0].length ?? 0), end };
}

function editsFor(namesakes: Documentable[], blocks: string[], text: string): TextEdit[] {
  const present = blocksIn(namesakes, text);
  const unplaced = groupBy(blocks, (block) => block);
  const spare = present.filter(({ block }) => unplaced.get(block)?.pop() === undefined);
  const missing = [...unplaced.values()].flat();
  const replaced = spare.slice(0, missing.length).map(({ place, start, end }, at) => {
    return { start, end, text: written(missing[at] ?? "", place, indentAt(text, start)) };
  });
  const dropped = spare.slice(missing.length).map((block) => withEmptyLine(block, text));
  const [first] = namesakes;
  const added = first ? missing.slice(spare.length).map((block) => addition(block, first, text)) : [];
  return [...replaced, ...removals(text, dropped), ...added];
}

/** It goes after the other doc comments, with an empty line that ends their last paragraph. */
function addition(block: string, place: Documentable, text: string): TextEdit {
  const last = place.docs.at(-1);
  const indent = indentAt(text, last?.start ?? place.start);
  if (!last) return insertion(place.start, `${written(block, place, indent)}\n${indent}`);
  return insertion(last.start + last.text.trimEnd().length, written(`\n///\n${block}`, place, indent));
}

/**
 * The doctests of an item that is given none stay. Each is a program of its own, so it cannot help another test to pass,
 * and without it the item might have no documentation.
 */
export function doctestEdits(scopes: RustScope[], text: string, tests: LooseTest[]): TextEdit[] {
  const places = documentablesIn(scopes, text);
  const homeOf = (test: LooseTest) => places.get(keyOf(test)) ?? places.get(DOCTESTS) ?? [];
  return [...groupBy(tests, homeOf)].flatMap(([namesakes, group]) =>
    editsFor(
      namesakes,
      group.flatMap(({ blocks }) => blocks),
      text,
    ),
  );
}
