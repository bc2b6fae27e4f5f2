import { groupBy } from "../../model/lists.ts";

/** A file or a definition, which may have gone from one place and appeared in another. */
interface Comparable {
  name: string;
  words: ReadonlySet<string>;
}

/** Each one is compared with this many others at most, so that the time grows with the size of the change. */
const MOST_CANDIDATES = 50;

export const wordsIn = (text: string) => new Set(text.match(/[\p{L}\p{N}_$]+/gu));

/** "ClockTest" and "clock_test" both give "clock" and "test". */
export const wordsOfName = (name: string) =>
  new Set((name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+/gu) ?? []).map((word) => word.toLowerCase()));

/** From 0, if they share no word, to 1. */
export function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  const [fewer, more] = one.size < other.size ? [one, other] : [other, one];
  let shared = 0;
  for (const word of fewer) if (more.has(word)) shared++;
  return more.size === 0 ? 1 : (2 * shared) / (one.size + other.size);
}

/**
 * Pairs each of `gone` with at most one of `added`, the highest scores first. A score of 0 is no pair. Among many, only
 * those are compared that share their name, their words or their `placeOf`.
 */
export function pairUp<Item extends Comparable>(
  gone: readonly Item[],
  added: readonly Item[],
  score: (gone: Item, added: Item) => number,
  placeOf: (item: Item) => unknown,
): [Item, Item][] {
  const keys = [({ name }: Item) => name, ({ words }: Item) => [...words].join(" "), placeOf, () => "any"];
  const indexes = keys.map((keyOf) => ({ keyOf, groups: groupBy(added, keyOf) }));
  const scored = gone.flatMap((one) => {
    const candidates = indexes.flatMap(({ keyOf, groups }) => groups.get(keyOf(one))?.slice(0, MOST_CANDIDATES) ?? []);
    return [...new Set(candidates)]
      .map((other) => ({ one, other, score: score(one, other) }))
      .filter(({ score }) => score > 0);
  });
  const taken = new Set<Item>();
  return scored
    .sort((first, second) => second.score - first.score)
    .filter(({ one, other }) => !taken.has(one) && !taken.has(other) && taken.add(one).add(other))
    .map(({ one, other }) => [one, other]);
}
