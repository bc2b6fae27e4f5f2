import { type GitHub, ignoreStatus, statusOf } from "../github/client.ts";
import { fileAt, findPull } from "../github/lookups.ts";
import { dispatchIfInstalled, WORKFLOW_FILE } from "../github/workflow.ts";
import { UsageError } from "../model/errors.ts";
import { openGateOfNoTask } from "../task/github/gates.ts";
import type { JobResult } from "../task/github/job.ts";
import { findTask } from "../task/github/requests/task-ids.ts";
import { fetchStoredTask, subjectOf } from "../task/github/stored-task.ts";

interface Relay {
  number: number;
  defaultBranch: string;
  /** GITHUB_WORKFLOW_REF, as in "acme/demo/.github/workflows/untilgreen.yml@refs/pull/7/merge". */
  workflowRef: string | undefined;
  warn(text: string): void;
}

/** Passes an event on to the default branch's workflow. */
export async function relay(github: GitHub, event: Relay): Promise<JobResult> {
  try {
    if (!(await dispatchIfInstalled(github, event.defaultBranch, event.number)))
      return await notInstalled(github, event);
    return { outcome: "idle", reason: "passed on to the default branch's workflow" };
  } catch (error) {
    if (statusOf(error) !== 403) throw error;
    // Runs for forks and for Dependabot get a token that can only read, and must not show as a failed check.
    event.warn(
      'this run may not dispatch the workflow; if the pull request is not from a fork, give the job "actions: write"',
    );
    return { outcome: "idle", reason: "could not pass the event on" };
  }
}

/** The default branch has no workflow of the right name. That is no fault in the pull request that adds it. */
async function notInstalled(github: GitHub, { number, defaultBranch, workflowRef, warn }: Relay): Promise<JobResult> {
  const ownFile = /^[^/]+\/[^/]+\/(.+?)@refs\//.exec(workflowRef ?? "")?.[1] ?? WORKFLOW_FILE;
  if (ownFile !== WORKFLOW_FILE) {
    const misnamed = `${ownFile} cannot be woken by that name; rename it to ${WORKFLOW_FILE}`;
    if (await fileAt(github, defaultBranch, ownFile)) throw new UsageError(misnamed);
    warn(misnamed);
  }
  // A fork's token can only read.
  await openGateIfNoTask(github, number).catch(ignoreStatus(403));
  const reason = `${WORKFLOW_FILE} is not on ${defaultBranch} yet, so nothing was started; untilgreen works once it is merged there`;
  return { outcome: "idle", reason };
}

/** No dispatched run will do this, and a repository that already requires the gate could never merge the workflow. */
async function openGateIfNoTask(github: GitHub, number: number): Promise<void> {
  const pull = await findPull(github, number);
  if (pull?.state !== "open" || (await findTask(subjectOf(pull), (id) => fetchStoredTask(github, id)))) return;
  await openGateOfNoTask(github, number, pull.head.sha);
}
