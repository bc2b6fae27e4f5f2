import { type Change, changesBetween } from "../git/history.ts";
import { SUBMODULE, type TreeEntry } from "../git/objects.ts";
import type { LedgerStore } from "../ledger/store.ts";
import type { Loop } from "../model/loop.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { recordEdits } from "./reference.ts";

export interface Guard {
  store: LedgerStore;
  loop: Loop;
  classifier: FileClassifier;
}

export interface Guarded {
  tree: string;
  changes: Change[];
  /** What was undone, each with the reason. */
  undone: string[];
}

/** Undoes what `proposed` may not change, and records its edits to tests, settings and rules as unapproved. */
export async function guardTree(guard: Guard, proposed: string): Promise<Guarded> {
  const { store, classifier } = guard;
  const { repo } = store;
  const { head } = store.ledger;
  const wanted = await changesBetween(repo, head, proposed);
  const repairs: [string, TreeEntry | null][] = [];
  const undone: string[] = [];
  for (const change of wanted) {
    const objection = objectionTo(guard, change);
    const masked = objection ? undefined : await withoutKeys(store, change);
    if (objection || masked) repairs.push([change.path, masked ?? change.before]);
    if (objection || masked) undone.push(`${change.path} (${objection ?? "a key in it was replaced by ***"})`);
  }
  const tree = repairs.length > 0 ? await repo.objects.editTree(proposed, repairs) : proposed;
  const changes = tree === proposed ? wanted : await changesBetween(repo, head, tree);
  recordEdits(store, classifier, changes);
  return { tree, changes, undone };
}

function objectionTo({ classifier, loop, store }: Guard, { path, before, after }: Change): string | undefined {
  const kind = classifier.kindOf(path);
  if (kind === "protected") return "protected";
  if (after?.mode === SUBMODULE && before?.mode !== SUBMODULE) return "a nested repository";
  if (kind !== "test" || loop.tests.changes !== "forbid") return undefined;
  const edit = store.ledger.unapproved.find((other) => other.path === path);
  return (edit ? edit.reference : before) ? "existing tests may not change" : undefined;
}

/** The file with the GitHub token and the model keys masked, if it newly holds one. The rest of the edit is kept. */
async function withoutKeys(
  { repo: { objects }, secrets }: LedgerStore,
  { before, after }: Change,
): Promise<TreeEntry | undefined> {
  if (!after || secrets.keys.length === 0) return undefined;
  const content = (await objects.read(after.id))?.data;
  const held = secrets.keys.filter((key) => content?.includes(key));
  if (!content || held.length === 0) return undefined;
  const old = before && (await objects.read(before.id))?.data;
  const leaked = held.filter((key) => !old?.includes(key));
  if (leaked.length === 0) return undefined;
  const masked = leaked.reduce((text, key) => text.replaceAll(key, "***"), content.toString("latin1"));
  return { ...(await objects.writeFile(Buffer.from(masked, "latin1"))), mode: after.mode };
}
