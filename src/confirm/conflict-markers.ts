import { withConflictMarkers } from "../git/conflict-markers.ts";
import { listOf } from "../text/format.ts";
import type { Confirmer } from "./confirmer.ts";

/** Are the conflicts from merging the base resolved? No check would notice a marker in a README, for instance. */
export const conflictMarkers: Confirmer = async ({ ledger }, { checkout }, { runs }) => {
  const left = await withConflictMarkers(checkout.repo, ledger.head, ledger.conflicts);
  if (left.length === 0) return {};
  const failure = { failures: left.length, excerpt: `Conflict markers are left in ${listOf(left, 30)}.` };
  return { runs: [...runs, { name: "conflicts", verdict: "failed", required: true, durationMs: 0, ...failure }] };
};
