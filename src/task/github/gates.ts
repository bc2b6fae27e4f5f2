import { GATE, setGate } from "../../github/checks.ts";
import { readCi } from "../../github/ci.ts";
import type { GitHub } from "../../github/client.ts";
import type { Change } from "../../ledger/changes.ts";
import type { Ledger } from "../../ledger/format.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { gateByVerdicts, gateOf, lacksGate, NO_TASK_GATE } from "../../report/gate.ts";

/** A round makes the gate of the branch's tip pending. Record that first, so that the next run can reset it after a crash. */
export function noteGateIsPending({ published: { pull, branchAt }, hosted }: Ledger): Change[] {
  if (!pull || !branchAt) return [];
  const pendingGates = [...new Set([...(hosted?.pendingGates ?? []), branchAt])];
  return [{ type: "hosted-changed", facts: { pendingGates } }];
}

/** For a pull request that is no task. A gate that its head has already is left as it is. */
export async function openGateOfNoTask(github: GitHub, number: number, head: string): Promise<void> {
  if (lacksGate(head, await readCi(github, number, GATE))) await setGate(github, head, NO_TASK_GATE);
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
