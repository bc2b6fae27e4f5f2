import { basename } from "node:path";
import { execa } from "execa";
import { parse } from "yaml";
import type { StandIn } from "./index.ts";
import type { Delivery, Run } from "./records.ts";
import { checkOut, endRun, githubVariables, makeFolders, runJob } from "./runner.ts";
import type { Json } from "./schemas.ts";
import { queueRun } from "./workflows.ts";

/**
 * From now on, runs the repository's workflows for its events, one run at a time. It is for a test in which another
 * program acts on GitHub and waits for the runs. A job is either the action or one `run` step, and `if` is not evaluated.
 */
export function runWorkflows(gh: StandIn, dist: string): { idle(): Promise<void> } {
  let queue = Promise.resolve();
  const workflowAt = (path: string): Json => parse(gh.git("show", `${gh.defaultBranch}:${path}`));
  const enqueue = (run: Run, event: Delivery) => {
    const { jobs } = workflowAt(run.path);
    queue = queue.then(() => runJobs(gh, dist, run, event, jobs)).catch((error) => void gh.problems.push(error.stack));
  };

  gh.onDispatch(({ runId, event }) => {
    for (const run of gh.runs.filter(({ id }) => id === runId)) enqueue(run, event);
  });
  gh.state.listeners.on("event", (event) => {
    const { name, payload } = event;
    if (!gh.events.at(-1)?.startsWorkflow || name === "workflow_dispatch" || payload.deleted) return;
    const branch = name === "push" ? payload.ref.replace("refs/heads/", "") : gh.defaultBranch;
    for (const { path } of gh.state.repository.listTree(gh.defaultBranch, "--", ".github/workflows/")) {
      if (isTriggered(workflowAt(path).on, event)) enqueue(queueRun(gh.state, path, event, branch), event);
    }
  });

  return {
    async idle() {
      for (let awaited: unknown; awaited !== queue; await awaited) awaited = queue;
    },
  };
}

function isTriggered(on: Json, { name, payload }: Delivery): boolean {
  if (Array.isArray(on)) return on.includes(name);
  return name in on && (on[name]?.types?.includes(payload.action) ?? true);
}

async function runJobs(gh: StandIn, dist: string, run: Run, event: Delivery, jobs: Record<string, Json>) {
  run.status = "in_progress";
  for (const [name, { permissions, steps }] of Object.entries(jobs)) {
    if (basename(run.path) === "untilgreen.yml") await runJob(gh, { dist, event, run, name, permissions });
    else await runScriptJob(gh, run, event, name, gh.actionsToken(permissions), steps);
  }
  endRun(gh, run);
}

/** Runs a job whose steps are a checkout and a script. */
async function runScriptJob(gh: StandIn, run: Run, event: Delivery, name: string, token: string, steps: Json[]) {
  const [checkout, script] = steps;
  const paths = makeFolders(gh, event);
  checkOut(gh, paths.GITHUB_WORKSPACE, checkout.with?.["fetch-depth"] ?? 1);
  const evaluate = (_: string, expression: string) =>
    expression === "github.token" ? token : event.payload.inputs[expression.replace("inputs.", "")];
  const stepEnv = Object.entries<string>(script.env ?? {}).map(([key, value]) => [
    key,
    value.replace(/\$\{\{ (\S+) \}\}/g, evaluate),
  ]);
  const { failed, all } = await execa("bash", ["-ec", script.run], {
    cwd: paths.GITHUB_WORKSPACE,
    env: { PATH: process.env.PATH, ...githubVariables(gh, run, event, name), ...paths, ...Object.fromEntries(stepEnv) },
    extendEnv: false,
    stdin: "ignore",
    all: true,
    reject: false,
  });
  gh.state.tokens.delete(token);
  const log = all.replace(/^/gm, `${gh.state.timestamp()} `);
  run.jobs.push({ id: gh.state.nextId(), name, conclusion: failed ? "failure" : "success", log });
}
