import type { Ledger } from "../../../ledger/format.ts";
import type { Ending } from "../../../model/outcome.ts";
import { listOf } from "../../../text/format.ts";
import type { WantedRound } from "../requests/decision.ts";

// When the base is merged into a task's branch, and when that is left to a person.

export interface MergeWanted {
  /**
   * - "if-needed": only if the checks cannot do without it.
   * - "on-conflict": only if the branch conflicts with it.
   * - "always": unless GitHub would refuse the merge.
   * - "asked": a person wants it, and is told if it cannot be done.
   */
  when: "never" | "if-needed" | "on-conflict" | "always" | "asked";
  /** Whether an agent follows, which can resolve conflicts. */
  hasAgent: boolean;
}

/** Our own branch gets the base with each round of work. A person's gets it only on a conflict, for CI, or on request. */
export function mergeFor({ task }: Pick<Ledger, "task">, { kind, ci, asksForBase }: WantedRound): MergeWanted {
  const hasAgent = kind === "work";
  if (asksForBase) return { when: "asked", hasAgent };
  if (task.kind !== "pull") return { when: hasAgent ? "always" : "if-needed", hasAgent };
  return { when: ci ? "always" : hasAgent ? "on-conflict" : "never", hasAgent };
}

/** What merging the base would come to. Each is a list of paths. */
export interface MergeFacts {
  conflicts: string[];
  protectedConflicts: string[];
  /** The workflow files that the merge has in a version which neither side has. GitHub lets no job push those. */
  newWorkflows: string[];
  /** The files that a check's command names, and that only the base has. */
  neededFiles: string[];
}

export type MergeDecision =
  | { action: "merge" | "skip" }
  /** `isConflict` is set if an agent could resolve it. */
  | { action: "stop"; ending: Ending; isConflict?: boolean };

export function decideMerge({ when, hasAgent }: MergeWanted, facts: MergeFacts, base: string): MergeDecision {
  const { conflicts, protectedConflicts, newWorkflows, neededFiles } = facts;
  const hasConflicts = conflicts.length > 0;
  const isNeeded = neededFiles.length > 0;
  const wantedBy = { never: false, "if-needed": isNeeded, "on-conflict": hasConflicts, always: true, asked: true };
  const isWanted = wantedBy[when];
  if (!isWanted && isNeeded) {
    const reason = `the checks run ${listOf(neededFiles)}, which is new on ${base}; comment /loop update to merge that in`;
    return { action: "stop", ending: { outcome: "check_error", reason } };
  }
  if (!isWanted) return { action: "skip" };

  const ask = (reason: string) => ({ action: "stop", ending: { outcome: "needs_input", reason } }) as const;
  const byHand = `Merge ${base} by hand and push. Then comment /loop if there is more for the agent to do.`;
  if (protectedConflicts.length > 0)
    return ask(
      `The branch conflicts with ${base} in ${listOf(protectedConflicts)}, which no agent may change. ${byHand}`,
    );
  if (newWorkflows.length > 0) {
    const cause = `Both the branch and ${base} have changed ${listOf(newWorkflows)}, and GitHub lets no job push a new version of a workflow.`;
    return when === "always" && !hasConflicts && !isNeeded ? { action: "skip" } : ask(`${cause} ${byHand}`);
  }
  if (!hasConflicts || hasAgent) return { action: "merge" };
  const cause = `The branch conflicts with ${base} in ${listOf(conflicts)}.`;
  return { ...ask(`${cause} Comment /loop update to have the agent resolve that.`), isConflict: true };
}
