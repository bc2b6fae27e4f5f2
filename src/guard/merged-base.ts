import { changesBetween, mergeTrees, renamesBetween } from "../git/history.ts";
import { type FileVersions, mergeFiles } from "../git/merge-files.ts";
import type { TreeEntry } from "../git/objects.ts";
import { RUNNER } from "../git/own-refs.ts";
import type { Repository } from "../git/repository.ts";
import type { Edit } from "../ledger/format.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { withPeoplesVersion } from "./peoples-edits.ts";
import { kindOfEdit, same, withEditsUndone } from "./reference.ts";

// The base is merged twice: into the head, and into the head without the agents' unapproved edits. The second merge is
// the new reference. So the base's changes are in it, and an agent's never are, even where git has moved them to
// another file.

/** The commits that git merged. The result is the ledger's head, and may hold conflict markers. */
export interface BaseMerge {
  ours: string;
  tip: string;
  mergeBase: string;
}

/** Brings the record of unapproved edits up to a merge of the base. */
export async function adoptBaseMerge(store: LedgerStore, classifier: FileClassifier, merge: BaseMerge): Promise<void> {
  const { repo, ledger } = store;
  const referenceTree = await mergedReference(store, classifier, merge);
  const renames = await renamesBetween(repo, merge.ours, ledger.head);
  const onBranch = await repo.objects.files(merge.ours);
  const edits = new Map(ledger.unapproved.map((edit) => [renames.get(edit.path) ?? edit.path, edit]));
  const startTracking = (path: string) => {
    const kind = kindOfEdit(classifier, path);
    if (kind && !edits.has(path)) edits.set(path, { path, kind, reference: onBranch.get(path) ?? null, versions: [] });
  };
  // Whatever differs from the reference is unapproved. That includes conflict markers, and what an agent makes of them.
  for (const { path } of await changesBetween(repo, referenceTree, ledger.head)) startTracking(path);

  // Edits to a file such as data.txt are not tracked. If the base has moved one among the tests, use the base's version.
  const tracked = new Set(ledger.unapproved.map(({ path }) => path));
  const untracked = [...renames].filter(([from]) => !tracked.has(from) && !kindOfEdit(classifier, from));
  const references = new Map(await repo.objects.files(referenceTree));
  for (const [, path] of untracked) {
    const onBase = await repo.objects.entry(merge.tip, path);
    if (!onBase || same(onBase, references.get(path) ?? null)) continue;
    references.set(path, onBase);
    startTracking(path);
  }

  const merged = await repo.objects.files(ledger.head);
  const updated = Array.from(edits, ([path, earlier]): Edit => {
    const [reference, now] = [references.get(path) ?? null, merged.get(path) ?? null];
    const kind = earlier.path === path ? earlier.kind : (kindOfEdit(classifier, path) ?? earlier.kind);
    const edit = { ...earlier, path, kind };
    const isAsBefore = same(reference, edit.reference) && same(now, onBranch.get(earlier.path) ?? null);
    return isAsBefore ? edit : withPeoplesVersion(store, edit, now, reference);
  });
  store.record({ type: "unapproved-edits-changed", edits: updated });
}

/**
 * Where people's commits on the branch conflict with the base, the base wins. In a source file it wins only the lines that
 * conflict, and in any other the whole file.
 */
async function mergedReference({ repo, ledger }: LedgerStore, classifier: FileClassifier, merge: BaseMerge) {
  const { objects } = repo;
  const withoutEdits = await withEditsUndone(repo, merge.ours, ledger.unapproved);
  const draft = { tree: withoutEdits, parents: [merge.ours], message: "For a merge", author: RUNNER };
  const { tree, conflicts } = await mergeTrees(repo, await objects.writeCommit(draft), merge.tip);

  const resolved = new Map<string, TreeEntry | null>();
  const toMerge = new Map<string, FileVersions>();
  const sides = await versionsOf(repo, [merge.mergeBase, withoutEdits, merge.tip], conflicts);
  for (const [path, [base, ours, theirs]] of sides) {
    const isSource = kindOfEdit(classifier, path) === "source";
    if (isSource && base && ours && theirs) toMerge.set(path, { base, ours, theirs });
    else resolved.set(path, theirs ?? (isSource ? ours : undefined) ?? null);
  }
  return objects.editTree(tree, [...resolved, ...(await mergeFiles(repo, toMerge))]);
}

/** Each path's entry in each of the trees. */
async function versionsOf({ objects }: Repository, trees: string[], paths: readonly string[]) {
  const listings: ReadonlyMap<string, TreeEntry>[] = [];
  for (const tree of paths.length > 0 ? trees : []) listings.push(await objects.files(tree));
  return new Map(paths.map((path) => [path, listings.map((files) => files.get(path))]));
}
