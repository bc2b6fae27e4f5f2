import type { Feedback, Ledger } from "../../../ledger/format.ts";
import { awaitsApproval, pendingStage, unfinishedRound } from "../../../ledger/queries.ts";
import type { CiFailure, Timeline } from "../../../model/timeline.ts";
import type { Request } from "./requests.ts";

export interface Situation {
  /** The timelines of the task's issue and pull request, whichever exist. */
  timelines: readonly Timeline[];
  ledger?: Ledger;
  /** The unhandled requests from people and bots who may give commands, oldest first. */
  requests: readonly Request[];
}

export interface WantedRound {
  kind: "work" | "verify";
  loop?: string;
  feedback: Feedback[];
  ci?: CiFailure[];
}

export interface Decision {
  /** Requests that need a reply, and have none. */
  answers: { request: Request; why: "command" | "fork" | "ended" | "nothing-to-approve" }[];
  /** Why the task stops for now, if it does. An unfinished round stops with it. */
  stop?: string;
  approvedBy?: string;
  wanted?: WantedRound;
  /** The ids of the requests that this approval or round handles. All others stay open, so that none is lost. */
  handled: string[];
  budgetUsd?: number;
}

/** A round that was resumed this often without ending is probably what crashes the runner, so we stop resuming it. */
const MOST_RESUMES = 5;

/** Decides what a workflow run should do, from the task's current state. The event that started the run is ignored. */
export function reconcile(situation: Situation): Decision {
  const { timelines, ledger } = situation;
  const requests = situation.requests.map((request) => asAnswer(request, ledger));
  const closed = timelines.find(({ open }) => !open);
  if (closed) return { answers: [], handled: [], stop: `#${closed.number} is closed` };
  const commands = requests.filter(({ review }) => ledger || !review);
  if (timelines.some(({ pull }) => pull?.fork)) {
    const unanswered = commands.filter(({ answered }) => !answered);
    return { answers: unanswered.map((request) => ({ request, why: "fork" })), handled: [] };
  }

  const stopAt = commands.findLastIndex(({ command }) => command.verb === "stop");
  const afterStop = commands.slice(stopAt + 1);
  const approval = afterStop.find((request) => approves(request, situation));
  const hasEnded = ledger?.rounds.some(({ result }) => result?.final);
  const asked = hasEnded ? [] : afterStop.filter((request) => startsWork(request, ledger));
  // A request that we refused stays open. It must not keep a person's push from being verified.
  const verifiesFirst = asked.every(({ answered }) => answered) && automaticRound(situation, false)?.kind === "verify";
  const triggers = verifiesFirst ? [] : asked;
  const stopRequest = asked.length === 0 && !approval ? commands[stopAt] : undefined;
  // `/loop stop` pauses the agent until the next request. Later pushes are still verified.
  const isOldStop = stopRequest?.answered && ledger && unfinishedRound(ledger)?.kind === "verify";
  const stop = stopRequest && !isOldStop ? `${stopRequest.actor.login} asked to stop` : undefined;
  const wanted =
    triggers.length > 0 ? requestedRound(requests, triggers) : approval ? undefined : automaticRound(situation, !!stop);

  const answers = commands.flatMap((request): Decision["answers"] => {
    const { verb } = request.command;
    if (request.answered) return [];
    if (verb === "start" || verb === "feedback") return hasEnded ? [{ request, why: "ended" }] : [];
    if (verb !== "continue") return [{ request, why: "command" }];
    return approves(request, situation) || startsWork(request, ledger) ? [] : [{ request, why: "nothing-to-approve" }];
  });
  const budgetUsd = commands.flatMap(({ command }) => (command.verb === "budget" ? command.usd : [])).at(-1);
  const handled =
    triggers.length > 0 ? requests : approval ? requests.filter(({ command }) => command.verb !== "feedback") : [];
  const ci = wanted?.ci && ledger ? [`ci:${ledger.head}`] : [];
  return {
    answers,
    stop,
    approvedBy: approval?.actor.login,
    wanted,
    budgetUsd,
    handled: [...new Set(handled.map(({ id }) => id)), ...ci],
  };
}

