import { groupBy } from "../../model/lists.ts";
import { type RustItem, type RustScope, rustScopes } from "../../syntax/inline-tests/rust.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import { applyEdits, gapAt, insertion, removals, type TextEdit } from "../text-edits.ts";
import { doctestEdits, doctestsOf } from "./rust-doctests.ts";
import { DOCTESTS, keyOf, type LooseTest, type Splicer } from "./splicer.ts";

/** A field or variant that exists only in tests is named all through the code, so it counts as code. */
const isSpliced = ({ isTest, node }: RustItem) => isTest && !/^(field_declaration|enum_variant)$/.test(node.type);

/** An item with no name of its own, such as a `use` or a call of a macro, is known by its first line. */
const labelOf = ({ node, name }: RustItem) => `${node.type} ${name || node.text.split(/\r?\n/, 1)[0]}`;

const textOf = ({ start, end }: RustItem, text: string) => text.slice(start, end).replaceAll("\r\n", "\n");

function testsOf({ root, text }: SourceFile): LooseTest[] {
  const scopes = rustScopes(root);
  const items = scopes.flatMap(({ owner, items }) =>
    items.flatMap((item, at) => {
      if (!isSpliced(item)) return [];
      const previous = items[at - 1];
      const after = { name: previous && labelOf(previous), gap: gapAt(text, item.start) };
      return [{ owner, name: labelOf(item), blocks: [textOf(item, text)], after }];
    }),
  );
  return [...items, ...doctestsOf(scopes, text)];
}

/** Whether a helper for tests has become ordinary code, and is the same otherwise. */
function isPromoted({ node }: RustItem, { blocks: [block = ""] }: LooseTest): boolean {
  const compact = (text: string) => text.replace(/^pub(\(.*?\))?/, "").replace(/\s/g, "");
  return node.type !== "mod_item" && !/#\[[\w:]*test\b/.test(block) && compact(block).endsWith(compact(node.text));
}

/** Puts a test after the item that it followed, since rustfmt keeps `use` and `mod` lines in order. */
function addition(test: LooseTest, { body, items }: RustScope, ends: Map<string, number>, text: string): TextEdit {
  const [block = "", { name, gap } = { name: "", gap: "" }] = [test.blocks[0], test.after];
  const endOf = (name: string) => ends.get(keyOf({ owner: test.owner, name }));
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last)
    return body.parent ? insertion(body.end - 1, `${gap}${block}\n`) : insertion(text.length, `${block}\n`);
  if (name === undefined) return insertion(first.start, `${block}\n${gap.replace(/.*\n/s, "")}`);
  const end = endOf(name) ?? last.end;
  ends.set(keyOf(test), end);
  // A comment at the end of the line stays there.
  const comment = /^[ \t]*\/\/.*/.exec(text.slice(end))?.[0] ?? "";
  return insertion(end + comment.length, `${gap.includes("\n") ? gap : "\n"}${block}`);
}

function itemEdits(scopes: RustScope[], text: string, tests: LooseTest[]): TextEdit[] {
  const items = scopes.flatMap(({ items }) => items).sort((one, other) => one.start - other.start);
  const keyOfItem = (item: RustItem) => keyOf({ owner: item.owner, name: labelOf(item) });
  const [own, code] = [items.filter(isSpliced), items.filter(({ isTest }) => !isTest)];
  const [unmatched, codeByKey] = [groupBy(own.toReversed(), keyOfItem), groupBy(code, keyOfItem)];
  const scopesByOwner = groupBy(scopes, ({ owner }) => owner.join("\n"));
  const ends = new Map(items.map((item) => [keyOfItem(item), item.end]));
  const edits = tests.flatMap((test) => {
    const namesake = codeByKey.get(keyOf(test))?.[0];
    // A module that is no longer marked as a test module is still the one to replace.
    const present = unmatched.get(keyOf(test))?.pop() ?? (namesake?.node.type === "mod_item" ? namesake : undefined);
    const [block = ""] = test.blocks;
    if (present)
      return textOf(present, text) === block ? [] : [{ start: present.start, end: present.end, text: block }];
    if (namesake && isPromoted(namesake, test)) return [];
    const scope = scopesByOwner.get(test.owner.join("\n"))?.[0] ?? scopes[0];
    return scope ? [addition(test, scope, ends, text)] : [];
  });
  const spare = new Set([...unmatched.values()].flat());
  return [
    ...edits,
    ...removals(
      text,
      own.filter((item) => spare.has(item)),
    ),
  ];
}

function splice({ root, text }: SourceFile, tests: LooseTest[]): string {
  const scopes = rustScopes(root);
  const [doctests, items] = [true, false].map((wanted) => tests.filter(({ name }) => (name === DOCTESTS) === wanted));
  return applyEdits(text, [...doctestEdits(scopes, text, doctests ?? []), ...itemEdits(scopes, text, items ?? [])]);
}

export const rustSplicer: Splicer = {
  markers: ["test", "#[bench", "#[quickcheck", "```", "~~~", "///     ", "//!     "],
  clearMarkers: ["#[test", "::test]", "cfg(test", "cfg(all(test", "/// ```", "//! ```"],
  failure: (message) => `compile_error!("${message}");\n`,
  testsOf,
  splice,
};
