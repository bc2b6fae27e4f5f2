import { setGate } from "../../github/checks.ts";
import type { GitHub } from "../../github/client.ts";
import type { Change } from "../../ledger/changes.ts";
import type { Ledger } from "../../ledger/format.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { gateByVerdicts, gateOf } from "../../report/gate.ts";

/** A round makes the gate of the branch's tip pending. That is stored first, so that a crash cannot leave it so. */
export function noteGateIsPending({ published: { pull, branchAt }, hosted }: Ledger): Change[] {
  const pendingGates = [...new Set([...(hosted?.pendingGates ?? []), branchAt ?? ""])];
  return pull && branchAt ? [{ type: "hosted-changed", facts: { pendingGates } }] : [];
}

/** Sets the gate of the branch's tip. Earlier tips that a round had made pending get their own verdict back. */
export async function setGates(github: GitHub, store: LedgerStore, runUrl: string): Promise<void> {
  const { ledger } = store;
  const { branchAt } = ledger.published;
  const gate = branchAt && gateOf(ledger, branchAt);
  if (gate) await setGate(github, branchAt, gate, runUrl);
  for (const commit of ledger.hosted?.pendingGates ?? [])
    if (commit !== branchAt) await setGate(github, commit, gateByVerdicts(ledger, commit), runUrl);
  store.record({ type: "hosted-changed", facts: { pendingGates: gate && gate.state === "pending" ? [branchAt] : [] } });
}
