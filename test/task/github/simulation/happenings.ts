import { KEPT } from "../../../../src/git/own-refs.ts";
import type { Mishap } from "./actions-model.ts";
import type { Chronicle } from "./chronicle.ts";
import type { Colleagues, Landing } from "./colleagues.ts";
import { approvesHold, isAnswer, isMisplaced, isRestart } from "./meanings.ts";
import { type Deed, isByWriter, type Kind } from "./people.ts";
import { hasConflictMarkers } from "./project.ts";
import { hasUnusedMerge } from "./promises-of-base.ts";
import { deliveriesOf } from "./promises-of-requests.ts";
import { causesOf, followsWorkflowRule } from "./promises-of-rounds.ts";
import type { Rule } from "./push-rules.ts";
import type { Leak } from "./work-log.ts";

export type Happening = Mishap | Kind | Landing | Leak | Rule | keyof ReturnType<typeof situationsIn>;

/** The kinds of deed, situation and effect that a history had. */
export function happeningsIn(chronicle: Chronicle, { landed }: Colleagues): Happening[] {
  const situations = Object.entries(situationsIn(chronicle)).flatMap(([name, occurred]) => (occurred ? name : []));
  return [
    ...[...chronicle.deeds, ...landed].map(({ kind }) => kind),
    ...chronicle.log.leaks,
    ...chronicle.git.refused.map(({ rule }) => rule),
    ...(situations as Happening[]),
  ];
}

function situationsIn(chronicle: Chronicle) {
  const { deeds, starts, ledgers, git, github, log } = chronicle;
  const mainMovedBetween = (from: number, to: number) => git.tipsOfMain.some(({ at }) => from < at && at < to);
  const outcomes = starts.map((start) => chronicle.roundOf(start)?.result?.outcome);
  const closings = chronicle.all("close", "merge");
  const approvals = chronicle.all("approval");
  const comments = chronicle.all("comment");
  const roundAt = (deed: Deed) => {
    const start = chronicle.startBefore(deed);
    return start && chronicle.roundOf(start)?.result;
  };
  const approves = (deed: Deed) => {
    const held = chronicle.startBefore(deed);
    return !!held && approvesHold(chronicle, deed, held);
  };
  const meetsHold = (deed: Deed) => roundAt(deed)?.outcome === "needs_approval";
  const isOld = (deed: Deed) => chronicle.isBeforeUpgrade(deed) === true;
  const restarts = closings.flatMap((closing) => deeds.map((deed) => isRestart(chronicle, deed, closing)));
  return {
    question: outcomes.includes("needs_input"),
    hold: outcomes.includes("needs_approval"),
    "no change": outcomes.includes("no_change"),
    "valid approval": approvals.some(approves),
    "approval before the hold is shown": approvals.some(
      (deed) => meetsHold(deed) && deed.isOnHead && !isOld(deed) && !approves(deed),
    ),
    "approval of an old commit during a hold": approvals.some((deed) => meetsHold(deed) && !deed.isOnHead),
    "valid approval dismissed": approvals.some(
      (deed) => approves(deed) && chronicle.all("dismissal").some(({ id }) => id === deed.id),
    ),
    "reader's approval during a hold": deeds.some(
      (deed) => deed.kind === "approval" && !isByWriter(deed) && meetsHold(deed),
    ),
    "closing during a round": closings.some((deed) => Date.parse(roundAt(deed)?.endedAt ?? "") > deed.at),
    "task of the release": chronicle.releasedAt !== undefined,
    "answer before the upgrade": comments.some((deed) => isOld(deed) && roundAt(deed)?.outcome === "needs_input"),
    "approval before the upgrade": approvals.some((deed) => isOld(deed) && meetsHold(deed)),
    "restart before the upgrade": chronicle
      .all("label", "start", "feedback")
      .some((deed) => isOld(deed) && closings.some(({ at }) => at < deed.at)),
    "approval accepted": starts.some(({ kind }) => kind === "approval"),
    "question answered": starts.some((start) => causesOf(chronicle, start).some(({ kind }) => kind === "comment")),
    "remark delivered": comments.some((deed) => deliveriesOf(chronicle, deed).some(({ isRemark }) => isRemark)),
    restart: ledgers.size > 1,
    "second restart": ledgers.size > 2,
    "own pull request": !!github.issue.pull,
    "main moved during a round": log.sittings.some(({ at, end }) => mainMovedBetween(at, end?.at ?? 0)),
    "main moved during publishing": log.sittings.some(({ run, end }) =>
      mainMovedBetween(end?.at ?? Infinity, git.pushed.findLast((pushed) => pushed.run === run)?.at ?? 0),
    ),
    "main merged": log.sittings.some(({ start }) => git.objects.parentsOf(start).length > 1),
    "conflict given to the agent": log.sittings.some(({ start }) => hasConflictMarkers(git.objects, start)),
    "unused merge": log.sittings.some((sitting) => hasUnusedMerge(chronicle, sitting)),
    "update verified": starts.some(({ cause, kind }) => cause === "update" && kind === "verify"),
    "update with an agent": starts.some(({ cause, kind }) => cause === "update" && kind === "work"),
    "push during a round": chronicle
      .all("push")
      .some((deed) => log.sittings.some(({ at, end }) => at < deed.at && deed.at < (end?.at ?? 0))),
    "work in a bundle": git.pushed.some(({ commit }) => git.objects.filesOf(commit).has("untilgreen-work.bundle")),
    "refused work merged and verified": starts.some(
      (start) => start.kind === "verify" && !start.cause && followsWorkflowRule(chronicle, start),
    ),
    "work kept aside": git.pushed.some(({ ref }) => ref.startsWith(KEPT)),
    "green again after a failure or a stop": github.statuses.some(
      ({ state, description }) => state === "success" && /Round \d+, |stopped: /.test(description),
    ),
    "request on the closed issue": deeds.some((deed) => isByWriter(deed) && isMisplaced(chronicle, deed)),
    "round after the issue was closed": chronicle
      .all("drop-issue")
      .some((deed) => starts.some(({ run }) => run.startedAt > deed.at)),
    unclear: [...restarts, ...approvals.map(approves), ...comments.map((deed) => isAnswer(chronicle, deed))].includes(
      "unclear",
    ),
  };
}
