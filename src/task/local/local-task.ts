import type { Committer } from "../../git/objects.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { followRename } from "./branch-name.ts";
import type { PersonsCheckout } from "./persons-checkout.ts";
import type { TaskRecord } from "./task-record.ts";

/** A task that this process has locked. */
export interface LocalTask {
  store: LedgerStore;
  record: TaskRecord;
  checkout: PersonsCheckout;
  commit: Committer;
  /** The commit that holds the person's uncommitted changes, if they asked for one. */
  edits?: string;
}

/** Notices if the person has renamed the task's branch, so that the old name is not made again. */
export async function refreshBranchName({ store, checkout }: LocalTask): Promise<void> {
  const earlierName = store.ledger.task.branch;
  await followRename(store);
  if (checkout.firstBranch === earlierName) checkout.firstBranch = store.ledger.task.branch;
}
