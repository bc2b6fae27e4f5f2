// Whoever asked for a round is told of its result, once.
import type { Ledger, Round } from "../../../../src/ledger/format.ts";
import { answerMarker } from "../../../../src/text/markers.ts";
import type { Chronicle } from "./chronicle.ts";
import type { Posted } from "./github-model.ts";

export function* wrongNotices(chronicle: Chronicle): Generator<string> {
  for (const ledger of chronicle.ledgers.values())
    for (const round of ledger.rounds) {
      const fault = faultOf(chronicle, ledger, round);
      if (fault) yield `round ${round.number} of ${ledger.task.id} ${fault}`;
    }
}

function faultOf(chronicle: Chronicle, { task, rounds }: Ledger, round: Round): string | undefined {
  const noticesOf = ({ number }: Round) => chronicle.noticesOf({ task: task.id, round: number });
  const [notice, second] = noticesOf(round);
  if (second) return "has two notices";
  // A stop gets its reply instead. But it can withdraw a question or a failure that has had its notice already.
  if (round.result?.outcome === "stopped")
    return notice && !isStoppedAfter(chronicle, notice) ? "was stopped, and has a notice" : undefined;
  if (isUnasked(round) || round.result?.outcome === "in_progress") return undefined;
  if (!needsNotice(round)) return notice ? "has a notice that nobody needs" : undefined;

  // If new commits are verified before a result is published, the notice tells of the round that did that.
  const told = [round];
  for (const next of rounds.slice(round.number)) {
    if (!isUnasked(next) || chronicle.publishedAt.has(told.at(-1)?.result?.endedAt)) break;
    told.push(next);
  }
  const isTold = told.some((one) => noticesOf(one).length > 0 || one.result?.outcome === "stopped");
  return isTold ? undefined : "has no notice";
}

const isUnasked = ({ kind, cause }: Round) => kind === "verify" && !cause;

/** Whether a stop was given or answered after this notice was posted. */
function isStoppedAfter(chronicle: Chronicle, notice: Posted): boolean {
  const later = chronicle.github.posted.slice(chronicle.github.posted.indexOf(notice));
  return chronicle
    .all("stop")
    .some(({ id, at }) => at > notice.at || later.some(({ body }) => body.includes(answerMarker(id))));
}

/** The pull request announces a first round, unless that was broken off before, or the agent only had words to offer. */
function needsNotice({ number, resumes, result, attempts }: Round): boolean {
  const onlyAnswers =
    attempts.some(({ work }) => work?.ending === "finished") && !attempts.some(({ work }) => work?.changedFiles);
  return number > 1 || resumes > 0 || result?.outcome === "needs_input" || onlyAnswers;
}
