import type { Attempt, Round } from "../../ledger/format.ts";
import { countedAttempts } from "../../ledger/queries.ts";
import type { Loop } from "../../model/loop.ts";
import { isGreen } from "../../model/verdict.ts";
import { count } from "../../text/format.ts";
import { roundAfter, stallOf } from "./stall.ts";

/** Whose turn it is under `agent.escalate`. */
export interface Escalation {
  /** 0 is the loop's own agent, and 1 is the first entry of `escalate`. */
  level: number;
  /** Why this agent takes over, if the last attempt was another's. */
  cause?: string;
  /** Set if this agent has stalled, and none is left to take over. */
  stall?: string;
}

/**
 * Goes through the round's attempts to find the agent for the next one, at `item`. It needs nothing but their verdicts,
 * so a resumed round goes on with the same agent. Like the limit on attempts, the count begins again for each item of a
 * plan, and after the tests that come first.
 */
export function escalationOf(round: Round, { escalations, limits }: Loop, item?: number): Escalation {
  if (escalations.length === 0) return { level: 0, stall: stallOf(round, limits) };
  const attempts = countedAttempts(round);
  let now: Escalation = { level: 0 };
  /** The level at which a plan's next item begins. It rises only when closed items keep reopening. */
  let levelForNewItems = 0;
  let failed = 0;
  /** The index of the previous agent's last attempt. Only later attempts count towards the present agent's stall. */
  let takenOverAt = -1;

  for (const [at, attempt] of attempts.entries()) {
    const stall = stallOf(roundAfter({ ...round, attempts: attempts.slice(0, at + 1) }, takenOverAt), limits);
    const nextItem = at + 1 < attempts.length ? attempts[at + 1]?.item : item;
    const isStepDone = !!attempt.closed || !!attempt.firstTests || attempt.item !== nextItem;
    failed = isStepDone ? 0 : failed + Number(hasFailed(attempt));
    const next = escalations[now.level];
    if (next && (stall || failed >= next.after)) {
      now = { level: now.level + 1, cause: stall ?? `${count(failed, "attempt")} failed` };
      takenOverAt = at;
      if (attempt.closed) levelForNewItems = now.level;
    } else {
      now = { level: isStepDone && !stall ? levelForNewItems : now.level, stall };
    }
  }
  return now;
}

/** An attempt whose checks are green has not failed, even if its change is held for a person. */
function hasFailed({ checks, writesTests }: Attempt): boolean {
  return !!checks && (!!writesTests || !isGreen(checks));
}

/** Says at a round's start that another agent may take over. A person who chose the agent by a flag may not expect that. */
export function escalationNotices({ escalations: [first] }: Loop): string[] {
  return first
    ? [`another agent takes over after ${count(first.after, "failed attempt")}, or on a stall (agent.escalate)`]
    : [];
}

/** A notice for each entry of `escalate` that the limit on attempts leaves no room for. */
export function unreachableEscalations({ escalations, limits }: Loop): string[] {
  return escalations
    .filter(({ after }) => after >= limits.attempts)
    .map(
      ({ after }) =>
        `agent.escalate has an agent that comes after ${count(after, "failed attempt")}, but the limit is ${count(limits.attempts, "attempt")}, so only a stall can bring it in`,
    );
}
