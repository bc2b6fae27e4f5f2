import * as core from "@actions/core";
import { inertInLog } from "../report/inert.ts";
import { progressLine } from "../report/progress.ts";
import type { Observer } from "../task/host.ts";
import type { Secrets } from "../text/secrets.ts";

/** Plain lines, in one group for each attempt. */
export function runnerLog(secrets: Secrets): Observer {
  let grouped = false;
  return (event, ledger) => {
    const line = progressLine(event, ledger);
    if (grouped && (line?.heading || event.kind === "round-ended")) core.endGroup();
    const text = inertInLog(secrets.mask(line?.text ?? ""));
    if (event.kind === "notice" && event.isWarning) core.warning(text.trim());
    else if (line) (line.heading ? core.startGroup : core.info)(text);
    grouped = !!line?.heading || (grouped && event.kind !== "round-ended");
  };
}
