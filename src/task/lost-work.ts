import type { LedgerStore } from "../ledger/store.ts";

/**
 * Records that the last attempt left the head as it was, because its commit could not go to GitHub. An attempt with no
 * record of its work would be taken for a killed one, and be charged a second time.
 */
export async function recordLostWork(store: LedgerStore): Promise<void> {
  const commit = store.ledger.head;
  const tree = await store.repo.objects.treeId(commit);
  const undone = ["all (Git LFS content could not be uploaded)"];
  const work = { commit, tree, changedFiles: 0, ending: "cut-off", summary: "", undone, durationMs: 0 } as const;
  store.record({ type: "attempt-committed", work });
}
