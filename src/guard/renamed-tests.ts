import { groupBy } from "../model/lists.ts";

// A test's name can change though nobody edits the test: it may hold a random value or one from the code under test, or
// the module that holds it may be renamed, or the function that a doctest documents. Such a test has not vanished.

/** Between a name's file, suites and title: " > " in most runners, and "::" in pytest and Rust. */
const SEPARATOR = / > |::/;

/** Python puts a module and a dot before a doctest's title, and Rust puts a file and a dash. */
const PLACE_OF_DOCTEST = /^[\w.]+\.(?=\w+$)|^\S+\.rs - /;

/** The same test in another file or module. */
const sameTitle = (name: string) => (name.split(SEPARATOR).at(-1) ?? name).replace(PLACE_OF_DOCTEST, "");

/** Another case of the same test: with other arguments, as another of Go's subtests, or with another end to its title. */
function sameStart(name: string): string {
  const firstWord =
    name
      .split(SEPARATOR)
      .at(-1)
      ?.split(/[ /[(]/)[0] ?? "";
  return [...name.split(SEPARATOR).slice(0, -1), firstWord.replace(/\d+/g, "")].join("\n");
}

/** Drops each of `gone` that pairs with one of `added` by this key, and takes that one out of `added`. */
function unpaired(gone: readonly string[], added: Set<string>, keyOf: (name: string) => string): string[] {
  const byKey = groupBy(added, keyOf);
  return gone.filter((name) => {
    const partner = byKey.get(keyOf(name))?.pop();
    return partner === undefined || !added.delete(partner);
  });
}

/**
 * The names in `gone` for which no similar one is in `added`. A test that had `failed` may only have moved. If another
 * case could stand in for it, code that lists the cases could swap the failing one for an easy one.
 * `newNames` are the renames in the source, which a title may repeat.
 */
export function withoutRenamed(
  gone: readonly string[],
  added: readonly string[],
  failed: readonly string[],
  newNames: ReadonlyMap<string, string>,
): string[] {
  const [candidates, hadFailed] = [new Set(added), new Set(failed)];
  const renamedTitle = (name: string) =>
    sameTitle(name).replace(/[\p{L}\p{N}_]+/gu, (word) => newNames.get(word) ?? word);
  const notMoved = unpaired(gone, candidates, renamedTitle);
  const hadPassed = notMoved.filter((name) => !hadFailed.has(name));
  return [...notMoved.filter((name) => hadFailed.has(name)), ...unpaired(hadPassed, candidates, sameStart)];
}
