import type { Feedback, Ledger, Round } from "../../../ledger/format.ts";
import type { CiFailure, Timeline } from "../../../model/timeline.ts";
import type { StandardReply } from "../../../report/answers.ts";
import type { Request } from "./requests.ts";

export interface Situation {
  /** The timelines of the task's issue and pull request, whichever exist. */
  timelines: readonly Timeline[];
  ledger?: Ledger;
  /** The unhandled requests from people and bots who may give commands, oldest first. */
  requests: readonly Request[];
  /** Read only if one of the requests may approve it. */
  gateEdit?: GateEdit;
}

/** The pull request's head, if that differs only in the spec or the plan from what was shown at a human gate. */
export interface GateEdit {
  gate: Round;
  commit: string;
  pushedAt: string;
}

export interface WantedRound {
  kind: "work" | "verify";
  loop?: string;
  feedback: (Feedback & { at: string })[];
  /** A `/loop stop`, if this round's feedback takes the place of what was asked before that. */
  withdrawnBy?: Request;
  ci?: CiFailure[];
  cause?: Round["cause"];
  /** The base is to be merged in, whoever's branch it is. */
  asksForBase?: boolean;
}

export interface Decision {
  /** Requests that need a reply, and have none. */
  answers: { request: Request; why: "command" | StandardReply }[];
  /** Why the task stops for now, if it does. An unfinished round stops with it. */
  stop?: string;
  /** The last round had ended when the stop came, and now counts as stopped. */
  stopsEndedRound?: boolean;
  /** The task's pull request is closed, and somebody wants a new task for its issue. */
  restarts?: boolean;
  approvedBy?: string;
  wanted?: WantedRound;
  /** The people who asked for the round, or approved. */
  askedBy?: string[];
  /** The ids of the requests that this approval or round handles. All others stay open, so that none is lost. */
  handled: string[];
  budgetUsd?: number;
}
