import { awaitsApproval, awaitsReviewApproval, currentRound, unfinishedRound } from "../../../ledger/queries.ts";
import { isAtOrAfter } from "../../../model/timeline.ts";
import { approvalCarriesOver } from "../../../round/rules/edited-gate.ts";
import { wasPushedTo } from "./automatic-round.ts";
import type { GateEdit, Situation } from "./decision.ts";
import type { Request } from "./requests.ts";
import { isAfterLastRound } from "./responses.ts";

/**
 * An approval is only for the commit that was awaiting one at the time, never for a later one. If a person had edited
 * only the spec or the plan by then, it is for their version.
 */
export function approves(request: Request, { ledger, timelines, gateEdit }: Situation): boolean {
  const { command, source, at, commit, answered } = request;
  if (command.verb !== "continue" || answered || !ledger || !awaitsApproval(ledger) || wasPushedTo(ledger, timelines))
    return false;
  if (source === "approval" && !awaitsReviewApproval(ledger)) return false;
  if (commit ? commit === ledger.head : isAfterLastRound(at, ledger)) return true;
  return gateEdit?.commit === ledger.head && isForEdit(request, gateEdit) && approvalCarriesOver(ledger, gateEdit.gate);
}

/** Whether this request approves an edited spec or plan that has yet to be checked. It stays open until then. */
export function waitsForCheckOfEdit(request: Request, { ledger, timelines, gateEdit }: Situation): boolean {
  if (!ledger || !gateEdit || !isForEdit(request, gateEdit)) return false;
  const isChecked = !unfinishedRound(ledger) && currentRound(ledger).result?.head === ledger.head;
  return !isChecked || wasPushedTo(ledger, timelines);
}

/** Whether this is a `/loop continue` that we have not turned down. An approving review cannot approve an edit. */
export function mayApproveEdit({ command, source, answered }: Request): boolean {
  return command.verb === "continue" && source !== "approval" && !answered;
}

function isForEdit(request: Request, edit: GateEdit): boolean {
  const { at, commit } = request;
  if (!mayApproveEdit(request)) return false;
  if (commit) return commit === edit.commit;
  return isAtOrAfter(at, edit.gate.result?.endedAt) && isAtOrAfter(at, edit.pushedAt);
}
