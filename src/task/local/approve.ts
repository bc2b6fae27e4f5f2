import type { Round } from "../../ledger/format.ts";
import { awaitsApproval } from "../../ledger/queries.ts";
import type { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import { changesBeyondDocuments, gateDocuments } from "../../round/gate-documents.ts";
import { approve } from "../../round/rules/approve.ts";
import { approvalCarriesOver, openGates } from "../../round/rules/edited-gate.ts";
import { listOf } from "../../text/format.ts";
import type { LocalHost } from "./host.ts";

const CHECK_FIRST = '"untilgreen resume" checks it and shows what is held';

/** Whether the task is at a human gate, and each of these paths is its spec or its plan. */
export async function areGateDocuments({ repo, ledger }: LedgerStore, paths: readonly string[]): Promise<boolean> {
  const [gate] = openGates(ledger);
  const documents = gate ? await gateDocuments(repo, ledger, gate) : [];
  return paths.every((path) => documents.includes(path));
}

/**
 * Records the person's approval of the head. If they have edited the spec or the plan, a round with no agent checks
 * their version first. Returns false if that round found something that the approval cannot cover.
 */
export async function approveHead(host: LocalHost, store: LedgerStore, by: string): Promise<boolean> {
  if (!awaitsApproval(store.ledger)) {
    const gate = await editedGate(store);
    const { head } = store.ledger;
    await host.runRounds({ kind: "verify", feedback: [] });
    if (store.ledger.head !== head || !approvalCarriesOver(store.ledger, gate)) {
      await host.observe({ kind: "notice", text: "your version was not approved; it stays on the branch" });
      return false;
    }
  }
  store.record(...approve(store.ledger, by));
  await store.commit("Approved");
  host.workspace.trustIgnoredFiles();
  return true;
}

/** The gate since which only the spec or the plan has changed. Throws if there is none. */
async function editedGate({ repo, ledger }: LedgerStore): Promise<Round> {
  const [gate] = openGates(ledger);
  const refusal = "nothing at this commit is waiting for approval";
  if (!gate) throw new UsageError(`${refusal}; ${CHECK_FIRST}`);
  const others = await changesBeyondDocuments(repo, ledger, gate, ledger.head);
  if (others.length === 0) return gate;
  throw new UsageError(
    `${refusal}, since more than the spec or the plan has changed (${listOf(others)}); undo that, or ${CHECK_FIRST}`,
  );
}
