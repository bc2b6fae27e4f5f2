export const OUTCOMES = [
  "passed",
  "no_change",
  "needs_approval",
  "needs_input",
  "in_progress",
  "idle",
  "failed",
  "max_attempts",
  "stalled",
  "over_budget",
  "timeout",
  "agent_error",
  "check_error",
  "publish_error",
  "stopped",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Ending {
  outcome: Outcome;
  reason: string;
  /** A signal or a fault ended the round, so it can be resumed. */
  interrupted?: boolean;
  /** If `limits.day_usd` holds the task back: when there is room again. */
  notBefore?: string;
}

/** The other outcomes are a pass, or wait for a person with nothing having gone wrong. */
export function isFailure(outcome: Outcome): boolean {
  return !["passed", "no_change", "needs_approval", "needs_input", "in_progress", "idle"].includes(outcome);
}

/** The outcomes which say that the work is good, so far or in full. */
export function reportsSuccess(outcome: Outcome | undefined): boolean {
  return outcome === "passed" || outcome === "needs_approval" || outcome === "in_progress";
}
