// What writers ask for is done, once. What a reader asks for is not.
import { type Chronicle, couldSee, type Start } from "./chronicle.ts";
import {
  approvesHold,
  isAnswer,
  isMisplaced,
  isOldOnDroppedIssue,
  isRestart,
  REVIEWING,
  STOPPING,
  stopsSince,
} from "./meanings.ts";
import { type Deed, isByWriter, RESTARTING } from "./people.ts";

export function* mishandledDeeds(chronicle: Chronicle): Generator<string> {
  for (const deed of chronicle.deeds) {
    for (const fault of faultsOf(chronicle, deed)) yield `${deed.login}'s ${deed.kind} ${deed.id} ${fault}`;
  }
}

function* faultsOf(chronicle: Chronicle, deed: Deed): Generator<string> {
  const { kind } = deed;
  const replies = repliesTo(chronicle, deed).length;
  if (replies > 1) yield `has ${replies} replies`;
  if (!isByWriter(deed)) {
    if (replies > 0) yield "has a reply";
    if (deliveriesOf(chronicle, deed).length > 0) yield "reached a round";
  } else if (isMisplaced(chronicle, deed)) {
    if (replies === 0) yield "has no reply";
    if (deliveriesOf(chronicle, deed).length > 0) yield "reached a round from the closed issue";
  } else if (kind === "update") yield* ofUpdate(chronicle, deed);
  else if (RESTARTING.includes(kind) || REVIEWING.includes(kind)) yield* ofRequest(chronicle, deed);
  else if (kind === "comment" || kind === "aside") yield* ofPlainComment(chronicle, deed);
  else if (kind === "approval") yield* ofApproval(chronicle, deed);
  else if (kind === "help" || kind === "status" || kind === "stop") {
    if (replies === 0 && !lapses(chronicle, deed)) yield "has no reply";
  } else if (replies > 0) yield "has a reply";
}

function* ofRequest(chronicle: Chronicle, deed: Deed): Generator<string> {
  const rounds = roundsOfWork(chronicle);
  const closing = closingBefore(chronicle, deed);
  const isReview = REVIEWING.includes(deed.kind);
  const isForOpenTask = isReview ? closing?.on !== deed.on : !closing || isRestart(chronicle, deed, closing) === true;
  if (isForOpenTask && !lapses(chronicle, deed) && stopsSince(chronicle, deed).length === 0) {
    const taker = rounds.find(({ took }) => took.includes(deed.id));
    if (!taker) yield "started no round";
    else if (closing && chronicle.closingOf(taker.task) === closing) yield "went to the task that was closed before it";
    if (repliesTo(chronicle, deed).length > 0) yield "was refused";
  }
  if (!deed.text) return;

  // Feedback that a stop holds back goes to the next round. After a closing, a command's goes to the next task,
  // unless it was stopped.
  const isStoppedBefore = (task: string) =>
    stopsSince(chronicle, deed).some(({ at }) => at < (rounds.find((start) => start.task === task)?.at ?? 0));
  const isFor = ({ task }: Start) =>
    isReview
      ? chronicle.pullsOf(task)[0]?.number === deed.on
      : !(chronicle.taskBefore(task) && (chronicle.isBeforeUpgrade(deed) || isStoppedBefore(task)));
  // An update's agent only resolves a conflict.
  const due = rounds.find((start) => !start.isResumed && !start.cause && couldSee(start, deed) && isFor(start));
  const given = deliveriesOf(chronicle, deed);
  const asRequest = given.filter(({ isRemark }) => !isRemark);
  if (asRequest.length > 1) yield `reached ${asRequest.length} rounds`;
  if (due && !asRequest.some(({ at }) => at <= due.at)) yield `missed round ${due.round} of ${due.task}`;
  if (new Set(given.map(({ task }) => task)).size < given.length) yield "reached one task twice";
}

/** It starts or joins a round, unless there is no branch, in which case it gets a reply. */
function* ofUpdate(chronicle: Chronicle, deed: Deed): Generator<string> {
  const [reply] = repliesTo(chronicle, deed);
  const isTaken = chronicle.starts.some(({ took }) => took.includes(deed.id));
  const [pull] = chronicle.pullsOf(chronicle.startBefore(deed)?.task ?? "");
  const isAnnounced = chronicle.github.posted.some(({ on, at }) => on === pull?.number && at < deed.at);
  const hadOpenPull = isAnnounced && !closingBefore(chronicle, deed);
  if (lapses(chronicle, deed) || stopsSince(chronicle, deed).length > 0) return;
  if (!reply && !isTaken) yield "has neither a round nor a reply";
  if (reply && hadOpenPull) yield "was refused";
}

