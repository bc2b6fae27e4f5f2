import { type GitHub, ignoreStatus } from "../../src/github/client.ts";
import type { ProbeContext } from "./context.ts";
import { type Finding, findingsInLog } from "./findings.ts";
import { waitFor } from "./wait.ts";

/** A workflow's newest runs, newest first. GitHub answers 404 until it has noticed a new workflow file. */
export async function runsOf({ octokit, repo }: GitHub, file: string) {
  const request = { ...repo, workflow_id: file, per_page: 100 };
  return (await octokit.rest.actions.listWorkflowRuns(request).catch(ignoreStatus(404)))?.data.workflow_runs ?? [];
}

/** Starts one of the workflows of probes, and returns its run once that has ended. */
export async function runProbeWorkflow(github: GitHub, file: string, context: ProbeContext) {
  const inputs = { id: context.id, context: JSON.stringify(context) };
  const request = { ...github.repo, workflow_id: file, ref: context.defaultBranch, inputs };
  const dispatch = () => github.octokit.rest.actions.createWorkflowDispatch(request).catch(ignoreStatus(404, 422));
  await waitFor(`GitHub to accept a dispatch of ${file}`, dispatch, 2 * 60_000);
  return waitFor(`${file} to end`, async () =>
    (await runsOf(github, file)).find((run) => run.display_title.endsWith(context.id) && run.status === "completed"),
  );
}

export async function findingsOfRun({ octokit, repo }: GitHub, runId: number): Promise<Finding[]> {
  const { actions } = octokit.rest;
  const findings: Finding[] = [];
  for (const job of (await actions.listJobsForWorkflowRun({ ...repo, run_id: runId })).data.jobs) {
    const download = () => actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: job.id }).catch(ignoreStatus(404));
    const { data } = await waitFor(`the log of the job ${job.name}`, download, 2 * 60_000);
    // Octokit gives text or bytes, depending on the content type with which the log is stored.
    findings.push(...findingsInLog(await new Response(data as string | ArrayBuffer).text()));
  }
  return findings;
}
