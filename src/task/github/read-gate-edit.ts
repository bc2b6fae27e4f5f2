import type { GitHub } from "../../github/client.ts";
import { pushTime } from "../../github/lookups.ts";
import type { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { isAtOrAfter, type Timeline } from "../../model/timeline.ts";
import { changesBeyondDocuments } from "../../round/gate-documents.ts";
import { openGates } from "../../round/rules/edited-gate.ts";
import { mayApproveEdit } from "./requests/approvals.ts";
import type { GateEdit } from "./requests/decision.ts";
import type { Request } from "./requests/requests.ts";

/** If somebody has commented `/loop continue` at a human gate: the edit to the spec or the plan that was pushed since. */
export async function readGateEdit(
  github: GitHub,
  { repo, remote, ledger }: RemoteLedgerStore,
  pull: Timeline | undefined,
  requests: readonly Request[],
): Promise<GateEdit | undefined> {
  const asked = requests.findLast(mayApproveEdit);
  const gate = asked && openGates(ledger).find(({ result }) => isAtOrAfter(asked.at, result?.endedAt));
  const commit = pull?.open ? pull.pull?.head : undefined;
  if (!gate?.result || !commit || commit === gate.result.head) return undefined;
  try {
    await remote.fetchCommits([gate.result.head, gate.rulesFrom, commit]);
  } catch {
    // After a force-push, the commit that was shown may be gone. The person is then asked to approve again.
    return undefined;
  }
  if ((await changesBeyondDocuments(repo, ledger, gate, commit)).length > 0) return undefined;
  // A commit's own date proves nothing, since it may have been pushed much later.
  const pushedAt = await pushTime(github, ledger.task.branch, commit);
  return pushedAt ? { gate, commit, pushedAt } : undefined;
}
