import { parse } from "yaml";
import { emit } from "./events.ts";
import type { Actor, Delivery, Dispatch, Run } from "./records.ts";
import { found, Refusal } from "./refusal.ts";
import type { Json } from "./schemas.ts";
import { ACTIONS_BOT, type State } from "./state.ts";
import { runView, workflowId } from "./views.ts";

export interface CiResult {
  sha: string;
  /** The workflow's name. */
  workflow: string;
  /** Default: `pull_request` if the commit is a pull request's head, or else `push`. */
  event?: string;
  jobs: { name: string; conclusion: string; log?: string }[];
}

function readWorkflow(state: State, ref: string, path: string): Json {
  const text = state.repository.file(ref, path)?.toString();
  return text === undefined ? undefined : (parse(text) ?? {});
}

/** Of the expression language, `run-name` may use property paths, indexes, quoted strings and `||` here. */
function runName(state: State, template: string, { name, payload }: Delivery): string {
  const contexts = {
    inputs: payload.inputs,
    github: { event: payload, event_name: name, actor: payload.sender?.login },
  };
  const evaluate = (term: string): Json => {
    if (/^'[^']*'$/.test(term)) return term.slice(1, -1);
    const path = term.replace(/\[(\d+)\]/g, ".$1");
    if (!/^[\w.-]+$/.test(path)) state.problems.push(`run-name: the stand-in cannot evaluate ${term}`);
    return path.split(".").reduce((at: Json, key) => at?.[key], contexts);
  };
  return template.replace(/\$\{\{(.*?)\}\}/g, (_, expression: string) => {
    const values = expression.split("||").map((term) => evaluate(term.trim()));
    return values.find(Boolean) ?? "";
  });
}

function addRun(
  state: State,
  run: Omit<Run, "id" | "status" | "conclusion" | "created_at" | "jobs" | "cancelRequested">,
) {
  const start = { id: state.nextId(), created_at: state.timestamp(), cancelRequested: false };
  const added: Run = { ...run, ...start, status: "queued", conclusion: null, jobs: [] };
  state.runs.push(added);
  return added;
}

export function queueRun(state: State, path: string, event: Delivery, branch = state.defaultBranch): Run {
  const { payload } = event;
  const workflow = readWorkflow(state, branch, path);
  const name = workflow?.name ?? path;
  const subject = payload.issue?.title ?? payload.pull_request?.title;
  return addRun(state, {
    name,
    path,
    display_title: workflow?.["run-name"] ? runName(state, workflow["run-name"], event) : (subject ?? name),
    event: event.name,
    head_sha: found(state.repository.commitOf(branch)),
    head_branch: branch,
    actor: payload.sender?.login ?? ACTIONS_BOT,
  });
}

export function completeRun(state: State, run: Run, conclusion: string): Delivery {
  Object.assign(run, { status: "completed", conclusion, process: undefined });
  return emit(state, { login: run.actor, kind: "personal" }, "workflow_run", {
    action: "completed",
    workflow_run: runView(state, run),
    workflow: { id: workflowId(state, run.path), name: run.name, path: run.path, state: "active" },
  });
}

function dispatchTrigger(workflow: Json): Json {
  const on = workflow?.on;
  if (typeof on === "string" || Array.isArray(on)) return [on].flat().includes("workflow_dispatch") ? {} : undefined;
  return on && "workflow_dispatch" in on ? (on.workflow_dispatch ?? {}) : undefined;
}

function checkedInputs(declared: Record<string, Json>, given: Record<string, unknown>): Record<string, string> {
  const unexpected = Object.keys(given).filter((name) => !(name in declared));
  if (unexpected.length > 0) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  if (Object.keys(given).length > 10 || JSON.stringify(given).length > 65_535) {
    throw new Refusal(422, "inputs are too large.");
  }
  const inputs: Record<string, string> = {};
  for (const [name, input] of Object.entries(declared)) {
    const value = given[name] ?? input?.default;
    if (value !== undefined) inputs[name] = String(value);
    else if (input?.required) throw new Refusal(422, `Required input '${name}' not provided`);
  }
  return inputs;
}

export function dispatchWorkflow(state: State, actor: Actor, file: string, ref: string, given = {}): Dispatch {
  const path = `.github/workflows/${file}`;
  const branch = ref.replace(/^refs\/heads\//, "");
  const isInstalled = !!state.repository.file(state.defaultBranch, path);
  // GitHub learns of a workflow from the default branch, or from a run of it, such as one for a pull request.
  if (!isInstalled) found(state.runs.find((run) => run.path === path));
  if (!state.repository.commitOf(`refs/heads/${branch}`)) throw new Refusal(422, `No ref found for: ${ref}`);
  const trigger = isInstalled && dispatchTrigger(readWorkflow(state, branch, path));
  if (!trigger) throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
  const inputs = checkedInputs(trigger.inputs ?? {}, given);
  const event = emit(state, actor, "workflow_dispatch", { inputs, ref: `refs/heads/${branch}`, workflow: path });
  const runId = queueRun(state, path, event, branch).id;
  const dispatch = { workflow: file, ref, inputs, actor: actor.login, runId, event };
  state.dispatches.push(dispatch);
  state.listeners.emit("dispatch", dispatch);
  return dispatch;
}

export function finishCi(state: State, { sha, workflow, event, jobs }: CiResult): Delivery {
  const pull = state.pulls.find((it) => it.headSha === sha);
  const run = addRun(state, {
    name: workflow,
    path: `.github/workflows/${workflow.toLowerCase().replace(/\W+/g, "-")}.yml`,
    display_title: pull?.title ?? workflow,
    event: event ?? (pull ? "pull_request" : "push"),
    head_sha: sha,
    head_branch: pull?.head ?? [...state.knownBranches].find(([, head]) => head === sha)?.[0] ?? state.defaultBranch,
    actor: pull?.author ?? ACTIONS_BOT,
  });
  for (const { name, conclusion, log = "" } of jobs) {
    // A job and its check run share an id.
    const id = state.nextId();
    const now = state.timestamp();
    run.jobs.push({ id, name, conclusion, log: log.replace(/^(?=.|\n)/gm, `${now.replace("Z", ".0000000Z")} `) });
    const times = { started_at: now, completed_at: now };
    const result = { status: "completed", conclusion, output: { annotations: [] }, actions: [] };
    state.checkRuns.push({
      id,
      name,
      creator: ACTIONS_BOT,
      head_sha: sha,
      external_id: "",
      runId: run.id,
      ...times,
      ...result,
    });
  }
  const any = (...conclusions: string[]) => jobs.some((job) => conclusions.includes(job.conclusion));
  return completeRun(state, run, any("failure", "timed_out") ? "failure" : any("cancelled") ? "cancelled" : "success");
}
