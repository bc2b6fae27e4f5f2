import type { Ledger } from "../../ledger/format.ts";
import { hasPassed, standingPass, unfinishedRound } from "../../ledger/queries.ts";
import type { Outcome } from "../../model/outcome.ts";
import { stateOf } from "../state.ts";

/** Where a task stands. */
export interface Standing {
  /** What the list shows as its outcome. */
  word: Outcome | "running" | "interrupted" | "merged";
  /** Only "passed" and "failed" count for the pass rate. An "unchanged" task found nothing to do. */
  state: "waiting" | "running" | "passed" | "failed" | "unchanged";
}

/** `isLocked` says whether a process on this machine is working on the task. */
export function standingOf(ledger: Ledger, isLocked: boolean, now: number): Standing {
  const { task, rounds, lease, hosted } = ledger;
  if (isLocked) return { word: "running", state: "running" };
  if (hosted?.mergedHead) {
    const isPass = !!standingPass(ledger) || hasPassed(ledger, hosted.mergedHead);
    return { word: "merged", state: isPass ? "passed" : "failed" };
  }
  const outcome = unfinishedRound(ledger) ? undefined : rounds.at(-1)?.result?.outcome;
  const state = outcome ? stateOf(ledger) : "working";
  if (!outcome || state === "working") {
    if (lease && Date.parse(lease.deadline) > now) return { word: "running", state: "running" };
    return { word: outcome ? "in_progress" : "interrupted", state: "waiting" };
  }
  if (state === "passed") return { word: "passed", state };
  // On an issue or a pull request, a person has asked for a change and is now asked what they meant.
  return { word: outcome, state: outcome === "no_change" && task.kind === "text" ? "unchanged" : state };
}

/** The list's sections, in order. */
export const SECTIONS: { heading: string; states: Standing["state"][] }[] = [
  { heading: "Waiting for a person", states: ["waiting"] },
  { heading: "Running", states: ["running"] },
  { heading: "Ended", states: ["passed", "failed", "unchanged"] },
];

type Sortable = { standing: Standing; activeAt: number };

/** Sorts by section, and then the latest first. */
export function waitingFirst(one: Sortable, other: Sortable): number {
  const rank = ({ standing }: Sortable) => SECTIONS.findIndex(({ states }) => states.includes(standing.state));
  return rank(one) - rank(other) || other.activeAt - one.activeAt;
}
