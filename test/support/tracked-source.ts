import { agentsShortcuts } from "../../src/confirm/agents-shortcuts.ts";
import { changesBetween, mergeTrees } from "../../src/git/history.ts";
import { RUNNER } from "../../src/git/own-refs.ts";
import { adoptConflictedMerge, adoptPeoplesEdits } from "../../src/guard/peoples-edits.ts";
import { openSourceEdits, recordEdits } from "../../src/guard/reference.ts";
import type { CheckResult } from "../../src/ledger/format.ts";
import { LedgerStore } from "../../src/ledger/store.ts";
import { placeOf } from "../../src/report/shortcuts.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { emptyRepository } from "./empty-repository.ts";
import { GREEN, ledgerOf, round } from "./ledger-of.ts";

/** Null removes a file. */
type Texts = Record<string, string | null>;

const classifier = { kindOf: () => undefined };

/** A task on real git, in which agents and people take turns to edit source files. Its checks are green at the start. */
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
    /** Commits these files on the base, and merges that with the markers left in. */
    async baseConflicts(texts: Texts) {
      const [ours, tip] = [store.ledger.head, await commit(start, texts)];
      const { tree, conflicts } = await mergeTrees(repo, ours, tip);
      if (conflicts.length === 0) throw new Error("the base does not conflict");
      const head = await repo.objects.writeCommit({ tree, parents: [ours, tip], message: "Merge", author: RUNNER });
      store.record({ type: "head-moved", head });
      await adoptConflictedMerge(store, classifier, { ours, tip, mergeBase: start, conflicts });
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
