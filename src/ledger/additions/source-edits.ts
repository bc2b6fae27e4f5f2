import * as z from "zod";
import { editSchema } from "../edit-format.ts";
import type { Edit, Ledger } from "../format.ts";
import { latestJudged } from "../queries.ts";

export const sourceEditsSchema = z.array(editSchema);

export function withoutSourceEdits(ledger: Ledger): { rest: Ledger; sourceEdits: Edit[] } {
  return {
    rest: { ...ledger, unapproved: ledger.unapproved.filter(({ kind }) => kind !== "source") },
    sourceEdits: ledger.unapproved.filter(({ kind }) => kind === "source"),
  };
}

/** Leaves out the edits that an older version has approved since, or now tracks as tests or settings. */
export function withSourceEdits(ledger: Ledger, sourceEdits: readonly Edit[]): Ledger {
  const approvedIn = lastApprovalOfHolds(ledger);
  const tracked = new Set(ledger.unapproved.map(({ path }) => path));
  const open = sourceEdits.filter(
    ({ path, origins }) => (origins?.at(-1)?.round ?? 0) >= approvedIn && !tracked.has(path),
  );
  return { ...ledger, unapproved: [...ledger.unapproved, ...open] };
}

/** The number of that round, or 0. An approval at a human gate, with nothing held, accepts no edit. */
function lastApprovalOfHolds({ rounds }: Ledger): number {
  const approval = rounds.findLast(({ kind }, at) => {
    const before = rounds[at - 1];
    return kind === "approval" && before && latestJudged(before)?.confirmation?.holds.length;
  });
  return approval?.number ?? 0;
}
