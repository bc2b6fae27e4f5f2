import { transcriptPath } from "../../agents/activity-record.ts";
import { changesBetween } from "../../git/history.ts";
import type { Committer } from "../../git/objects.ts";
import { type Guard, guardTree } from "../../guard/guard-tree.ts";
import type { Attempt } from "../../ledger/format.ts";
import { attemptId, currentAttemptId, currentRound, logPath, resultsPath } from "../../ledger/queries.ts";
import { type LedgerStore, NOTES, PushRefused } from "../../ledger/store.ts";
import { commitMessage } from "../../report/commit-message.ts";
import { MESSAGE_BYTES } from "../../round/commit-work.ts";
import { needsFailingTests } from "../../round/rules/tests-first.ts";
import { oneLine, shorten } from "../../text/format.ts";
import type { WorkReport } from "../handover.ts";
import { recordLostWork } from "../lost-work.ts";

const MOST_LOG_BYTES = 300 * 1024;
const MOST_RESULTS_BYTES = 64 << 20;
const MOST_OUTPUT_BYTES = 64 * 1024;
const MOST_FIRST_TESTS = 50;
/** No checkout could hold these, and some would write into git's own folder. */
const UNSAFE_PATH = /(^|\/)(\.git|\.\.?|git~1|)(\/|$)/i;

/**
 * Adds a work job's attempts to the ledger's last round. The agent could have forged the report, so each tree goes
 * through the guard again and gets a commit that we make. A confirmation or a closed item in the report is ignored.
 * If the ledger's last attempt has no verdicts yet, `resumed` is that attempt as the work job completed it.
 * Returns the changes that the guard undid.
 */
export async function adoptAttempts(
  guard: Guard,
  commit: Committer,
  report: WorkReport,
  attempts: readonly Attempt[],
  resumed?: Attempt,
): Promise<string[]> {
  const { store, loop } = guard;
  await adoptRoundFacts(guard, report);
  const undone: string[] = [];
  for (const attempt of resumed ? [resumed, ...attempts] : attempts) {
    const { number, agent, item, startedAt, costUsd, atLeastUsd, tokens, work, checks, firstTests } = attempt;
    // A known attempt keeps its cost, or a report could wipe out the charge for a job that never reported.
    if (attempt !== resumed) {
      store.record({
        type: "attempt-started",
        agent,
        model: attempt.model && oneLine(attempt.model, 100),
        escalated: attempt.escalated,
        item,
        startedAt,
        writesTests: needsFailingTests(store.ledger, loop),
      });
      store.record({ type: "attempt-charged", agent, usage: { costUsd, atLeastUsd, tokens } });
    }
    try {
      if (work && !currentRound(store.ledger).attempts.at(-1)?.work)
        undone.push(...(await commitAgain(guard, commit, work)));
      store.record({ type: "attempt-checks-reported", checks });
      // Which tests failed is the job's word. Whether they prove the change is for the verify job to find.
      if (firstTests && needsFailingTests(store.ledger, loop))
        store.record({ type: "failing-tests-written", tests: firstTests.tests.slice(0, MOST_FIRST_TESTS) });
    } catch (error) {
      // The later attempts are still to be charged, and one of them may do without the file that was refused.
      if (!(error instanceof PushRefused)) throw error;
      await recordLostWork(store);
    }
    await copyLogsAndResults(store, report, { number, checks, tree: work?.tree }, currentAttemptId(store.ledger));
  }
  return undone;
}

async function adoptRoundFacts({ store, loop }: Guard, report: WorkReport): Promise<void> {
  const round = currentRound(store.ledger);
  const { baseline, threads, outputs, reviews, refusedHosts = [] } = report.round;
  store.record({ type: "hosts-refused", hosts: refusedHosts });
  if (baseline && (!round.baseline || round.attempts.length === 0)) {
    store.record({ type: "baseline-adopted", baseline: { tree: baseline.tree, checks: baseline.checks } });
    await copyLogsAndResults(store, report, { ...baseline, number: 0 }, attemptId(round, { number: 0 }));
  }
  const replies = threads.flatMap(({ id, reply }) => (reply ? [[id, shorten(reply, MESSAGE_BYTES)] as const] : []));
  store.record({ type: "threads-answered", replies: new Map(replies) });
  for (const { name } of loop.skills) {
    const said = outputs?.[name];
    if (said !== undefined)
      store.record({ type: "skill-reported", skill: name, output: shorten(said, MOST_OUTPUT_BYTES) });
  }
  for (const usage of reviews.slice(round.reviews.length))
    store.record({ type: "review-started" }, { type: "review-charged", usage });
  await copyFile(store, report, NOTES, NOTES);
}

async function commitAgain(guard: Guard, commit: Committer, work: NonNullable<Attempt["work"]>): Promise<string[]> {
  const { store } = guard;
  const { head, task } = store.ledger;
  const unsafe = (await changesBetween(store.repo, head, work.tree)).filter(({ path }) => UNSAFE_PATH.test(path));
  const proposed = unsafe.length > 0 ? await store.repo.objects.treeId(head) : work.tree;
  const { tree, changes, undone } = await guardTree(guard, proposed);
  const message = commitMessage(task, store.secrets.mask(work.summary), currentAttemptId(store.ledger));
  const made =
    changes.length > 0
      ? await commit({ tree, parents: [head], message, signOff: guard.loop.pullRequest.signOff })
      : head;
  const nothingToDo = work.nothingToDo && shorten(work.nothingToDo, MESSAGE_BYTES);
  store.record({
    type: "attempt-committed",
    work: { ...work, nothingToDo, commit: made, tree, changedFiles: changes.length },
  });
  return [...undone, ...unsafe.map(({ path }) => `${path} (no valid path)`)];
}

/** Copies the logs of the job's `attempt` to our attempt `id`, and the results by test for its tree. */
async function copyLogsAndResults(
  store: LedgerStore,
  report: WorkReport,
  attempt: Pick<Attempt, "number" | "checks"> & { tree?: string },
  id: string,
) {
  const idInJob = attemptId(currentRound(store.ledger), attempt);
  const names = ["agent", ...(attempt.checks ?? []).map(({ name }) => name)].filter((name) => /^\w[\w.-]*$/.test(name));
  await copyFile(store, report, transcriptPath(idInJob), transcriptPath(id));
  for (const name of names) {
    await copyFile(store, report, logPath(idInJob, name), logPath(id, name));
    const path = attempt.tree && resultsPath(attempt.tree, name);
    const results = path && (await store.repo.objects.file(report.logs, path));
    if (results && results.length <= MOST_RESULTS_BYTES) store.attach(path, results.toString());
  }
}

async function copyFile(store: LedgerStore, report: WorkReport, from: string, to: string): Promise<void> {
  const content = await store.repo.objects.file(report.logs, from);
  if (content) store.attach(to, shorten(content.toString(), MOST_LOG_BYTES));
}
