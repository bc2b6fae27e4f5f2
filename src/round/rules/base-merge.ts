import type { Conclusion, Ledger } from "../../ledger/format.ts";
import { allAttempts, currentRound, hasChangedFiles, isPassAt, startBeforeMerge } from "../../ledger/queries.ts";
import { reportsSuccess } from "../../model/outcome.ts";

// A merge of the base moves the head, but it is nobody's work. It must not finish, answer or approve anything.

/** Whether all that this round of work adds to a commit which has passed its loop is our merge of the base. */
export function onlyMergedIntoPass(ledger: Ledger): boolean {
  const round = currentRound(ledger);
  const before = startBeforeMerge(ledger);
  if (round.kind !== "work" || hasChangedFiles(round) || before === round.start) return false;
  return ledger.rounds.some((other) => other.loop === round.loop && isPassAt(other, before));
}

/** After `/loop update` with no agent, an open question stays open, and work that was half done does not pass. */
export function afterUpdate(ledger: Ledger, conclusion: Conclusion): Conclusion {
  const { kind, cause } = currentRound(ledger);
  if (kind !== "verify" || cause !== "update" || conclusion.interrupted) return conclusion;
  const isHalfDone = hasHalfDoneWork(ledger);
  const question = openQuestion(ledger);
  if (question) {
    const passesMerge = conclusion.outcome === "passed" && !conclusion.next && !isHalfDone;
    return { outcome: "needs_input", reason: question, ...(passesMerge && { passesMerge }) };
  }
  if (!isHalfDone || !reportsSuccess(conclusion.outcome)) return conclusion;
  const reason = `the checks pass with ${ledger.task.base} merged in, but the agent had not finished its work`;
  return { outcome: "in_progress", reason };
}

/** What an agent has asked, if the round before this one still waited for the answer. */
function openQuestion(ledger: Ledger): string | undefined {
  const { outcome, reason } = ledger.rounds.at(-2)?.result ?? {};
  const question = allAttempts(ledger).at(-1)?.work?.question;
  return outcome === "needs_input" && question && reason?.includes(question) ? reason : undefined;
}

/** Whether agents have changed files since the last pass or hold, and the last of them asked or was cut off. */
function hasHalfDoneWork({ rounds }: Ledger): boolean {
  const judged = rounds.findLastIndex(
    ({ result }) => result?.outcome === "passed" || result?.outcome === "needs_approval",
  );
  const since = rounds.slice(judged + 1);
  const work = since.flatMap(({ attempts }) => attempts).at(-1)?.work;
  return since.some(hasChangedFiles) && (work?.ending !== "finished" || !!work.question);
}
