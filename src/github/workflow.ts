import { messageOf, UsageError } from "../model/errors.ts";
import { type GitHub, ignoreStatus, statusOf } from "./client.ts";
import { fileAt } from "./lookups.ts";

export const WORKFLOWS = ".github/workflows";
export const WORKFLOW = "untilgreen.yml";
export const WORKFLOW_FILE = `${WORKFLOWS}/${WORKFLOW}`;

/** Starts our workflow for an issue or pull request. A duplicate dispatch does no harm. */
export async function dispatch({ octokit, repo }: GitHub, defaultBranch: string, number: number): Promise<void> {
  const inputs = { number: String(number) };
  await octokit.rest.actions.createWorkflowDispatch({ ...repo, workflow_id: WORKFLOW, ref: defaultBranch, inputs });
}

/** Dispatches, or returns false if the default branch does not have our workflow's file. */
export async function dispatchIfInstalled(github: GitHub, defaultBranch: string, number: number): Promise<boolean> {
  try {
    await dispatch(github, defaultBranch, number);
    return true;
  } catch (error) {
    // GitHub gives the same answers for a file that is missing and for one that it cannot start, so we look for it.
    if (statusOf(error) !== 404 && statusOf(error) !== 422) throw error;
    if (!(await fileAt(github, defaultBranch, WORKFLOW_FILE))) return false;
    throw new UsageError(
      `GitHub would not start ${WORKFLOW_FILE} on ${defaultBranch} (${messageOf(error)}); check that the workflow is enabled, and that the file there has workflow_dispatch with the input number and no other required input`,
    );
  }
}

export async function findRun({ octokit, repo }: GitHub, runId: string) {
  return (await octokit.rest.actions.getWorkflowRun({ ...repo, run_id: Number(runId) }).catch(ignoreStatus(404)))?.data;
}

/** A deleted run has ended. If the token may not read runs, the answer is no, and the lease's deadline decides. */
export async function hasRunEnded(github: GitHub, runId: string): Promise<boolean> {
  return !!(await findRun(github, runId).then((run) => !run || run.status === "completed", ignoreStatus(403)));
}

/** GitHub answers 409 if the run has already ended, which is just as good. */
export async function cancelRun({ octokit, repo }: GitHub, runId: string): Promise<void> {
  await octokit.rest.actions.cancelWorkflowRun({ ...repo, run_id: Number(runId) }).catch(ignoreStatus(409));
}

/** Whether the last `count` dispatched runs with this title all failed. GitHub lists only the newest 1,000 runs. */
export async function keepsFailing({ octokit, repo }: GitHub, title: string, count: number): Promise<boolean> {
  const query = { ...repo, workflow_id: WORKFLOW, event: "workflow_dispatch", status: "completed" } as const;
  const pages = octokit.paginate.iterator(octokit.rest.actions.listWorkflowRuns, { ...query, per_page: 100 });
  let failures = 0;
  for await (const { data: runs } of pages) {
    for (const { conclusion } of runs.filter((run) => run.display_title === title)) {
      if (conclusion === "success") return false;
      if (++failures === count) return true;
    }
  }
  return false;
}

export async function defaultBranchOf({ octokit, repo }: GitHub): Promise<string> {
  return (await octokit.rest.repos.get(repo)).data.default_branch;
}
