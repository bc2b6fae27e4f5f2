import { sizeOfBlob } from "../git/blobs.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { Edit, Ledger } from "../ledger/format.ts";
import type { Shortcut } from "../model/shortcut.ts";
import { examine, type SourceChange } from "../shortcuts/examine.ts";
import { MOST_SOURCE_BYTES } from "../syntax/parse.ts";
import { decodeText } from "../text/decode.ts";
import { lastCleanPass } from "./earlier-pass.ts";

/**
 * The agents' shortcuts in files that people have edited since. Where git cannot merge a person's edit apart from the
 * agent's, as in a new file or on the next line, the reference takes in both. So these files are searched from their
 * first version, and each shortcut is traced to the version that added its lines.
 */
export async function shortcutsInSharedFiles(repo: Repository, ledger: Ledger, change: SourceChange) {
  const shared = ledger.unapproved.filter(({ byPeople }) => byPeople);
  if (shared.length === 0) return [];
  const files = await repo.objects.files(change.tree);
  const edits = new Map(change.edits.map((edit) => [edit.path, edit]));
  for (const { path, byPeople } of shared)
    edits.set(path, { path, before: byPeople?.firstReference ?? null, after: files.get(path) ?? null });
  const { shortcuts } = await examine(repo, { ...change, edits: [...edits.values()] });

  const pass = lastCleanPass(ledger);
  const found: Shortcut[] = [];
  const suspectPaths = new Set(shortcuts.map(({ path }) => path));
  for (const edit of shared.filter(({ path }) => suspectPaths.has(path))) {
    const now = await trimmedLines(repo, files.get(edit.path));
    const history = await historyOf(repo, edit);
    for (const shortcut of shortcuts.filter(({ path }) => path === edit.path)) {
      const at = versionThatAdded(now.slice(shortcut.line - 1, shortcut.endLine), history);
      const isAgents = at >= 0 && !edit.byPeople?.versions.includes(at);
      if (isAgents && (edit.rounds?.[at] ?? 0) > pass) found.push(shortcut);
    }
  }
  return found;
}

/** Lines are compared without their indentation, which a person's edit nearby may change. */
async function trimmedLines(repo: Repository, entry: TreeEntry | null | undefined): Promise<string[]> {
  if (!entry || ((await sizeOfBlob(repo, entry.id)) ?? 0) > MOST_SOURCE_BYTES) return [];
  const blob = await repo.objects.read(entry.id);
  return blob
    ? decodeText(blob.data)
        .split("\n")
        .map((line) => line.trim())
    : [];
}

const wholeLines = (lines: string[]) => `\n${lines.join("\n\n")}\n`;

/** The first reference and each version after it. */
async function historyOf(repo: Repository, { byPeople, versions }: Edit): Promise<string[]> {
  const texts: string[] = [];
  for (const entry of [byPeople?.firstReference, ...versions]) texts.push(wholeLines(await trimmedLines(repo, entry)));
  return texts;
}

/** The position in `versions` of the last one that has these lines more often than the one before it, or -1. */
function versionThatAdded(lines: string[], history: string[]): number {
  const counts = history.map((text) => text.split(wholeLines(lines)).length);
  return counts.slice(1).findLastIndex((count, at) => count > (counts[at] ?? 0));
}
