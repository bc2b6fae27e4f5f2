import { type GitHub, statusOf } from "./client.ts";

export const WORKFLOWS = ".github/workflows";
export const WORKFLOW = "untilgreen.yml";
export const WORKFLOW_FILE = `${WORKFLOWS}/${WORKFLOW}`;

/** Wakes the workflow up for an issue or pull request. Waking it twice does no harm. */
export async function dispatch({ octokit, repo }: GitHub, defaultBranch: string, number: number): Promise<void> {
  await octokit.request("POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches", {
    ...repo,
    workflow_id: WORKFLOW,
    ref: defaultBranch,
    inputs: { number: String(number) },
  });
}

/** False too when we may not look, so that the lease's deadline decides. */
export async function hasRunEnded({ octokit, repo }: GitHub, runId: string): Promise<boolean> {
  try {
    const { data } = await octokit.request("GET /repos/{owner}/{repo}/actions/runs/{run_id}", {
      ...repo,
      run_id: Number(runId),
    });
    return data.status === "completed";
  } catch (error) {
    if (statusOf(error) === 403 || statusOf(error) === 404) return statusOf(error) === 404;
    throw error;
  }
}

/** A run that has ended meanwhile needs no cancelling. */
export async function cancelRun({ octokit, repo }: GitHub, runId: string): Promise<void> {
  await octokit
    .request("POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel", { ...repo, run_id: Number(runId) })
    .catch((error) => {
      if (statusOf(error) !== 409) throw error;
    });
}

export async function defaultBranchOf({ octokit, repo }: GitHub): Promise<string> {
  return (await octokit.request("GET /repos/{owner}/{repo}", repo)).data.default_branch;
}
