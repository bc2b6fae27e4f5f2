import type { Round } from "../../../../src/ledger/format.ts";
import type { Outcome } from "../../../../src/model/outcome.ts";
import type { Run } from "./actions-model.ts";

/** One run of the check. "confirmed" and "held" are green runs that were confirmed too, without and with a hold. */
export interface Checked {
  commit: string;
  verdict: "failed" | "green" | "held" | "confirmed";
  at: number;
}

/** A turn of the agent that has ended, and so was paid for. */
export interface Turn {
  task: string;
  round: number;
  /** No two turns have the same. */
  costUsd: number;
  /** A file that only this turn wrote, if it changed anything. */
  ownFile?: string;
  /** Whether its run lived until the push of it had succeeded or failed. */
  couldPush: boolean;
}

/** One run's part of a round. */
export interface Sitting extends Pick<Round, "kind" | "cause"> {
  task: string;
  round: number;
  run: Run;
  at: number;
  /** The commit that the runner was given. */
  start: string;
  /** The head of the pull request by then, if there was one. */
  pullHead?: string;
  /** Absent if the run died first. */
  end?: { outcome: Outcome; commit: string; at: number };
}

export type Leak = "secret in a log" | "secret in an excerpt" | "secret in the work";

/** What really ran, as the scripted runner saw it. The product never reads or writes this. */
export class WorkLog {
  readonly checks: Checked[] = [];
  readonly turns: Turn[] = [];
  readonly sittings: Sitting[] = [];
  readonly leaks = new Set<Leak>();
}
