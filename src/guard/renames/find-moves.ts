import { groupBy } from "../../model/lists.ts";
import { type Definition, type Scope, scopeOf } from "./definitions.ts";
import { moduleRulesOf } from "./module-paths.ts";
import { movedFiles, type TextChange } from "./moved-files.ts";
import { likeness, pairUp, wordsOfName } from "./pair-up.ts";

/** A definition, by its file and the names that lead to it. With no names, the file itself. */
export interface Address {
  path: string;
  names: string[];
}

/** A rename is a move within one scope. */
export interface Move {
  from: Address;
  to: Address;
  /** Whether a test that changes only the name could mean another definition. See `markAmbiguous`. */
  isAmbiguous?: boolean;
}

export const lastNameOf = ({ names }: Address) => names.at(-1) ?? "";

export interface SourceMoves {
  moves: Move[];
  /** The definitions that came from nowhere. A test that turns to one of these has not followed a move. */
  fresh: Address[];
}

/** The old and the new version of one scope. */
interface Versions extends Pick<Move, "from" | "to"> {
  before: Scope;
  after: Scope;
}

/** A definition that only one version of its scope has. */
type Unmatched = Definition & { address: Address; scope: Versions };

const EMPTY: Scope = new Map();
const inside = ({ path, names }: Address, name: string) => ({ path, names: [...names, name] });

/** The files and definitions that were renamed or moved. The old one is gone, and the new one did not exist. */
export async function findMoves(changes: readonly TextChange[]): Promise<SourceMoves> {
  const newPaths = movedFiles(changes);
  const [texts, arrived] = [new Map(changes.map(({ path, after }) => [path, after])), new Set(newPaths.values())];
  const moves: Move[] = [];
  let scopes: Versions[] = [];
  for (const change of changes.filter(({ path }) => !arrived.has(path))) {
    const path = newPaths.get(change.path) ?? change.path;
    const file = { from: { path: change.path, names: [] }, to: { path, names: [] } };
    const [before, after] = [await scopeOf(change.path, change.before), await scopeOf(path, texts.get(path))];
    if (path !== change.path) moves.push(file);
    if (before && after) scopes.push({ ...file, before, after });
  }

  const fresh: Address[] = [];
  // Each round goes one level down, into the members of what the round before could not match by name.
  while (scopes.length > 0) {
    const { gone, added } = compare(scopes, moves);
    const pairs = pairDefinitions(gone, added);
    const paired = new Set(pairs.flat());
    const [lost, found] = [gone.filter((one) => !paired.has(one)), added.filter((one) => !paired.has(one))];
    const versions = (one: Unmatched, other: Unmatched) => ({ from: one.address, to: other.address });
    for (const [one, other] of pairs) moves.push(versions(one, other));
    for (const { address } of found) fresh.push(address);
    scopes = [
      ...pairs.map(([one, other]) => ({ ...versions(one, other), before: one.members, after: other.members })),
      ...lost.map((one) => ({ ...versions(one, one), before: one.members, after: EMPTY })),
      ...found.map((one) => ({ ...versions(one, one), before: EMPTY, after: one.members })),
    ];
  }
  return { moves, fresh };
}

/** What only one version has, in these scopes and in those inside them. What a moved file holds is added to `moves`. */
function compare(scopes: Versions[], moves: Move[]) {
  const [gone, added]: [Unmatched[], Unmatched[]] = [[], []];
  const pending = [...scopes];
  for (const scope of pending) {
    for (const [key, old] of scope.before) {
      const [from, to, kept] = [inside(scope.from, old.name), inside(scope.to, old.name), scope.after.get(key)];
      if (kept) pending.push({ from, to, before: old.members, after: kept.members });
      else gone.push({ ...old, address: from, scope });
      if (kept && from.path !== to.path && from.names.length === 1) moves.push({ from, to });
    }
    for (const [key, definition] of scope.after)
      if (!scope.before.has(key)) added.push({ ...definition, address: inside(scope.to, definition.name), scope });
  }
  return { gone, added };
}

function pairDefinitions(gone: Unmatched[], added: Unmatched[]): [Unmatched, Unmatched][] {
  const [goneFrom, addedTo] = [groupBy(gone, ({ scope }) => scope), groupBy(added, ({ scope }) => scope)];
  function score(one: Unmatched, other: Unmatched): number {
    if (moduleRulesOf(one.address.path) !== moduleRulesOf(other.address.path)) return 0;
    const alike = likeness(one.words, other.words);
    if (one.name === other.name) return alike >= 0.4 ? alike + 0.2 : 0;
    if (one.kind !== other.kind) return 0;
    if (one.scope !== other.scope) return alike >= 0.8 && one.words.size >= 5 ? alike : 0;
    // With no other candidate, it is a rename even if its code was rewritten too.
    const isOnlyPair = goneFrom.get(one.scope)?.length === 1 && addedTo.get(one.scope)?.length === 1;
    const namesAlike = likeness(wordsOfName(one.name), wordsOfName(other.name));
    // The names only break a tie, so a fake with a better name does not win against the code that was really renamed.
    return alike >= 0.5 || namesAlike >= 0.5 || isOnlyPair ? alike + 0.1 + namesAlike / 1000 : 0;
  }
  return pairUp(gone, added, score, ({ scope }) => scope);
}
