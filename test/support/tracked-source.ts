import { agentsShortcuts } from "../../src/confirm/agents-shortcuts.ts";
import { changesBetween, mergeTrees } from "../../src/git/history.ts";
import { RUNNER } from "../../src/git/own-refs.ts";
import { adoptBaseMerge } from "../../src/guard/merged-base.ts";
import { adoptPeoplesEdits } from "../../src/guard/peoples-edits.ts";
import { openSourceEdits, recordEdits, referenceTree } from "../../src/guard/reference.ts";
import type { CheckResult } from "../../src/ledger/format.ts";
import { LedgerStore } from "../../src/ledger/store.ts";
import { placeOf } from "../../src/report/shortcuts.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { emptyRepository } from "./empty-repository.ts";
import { GREEN, ledgerOf, round } from "./ledger-of.ts";

/** Null removes a file. */
type Texts = Record<string, string | null>;

const classifier = { kindOf: (path: string) => (path.startsWith("test/") ? "test" : undefined) };

/** A task on real git, in which agents and people take turns to edit files. Its checks are green at the start. */
export async function taskOn(files: Texts) {
  const repo = await emptyRepository();
  const commit = (parent: string | undefined, texts: Texts) =>
    repo.objects.commitFiles({ parent, files: Object.entries(texts), message: "A commit", author: RUNNER });
  const start = await commit(undefined, files);
  const store = new LedgerStore(repo, new Secrets({}, []), { ledger: ledgerOf(round(GREEN), { head: start }) });
  /** Returns the earlier head. */
  async function moveHead(texts: Texts) {
    const before = store.ledger.head;
    store.record({ type: "head-moved", head: await commit(before, texts) });
    return before;
  }
  /** Commits these files on the base, and merges that with any markers left in. Returns the conflicts. */
  async function mergeBase(texts: Texts, by: "us" | "a person" = "us") {
    const [ours, tip] = [store.ledger.head, await commit(start, texts)];
    const { tree, conflicts } = await mergeTrees(repo, ours, tip);
    const head = await repo.objects.writeCommit({ tree, parents: [ours, tip], message: "Merge", author: RUNNER });
    store.record({ type: "head-moved", head });
    if (by === "us") await adoptBaseMerge(store, classifier, { ours, tip, mergeBase: start });
    else await adoptPeoplesEdits(store, ours);
    return conflicts;
  }
  return {
    ...{ repo, store, moveHead },
    async agentWrites(texts: Texts, checks: CheckResult[] = GREEN) {
      store.record({ type: "attempt-started", agent: "script" });
      const before = await moveHead(texts);
      recordEdits(store, classifier, await changesBetween(repo, before, store.ledger.head));
      store.record({ type: "attempt-checks-reported", checks });
    },
    personWrites: async (texts: Texts) => adoptPeoplesEdits(store, await moveHead(texts)),
    approve: () => store.record({ type: "unapproved-edits-changed", edits: [] }),
    mergeBase,
    async baseConflicts(texts: Texts) {
      if ((await mergeBase(texts)).length === 0) throw new Error("the base does not conflict");
    },
    /** The tests as the reference run would have them. */
    async referenceTests() {
      const texts: Record<string, string | undefined> = {};
      for (const [path, { id }] of await repo.objects.files(await referenceTree(repo, store.ledger)))
        if (classifier.kindOf(path)) texts[path] = (await repo.objects.read(id))?.data.toString();
      return texts;
    },
    /** The reference version of each source file that has unapproved edits. */
    async references() {
      const texts: Record<string, string | undefined> = {};
      for (const { path, before } of await openSourceEdits(repo, store.ledger))
        texts[path] = before ? (await repo.objects.read(before.id))?.data.toString() : undefined;
      return texts;
    },
    /** The places of the shortcuts that would be held now. */
    async held() {
      const { ledger } = store;
      const { shortcuts } = await agentsShortcuts(repo, ledger, {
        tree: await repo.objects.treeId(ledger.head),
        changes: await changesBetween(repo, start, ledger.head),
        edits: await openSourceEdits(repo, ledger),
        kindOf: classifier.kindOf,
        turnedGreen: false,
      });
      return shortcuts.map(placeOf);
    },
  };
}
