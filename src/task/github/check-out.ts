import { baseOf } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import type { Checkout } from "../../workspace/checkout.ts";
import { checkOutHead } from "../plain-worker.ts";
import type { Job } from "./job.ts";

/** Checks out the head on a runner. Confirming also switches to files of the start and the base, so it gets those too. */
export async function checkOutWithLfs({ lfs }: Pick<Job, "lfs">, store: LedgerStore): Promise<Checkout> {
  const { ledger } = store;
  await lfs.download(ledger.head, [ledger.task.start, baseOf(ledger)]);
  return checkOutHead(store);
}