/**
 * A later task has an agent that knows nothing of the earlier ones, so it gets the comment again, as a remark, unless a
 * merged task has had it. A round that resumes or begins anew by itself takes no comment.
 */
function* ofPlainComment(chronicle: Chronicle, deed: Deed): Generator<string> {
  const given = deliveriesOf(chronicle, deed);
  for (const task of chronicle.ledgers.keys()) {
    const inTask = given.filter((delivery) => delivery.task === task);
    const due = roundsOfWork(chronicle).find(
      (start) =>
        start.task === task && couldSee(start, deed) && !((start.isResumed || start.cause) && start.took.length === 0),
    );
    const wasMerged = given.some((it) => it.task !== task && chronicle.closingOf(it.task)?.kind === "merge");
    if (inTask.length > 1) yield `reached ${task} twice`;
    if (due && !wasMerged && !inTask.some(({ at }) => at <= due.at)) yield `missed round ${due.round} of ${task}`;
  }

  const meaning = isAnswer(chronicle, deed);
  const asAnswer = given.filter(({ isRemark }) => !isRemark);
  if (asAnswer.length > (meaning ? 1 : 0)) yield "was wrongly taken as an answer";
  const asking = chronicle.startBefore(deed);
  if (meaning !== true || !asking || asAnswer.length > 0 || lapses(chronicle, deed)) return;
  // A stop ends the wait for an answer, whether it comes before the comment or after it.
  const wasStopped = chronicle.all(...STOPPING).some((stop) => !couldSee(asking, stop));
  if (!wasStopped && !isOvertaken(chronicle, deed) && !chronicle.closingOf(asking.task))
    yield "was not taken as the answer";
}

function* ofApproval(chronicle: Chronicle, deed: Deed): Generator<string> {
  const held = chronicle.startBefore(deed);
  if (!held || approvesHold(chronicle, deed, held) !== true || chronicle.closingOf(held.task)) return;
  const next = chronicle.starts.find(({ at }) => at > deed.at);
  // If a run died while it published a first round, the next one cannot tell whether the hold was shown.
  const publishedAt = chronicle.publishedAt.get(chronicle.roundOf(held)?.result?.endedAt) ?? Infinity;
  if (next && held.round === 1 && next.run.startedAt < publishedAt && deed.at < publishedAt) return;
  const takesBack = ({ id, kind, login, at }: Deed) =>
    kind === "dismissal" ? id === deed.id : STOPPING.includes(kind) || (login === deed.login && at > deed.at);
  const isTakenBack = [...stopsSince(chronicle, deed), ...chronicle.all("dismissal", "review")].some(
    (other) => takesBack(other) && other.at < (next?.at ?? Infinity),
  );
  const isOutdated =
    !deed.isOnHead || chronicle.all("push").some(({ at }) => at > held.run.startedAt && at < (next?.at ?? Infinity));
  if (next?.kind !== "approval" && !isTakenBack && !isOutdated && !isOvertaken(chronicle, deed))
    yield "was not accepted";
}

/** Whether the next round was already on its way, in a run that had looked before the deed. */
function isOvertaken(chronicle: Chronicle, deed: Deed): boolean {
  const next = chronicle.starts.find(({ at }) => at > deed.at);
  return !!next && !couldSee(next, deed);
}

/** Whether the task may have been closed before a run got to the deed. */
function lapses(chronicle: Chronicle, deed: Deed): boolean {
  if (isOldOnDroppedIssue(chronicle, deed)) return true;
  const isOldOnClosedTask = !!chronicle.isBeforeUpgrade(deed) && !!closingBefore(chronicle, deed);
  return isOldOnClosedTask || chronicle.all("close", "merge").some(({ at, day }) => at > deed.at && day === deed.day);
}

/** The closing of the task that was the issue's latest at the time, if that was closed by then. */
function closingBefore(chronicle: Chronicle, deed: Deed): Deed | undefined {
  const task = chronicle.startBefore(deed)?.task;
  const own = REVIEWING.includes(deed.kind) && chronicle.all("close", "merge").find(({ on }) => on === deed.on);
  const closing = own || (task ? chronicle.closingOf(task) : undefined);
  return closing && closing.at < deed.at ? closing : undefined;
}

const roundsOfWork = ({ starts }: Chronicle) => starts.filter(({ kind }) => kind === "work");

const repliesTo = ({ github }: Chronicle, { id }: Deed) =>
  github.posted.filter(({ body }) => body.includes(`untilgreen:answer ${id} `));

export function deliveriesOf({ starts }: Chronicle, deed: Deed) {
  return starts.flatMap(({ task, at, feedback }) =>
    feedback.filter(({ text }) => text === deed.text).map(({ kind }) => ({ task, at, isRemark: kind === "remark" })),
  );
}
