import type { Change as FileChange } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { Edit, Ledger, Origin } from "../ledger/format.ts";
import { isRetryAfterFailure } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { languageOf } from "../syntax/languages/index.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { isManifestWithSettings, referenceVersion } from "./file-kinds/reference-version.ts";

// The reference is the head without the edits that agents made to tests, settings and rules, until a person approves
// them. Those edits are known by path and blob id, so they stay unapproved through later rounds, merges and rebases.
// Edits to source are tracked in the same way, to tell which lines are an agent's. They are never undone.

export const same = (one: TreeEntry | null, other: TreeEntry | null) =>
  one?.id === other?.id && one?.mode === other?.mode;

export function isKnownVersion({ reference, versions }: Edit, entry: TreeEntry | null): boolean {
  return [reference, ...versions].some((version) => same(version, entry));
}

export function withVersion(edit: Edit, version: TreeEntry | null, origin: Origin): Edit {
  const origins = edit.kind === "source" ? [...(edit.origins ?? []), origin] : undefined;
  return { ...edit, versions: [...edit.versions, version], origins };
}

export function kindOfEdit(classifier: FileClassifier, path: string): Edit["kind"] | undefined {
  const kind = classifier.kindOf(path);
  return kind === "protected" ? undefined : (kind ?? (languageOf(path) && "source"));
}

export function recordEdits(store: LedgerStore, classifier: FileClassifier, changes: readonly FileChange[]): void {
  const { ledger } = store;
  const origin: Origin = { by: "agent", round: ledger.rounds.length, isRetry: isRetryAfterFailure(ledger) };
  const edits = new Map(ledger.unapproved.map((edit) => [edit.path, edit]));
  for (const { path, before, after } of changes) {
    const kind = kindOfEdit(classifier, path);
    if (!kind) continue;
    const earlier = edits.get(path);
    // A source edit starts anew if the loop now counts the file as a test or a setting. It also does if an older
    // version, which does not track source, has moved the head since, because the lines in between may be a person's.
    const goesOn = earlier && (earlier.kind !== "source" || (kind === "source" && isKnownVersion(earlier, before)));
    edits.set(path, withVersion(goesOn ? earlier : { path, kind, reference: before, versions: [] }, after, origin));
    // After a rebase, no branch may hold these any more.
    for (const entry of [before, after]) if (entry) store.keepBlob(entry);
  }
  store.record({ type: "unapproved-edits-changed", edits: [...edits.values()] });
}

export type OpenEdit = Edit & { now: TreeEntry | null };

async function heldByHead(repo: Repository, head: string, edits: readonly Edit[]): Promise<OpenEdit[]> {
  if (edits.length === 0) return [];
  const files = await repo.objects.files(head);
  return edits
    .map((edit) => ({ ...edit, now: files.get(edit.path) ?? null }))
    .filter((edit) => !same(edit.now, edit.reference) && isKnownVersion(edit, edit.now));
}

/** The unapproved edits to tests, settings and rules that the head holds. */
export function openEdits(repo: Repository, { unapproved, head }: Ledger): Promise<OpenEdit[]> {
  return heldByHead(
    repo,
    head,
    unapproved.filter(({ kind }) => kind !== "source"),
  );
}

/** The unapproved edits to source that the head holds. `before` is the reference version. */
export async function openSourceEdits(repo: Repository, { unapproved, head }: Ledger): Promise<FileChange[]> {
  const edits = await heldByHead(
    repo,
    head,
    unapproved.filter(({ kind }) => kind === "source"),
  );
  return edits.map(({ path, reference, now }) => ({ path, before: reference, after: now }));
}

/** The head's tree with the unapproved edits to tests, settings and rules undone. The rules are read from it. */
export function referenceTree(repo: Repository, { head, unapproved }: Ledger): Promise<string> {
  const edits = unapproved.filter(({ kind }) => kind !== "source");
  return withEditsUndone(repo, head, edits);
}

/** The commit's tree, with those of these edits undone that it holds. */
export async function withEditsUndone(repo: Repository, commit: string, edits: readonly Edit[]): Promise<string> {
  const held = await heldByHead(repo, commit, edits);
  const references = held.map(({ path, reference }): [string, TreeEntry | null] => [path, reference]);
  return repo.objects.editTree(await repo.objects.treeId(commit), references);
}

/** The versions of tests and settings that the reference run uses. In a manifest, only keys that affect tests go back. */
export async function originalVersions(
  { objects }: Repository,
  edits: readonly OpenEdit[],
): Promise<Map<string, TreeEntry | null>> {
  const entries = new Map<string, TreeEntry | null>();
  const content = async (entry: TreeEntry | null) => (entry ? (await objects.read(entry.id))?.data : undefined);
  for (const { path, kind, reference, now } of edits) {
    if (kind === "rule" || kind === "source") continue;
    // Any other file is put back whole, so it is not read: it may be huge.
    const isMixed = kind !== "test" && isManifestWithSettings(path);
    const version = isMixed ? referenceVersion(path, await content(reference), await content(now)) : "reference";
    if (version !== "current")
      entries.set(path, version === "reference" ? reference : await objects.writeFile(version));
  }
  return entries;
}
