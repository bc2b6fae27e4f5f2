import type { Change } from "../../ledger/changes.ts";
import type { Feedback, Ledger, ReviewThread } from "../../ledger/format.ts";
import { unfinishedRound } from "../../ledger/queries.ts";
import { isAtOrAfter, oldestFirst } from "../../model/timeline.ts";
import type { TaskSnapshot } from "./read-task.ts";
import { openThreads } from "./requests/approved-text.ts";
import type { Decision } from "./requests/decision.ts";
import { openRemarks, type Remark } from "./requests/remarks.ts";
import { recentIn } from "./requests/responses.ts";
import type { Writers } from "./writers.ts";

export interface Said {
  /** The requests' feedback and the writers' remarks, oldest first. */
  feedback: Feedback[];
  threads: ReviewThread[];
  /** The other remarks, above all those of outsiders and bots. They are only evidence. */
  byOthers: Remark[];
  /** What the ledger must record once a round has all this. */
  changes: Change[];
}

/** Gathers what people have said for a round of work. */
export async function whatPeopleSaid(
  permissions: Writers,
  snapshot: TaskSnapshot,
  ledger: Ledger,
  { wanted, handled }: Decision,
  bots: readonly string[],
): Promise<Said> {
  const { pull, requests, earlier, timelines } = snapshot;
  // An earlier pull request that has been reopened belongs to its own task again.
  const heard = [...earlier.filter(({ open }) => !open), ...timelines];
  // A review that a stop holds back must not reach the agent of `/loop update` as a remark.
  const heldBack = wanted?.cause ? requests.filter(({ source }) => source === "review").map(({ id }) => id) : [];
  const remarks = openRemarks(heard, [...ledger.handled, ...handled, ...heldBack], bots);
  const inThreads = (pull?.pull?.threads ?? []).flatMap(({ resolved, comments }) => (resolved ? [] : comments));
  const writers = await permissions.among(oldestFirst([...remarks, ...inThreads]), ledger);

  // A round that resumes by itself may run no further agent, so remarks wait for the one after it.
  const onlyResumes = handled.length === 0 && !!unfinishedRound(ledger);
  // In a task of the first release, a remark from before its last round stays evidence, as it was in that round.
  const isRecent = recentIn(ledger);
  const lastStart = ledger.rounds.findLast(({ kind }) => kind === "work")?.startedAt;
  const isDue = ({ id, at }: Remark) => !onlyResumes && (isRecent(id) || isAtOrAfter(at, lastStart));
  const instructions = remarks
    .filter(isDue)
    .flatMap(({ id, at, actor, text }) =>
      actor && !actor.bot && writers.has(actor.login) ? { id, at, by: actor.login, text, kind: "remark" as const } : [],
    );
  const ids = new Set(instructions.map(({ id }) => id));
  const commanders = new Set([...writers, ...requests.map(({ actor }) => actor.login)]);
  const feedback = oldestFirst([...instructions, ...(wanted?.feedback ?? [])]);
  return {
    feedback: feedback.map(({ by, text, kind }) => ({ by, text, ...(kind && { kind }) })),
    threads: wanted?.ci || wanted?.cause ? [] : openThreads(pull, requests, commanders, ledger, wanted?.withdrawnBy),
    byOthers: remarks.filter(({ id }) => !ids.has(id)),
    changes: [
      { type: "requests-handled", ids: [...ids] },
      ...(wanted?.withdrawnBy ? [{ type: "requests-withdrawn" } as const] : []),
    ],
  };
}

/** If no person asked, as when CI or a review bot starts a round, the result goes to those who asked last. */
export function noteAskers({ askedBy = [] }: Decision): Change[] {
  return askedBy.length > 0 ? [{ type: "conversation-changed", facts: { askedBy } }] : [];
}
