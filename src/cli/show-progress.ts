import { styleText } from "node:util";
import type { Ledger } from "../ledger/format.ts";
import type { AgentActivity, RoundEvent } from "../model/events.ts";
import { isBad } from "../model/verdict.ts";
import { progressLine } from "../report/progress.ts";
import { ActivityLog } from "../task/activity-log.ts";
import type { Observer } from "../task/host.ts";
import type { Secrets } from "../text/secrets.ts";
import { inertInPipe } from "./progress/inert-in-pipe.ts";
import { LiveView } from "./progress/live-view.ts";
import { canRedraw } from "./progress/redraw.ts";

const { stderr } = process;

/** Plain lines in a pipe, with the agent's activity among them. On a terminal, that activity is in a live view below. */
export function showProgress(secrets: Secrets, { verbose, quiet }: { verbose?: boolean; quiet?: boolean }): Observer {
  const live = canRedraw(stderr) ? new LiveView(secrets) : undefined;
  const activity = new ActivityLog(secrets);

  function showActivity(event: AgentActivity, ledger: Ledger | undefined): void {
    if (live) live.showActivity(event, ledger);
    else for (const text of activity.linesFor(event, ledger)) stderr.write(`${inertInPipe(text)}\n`);
  }

  return (event, ledger) => {
    if (event.kind === "agent-activity") return quiet ? undefined : showActivity(event, ledger);
    const line = progressLine(event, ledger);
    live?.clear();
    if (verbose) stderr.write(`[${new Date().toISOString()}] ${event.kind}\n`);
    if (line) {
      const text = secrets.mask(live && stderr.hasColors() ? coloured(line, event) : line.text);
      stderr.write(`${live ? text : inertInPipe(text)}\n`);
    }
    live?.follow(event, ledger);
  };
}

function coloured({ text, heading }: { text: string; heading?: true }, event: RoundEvent): string {
  if (event.kind !== "check-ended") return heading ? styleText("bold", text) : text;
  if (event.onOldCode || event.excused) return styleText("dim", text);
  return styleText(isBad(event) ? "red" : event.verdict === "passed" ? "green" : "dim", text);
}
