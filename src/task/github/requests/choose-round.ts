import { pendingStage, unfinishedRound } from "../../../ledger/queries.ts";
import type { StandardReply } from "../../../report/answers.ts";
import { automaticRound, hasEnded } from "./automatic-round.ts";
import type { Situation, WantedRound } from "./decision.ts";
import type { Request } from "./requests.ts";

/** The open requests since the last stop, by what they ask for. */
interface Asked {
  asked: Request[];
  updates: Request[];
  approval?: Request;
  lastStop?: Request;
}

/** The round to run now, the requests that asked for it, and all those that it handles. */
export function roundFor(situation: Situation, { asked, updates, approval, lastStop }: Asked, isStopped: boolean) {
  const { ledger, requests } = situation;
  const automatic = approval ? undefined : automaticRound(situation, isStopped);
  if (asked.length > 0 && !givesWayToVerifying(asked, updates, situation)) {
    const wanted = { ...requestedRound(requests, asked, lastStop), ...(updates.length > 0 && { asksForBase: true }) };
    return { wanted, askers: [...asked, ...updates], handled: requests };
  }
  // An update waits for an approval, and for a round that is under way or is about to follow.
  const goesOn = automatic && ledger && !isStopped && (unfinishedRound(ledger) || pendingStage(ledger));
  if (updates.length === 0 || approval || goesOn || whyNoUpdate(situation))
    return { wanted: automatic, askers: [], handled: [] };
  const wanted: WantedRound = { kind: "verify", feedback: [], cause: "update", asksForBase: true };
  return { wanted, askers: updates, handled: updates };
}

/** A request that we refused stays open. It must not keep a person's push or an update from being verified. */
function givesWayToVerifying(asked: Request[], updates: Request[], situation: Situation): boolean {
  const isVerifyingDue = updates.length > 0 || automaticRound(situation, false)?.kind === "verify";
  return isVerifyingDue && asked.every(({ answered }) => answered);
}

export function whyNoUpdate({ ledger, timelines }: Situation): StandardReply | undefined {
  if (hasEnded(ledger)) return "ended";
  const hasBranch = timelines.some(({ pull }) => pull) || (ledger && ledger.head !== ledger.task.start);
  return hasBranch ? undefined : "nothing-to-update";
}

/**
 * The round that the requests ask for, with all unhandled feedback. After a `stop`, a bare `/loop` goes on with what was
 * asked before it, but new feedback replaces that.
 */
function requestedRound(requests: readonly Request[], triggers: readonly Request[], stop?: Request): WantedRound {
  const withdrawnBy = triggers.some(({ command }) => command.verb === "feedback") ? stop : undefined;
  const withdrawn = withdrawnBy ? requests.indexOf(withdrawnBy) : 0;
  // A new request replaces an earlier one whose loop name we refused. A label still counts until it is removed.
  const current = triggers.some(({ answered }) => !answered)
    ? triggers.filter(({ answered, source }) => !answered || source === "label")
    : triggers;
  return {
    kind: "work",
    loop: current.map(({ command }) => (command.verb === "start" ? command.loop : undefined)).findLast(Boolean),
    feedback: requests.flatMap(({ actor, command, at }, index) =>
      command.verb === "feedback"
        ? { by: actor.login, text: command.text, at, ...(index < withdrawn && { kind: "withdrawn" as const }) }
        : [],
    ),
    withdrawnBy,
  };
}
