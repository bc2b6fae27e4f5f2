import type { Mishap } from "./actions-model.ts";
import type { Chronicle } from "./chronicle.ts";
import type { Colleagues, Landing } from "./colleagues.ts";
import { approvesHold, isAnswer, isRestart } from "./meanings.ts";
import { type Deed, isByWriter, type Kind } from "./people.ts";
import { deliveriesOf } from "./promises-of-requests.ts";
import { causesOf } from "./promises-of-rounds.ts";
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
  const { deeds, starts, ledgers } = chronicle;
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
    unclear: [...restarts, ...approvals.map(approves), ...comments.map((deed) => isAnswer(chronicle, deed))].includes(
      "unclear",
    ),
  };
}
