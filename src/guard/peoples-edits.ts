import { renamesBetween } from "../git/history.ts";
import { type FileVersions, mergeFiles } from "../git/merge-files.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Edit } from "../ledger/format.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { languageOf } from "../syntax/languages/index.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { isKnownVersion, kindOfEdit, openSourceEdits, recordEdits, withVersion } from "./reference.ts";

// What people do to a file after an agent has edited it needs no approval, so it goes into the reference.

/** Takes into the reference what people, or a merge of the base, have changed since the head was `earlierHead`. */
export async function adoptPeoplesEdits(store: LedgerStore, earlierHead: string): Promise<void> {
  await followRenames(store, earlierHead);
  const edits = await withPeoplesEdits(store, store.ledger.unapproved);
  store.record({ type: "unapproved-edits-changed", edits });
}

/** Moves the record of each source file that people have renamed, so that the agents' lines in it stay unapproved. */
async function followRenames(store: LedgerStore, earlierHead: string): Promise<void> {
  const { repo, ledger } = store;
  const source = ledger.unapproved.filter(({ kind, versions }) => kind === "source" && versions.at(-1));
  if (source.length === 0) return;
  const files = await repo.objects.files(ledger.head);
  if (source.every(({ path }) => files.has(path))) return;
  const renames = await renamesBetween(repo, earlierHead, ledger.head);
  const tracked = new Set(ledger.unapproved.map(({ path }) => path));
  const edits = ledger.unapproved.map((edit) => {
    const path = edit.kind === "source" && renames.get(edit.path);
    return path && languageOf(path) && !tracked.has(path) ? { ...edit, path } : edit;
  });
  store.record({ type: "unapproved-edits-changed", edits });
}

async function withPeoplesEdits(store: LedgerStore, edits: readonly Edit[]): Promise<Edit[]> {
  const { repo, ledger } = store;
  if (edits.length === 0) return [];
  const files = await repo.objects.files(ledger.head);
  const toMerge = new Map<string, FileVersions>();
  for (const edit of edits) {
    const [base, ours, theirs] = [edit.versions.at(-1), edit.reference, files.get(edit.path)];
    if (base && ours && theirs && !isKnownVersion(edit, theirs)) toMerge.set(edit.path, { base, ours, theirs });
  }
  const merged = await mergeFiles(repo, toMerge);
  return edits.map((edit) => {
    const now = files.get(edit.path) ?? null;
    return isKnownVersion(edit, now) ? edit : withPeoplesVersion(store, edit, now, merged.get(edit.path) ?? now);
  });
}

function withPeoplesVersion(store: LedgerStore, edit: Edit, version: TreeEntry | null, reference: TreeEntry | null) {
  const { kind, firstReference = edit.reference } = edit;
  for (const entry of [firstReference, reference, version]) if (entry) store.keepBlob(entry);
  const updated = { ...edit, reference, firstReference: kind === "source" ? firstReference : undefined };
  return withVersion(updated, version, { by: "person", round: store.ledger.rounds.length });
}

/** A merge of the base that left conflict markers in the ledger's head. The commits are those that git merged. */
interface ConflictedMerge {
  ours: string;
  tip: string;
  mergeBase: string;
  conflicts: readonly string[];
}

/**
 * Gives each file that conflicts a new reference, whatever the agent makes of the markers. For a test, that is the
 * base's version. A source file keeps its history too, which tells whose lines are on our side of the markers.
 */
export async function adoptConflictedMerge(store: LedgerStore, classifier: FileClassifier, merge: ConflictedMerge) {
  const { repo, ledger } = store;
  const isSource = (path: string) => kindOfEdit(classifier, path) === "source";
  const references = await referencesAfter(store, merge, merge.conflicts.filter(isSource));
  await followRenames(store, merge.ours);

  const conflicts = new Set(merge.conflicts);
  const { unapproved } = store.ledger;
  const sourceEdits = new Map(unapproved.filter(({ kind }) => kind === "source").map((edit) => [edit.path, edit]));
  const [onBranch, withMarkers] = [await repo.objects.files(merge.ours), await repo.objects.files(ledger.head)];
  const changes = merge.conflicts.map((path) => ({
    path,
    before: references.get(path) ?? null,
    after: withMarkers.get(path) ?? null,
  }));
  const conflictedSource = changes
    .filter(({ path }) => isSource(path))
    .map(({ path, before, after }) => {
      const untouched: Edit = { path, kind: "source", reference: onBranch.get(path) ?? null, versions: [] };
      return withPeoplesVersion(store, sourceEdits.get(path) ?? untouched, after, before);
    });
  const clean = unapproved.filter(({ path }) => !conflicts.has(path));
  const edits = [...(await withPeoplesEdits(store, clean)), ...conflictedSource];
  store.record({ type: "unapproved-edits-changed", edits });
  const conflictedOthers = changes.filter(({ path }) => !isSource(path));
  recordEdits(store, classifier, conflictedOthers);
}

/** The base's files. Those in `sourcePaths` also keep what people wrote on the branch, unless the base changed it. */
async function referencesAfter({ repo, ledger }: LedgerStore, merge: ConflictedMerge, sourcePaths: string[]) {
  const onBranch = new Map(await repo.objects.files(merge.ours));
  for (const { path, before } of await openSourceEdits(repo, { ...ledger, head: merge.ours })) {
    if (before) onBranch.set(path, before);
    else onBranch.delete(path);
  }
  const [ancestors, onBase] = [await repo.objects.files(merge.mergeBase), await repo.objects.files(merge.tip)];
  const references = new Map(onBase);
  const toMerge = new Map<string, FileVersions>();
  for (const path of sourcePaths) {
    const [base, ours, theirs] = [ancestors, onBranch, onBase].map((files) => files.get(path));
    if (base && ours && theirs) toMerge.set(path, { base, ours, theirs });
    else if (ours && !theirs) references.set(path, ours);
  }
  for (const [path, entry] of await mergeFiles(repo, toMerge)) references.set(path, entry);
  return references;
}
