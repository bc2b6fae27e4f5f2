import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { Edit, Origin } from "../ledger/format.ts";
import type { Examination, Shortcut } from "../model/shortcut.ts";
import { examine, readSource, type SourceChange } from "../shortcuts/examine.ts";

/**
 * Searches the files of `edits` from their first version, and traces each shortcut to the version that added it.
 * Returns the shortcuts whose origin is wanted.
 */
export async function traceShortcuts(
  repo: Repository,
  change: SourceChange,
  edits: readonly Edit[],
  isWanted: (origin: Origin) => boolean,
): Promise<Examination> {
  if (edits.length === 0) return { shortcuts: [], unexamined: [] };
  const files = await repo.objects.files(change.tree);
  // The other files are searched too, so that code which moved here from one of them does not count as new.
  const searched = new Map(change.edits.map((edit) => [edit.path, edit]));
  for (const edit of edits)
    searched.set(edit.path, { path: edit.path, before: firstVersionOf(edit), after: files.get(edit.path) ?? null });
  const { shortcuts, unexamined } = await examine(repo, { ...change, edits: [...searched.values()] });

  const suspectPaths = new Set(shortcuts.map(({ path }) => path));
  const suspects = edits.filter(({ path }) => suspectPaths.has(path));
  const addedBy = shortcutsByVersion(repo, change, suspects);
  const wanted: Shortcut[] = [];
  for (const edit of suspects) {
    const now = await trimmedLines(repo, files.get(edit.path));
    const history = await historyOf(repo, edit);
    for (const shortcut of shortcuts.filter(({ path }) => path === edit.path)) {
      const written = versionThatWrote(now.slice(shortcut.line - 1, shortcut.endLine), history);
      // That version may only have reformatted a shortcut from an earlier one. And if no version wrote the lines, an
      // edit elsewhere in the file made a shortcut of them.
      const added = await lastVersionThatAdded(shortcut, written ?? edit.versions.length - 1, addedBy);
      const origin = edit.origins?.[added ?? written ?? -1];
      if (origin && isWanted(origin)) wanted.push(shortcut);
    }
  }
  return { shortcuts: wanted, unexamined };
}

const firstVersionOf = ({ reference, firstReference = reference }: Edit) => firstReference;

/** The shortcuts that each file's version at this position in `versions` added to the one before it. */
type AddedBy = (position: number) => Promise<Shortcut[]>;

/** One search covers all the files, because each search may have to read all the project's tests. */
function shortcutsByVersion(repo: Repository, change: SourceChange, edits: readonly Edit[]): AddedBy {
  const searches: Promise<Examination>[] = [];
  return async (position) => {
    searches[position] ??= examine(repo, {
      ...change,
      edits: edits
        .filter(({ versions }) => position < versions.length)
        .map((edit) => {
          const [before = null, after = null] = [firstVersionOf(edit), ...edit.versions].slice(position);
          return { path: edit.path, before, after };
        }),
    });
    return (await searches[position]).shortcuts;
  };
}

/** The position of the last version, up to `latest`, that added a shortcut with the same reason to the same file. */
async function lastVersionThatAdded({ path, why }: Shortcut, latest: number, addedBy: AddedBy) {
  for (let position = latest; position >= 0; position--)
    if ((await addedBy(position)).some((other) => other.path === path && other.why === why)) return position;
  return undefined;
}

/** Lines are compared without their indentation, which an edit nearby may change. */
async function trimmedLines(repo: Repository, entry: TreeEntry | null | undefined): Promise<string[]> {
  const text = await readSource(repo, entry);
  return typeof text === "string" ? text.split("\n").map((line) => line.trim()) : [];
}

/** Each line gets a line break of its own on both sides, so that a search matches only whole lines. */
const wholeLines = (lines: string[]) => `\n${lines.join("\n\n")}\n`;

/** The texts of the first reference and of each version after it. */
async function historyOf(repo: Repository, edit: Edit): Promise<string[]> {
  const texts: string[] = [];
  for (const entry of [firstVersionOf(edit), ...edit.versions]) texts.push(wholeLines(await trimmedLines(repo, entry)));
  return texts;
}

/** The position in `versions` of the last one that has these lines more often than the one before it. */
function versionThatWrote(lines: string[], history: string[]): number | undefined {
  const counts = history.map((text) => text.split(wholeLines(lines)).length);
  const position = counts.slice(1).findLastIndex((count, at) => count > (counts[at] ?? 0));
  return position < 0 ? undefined : position;
}
