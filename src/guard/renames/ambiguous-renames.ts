import { groupBy, sameList } from "../../model/lists.ts";
import { type Scope, scopeOf } from "./definitions.ts";
import { lastNameOf, type Move, type SourceMoves } from "./find-moves.ts";
import { moduleRulesOf } from "./module-paths.ts";
import type { TextChange } from "./moved-files.ts";
import { wordsIn } from "./pair-up.ts";

/** Reads the source files that did not change and that hold one of these words. */
export type SearchUnchanged = (words: string[]) => AsyncIterable<{ path: string; text: string }>;

const oldNameOf = ({ from }: Move) => lastNameOf(from);
const newNameOf = ({ to }: Move) => lastNameOf(to);

function scopesIn(scope: Scope): Scope[] {
  return [scope, ...[...scope.values()].flatMap(({ members }) => scopesIn(members))];
}

/**
 * We do not know the type of `cart` in `cart.total()`. So if `Order.total` is renamed to `count`, a test could switch from
 * `Cart.total` to `Cart.count` and seem to follow it. This marks each rename that leaves room for such a switch:
 * - the old name is still defined, beside the new one;
 * - the old name is still defined, and the change adds another definition of the new one;
 * - the change adds a namesake of the renamed definition in another module.
 */
export async function markAmbiguous(
  { moves, fresh }: SourceMoves,
  changes: readonly TextChange[],
  searchUnchanged: SearchUnchanged,
): Promise<SourceMoves> {
  const renames = moves.filter((move) => oldNameOf(move) !== newNameOf(move));
  if (renames.length === 0) return { moves, fresh };
  const freshByName = groupBy(fresh, lastNameOf);
  const freshNamesakes = (move: Move) => freshByName.get(newNameOf(move)) ?? [];
  const ambiguous = new Set(
    renames.filter((move) => freshNamesakes(move).some(({ names }) => sameList(names, move.to.names))),
  );

  async function examine(path: string, text: string): Promise<void> {
    const [words, rules] = [wordsIn(text), moduleRulesOf(path)];
    // Ruby's names may end in "?", "!" or "=", and JavaScript's may start with "#".
    const holds = (name: string) => words.has(name.replace(/^#|[?!=]$/, ""));
    const suspects = renames.filter(
      (move) =>
        holds(oldNameOf(move)) &&
        (holds(newNameOf(move)) || freshNamesakes(move).length > 0) &&
        moduleRulesOf(move.to.path) === rules,
    );
    const top = suspects.length > 0 ? await scopeOf(path, text) : undefined;
    const byOldName = groupBy(suspects, oldNameOf);
    for (const scope of top ? scopesIn(top) : [])
      for (const [key, { name }] of scope)
        for (const move of byOldName.get(name) ?? []) {
          const keyOfNew = newNameOf(move) + key.slice(name.length);
          if (scope.has(keyOfNew) || freshNamesakes(move).length > 0) ambiguous.add(move);
        }
  }

  for (const { path, after } of changes) if (after !== undefined) await examine(path, after);
  for await (const { path, text } of searchUnchanged(renames.map(oldNameOf))) await examine(path, text);
  return { moves: moves.map((move) => (ambiguous.has(move) ? { ...move, isAmbiguous: true } : move)), fresh };
}
