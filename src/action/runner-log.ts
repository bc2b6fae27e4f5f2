import * as core from "@actions/core";
import { inertInLog, withoutDiagnostics } from "../report/inert.ts";
import { progressLine } from "../report/progress.ts";
import { ActivityLog } from "../task/activity-log.ts";
import type { Observer } from "../task/host.ts";
import type { Secrets } from "../text/secrets.ts";

/** Plain lines, in one group for each attempt. With `quiet`, the agent's activity is not among them. */
export function runnerLog(secrets: Secrets, { quiet }: { quiet: boolean }): Observer {
  const activity = new ActivityLog(secrets);
  let grouped = false;
  return (event, ledger) => {
    if (event.kind === "agent-activity") {
      if (!quiet) for (const text of activity.linesFor(event, ledger)) core.info(withoutDiagnostics(inertInLog(text)));
      return;
    }
    const line = progressLine(event, ledger);
    if (grouped && (line?.heading || event.kind === "round-ended")) core.endGroup();
    const text = inertInLog(secrets.mask(line?.text ?? ""));
    if (event.kind === "notice" && event.isWarning) core.warning(text.trim());
    else if (line) (line.heading ? core.startGroup : core.info)(text);
    grouped = !!line?.heading || (grouped && event.kind !== "round-ended");
  };
}