/** `/loop <word>` normally counts as a mistyped verb. After a question from the agent, the word is the answer. */
function asAnswer(request: Request, ledger: Ledger | undefined): Request {
  const { command, answered, at } = request;
  const word = command.verb === "help" && !answered ? command.unknown : undefined;
  if (!word || /\s/.test(word) || ledger?.rounds.at(-1)?.result?.outcome !== "needs_input") return request;
  return isAfterLastRound(at, ledger) ? { ...request, command: { verb: "feedback", text: word } } : request;
}

/** Whether `at` is no earlier than the end of the last round. It compares whole seconds, as GitHub gives no more. */
function isAfterLastRound(at: string, { rounds }: Ledger): boolean {
  return at.slice(0, 19) >= (rounds.at(-1)?.result?.endedAt.slice(0, 19) ?? "");
}

/** `/loop continue` approves only the commit that was awaiting approval at the time, never a later one. */
function approves({ command, at, commit, answered }: Request, { ledger, timelines }: Situation): boolean {
  if (command.verb !== "continue" || answered || !ledger || !awaitsApproval(ledger) || wasPushedTo(ledger, timelines))
    return false;
  return commit ? commit === ledger.head : isAfterLastRound(at, ledger);
}

function startsWork({ command, answered }: Request, ledger: Ledger | undefined): boolean {
  const outcome = ledger?.rounds.at(-1)?.result?.outcome;
  if (command.verb === "budget") return outcome === "over_budget";
  const canGoOn = !outcome || outcome === "stopped" || outcome === "timeout" || outcome === "in_progress";
  if (command.verb === "continue") return !answered && !!ledger && canGoOn;
  return command.verb === "start" || command.verb === "feedback";
}

/** The round that the requests ask for. It gets all unhandled feedback, even feedback from before a `/loop stop`. */
function requestedRound(requests: readonly Request[], triggers: readonly Request[]): WantedRound {
  // A new request replaces an earlier one whose loop name we refused. A label still counts until it is removed.
  const current = triggers.some(({ answered }) => !answered)
    ? triggers.filter(({ answered, label }) => !answered || label)
    : triggers;
  return {
    kind: "work",
    loop: current.map(({ command }) => (command.verb === "start" ? command.loop : undefined)).findLast(Boolean),
    feedback: requests.flatMap(({ actor, command }) =>
      command.verb === "feedback" ? { by: actor.login, text: command.text } : [],
    ),
  };
}

/** The round that is due without a request: to resume, to verify a new commit, to run the next stage, or to fix CI. */
function automaticRound({ ledger, timelines }: Situation, stopped: boolean): WantedRound | undefined {
  const round = ledger?.rounds.at(-1);
  if (!ledger || !round) return undefined;
  if (unfinishedRound(ledger) && !stopped && round.resumes < MOST_RESUMES) {
    return { kind: round.kind === "verify" ? "verify" : "work", feedback: [] };
  }
  if (wasPushedTo(ledger, timelines) || (round.result && round.result.head !== ledger.head))
    return { kind: "verify", feedback: [] };

  if (pendingStage(ledger)) return stopped ? undefined : { kind: "work", feedback: [] };

  const ci = timelines.find(({ pull }) => pull)?.pull?.ci;
  const mayFollow = !stopped && round.result?.outcome === "passed" && !ledger.handled.includes(`ci:${ledger.head}`);
  const left = round.ciRounds - ledger.rounds.filter((other) => other.ci).length;
  // Wait until all CI jobs have ended, so that one round gets all the failures.
  const due = ci && ci.commit === ledger.head && !ci.running && ci.failed.length > 0;
  return due && mayFollow && left > 0 ? { kind: "work", feedback: [], ci: ci.failed } : undefined;
}

function wasPushedTo({ published }: Ledger, timelines: readonly Timeline[]): boolean {
  return timelines.some(({ pull }) => pull && pull.head !== published.branchAt);
}
