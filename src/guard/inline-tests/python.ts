import { groupBy, sameList } from "../../model/lists.ts";
import { type Documentable, documentablesIn, EXAMPLES } from "../../syntax/inline-tests/python.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import { applyEdits, gapAt, indentAt, insertion, removals, startOfRun, type TextEdit } from "../text-edits.ts";
import { DOCTESTS, dedent, indentRest, keyOf, type LooseTest, type Splicer } from "./splicer.ts";

/** Linters refuse such a heading with nothing under it. */
const HEADING = /\n[ \t]*(Examples?|Usage|Doctests?)(::?|\n[ \t]*-+)$/i;

/** A docstring's quotes, and what is between them without the docstring's own indentation. */
function partsOf(docstring: string, indent: string) {
  const [opening = "", closing = ""] = /^\w?("""|'''|"|')/.exec(docstring) ?? [];
  return { opening, closing, content: dedent(docstring.slice(opening.length, -closing.length), indent) };
}

function examplesIn(content: string) {
  return [...content.matchAll(EXAMPLES)].map(({ 0: text, index }) => {
    const indent = /^[ \t]*/.exec(text)?.[0] ?? "";
    return { start: index + indent.length, end: index + text.length, indent, block: dedent(text, indent) };
  });
}

const proseOf = (content: string) => content.replace(EXAMPLES, "").replace(/\s+/g, "");

function testOf({ owner, docstring }: Documentable, text: string): LooseTest | undefined {
  if (!docstring?.text.includes(">>>")) return undefined;
  const indent = indentAt(text, docstring.start);
  const blocks = examplesIn(partsOf(docstring.text, indent).content).map(({ block }) => block);
  return blocks.length > 0 ? { owner, name: DOCTESTS, blocks, docstring: { text: docstring.text, indent } } : undefined;
}

function withExamples(content: string, blocks: string[]): string {
  const present = examplesIn(content);
  const last = present.at(-1);
  if (!last) return `${[content.trimEnd(), ...blocks].join("\n\n").replace(/^\n/, "")}\n`;
  const replaced = present
    .slice(0, blocks.length)
    .map(({ start, end, indent }, at) => ({ start, end, text: indentRest(blocks[at] ?? "", indent) }));
  const added = blocks
    .slice(present.length)
    .map((block) => insertion(last.end, indentRest(`\n\n${block}`, last.indent)));
  const dropped = present.slice(blocks.length).map(({ start, end }) => {
    const proseEnd = startOfRun(content, start);
    const heading = blocks.length === 0 ? HEADING.exec(content.slice(Math.max(0, proseEnd - 80), proseEnd)) : null;
    return { start: heading ? proseEnd - heading[0].trimStart().length : start, end };
  });
  const result = applyEdits(content, [...replaced, ...added, ...removals(content, dropped)]);
  return blocks.length > 0 || result.trim().includes("\n") ? result : result.trim();
}

/** The docstring that holds the prose of `present` and the examples of `test`, without indentation. */
function docstringFor(present: ReturnType<typeof partsOf> | undefined, test: LooseTest | undefined): string {
  const blocks = test?.blocks ?? [];
  const given = test?.docstring && partsOf(test.docstring.text, test.docstring.indent);
  const isGivenWhole = given && (!present || proseOf(present.content) === proseOf(given.content));
  const content = isGivenWhole ? given.content : withExamples(present?.content ?? "", blocks);
  // The examples mean what they did only between their own quotes, since a raw string reads backslashes differently.
  const { opening, closing } = given ?? present ?? { opening: 'r"""', closing: '"""' };
  const quotes = closing.length === 1 && content.includes("\n") ? closing.repeat(2) : "";
  return `${opening}${quotes}${content.replace(/["']$/, "$& ")}${quotes}${closing}`;
}

function editsFor({ text }: SourceFile, place: Documentable, test: LooseTest | undefined): TextEdit[] {
  const { body, docstring, owner } = place;
  const own = testOf(place, text);
  const isRaw = (other: LooseTest | undefined) => /^r/i.test(other?.docstring?.text ?? "");
  const readsAlike = isRaw(own) === isRaw(test) || !test?.blocks.some((block) => block.includes("\\"));
  if (sameList(own?.blocks ?? [], test?.blocks ?? []) && readsAlike) return [];

  const [first] = body.parts;
  const start = first?.start ?? text.length;
  const indent = indentAt(text, start);
  const wanted = indentRest(docstringFor(docstring && partsOf(docstring.text, indent), test), indent);
  if (docstring) return [{ start, end: docstring.end, text: wanted }];
  if (!first) return [insertion(start, `${wanted}\n`)];
  const isOnLineOfDef = owner.length > 0 && !gapAt(text, start).includes("\n");
  const blankLine = owner.length === 0 || body.parent?.type === "class_definition" ? "\n" : "";
  return [insertion(start, isOnLineOfDef ? `${wanted}; ` : `${wanted}\n${blankLine}${indent}`)];
}

function splice(code: SourceFile, tests: LooseTest[]): string {
  const places = documentablesIn(code.root);
  const byKey = groupBy(places, ({ owner }) => keyOf({ owner, name: DOCTESTS }));
  const chosen = new Map<Documentable, LooseTest>();
  const homeless: LooseTest[] = [];
  for (const [key, group] of groupBy(tests, keyOf)) {
    // Overloads and a property's setter share a name.
    const namesakes = byKey.get(key) ?? [];
    const tested = namesakes.filter((place) => testOf(place, code.text));
    const homes = tested.length >= group.length ? tested : namesakes.slice(-group.length);
    for (const [at, test] of group.entries()) {
      const home = homes[at];
      if (home) chosen.set(home, test);
      else homeless.push(test);
    }
  }
  const [module] = places;
  if (module && homeless.length > 0) {
    const blocks = [chosen.get(module), ...homeless].flatMap((test) => test?.blocks ?? []);
    chosen.set(module, { owner: [], name: DOCTESTS, blocks });
  }
  return applyEdits(
    code.text,
    places.flatMap((place) => editsFor(code, place, chosen.get(place))),
  );
}

export const pythonSplicer: Splicer = {
  markers: [">>>"],
  clearMarkers: [" >>> ", "\t>>> ", "\n>>> "],
  failure: (message) => `raise RuntimeError("${message}")\n`,
  testsOf: ({ root, text }) => documentablesIn(root).flatMap((place) => testOf(place, text) ?? []),
  splice,
};
