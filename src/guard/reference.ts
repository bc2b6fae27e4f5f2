import { type Change as FileChange, mergeFile } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { Edit, Ledger } from "../ledger/format.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { isManifestWithSettings, referenceVersion } from "./file-kinds/reference-version.ts";

// The reference is the head without the edits that agents made to tests, settings and rules, until a person approves
// them. Those edits are known by path and blob id, so they stay unapproved through later rounds, merges and rebases.

const same = (one: TreeEntry | null, other: TreeEntry | null) => one?.id === other?.id && one?.mode === other?.mode;

export function recordEdits(store: LedgerStore, classifier: FileClassifier, changes: readonly FileChange[]): void {
  const edits = new Map(store.ledger.unapproved.map((edit) => [edit.path, edit]));
  for (const { path, before, after } of changes) {
    const kind = classifier.kindOf(path);
    if (!kind || kind === "protected") continue;
    const edit = edits.get(path) ?? { path, kind, reference: before, versions: [] };
    edits.set(path, { ...edit, versions: [...edit.versions, after] });
    // After a rebase, no branch may hold these any more.
    for (const entry of [before, after]) if (entry) store.keepBlob(entry);
  }
  store.record({ type: "unapproved-edits-changed", edits: [...edits.values()] });
}

/** Takes into the reference what people, or a merge of the base, have done to these files since. */
export async function adoptPeoplesEdits(store: LedgerStore): Promise<void> {
  const { repo, ledger } = store;
  const edits = [...ledger.unapproved];
  for (const [at, edit] of edits.entries()) {
    const now = await repo.objects.entry(ledger.head, edit.path);
    if ([edit.reference, ...edit.versions].some((version) => same(version, now))) continue;
    const agents = edit.versions.at(-1);
    const reference =
      now && agents && edit.reference
        ? await mergeFile(repo, { base: agents, ours: edit.reference, theirs: now })
        : now;
    edits[at] = { ...edit, reference, versions: [...edit.versions, now] };
    for (const entry of [reference, now]) if (entry) store.keepBlob(entry);
  }
  store.record({ type: "unapproved-edits-changed", edits });
}

export type OpenEdit = Edit & { now: TreeEntry | null };

/** The unapproved edits that the head holds. */
export async function openEdits(repo: Repository, { unapproved, head }: Ledger): Promise<OpenEdit[]> {
  const edits: OpenEdit[] = [];
  for (const edit of unapproved) {
    const now = await repo.objects.entry(head, edit.path);
    if (!same(now, edit.reference) && edit.versions.some((version) => same(version, now))) edits.push({ ...edit, now });
  }
  return edits;
}

/** The head's tree with every unapproved edit undone. The rules are read from it. */
export async function referenceTree(repo: Repository, ledger: Ledger): Promise<string> {
  const edits = (await openEdits(repo, ledger)).map(({ path, reference }): [string, TreeEntry | null] => [
    path,
    reference,
  ]);
  return repo.objects.editTree(await repo.objects.treeId(ledger.head), edits);
}

/** The versions of tests and settings that the reference run uses. In a manifest, only keys that affect tests go back. */
export async function originalVersions(
  { objects }: Repository,
  edits: readonly OpenEdit[],
): Promise<Map<string, TreeEntry | null>> {
  const entries = new Map<string, TreeEntry | null>();
  const content = async (entry: TreeEntry | null) => (entry ? (await objects.read(entry.id))?.data : undefined);
  for (const { path, kind, reference, now } of edits) {
    if (kind === "rule") continue;
    // Any other file is put back whole, so it is not read: it may be huge.
    const isMixed = kind !== "test" && isManifestWithSettings(path);
    const version = isMixed ? referenceVersion(path, await content(reference), await content(now)) : "reference";
    if (version !== "current")
      entries.set(path, version === "reference" ? reference : await objects.writeFile(version));
  }
  return entries;
}
