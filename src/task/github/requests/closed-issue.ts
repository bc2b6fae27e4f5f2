import type { Ledger } from "../../../ledger/format.ts";
import type { Timeline } from "../../../model/timeline.ts";
import type { Request } from "./requests.ts";
import { recentIn } from "./responses.ts";

/** The task's issue, if that is closed while its pull request is open. The pull request then goes on alone. */
export function closedIssueOfOpenPull(timelines: readonly Timeline[]): Timeline | undefined {
  const hasOpenPull = timelines.some(({ pull, open }) => pull && open);
  return hasOpenPull ? timelines.find(({ pull, open }) => !pull && !open) : undefined;
}

/** Closing such an issue counts as `/loop stop`: it holds back what was asked before, and a later request goes on. */
export function withClosingAsStop(requests: Request[], timelines: readonly Timeline[], ledger?: Ledger): Request[] {
  const { number, closedAt } = closedIssueOfOpenPull(timelines) ?? {};
  const id = `closing:${closedAt}`;
  if (!number || !closedAt || !ledger || ledger.handled.includes(id)) return requests;
  const closing: Request = {
    id,
    at: closedAt,
    on: number,
    actor: { login: `#${number}`, bot: true },
    command: { verb: "stop" },
    source: "closing",
    answered: true,
  };
  // The first release ignored all that came after the closing, so none of that may start a round now.
  const isRecent = recentIn(ledger);
  const after = requests.findLastIndex((request) => request.at < closedAt || !isRecent(request.id)) + 1;
  return requests.toSpliced(after, 0, closing);
}
