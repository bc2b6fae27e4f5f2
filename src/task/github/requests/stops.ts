import type { Ledger } from "../../../ledger/format.ts";
import { undisputedPass, unfinishedRound } from "../../../ledger/queries.ts";
import { isFailure } from "../../../model/outcome.ts";
import type { Request } from "./requests.ts";
import { isAfterLastRound } from "./responses.ts";

/** `/loop stop` pauses the agent until the next request. It does not stop a later push or update from being verified. */
export function reasonToStop({ answered, source, on, actor }: Request, ledger: Ledger | undefined): string | undefined {
  const running = ledger && unfinishedRound(ledger);
  if (answered && (running?.kind === "verify" || running?.cause === "update")) return undefined;
  return source === "closing" ? `#${on} is closed` : `${actor.login} asked to stop`;
}

/**
 * After `/loop stop`, a plain comment is no answer any more. It still is after the issue was closed, and if a push or an
 * update has had its round in spite of the stop, and that ended with a question of its own.
 */
export function endsWaitForAnswer(stop: Request, ledger: Ledger | undefined): boolean {
  const round = ledger?.rounds.at(-1);
  const ranDespiteStop = round?.kind === "verify" || round?.cause === "update";
  const hasAskedSince = !!ledger && ranDespiteStop && !isAfterLastRound(stop.at, ledger);
  return stop.source !== "closing" && !hasAskedSince;
}

/** A stop withdraws the request behind a question, and behind a failure that left a passed commit as it was. */
export function canBeWithdrawn(ledger: Ledger): boolean {
  const { kind, cause, result } = ledger.rounds.at(-1) ?? {};
  if ((kind !== "work" && cause !== "update") || !result || result.final || result.next || result.outcome === "stopped")
    return false;
  return result.outcome === "needs_input" || (isFailure(result.outcome) && !!undisputedPass(ledger, ledger.head));
}
