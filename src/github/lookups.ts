import { allPages, type GitHub, unlessMissing } from "./client.ts";
import { WORKFLOW } from "./workflow.ts";

// What the app must ask GitHub for, because it has no clone and keeps no state.

/** The contents API is not documented to take refs other than branches and tags, so it is given the commit. */
export async function commitAt({ octokit, repo }: GitHub, ref: string): Promise<string | undefined> {
  const found = await octokit
    .request("GET /repos/{owner}/{repo}/git/ref/{ref}", { ...repo, ref: ref.replace(/^refs\//, "") })
    .catch(unlessMissing);
  return found?.data.object.sha;
}

export async function fileAt({ octokit, repo }: GitHub, commit: string, path: string): Promise<Buffer | undefined> {
  // Only the raw form carries more than 1 MiB. Left to itself, Octokit would decode it by its content type.
  const raw = { mediaType: { format: "raw" }, request: { parseSuccessResponseBody: false } };
  const found = await octokit
    .request("GET /repos/{owner}/{repo}/contents/{path}", { ...repo, path, ref: commit, ...raw })
    .catch(unlessMissing);
  return found && Buffer.from(await new Response(found.data as unknown as ReadableStream).arrayBuffer());
}

/** Undefined if the number is an issue's. */
export async function pullNumbered({ octokit, repo }: GitHub, number: number) {
  const found = await octokit
    .request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...repo, pull_number: number })
    .catch(unlessMissing);
  return found?.data;
}

export async function hasBotComment({ octokit, repo }: GitHub, number: number, body: string): Promise<boolean> {
  const route = "GET /repos/{owner}/{repo}/issues/{issue_number}/comments";
  const issue = { ...repo, issue_number: number };
  const comments = await allPages(async (page) => (await octokit.request(route, { ...issue, ...page })).data);
  return comments.some((comment) => comment.user?.type === "Bot" && comment.body === body);
}

export async function titleOfRun({ octokit, repo }: GitHub, runId: string): Promise<string | undefined> {
  const found = await octokit
    .request("GET /repos/{owner}/{repo}/actions/runs/{run_id}", { ...repo, run_id: Number(runId) })
    .catch(unlessMissing);
  return found?.data.display_title;
}

/** Whether the last `count` dispatched runs with this title all ended badly. It looks through the newest 1,000. */
export async function keepsFailing({ octokit, repo }: GitHub, title: string, count: number): Promise<boolean> {
  const route = "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs";
  const query = { ...repo, workflow_id: WORKFLOW, event: "workflow_dispatch", status: "completed" } as const;
  let failures = 0;
  for (let page = 1; page <= 10; page++) {
    const runs = (await octokit.request(route, { ...query, page, per_page: 100 })).data.workflow_runs;
    for (const { conclusion } of runs.filter((run) => run.display_title === title)) {
      if (conclusion === "success") return false;
      if (++failures === count) return true;
    }
    if (runs.length < 100) break;
  }
  return false;
}
