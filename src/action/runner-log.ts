import * as core from "@actions/core";
import type { Ledger } from "../ledger/format.ts";
import type { Listener } from "../model/events.ts";
import { inertInLog } from "../report/inert.ts";
import { progressLine } from "../report/progress.ts";

/** Plain lines, in one group for each attempt. */
export function runnerLog(ledger: Ledger | undefined): Listener {
  let grouped = false;
  return (event) => {
    const line = progressLine(event, ledger);
    if (grouped && (line?.heading || event.kind === "round-ended")) core.endGroup();
    if (line) (line.heading ? core.startGroup : core.info)(inertInLog(line.text));
    grouped = !!line?.heading || (grouped && event.kind !== "round-ended");
  };
}
