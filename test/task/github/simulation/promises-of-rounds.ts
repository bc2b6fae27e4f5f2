// No round begins unless somebody asked for it.
import { type Chronicle, couldSee, type Start } from "./chronicle.ts";
import { approvesHold, isAnswer, isMisplaced, isRestart, REVIEWING, wasWithdrawn } from "./meanings.ts";
import { type Deed, isByWriter, RESTARTING } from "./people.ts";

export function* unwantedRounds(chronicle: Chronicle): Generator<string> {
  for (const start of chronicle.starts) {
    const name = `round ${start.round} (${start.kind}) of ${start.task}`;
    const closing = chronicle.closingOf(start.task);
    if (closing && couldSee(start, closing)) yield `${name} began after its pull request was closed`;
    if (start.isResumed || followsWorkflowRule(chronicle, start)) continue;
    if (causesOf(chronicle, start).length === 0 && !replacesUpdate(chronicle, start)) yield `nobody asked for ${name}`;
  }
}

/** Work that the workflow rule refused is merged with main and verified. It gets an agent only if that conflicts. */
export function followsWorkflowRule(chronicle: Chronicle, start: Start): boolean {
  const { git, starts } = chronicle;
  const before = starts.find(({ task, round }) => task === start.task && round === start.round - 1);
  const refusals = git.refused.filter(
    ({ rule, at }) => rule === "workflow rule" && before && at > before.at && at < start.at,
  );
  if (start.kind === "approval") return false;
  return refusals.some(({ run }) => start.kind === "verify" || git.clones.get(run)?.hasMetConflict);
}

/** An update that was broken off begins anew, with an agent, if main has come to conflict meanwhile. */
function replacesUpdate(chronicle: Chronicle, { task, round, kind, cause }: Start): boolean {
  const before = chronicle.roundOf({ task, round: round - 1 });
  const wasBrokenOff = before?.cause === "update" && before.kind === "verify" && before.result?.outcome === "stopped";
  return wasBrokenOff && cause === "update" && kind === "work";
}

/** Whether no earlier round of verifying has had the pushed commit. */
function isUnverified({ git, log }: Chronicle, { commit = "" }: Deed, start: Start): boolean {
  return !log.sittings.some(
    ({ kind, at, round, end, start: head }) =>
      kind === "verify" && at < start.at && round < start.round - 1 && end && git.objects.historyOf(head).has(commit),
  );
}

/** The deeds that were a good reason for the round. A deed that an earlier round of any task took is none. */
export function causesOf(chronicle: Chronicle, start: Start): Deed[] {
  const isCause = (deed: Deed) => {
    if (start.kind === "approval") return approvesHold(chronicle, deed, { ...start, round: start.round - 1 });
    if (deed.kind === "push") return start.kind === "verify" && isUnverified(chronicle, deed, start);
    if (!start.took.includes(deed.id) || isMisplaced(chronicle, deed)) return false;
    if (start.kind === "verify" || start.cause === "update") return deed.kind === "update";
    const earlier = start.round === 1 && chronicle.taskBefore(start.task);
    const closing = earlier && chronicle.closingOf(earlier);
    if (earlier) return closing && isRestart(chronicle, deed, closing);
    if (REVIEWING.includes(deed.kind)) return deed.on === chronicle.pullsOf(start.task)[0]?.number;
    return RESTARTING.includes(deed.kind) || isAnswer(chronicle, deed);
  };
  return chronicle.deeds.filter(
    (deed) =>
      isByWriter(deed) &&
      deed.at < start.at &&
      isCause(deed) &&
      (deed.kind === "push" || !wasWithdrawn(chronicle, deed, start)),
  );
}
