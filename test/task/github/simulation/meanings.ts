// What each deed meant, from what its author could see on GitHub at the time.
import { type Chronicle, couldSee, type Start } from "./chronicle.ts";
import { secondOf } from "./clock.ts";
import { type Deed, isByWriter, type Kind, RESTARTING } from "./people.ts";

/** With "unclear", the product may take it either way. */
export type Meaning = boolean | "unclear";

export const REVIEWING: Kind[] = ["review", "objection", "bot-review"];
export const STOPPING: Kind[] = ["stop", "drop-issue"];

/** Whether the deed asks for a round on an issue that was closed while its pull request stayed open. */
export function isMisplaced(chronicle: Chronicle, deed: Deed): boolean {
  const asksForRound = RESTARTING.includes(deed.kind) || deed.kind === "update";
  return asksForRound && chronicle.all("drop-issue").some(({ on, at }) => on === deed.on && at < deed.at);
}

/** Whether a plain comment answers the question of the round that had last begun. */
export function isAnswer(chronicle: Chronicle, deed: Deed): Meaning {
  const asking = chronicle.startBefore(deed);
  if (deed.kind !== "comment" || !asking || chronicle.roundOf(asking)?.result?.outcome !== "needs_input") return false;
  const [question] = chronicle.noticesOf(asking);
  const isOnClosedPull = chronicle.all("close", "merge").some(({ on, at }) => on === deed.on && at < deed.at);
  if (!question || isOnClosedPull) return false;
  // The closed issue has no "waiting" label, so a comment there may wake nothing.
  if (chronicle.all("drop-issue").some(({ on, at }) => on === deed.on && at < deed.at)) return "unclear";
  // Within one second, only the order on one timeline tells what came first.
  if (deed.at < question.at) return deed.on !== question.on && secondOf(deed) === secondOf(question) && "unclear";
  return countsAfterUpgrade(chronicle, deed);
}

/** Whether an approval was given on the commit that this round holds, after people could see the hold. */
export function approvesHold(chronicle: Chronicle, deed: Deed, held: Pick<Start, "task" | "round">): Meaning {
  const { result, kind } = chronicle.roundOf(held) ?? {};
  const [pull] = chronicle.pullsOf(held.task);
  if (result?.outcome !== "needs_approval" || deed.commit !== result.head || deed.on !== pull?.number) return false;
  const counts = countsAfterUpgrade(chronicle, deed);
  const [notice] = chronicle.noticesOf(held);
  if (notice && deed.at > notice.at) return counts;
  // A round that verifies gets no notice if nothing is new. The pull request then shows the hold, once it is published.
  if (!notice && kind === "verify")
    return counts && (deed.at > (chronicle.publishedAt.get(result.endedAt) ?? Infinity) ? counts : "unclear");
  // The pull request itself shows the first round's hold, though a notice may still follow.
  return held.round === 1 && counts && (notice ? "unclear" : counts);
}

/** Whether a label or a `/loop` asks for the task that follows `closing`. */
export function isRestart(chronicle: Chronicle, deed: Deed, closing: Deed): Meaning {
  if (!RESTARTING.includes(deed.kind) || secondOf(deed) < secondOf(closing)) return false;
  const counts = countsAfterUpgrade(chronicle, deed);
  // A request on a closed issue is refused, unless the issue is open again before any run sees it.
  const issueEvent = chronicle.all("close-issue", "reopen-issue").findLast(({ at }) => at < deed.at);
  return counts && (deed.at < closing.at || issueEvent?.kind === "close-issue" ? "unclear" : counts);
}

function countsAfterUpgrade(chronicle: Chronicle, deed: Deed): Meaning {
  const isOld = chronicle.isBeforeUpgrade(deed);
  return isByWriter(deed) && (isOld === "unclear" ? isOld : !isOld);
}

/** The release ignored all that came after the issue was closed, so this version starts nothing for it either. */
export function isOldOnDroppedIssue(chronicle: Chronicle, deed: Deed): boolean {
  return !!chronicle.isBeforeUpgrade(deed) && chronicle.all("drop-issue").some(({ at }) => at < deed.at);
}

/** The stops that may withdraw the deed. One in the same second may count as the later of the two. */
export function stopsSince(chronicle: Chronicle, deed: Deed): Deed[] {
  return chronicle.all(...STOPPING).filter((stop) => secondOf(stop) >= secondOf(deed));
}

/** Whether the run that began a round knew that the deed had been withdrawn. */
export function wasWithdrawn(chronicle: Chronicle, deed: Deed, start: Start): boolean {
  const stops = stopsSince(chronicle, deed).filter((stop) => secondOf(stop) > secondOf(deed));
  const dismissals = chronicle.all("dismissal").filter(({ id }) => id === deed.id);
  return [...stops, ...dismissals].some((withdrawal) => couldSee(start, withdrawal));
}
