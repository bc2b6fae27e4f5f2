import { unchangedItems } from "../ledger/queries.ts";
import { listOf } from "../text/format.ts";
import type { Confirmer } from "./confirmer.ts";

/** Was an item closed on an agent's word alone? Under `tests.require_proof`, a person must agree. */
export const unapprovedItems: Confirmer = async ({ ledger, loop }) => {
  const items = unchangedItems(ledger).filter(({ noChange }) => !noChange?.isApproved);
  if (!loop.tests.requireProof || items.length === 0) return {};
  const names = listOf(items.map(({ number }) => `item ${number}`));
  const text = `the agent says that no change is needed for ${names}, and tests.require_proof asks a person to approve that`;
  return { holds: [{ kind: "items", text, detail: "" }] };
};
