import type { Attempt, Round, TaskCensus } from "../../ledger/format.ts";
import { isAtLimit } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import { type Ending, reportsSuccess } from "../../model/outcome.ts";
import { isBeforeLastSkill } from "./step.ts";

/** What the work step delivers. Its attempts are in the ledger by now, but nothing that it says is verified. */
export interface Submission {
  from: "this-process" | "hand-over";
  /** One for a single job, or one for each item of a matrix. */
  candidates: Candidate[];
  /** The head's tree. */
  tree: string;
  /** Whether that differs from the tree that the round began with. */
  changed: boolean;
  /** The forbidden changes that had to be undone in a hand-over. */
  undone: string[];
}

/**
 * One job's work. `item` is its item in the matrix, or 0. `ending` is absent if the job died before it had one.
 * A single job says with `failsOnlyAsBefore` that it reached a limit with only known failures.
 */
export type Candidate = { item: number } & (
  | { state: "merged"; ending?: Ending; work?: Attempt["work"]; failsOnlyAsBefore?: boolean }
  | { state: "not-merged"; ending?: Ending; conflicts: string[]; keptAt?: string; foundTreeRed: boolean }
  | { state: "missing"; problem: string }
);

export type Verification =
  /** This process ran the checks and confirmed them itself, so there is nothing to repeat. */
  | { by: "the-same-run"; ending: Ending }
  /** `round` is one with no agent, run on `tree` in a fresh checkout. */
  | { by: "a-fresh-run"; tree: string; round: Round; census?: TaskCensus };

/** The candidates that report success. In a matrix, an item is merged only if its job does. */
export function successfulCandidates({ candidates }: Submission) {
  const merged = candidates.filter((candidate) => candidate.state === "merged");
  return merged.filter(({ item, ending }) => item > 0 || reportsSuccess(ending?.outcome));
}

/** The ending of a job that failed, but whose work a person may approve once it is verified. */
export function approvableFailure({ candidates: [only] }: Submission): Ending | undefined {
  const ending = only?.state === "merged" && only.failsOnlyAsBefore ? only.ending : undefined;
  return ending && isAtLimit(ending) ? { outcome: ending.outcome, reason: ending.reason } : undefined;
}

/**
 * Other failures are not verified. Under a human gate each round runs one skill, and the work is incomplete before the last.
 * Such a round is verified only if a single job reports more than `in_progress`.
 */
export function needsVerifying(submission: Submission, round: Round, loop: Loop): boolean {
  if (approvableFailure(submission)) return true;
  const isPartial = isBeforeLastSkill(round, loop);
  return successfulCandidates(submission).some(
    ({ item, ending }) => !isPartial || (!item && ending?.outcome !== "in_progress"),
  );
}
