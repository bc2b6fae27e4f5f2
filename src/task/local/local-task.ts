import type { Committer } from "../../git/objects.ts";
import type { LedgerStore } from "../../ledger/store.ts";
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
