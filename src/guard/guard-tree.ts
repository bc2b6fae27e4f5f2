import { type Change, changesBetween } from "../git/history.ts";
import { SUBMODULE, type TreeEntry } from "../git/objects.ts";
import { firstTestsOf, lastRoundWithAttempts } from "../ledger/queries.ts";
import type { LedgerStore } from "../ledger/store.ts";
import { type Loop, TESTS_COME_FIRST } from "../model/loop.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { withoutKeys } from "./mask-keys.ts";
import { withoutSourceChanges } from "./only-tests.ts";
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

/** Undoes what `proposed` may not change, and records its edits to tests, settings, rules and source as unapproved. */
export async function guardTree(guard: Guard, written: string): Promise<Guarded> {
  const { store, classifier } = guard;
  const { repo } = store;
  const { head } = store.ledger;
  const writesTests = lastRoundWithAttempts(store.ledger)?.attempts.at(-1)?.writesTests;
  const { tree: proposed, paths } = writesTests
    ? await withoutSourceChanges(repo, head, written, classifier)
    : { tree: written, paths: [] };
  const wanted = await changesBetween(repo, head, proposed);
  const repairs: [string, TreeEntry | null][] = [];
  const undone = paths.map((path) => `${path} (${TESTS_COME_FIRST})`);
  for (const change of wanted) {
    const objection = objectionTo(guard, change);
    const masked = objection ? undefined : await withoutKeys(repo, store.secrets.keys, change);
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
  if (firstTestsOf(store.ledger)?.files.some((file) => file.path === path)) return "the tests were written first";
  const edit = store.ledger.unapproved.find((other) => other.path === path && other.kind !== "source");
  return (edit ? edit.reference : before) ? "existing tests may not change" : undefined;
}
