import { basename } from "node:path";
import { type Call, ok, paged, type Reply, type Routes } from "./exchange.ts";
import type { Run } from "./records.ts";
import { found, Refusal } from "./refusal.ts";
import type { State } from "./state.ts";
import { apiUrl, runView, webUrl } from "./views.ts";
import { completeRun, dispatchWorkflow } from "./workflows.ts";

const RUN_FILTERS = ["head_sha", "status", "event", "branch", "actor"];

const runOf = ({ state, params }: Call) => found(state.runs.find((run) => run.id === Number(params.run_id)));

export const jobOf = (state: State, id: string) =>
  found(state.runs.flatMap((run) => run.jobs).find((job) => job.id === Number(id)));

function workflowFile({ state, params }: Call): string {
  const id = params.workflow_id;
  return basename(/^\d+$/.test(id) ? found(state.runs[Number(id) - 1]).path : id);
}

function listRuns(call: Call, candidates: Run[]): Reply {
  const { head_sha, status, event, branch, actor } = call.query;
  const runs = candidates
    .filter((run) => !status || run.status === status || run.conclusion === status)
    .filter((run) => run.head_sha === (head_sha ?? run.head_sha) && run.event === (event ?? run.event))
    .filter((run) => run.head_branch === (branch ?? run.head_branch) && run.actor === (actor ?? run.actor))
    .reverse();
  return paged(call, runs, (page) => ({
    total_count: runs.length,
    workflow_runs: page.map((run) => runView(call.state, run)),
  }));
}

export const actionsRoutes: Routes = {
  "actions/create-workflow-dispatch": {
    needs: ["actions:write"],
    handle(call) {
      const { state, token, body } = call;
      const { runId } = dispatchWorkflow(state, token, workflowFile(call), body.ref, body.inputs);
      if (!body.return_run_details || !state.settings.dispatchReturnsRun) return { status: 204 };
      const path = `actions/runs/${runId}`;
      return ok({ workflow_run_id: runId, run_url: apiUrl(state, path), html_url: webUrl(state, path) });
    },
  },
  "actions/get-workflow-run": { needs: ["actions:read"], handle: (call) => ok(runView(call.state, runOf(call))) },
  "actions/list-workflow-runs-for-repo": {
    needs: ["actions:read"],
    query: RUN_FILTERS,
    handle: (call) => listRuns(call, call.state.runs),
  },
  "actions/list-workflow-runs": {
    needs: ["actions:read"],
    query: RUN_FILTERS,
    handle(call) {
      const path = `.github/workflows/${workflowFile(call)}`;
      const runs = call.state.runs.filter((run) => run.path === path);
      if (runs.length === 0) found(call.state.repository.file(call.state.defaultBranch, path));
      return listRuns(call, runs);
    },
  },
  "actions/cancel-workflow-run": {
    needs: ["actions:write"],
    handle(call) {
      const run = runOf(call);
      if (run.status === "completed") throw new Refusal(409, "Cannot cancel a workflow run that is completed.");
      if (!run.process) completeRun(call.state, run, "cancelled");
      else if (!run.cancelRequested) run.process.cancel();
      run.cancelRequested = true;
      return { status: 202, body: {} };
    },
  },
  "actions/list-jobs-for-workflow-run": {
    needs: ["actions:read"],
    query: ["filter"],
    handle(call) {
      const run = runOf(call);
      const jobs = run.jobs.map((job) => ({
        ...job,
        run_id: run.id,
        head_sha: run.head_sha,
        head_branch: run.head_branch,
        workflow_name: run.name,
        status: "completed",
        html_url: webUrl(call.state, `actions/runs/${run.id}/job/${job.id}`),
        check_run_url: apiUrl(call.state, `check-runs/${job.id}`),
      }));
      return paged(call, jobs, (page) => ({ total_count: jobs.length, jobs: page }));
    },
  },
  "actions/download-job-logs-for-workflow-run": {
    needs: ["actions:read"],
    handle: ({ state, params }) => ({
      status: 302,
      headers: { location: `${state.url}/_logs/${jobOf(state, params.job_id).id}` },
    }),
  },
  "actions/get-github-actions-default-workflow-permissions-repository": {
    needs: ["administration:read"],
    handle: ({ state }) =>
      ok({
        default_workflow_permissions: "read",
        can_approve_pull_request_reviews: state.settings.actionsMayCreatePulls,
      }),
  },
  "actions/set-github-actions-default-workflow-permissions-repository": {
    needs: ["administration:write"],
    handle({ state: { settings }, body }) {
      settings.actionsMayCreatePulls = body.can_approve_pull_request_reviews ?? settings.actionsMayCreatePulls;
      return { status: 204 };
    },
  },
};
