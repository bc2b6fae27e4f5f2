import type { Ledger } from "../../../ledger/format.ts";
import { awaitsReviewApproval, unfinishedRound } from "../../../ledger/queries.ts";
import { afterClosing, isCommandSinceClosing } from "./after-closing.ts";
import { approves, waitsForCheckOfEdit } from "./approvals.ts";
import { hasEnded, wasAskedForWork } from "./automatic-round.ts";
import { roundFor, whyNoUpdate } from "./choose-round.ts";
import { closedIssueOfOpenPull } from "./closed-issue.ts";
import type { Decision, Situation } from "./decision.ts";
import { asksForWork, type Request } from "./requests.ts";
import { isAfterLastRound } from "./responses.ts";
import { canBeWithdrawn, endsWaitForAnswer, reasonToStop } from "./stops.ts";

/** Decides what a workflow run should do, from the task's current state. The event that started the run is ignored. */
export function reconcile(situation: Situation): Decision {
  const { timelines, ledger, requests } = situation;
  const closed = timelines.findLast(({ open }) => !open);
  if (!closed) return reconcileOpenTask(situation);
  if (!closedIssueOfOpenPull(timelines) || !ledger?.conversation) return afterClosing(situation, closed);

  // The pull request goes on without its issue, where nothing starts a round any more.
  const isMisplaced = (request: Request) =>
    request.on === closed.number &&
    isCommandSinceClosing(request, closed) &&
    !["stop", "status", "help"].includes(request.command.verb);
  const decision = reconcileOpenTask({ ...situation, requests: requests.filter((request) => !isMisplaced(request)) });
  const misplaced = requests.filter((request) => isMisplaced(request) && !request.answered);
  const replies = misplaced.map((request) => ({ request, why: "use-the-pull" }) as const);
  return { ...decision, answers: [...decision.answers, ...replies] };
}

function reconcileOpenTask(situation: Situation): Decision {
  const { timelines, ledger } = situation;
  const requests = situation.requests.map((request) => asAnswer(request, ledger));
  const commands = requests.filter(({ source }) => wasAskedForWork(ledger) || source !== "review");
  if (timelines.some(({ pull }) => pull?.fork)) {
    const unanswered = commands.filter(({ answered }) => !answered);
    return { answers: unanswered.map((request) => ({ request, why: "fork" })), handled: [] };
  }

  const stopAt = commands.findLastIndex(({ command }) => command.verb === "stop");
  const lastStop = commands[stopAt];
  const endsWait = !!lastStop && endsWaitForAnswer(lastStop, ledger);
  const afterStop = commands.slice(stopAt + 1).filter(({ source }) => !endsWait || source !== "answer");
  const approval = afterStop.find((request) => approves(request, situation));
  const isForWork = (request: Request) => startsWork(request, ledger) && !waitsForCheckOfEdit(request, situation);
  const asked = hasEnded(ledger) ? [] : afterStop.filter(isForWork);
  const updates = afterStop.filter(({ command, answered }) => command.verb === "update" && !answered);
  const stopRequest = asked.length === 0 && !approval ? lastStop : undefined;
  const stop = stopRequest && reasonToStop(stopRequest, ledger);
  const round = roundFor({ ...situation, requests }, { asked, updates, approval, lastStop }, !!stop);
  const { wanted, askers } = round;

  // An approving review starts no round, so it leaves a stop in force that holds feedback or an update back.
  const waitsForRound = ({ command: { verb } }: Request) => verb === "feedback" || verb === "update";
  const keepsStop = approval?.source === "approval" && requests.some(waitsForRound);
  const staysOpen = (request: Request) => waitsForRound(request) || (request.command.verb === "stop" && keepsStop);
  const handled = wanted ? round.handled : approval ? requests.filter((one) => !staysOpen(one)) : [];
  const ci = wanted?.ci && ledger ? [`ci:${ledger.head}`] : [];
  return {
    answers: commands.flatMap((request) => {
      const why = request.answered ? undefined : replyTo(request, situation, !!approval, handled.includes(request));
      return why ? [{ request, why }] : [];
    }),
    stop,
    stopsEndedRound: !!stopRequest && !stopRequest.answered && !wanted && !!ledger && canBeWithdrawn(ledger),
    approvedBy: approval?.actor.login,
    wanted,
    askedBy: [...new Set([...askers, approval].flatMap((one) => (one && !one.actor.bot ? one.actor.login : [])))],
    budgetUsd: commands.flatMap(({ command }) => (command.verb === "budget" ? command.usd : [])).at(-1),
    handled: [...new Set(handled.map(({ id }) => id)), ...ci],
  };
}

/** The reply that a request needs. One that a round or an approval deals with needs none. */
function replyTo(request: Request, situation: Situation, isApproved: boolean, isHandled: boolean) {
  const { ledger } = situation;
  const { verb } = request.command;
  if (asksForWork(request)) return hasEnded(ledger) ? "ended" : undefined;
  if (request.source === "approval")
    return isApproved || !ledger || awaitsReviewApproval(ledger) ? undefined : "review-is-not-enough";
  if (verb === "update") return isHandled || (ledger && unfinishedRound(ledger)) ? undefined : whyNoUpdate(situation);
  if (verb !== "continue") return "command";
  if (!isHandled && waitsForCheckOfEdit(request, situation)) return undefined;
  return approves(request, situation) || startsWork(request, ledger) ? undefined : "nothing-to-approve";
}

/** `/loop <word>` normally counts as a mistyped verb. After a question from the agent, the word is the answer. */
function asAnswer(request: Request, ledger: Ledger | undefined): Request {
  const { command, answered, at } = request;
  const word = command.verb === "help" && !answered ? command.unknown : undefined;
  if (!word || /\s/.test(word) || ledger?.rounds.at(-1)?.result?.outcome !== "needs_input") return request;
  return isAfterLastRound(at, ledger) ? { ...request, command: { verb: "feedback", text: word } } : request;
}

function startsWork(request: Request, ledger: Ledger | undefined): boolean {
  const { command, answered } = request;
  const { outcome, limit } = ledger?.rounds.at(-1)?.result ?? {};
  if (command.verb === "budget") return outcome === "over_budget" || limit === "dollars";
  const canGoOn = !outcome || outcome === "stopped" || outcome === "timeout" || outcome === "in_progress";
  if (command.verb === "continue") return !answered && !!ledger && canGoOn;
  return asksForWork(request);
}
