import { hasRunEnded } from "../../github/workflow.ts";
import type { Ledger } from "../../ledger/format.ts";
import { LedgerStore } from "../../ledger/store.ts";
import type { Job } from "./job.ts";

/** Time to publish, beyond what the round itself may take. */
const MARGIN_MS = 30 * 60_000;

/** The workflow run that has the task, unless that is this one or is over. */
export async function otherHolder({ github, runId }: Job, { lease }: Ledger): Promise<string | undefined> {
  // The same id is a re-run of the run that held it.
  if (!lease || lease.run === runId || Date.parse(lease.deadline) < Date.now()) return undefined;
  return (await hasRunEnded(github, lease.run)) ? undefined : lease.run;
}

/** It holds once the ledger is saved, which only one of two racing runs can do. */
export function takeLease({ runId }: Job, ledger: Ledger, forMs = 0): void {
  ledger.lease = { run: runId, deadline: new Date(Date.now() + forMs + MARGIN_MS).toISOString() };
}

/**
 * After an error. A lease that outlives its run tells the app that the runner died, and it would wake the workflow into
 * the same error. The ledger is read afresh, since the one in hand may be half changed.
 */
export async function dropLease({ repo, remote, runId }: Job, task: string): Promise<void> {
  const store = await LedgerStore.open(repo, task, remote);
  if (store?.ledger.lease?.run !== runId) return;
  store.ledger.lease = undefined;
  await store.save("Let go after an error");
}
