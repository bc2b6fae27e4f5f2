import { addTo, groupBy } from "../../model/lists.ts";
import { moduleOfFile } from "../renames/module-paths.ts";
import { likeness, wordsIn } from "../renames/pair-up.ts";
import type { Renames } from "../renames/renames.ts";
import { DOCTESTS, keyOf, type LooseTest } from "./splicer.ts";

/** The inline tests of two versions of a file. */
export interface InlineChange {
  path: string;
  before: LooseTest[];
  after: LooseTest[];
}

const wordsOf = ({ blocks }: LooseTest) => wordsIn(blocks.join("\n"));

/** It leaves out the modules around a test, since a module may become a file. */
const shortKeyOf = ({ owner, name }: LooseTest) => (name === DOCTESTS ? `${owner.at(-1)} ${name}` : name);

/** The old tests that belong in each file now. A test goes along with the code that moved, if the agent took it along. */
export function destinationsOf(changes: readonly InlineChange[], renames: Renames): Map<string, LooseTest[]> {
  const movesFrom = groupBy(renames.source.moves, ({ from }) => from.path);
  const arrivals = new Map(
    changes.map(({ path, before, after }) => {
      const had = new Set(before.map(keyOf));
      return [
        path,
        groupBy(
          after.filter((test) => !had.has(keyOf(test))),
          shortKeyOf,
        ),
      ];
    }),
  );
  const destinations = new Map(changes.map(({ path }): [string, LooseTest[]] => [path, []]));
  for (const { path, before, after } of changes) {
    const moves = movesFrom.get(path) ?? [];
    const home = moves.find(({ from }) => from.names.length === 0)?.to.path ?? path;
    const paths = [...new Set([home, ...moves.map(({ to }) => to.path)])];
    const newNames = new Map(moves.map(({ from, to }) => [from.names.at(-1), to.names.at(-1)]));
    const renamed = (name: string) => name.replace(/[\p{L}\p{N}_]+/gu, (word) => newNames.get(word) ?? word);
    const stayed = new Set(after.map(keyOf));

    function destinationOf(old: LooseTest): [string, LooseTest] {
      if (stayed.has(keyOf(old))) return [path, old];
      const test = { ...old, owner: old.owner.map(renamed), name: renamed(old.name) };
      const words = wordsOf(old);
      // There, the test would try a new definition in place of the one that it was written for.
      const hasStandIn = (other: string) =>
        other !== home && [...words].some((word) => renames.isFreshIn(word, moduleOfFile(other)));
      const [best] = paths
        .flatMap((other) => (arrivals.get(other)?.get(shortKeyOf(test)) ?? []).map((now) => ({ other, now })))
        .filter(({ other }) => !hasStandIn(other))
        .map((candidate) => ({ ...candidate, alike: likeness(words, wordsOf(candidate.now)) }))
        .sort((one, other) => other.alike - one.alike);
      return best ? [best.other, { ...test, owner: best.now.owner }] : [home, test];
    }
    for (const [where, test] of before.map(destinationOf)) addTo(destinations, where, test);
  }
  return destinations;
}
