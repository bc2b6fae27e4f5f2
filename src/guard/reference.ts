import { type Change, mergeFile } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import type { Edit, Ledger } from "../ledger/format.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { referenceVersion } from "./file-kinds/reference-version.ts";

// The reference is the head, less what agents did to tests, settings and rules that no person has approved. Those
// edits are known by path and blob id, so they stay unapproved through later rounds, merges and rebases.

const same = (one: TreeEntry | null, other: TreeEntry | null) => one?.id === other?.id && one?.mode === other?.mode;

export function recordEdits(store: LedgerStore, judge: FileClassifier, changes: readonly Change[]): void {
  const { unapproved } = store.ledger;
  const byPath = new Map(unapproved.map((edit) => [edit.path, edit]));
  for (const { path, before, after } of changes) {
    const kind = judge.kindOf(path);
    if (!kind || kind === "protected") continue;
    const known = byPath.get(path);
    if (known) known.versions.push(after);
    else unapproved.push({ path, kind, reference: before, versions: [after] });
    // After a rebase, no branch may hold these any more.
    for (const entry of [before, after]) if (entry) store.keep(entry);
  }
}

/** Takes into the reference what people, or a merge of the base, have done to these files since. */
export async function adoptPeoplesEdits(repo: Repository, store: LedgerStore): Promise<void> {
  const { ledger } = store;
  for (const edit of ledger.unapproved) {
    const now = await repo.objects.entry(ledger.head, edit.path);
    if ([edit.reference, ...edit.versions].some((version) => same(version, now))) continue;
    const agents = edit.versions.at(-1);
    edit.reference =
      now && agents && edit.reference
        ? await mergeFile(repo, { base: agents, ours: edit.reference, theirs: now })
        : now;
    edit.versions.push(now);
    for (const entry of [edit.reference, now]) if (entry) store.keep(entry);
  }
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

/** The head with every such file put back whole: where the rules come from. */
export async function referenceTree(repo: Repository, ledger: Ledger): Promise<string> {
  const edits = (await openEdits(repo, ledger)).map(({ path, reference }): [string, TreeEntry | null] => [
    path,
    reference,
  ]);
  return repo.objects.editTree(await repo.objects.treeId(ledger.head), edits);
}

/** What the reference run puts back: tests and settings, but of a manifest only the keys that belong to the judge. */
export async function putBack(
  { objects }: Repository,
  edits: readonly OpenEdit[],
): Promise<Map<string, TreeEntry | null>> {
  const entries = new Map<string, TreeEntry | null>();
  const content = async (entry: TreeEntry | null) => (entry ? (await objects.read(entry.id))?.data : undefined);
  for (const { path, kind, reference, now } of edits) {
    if (kind === "rule") continue;
    const version =
      kind === "test" ? "reference" : referenceVersion(path, await content(reference), await content(now));
    if (version !== "current")
      entries.set(path, version === "reference" ? reference : await objects.writeFile(version));
  }
  return entries;
}
