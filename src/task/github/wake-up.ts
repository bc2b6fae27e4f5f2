import { setGate } from "../../github/checks.ts";
import { cancelRun } from "../../github/workflow.ts";
import { unfinishedRound } from "../../ledger/queries.ts";
import { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { LeaseLost } from "../../ledger/store.ts";
import { lacksGate, NO_TASK_GATE } from "../../report/gate.ts";
import type { Host } from "../host.ts";
import { answerRequests } from "./answers.ts";
import { withAgentIfNeeded } from "./branch/catch-up.ts";
import { GitHubHost, type PrepareForWorkJobs } from "./host.ts";
import type { Job, JobResult, Target } from "./job.ts";
import { otherHolder, RELEASE_LEASE } from "./lease.ts";
import { LeasedTask } from "./leased-task.ts";
import { TaskReader } from "./read-task.ts";
import type { Decision } from "./requests/decision.ts";
import { reconcile } from "./requests/reconcile.ts";
import { hasStateLabel } from "./state-labels.ts";
import { sayWhereWorkIs } from "./unpushed-work.ts";

/**
 * Reads a task from GitHub, and does whatever is left to do. If that includes a round, `run` gets a host for it. The
 * event that woke the job decides nothing, so it may be lost, doubled or late.
 */
export async function wakeUp(
  job: Job,
  target: Target,
  run: (host: Host<JobResult>) => Promise<JobResult>,
  prepareForWorkJobs?: PrepareForWorkJobs,
): Promise<JobResult> {
  const { github, runId } = job;
  const reader = new TaskReader(job);
  let snapshot = await reader.find(target);
  const { store, ledger } = snapshot;
  const runRound = (decision: Decision, task?: LeasedTask) => {
    const host = new GitHubHost(job, { target, snapshot, reader, task, prepareForWorkJobs }, decision);
    return run(host).catch((error) => host.publishFailure(error));
  };
  try {
    const decision = reconcile(snapshot);
    const holder = ledger && (await otherHolder(github, runId, ledger));
    if (holder) {
      // A run that is only publishing is left to finish.
      if (decision.stop && unfinishedRound(ledger)) await cancelRun(github, holder);
      return { outcome: "idle", reason: "another run has this task", ledger };
    }

    const task = store && new LeasedTask(job, reader, store, snapshot);
    const settled = task ? await task.settle(decision) : await answerRequests(github, undefined, decision.answers);
    // The pull request may have been merged since we decided. The task then has no work ref for a round to push to.
    if (decision.wanted && !store?.ledger.hosted?.mergedHead)
      return await runRound({ ...decision, wanted: await withAgentIfNeeded(job, snapshot, decision.wanted) }, task);
    if (task && decision.restarts) {
      await task.makeWayForNextTask();
      snapshot = await reader.next({ ...snapshot, ledger: task.store.ledger });
      return await runRound(reconcile(snapshot));
    }

    // Closing removes the state labels, and reopening must bring them back.
    const mayHaveWrongLabels = snapshot.timelines.some((timeline) => !timeline.open || !hasStateLabel(timeline));
    if (!settled && mayHaveWrongLabels) await task?.publisher.showState();
    const pull = snapshot.pull?.open ? snapshot.pull.pull : undefined;
    if (!task && pull && lacksGate(pull.head, pull.ci)) await setGate(github, pull.head, NO_TASK_GATE);
    if (task && settled) return await task.release(settled);
    return { outcome: "idle", reason: decision.stop ?? "no writer has asked for anything new", ledger };
  } catch (error) {
    // This comes first, because dropping the lease moves the local refs back to what GitHub has.
    await sayWhereWorkIs(job, error);
    if (!(error instanceof LeaseLost)) await dropLease(job, snapshot.id).catch(() => {});
    throw error;
  }
}

/**
 * A lease that outlives its run tells the app that the runner died, and the app would wake the workflow into the same
 * error. The ledger is fetched again, since the one in memory may be half changed.
 */
async function dropLease({ repo, secrets, remote, runId }: Job, taskId: string): Promise<void> {
  const store = await RemoteLedgerStore.fetch(repo, secrets, remote, taskId);
  if (store?.ledger.lease?.run !== runId) return;
  store.record(RELEASE_LEASE);
  await store.commitAndPush("Let go after an error");
}
