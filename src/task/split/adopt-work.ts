import { changesBetween } from "../../git/history.ts";
import type { Committer } from "../../git/objects.ts";
import { type Guard, guardTree } from "../../guard/guard-tree.ts";
import type { Attempt } from "../../ledger/format.ts";
import { attemptId, currentRound, logPath } from "../../ledger/queries.ts";
import { commitMessage } from "../../report/commit-message.ts";
import { NOTES } from "../../round/agent-turn.ts";
import { firstBytes } from "../../text/format.ts";
import type { Claim } from "../handover.ts";

const MOST_LOG_BYTES = 300 * 1024;
const MOST_OUTPUT_BYTES = 64 * 1024;
/** No checkout could hold these, and some would write into git's own folder. */
const UNSAFE_PATH = /(^|\/)(\.git|\.\.?|git~1|)(\/|$)/i;

/**
 * Takes the work job's attempts into the ledger's last round. Only their trees are taken: each goes through the guard
 * again and gets a commit of our own making. No claim of a confirmed pass or a closed item survives. Returns what had
 * to be undone. `numberInJob` says under which number the job kept an attempt's logs, if it has them.
 */
export async function adoptWork(
  guard: Guard,
  claim: Claim,
  commit: Committer,
  numberInJob = (number: number): number | undefined => number,
): Promise<string[]> {
  const { repo, store, secrets, loop } = guard;
  const { ledger } = store;
  const round = currentRound(ledger);
  const claimed = secrets.maskAll(claim.round);
  const undone: string[] = [];

  round.baseline ??= claimed.baseline && { ...claimed.baseline, confirmation: undefined };
  for (const thread of round.threads)
    thread.reply = claimed.threads.find(({ id }) => id === thread.id)?.reply?.slice(0, 2000) ?? thread.reply;
  for (const { name } of loop.skills) {
    const said = claimed.outputs?.[name];
    if (said !== undefined) round.outputs = { ...round.outputs, [name]: firstBytes(said, MOST_OUTPUT_BYTES) };
  }
  round.reviews.push(...claimed.reviews.slice(round.reviews.length));
  // Of the attempts that were on record before the job began, only a last one that was left open can have changed.
  const settled = round.attempts.length - (round.attempts.at(-1)?.checks ? 0 : 1);
  for (const [index, { work, ...rest }] of claimed.attempts.entries()) {
    if (index < settled) continue;
    const recorded = round.attempts[index];
    // What is on record stands, or a hand-over could wipe out the charge for one that never arrived.
    const attempt: Attempt = recorded
      ? { ...recorded, checks: rest.checks }
      : {
          ...rest,
          number: index + 1,
          rules: round.rules,
          confirmation: undefined,
          closed: undefined,
          reopened: undefined,
        };
    round.attempts[index] = attempt;
    if (!work || attempt.work) continue;
    const proposed = work.tree;
    const unsafe = (await changesBetween(repo, ledger.head, proposed)).filter(({ path }) => UNSAFE_PATH.test(path));
    const guarded = await guardTree(guard, unsafe.length > 0 ? await repo.objects.treeId(ledger.head) : proposed);
    undone.push(...guarded.undone, ...unsafe.map(({ path }) => `${path} (no valid path)`));
    const message = commitMessage(ledger.task, work.summary, attemptId(round, attempt));
    if (guarded.changes.length > 0) {
      ledger.head = await commit({ tree: guarded.tree, parents: [ledger.head], message });
    }
    attempt.work = { ...work, commit: ledger.head, tree: guarded.tree, changedFiles: guarded.changes.length };
  }

  const logs = [{ number: 0, checks: round.baseline?.checks }, ...round.attempts].flatMap(({ number, checks = [] }) => {
    const theirs = numberInJob(number);
    if (theirs === undefined) return [];
    const pathOf = (number: number, name: string) => logPath(attemptId(round, { number }), name);
    return ["agent", ...checks.map(({ name }) => name)]
      .filter((name) => /^\w[\w.-]*$/.test(name))
      .map((name) => ({ from: pathOf(theirs, name), path: pathOf(number, name) }));
  });
  for (const { from, path } of [{ from: NOTES, path: NOTES }, ...logs]) {
    const content = await repo.objects.file(claim.logs, from);
    if (content) store.attach(path, firstBytes(secrets.mask(content.toString()), MOST_LOG_BYTES));
  }
  return undone;
}
