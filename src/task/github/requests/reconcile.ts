import type { Feedback, Ledger } from "../../../ledger/format.ts";
import { awaitsApproval, pendingStage, unfinishedRound } from "../../../ledger/queries.ts";
import type { CiFailure, Timeline } from "../../../model/timeline.ts";
import type { Request } from "./requests.ts";

export interface Situation {
  /** The task's issue and its pull request, as far as it has them. */
  timelines: readonly Timeline[];
  ledger?: Ledger;
  /** The open requests of those who may give orders, oldest first. */
  requests: readonly Request[];
}

export interface Order {
  kind: "work" | "verify";
  loop?: string;
  feedback: Feedback[];
  ci?: CiFailure[];
}

export interface Decision {
  /** Requests that need a reply, and have none. */
  answers: { request: Request; why: "command" | "fork" | "ended" | "nothing-to-approve" }[];
  /** The task is over for now, and any unfinished round with it. */
  stop?: string;
  approvedBy?: string;
  order?: Order;
  /** What the approval or the round takes care of. Until then, a request stays open, so none is ever lost. */
  handled: string[];
  budgetUsd?: number;
}

/** A round that is taken up this often without ever ending is what kills its runners. */
const MOST_RESUMES = 5;

/** What a wake-up should do. The event that caused it has no say. */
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
  const live = commands.slice(stopAt + 1);
  const approval = live.find((request) => approves(request, situation));
  const hasEnded = ledger?.rounds.some(({ result }) => result?.final);
  const asked = hasEnded ? [] : live.filter((request) => startsWork(request, ledger));
  // A request that was refused stays open, and must not keep a person's push from the merge gate.
  const givesWay = asked.every(({ answered }) => answered) && unaskedOrder(situation, false)?.kind === "verify";
  const triggers = givesWay ? [] : asked;
  const stopper = asked.length === 0 && !approval ? commands[stopAt] : undefined;
  // A stop holds back the agent until somebody asks again, but not the verifying of later pushes.
  const isSpent = stopper?.answered && ledger && unfinishedRound(ledger)?.kind === "verify";
  const stop = stopper && !isSpent ? `${stopper.actor.login} asked to stop` : undefined;
  const order =
    triggers.length > 0 ? askedOrder(requests, triggers) : approval ? undefined : unaskedOrder(situation, !!stop);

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
  const ci = order?.ci && ledger ? [`ci:${ledger.head}`] : [];
  return {
    answers,
    stop,
    approvedBy: approval?.actor.login,
    order,
    budgetUsd,
    handled: [...new Set(handled.map(({ id }) => id)), ...ci],
  };
}

/** One word is otherwise taken for a mistyped verb, but it can be the whole answer to a question. */
function asAnswer(request: Request, ledger: Ledger | undefined): Request {
  const { command, answered, at } = request;
  const word = command.verb === "help" && !answered ? command.unknown : undefined;
  if (!word || /\s/.test(word) || ledger?.rounds.at(-1)?.result?.outcome !== "needs_input") return request;
  return followsResult(at, ledger) ? { ...request, command: { verb: "feedback", text: word } } : request;
}

/** GitHub's times have whole seconds. */
function followsResult(at: string, { rounds }: Ledger): boolean {
  return at.slice(0, 19) >= (rounds.at(-1)?.result?.endedAt.slice(0, 19) ?? "");
}

/** `continue` approves the commit that had been shown when it was given, and no later one. */
function approves({ command, at, commit, answered }: Request, { ledger, timelines }: Situation): boolean {
  if (command.verb !== "continue" || answered || !ledger || !awaitsApproval(ledger) || wasPushedTo(ledger, timelines))
    return false;
  return commit ? commit === ledger.head : followsResult(at, ledger);
}

function startsWork({ command, answered }: Request, ledger: Ledger | undefined): boolean {
  const outcome = ledger?.rounds.at(-1)?.result?.outcome;
  if (command.verb === "budget") return outcome === "over_budget";
  const canGoOn = !outcome || outcome === "stopped" || outcome === "timeout" || outcome === "in_progress";
  if (command.verb === "continue") return !answered && !!ledger && canGoOn;
  return command.verb === "start" || command.verb === "feedback";
}

/** One round carries all open feedback, whether or not a stop came after some of it. */
function askedOrder(requests: readonly Request[], triggers: readonly Request[]): Order {
  // A name that was refused gives way once somebody asks again, unless it is on a label, which they can take off.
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

/** What the task needs although nobody has asked: to go on, to have a new head verified, or to mend CI. */
function unaskedOrder({ ledger, timelines }: Situation, stopped: boolean): Order | undefined {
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
  // Once all jobs have ended, so that one round gets all that failed.
  const due = ci && ci.commit === ledger.head && !ci.running && ci.failed.length > 0;
  return due && mayFollow && left > 0 ? { kind: "work", feedback: [], ci: ci.failed } : undefined;
}

function wasPushedTo({ published }: Ledger, timelines: readonly Timeline[]): boolean {
  return timelines.some(({ pull }) => pull && pull.head !== published.branchAt);
}
