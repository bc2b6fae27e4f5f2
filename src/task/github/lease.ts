import type { GitHub } from "../../github/client.ts";
import { hasRunEnded } from "../../github/workflow.ts";
import type { Change } from "../../ledger/changes.ts";
import type { Ledger } from "../../ledger/format.ts";

// The lease names the one workflow run that may write to a task.

/** Time to publish, beyond what the round itself may take. */
const MARGIN_MS = 30 * 60_000;

/** The workflow run that holds the lease, unless that is `runId` or has ended. */
export async function otherHolder(github: GitHub, runId: string, { lease }: Ledger): Promise<string | undefined> {
  // A run that is started again keeps its id.
  if (!lease || lease.run === runId || Date.parse(lease.deadline) < Date.now()) return undefined;
  return (await hasRunEnded(github, lease.run)) ? undefined : lease.run;
}

/** The lease counts once the ledger is pushed, which only one of two racing runs can do. */
export function takeLease(runId: string, forMs = 0): Change {
  const deadline = new Date(Date.now() + forMs + MARGIN_MS).toISOString();
  return { type: "lease-changed", lease: { run: runId, deadline } };
}

export const RELEASE_LEASE: Change = { type: "lease-changed", lease: undefined };
