import { renamesBetween } from "../git/history.ts";
import { type FileVersions, mergeFiles } from "../git/merge-files.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Edit } from "../ledger/format.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { languageOf } from "../syntax/languages/index.ts";
import { isKnownVersion, withVersion } from "./reference.ts";

// What people do to a file after an agent has edited it needs no approval, so it goes into the reference.

/** Takes into the reference what people have changed since the head was `earlierHead`. */
export async function adoptPeoplesEdits(store: LedgerStore, earlierHead: string): Promise<void> {
  await followRenames(store, earlierHead);
  const edits = await withPeoplesEdits(store, store.ledger.unapproved);
  store.record({ type: "unapproved-edits-changed", edits });
}

/** Moves the record of each file that people have renamed, so that the agents' lines in it stay unapproved. */
async function followRenames(store: LedgerStore, earlierHead: string): Promise<void> {
  const { repo, ledger } = store;
  const present = ledger.unapproved.filter(({ versions }) => versions.at(-1));
  if (present.length === 0) return;
  const files = await repo.objects.files(ledger.head);
  if (present.every(({ path }) => files.has(path))) return;
  const renames = await renamesBetween(repo, earlierHead, ledger.head);
  const tracked = new Set(ledger.unapproved.map(({ path }) => path));
  const edits = ledger.unapproved.map((edit) => {
    const path = renames.get(edit.path);
    return path && (edit.kind !== "source" || languageOf(path)) && !tracked.has(path) ? { ...edit, path } : edit;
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

export function withPeoplesVersion(
  store: LedgerStore,
  edit: Edit,
  version: TreeEntry | null,
  reference: TreeEntry | null,
) {
  const { kind, firstReference = edit.reference } = edit;
  for (const entry of [firstReference, reference, version]) if (entry) store.keepBlob(entry);
  const updated = { ...edit, reference, firstReference: kind === "source" ? firstReference : undefined };
  return withVersion(updated, version, { by: "person", round: store.ledger.rounds.length });
}
