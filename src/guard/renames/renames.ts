import { groupBy, sameList, sharedStart } from "../../model/lists.ts";
import { type Address, lastNameOf, type Move, type SourceMoves } from "./find-moves.ts";
import { type ModuleRules, moduleOfFile, moduleRulesOf } from "./module-paths.ts";

/** What a test refers to, with its import resolved. The first `inModule` names are those of folders and files. */
export interface Target {
  names: string[];
  inModule: number;
}

interface PathMove {
  from: string[];
  to: string[];
  rules: ModuleRules;
  /** Whether a test must also name the class or module that it lies in. */
  needsOwner?: boolean;
}

/** A name such as `New` may have moved in many packages. */
const MOST_TRIED = 200;

const pathOf = ({ path, names }: Address) => [...moduleOfFile(path), ...names];

function pathMovesOf({ from, to, isAmbiguous }: Move): PathMove[] {
  const rules = moduleRulesOf(from.path);
  // Where a module is a folder, one file that leaves it does not move the module. Its definitions are moves of their own.
  if (from.names.length === 0 && rules.sharesFolder) return [];
  const byFile = { from: pathOf(from), to: pathOf(to), rules };
  // Ruby names a definition by its modules alone.
  const byNames = from.path.endsWith(".rb") && from.names.length > 0 ? [{ from: from.names, to: to.names, rules }] : [];
  return [byFile, ...byNames]
    .filter((move) => !sameList(move.from, move.to))
    .map((move) => ({ ...move, needsOwner: isAmbiguous }));
}

/** `names` after the move, if the moved thing's name is at `end - 1` and the names before it lead there. */
function moved(names: string[], end: number, { from, to, rules, needsOwner }: PathMove): string[] | undefined {
  const matched = sharedStart(names.slice(0, end).reverse(), from.toReversed());
  const [extra, unsaid] = [end - matched, from.length - matched];
  if (extra > rules.rootNames(names[0] ?? "") || matched < (needsOwner ? 2 : 1)) return undefined;
  // Go's module path is of any length, so all of the file's path must be there.
  if (extra > 1 && unsaid > 1) return undefined;
  if (unsaid > sharedStart(from, to)) return undefined;
  return [...names.slice(0, extra), ...to.slice(unsaid), ...names.slice(end)];
}

/** Answers whether a change in a test repeats one in the source. */
export class Renames {
  readonly #newNames = new Map<string, Set<string>>();
  readonly #byName: Map<string | undefined, PathMove[]>;
  readonly #byModule: Map<string | undefined, PathMove[]>;
  readonly #freshByModule: Map<string, Address[]>;

  constructor(readonly source: SourceMoves) {
    this.#freshByModule = groupBy(source.fresh, ({ path }) => moduleOfFile(path).join("/"));
    for (const { from, to, isAmbiguous } of source.moves) {
      const [before, after] = [lastNameOf(from), lastNameOf(to)];
      if (before !== after && !isAmbiguous) this.#newNames.set(before, this.newNamesOf(before).add(after));
    }
    this.#byName = groupBy(source.moves.flatMap(pathMovesOf), ({ from }) => from.at(-1));
    const modules = source.moves.map(({ from, to }): [string, PathMove] => [
      `${from.path}\n${to.path}`,
      { from: moduleOfFile(from.path), to: moduleOfFile(to.path), rules: moduleRulesOf(from.path) },
    ]);
    this.#byModule = groupBy(new Map(modules).values(), ({ from }) => from.at(-1));
  }

  newNamesOf(name: string): Set<string> {
    return this.#newNames.get(name) ?? new Set();
  }

  /** Whether this module gained a definition of this name that came from nowhere. */
  isFreshIn(name: string, module: string[]): boolean {
    return !!this.#freshByModule.get(module.join("/"))?.some(({ names }) => sameList(names, [name]));
  }

  /** Whether `after` is `before`, or what has become of it. */
  leadsTo(before: Target, after: Target): boolean {
    const isRenamed = (names: string[]) =>
      names.length === after.names.length &&
      names.every((name, at) => {
        const now = after.names[at] ?? "";
        return name === now || (at >= after.inModule && !!this.#newNames.get(name)?.has(now));
      });
    return isRenamed(before.names) || this.#movesOf(before.names, this.#byName).some(isRenamed);
  }

  /**
   * Whether something has moved from the one module to the other. It does not count if the other module also gained a
   * definition that the old test names in `used`, because the test would then try that one in place of its own.
   */
  hasMovedBetween(before: string[], after: string[], used: ReadonlySet<string> = new Set()): boolean {
    const hasNoStandIn = ({ to }: PathMove) =>
      !this.#freshByModule.get(to.join("/"))?.some(({ names }) => names.every((name) => used.has(name)));
    return this.#movesOf(before, this.#byModule, hasNoStandIn).some((names) => sameList(names, after));
  }

  #movesOf(names: string[], index: Map<string | undefined, PathMove[]>, isWanted = (_: PathMove) => true): string[][] {
    return names.flatMap((name, at) =>
      (index.get(name) ?? [])
        .slice(0, MOST_TRIED)
        .filter(isWanted)
        .map((move) => moved(names, at + 1, move))
        .filter((result) => result !== undefined),
    );
  }
}
