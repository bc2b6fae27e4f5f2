import type { Timeline } from "../../../model/timeline.ts";
import { closedIssueOfOpenPull } from "./closed-issue.ts";
import type { Decision, Situation } from "./decision.ts";
import { asksForWork, openRequests, type Request } from "./requests.ts";
import { recentIn } from "./responses.ts";

export const isCommandSinceClosing = ({ at, source }: Request, { closedAt }: Timeline) =>
  (source === "label" || source === "command") && !!closedAt && at >= closedAt;

/**
 * Decides for a task whose issue or pull request is closed. No round of it runs any more. If the issue is open, a
 * request that came after the pull request was closed starts the issue's next task.
 */
export function afterClosing({ timelines, ledger, requests }: Situation, closed: Timeline): Decision {
  const issue = timelines.find(({ pull }) => !pull);
  const mayRestart = !!closed.pull && !!issue?.open;
  const ofPull = closed.pull?.merged ? "pull-merged" : "pull-closed";
  const ofIssue = closedIssueOfOpenPull(timelines) ? "use-the-pull" : "issue-closed";
  const why = mayRestart ? "task-over" : issue ? ofIssue : ofPull;
  const stop = `#${closed.number} is closed`;
  const asked = requests.filter((request) => isCommandSinceClosing(request, closed));
  if (ledger && !ledger.conversation) {
    // Nothing from before the upgrade may start a task. But this may be the request that woke us, so it gets a reply.
    const request = asked.findLast((one) => asksForWork(one) && !one.answered);
    return { stop, handled: [], answers: request ? [{ request, why }] : [] };
  }

  const isRecent = recentIn(ledger);
  const recent = asked.filter(({ id }) => isRecent(id));
  const afterStop = recent.slice(recent.findLastIndex(({ command }) => command.verb === "stop") + 1);
  const restarts = mayRestart && afterStop.some((request) => asksForWork(request) && !request.answered);
  const answers = recent.flatMap((request): Decision["answers"] => {
    const { verb } = request.command;
    if (request.answered || (restarts && asksForWork(request))) return [];
    return [{ request, why: verb === "help" || (verb === "budget" && mayRestart) ? "command" : why }];
  });
  return { stop, handled: [], answers, restarts };
}

/**
 * The ids that the issue's next task must count as handled. These are the closed task's requests, and after a merge its
 * remarks too. The next task takes over the requests made since the closing, feedback that no round has seen and no stop
 * has withdrawn, and a label that names a loop.
 */
export function requestsOfClosedTask(
  { ledger, requests }: Situation,
  timelines: readonly Timeline[],
  closed: Timeline,
  bots: readonly string[],
): string[] {
  const isRecent = recentIn(ledger);
  const lastStop = requests.findLastIndex(({ command }) => command.verb === "stop");
  const isTakenOver = (request: Request, index: number) =>
    isRecent(request.id) &&
    ((request.source === "command" && request.command.verb === "feedback" && index > lastStop) ||
      (isCommandSinceClosing(request, closed) && (!request.answered || request.command.verb === "budget")));
  const takenOver = new Set(requests.filter(isTakenOver).map(({ id }) => id));
  const namesLoop = ({ source, command }: Request) => source === "label" && command.verb === "start" && !!command.loop;
  const all = openRequests(timelines, [], bots, () => true);
  for (const { id } of all.filter(namesLoop)) takenOver.add(id);
  const settled = new Set([...all.map(({ id }) => id), ...((closed.pull?.merged && ledger?.handled) || [])]);
  return [...settled].filter((id) => !takenOver.has(id));
}
