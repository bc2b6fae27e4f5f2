import { posix } from "node:path";
import { WORKFLOWS } from "../../../github/workflow.ts";
import type { FileReader } from "../file-reader.ts";
import { usesOurAction } from "../our-action.ts";
import { type CiEvent, holds, orUnknown, type Scope, typedValueOf, Unknown, type Values } from "./expressions.ts";
import { matrixEntries } from "./matrix.ts";
import { type DeclaredInputs, eventsOfPullRequest, type Job, parseWorkflow, type Workflow } from "./workflow-file.ts";

const MOST_WORKFLOWS = 200;
const MOST_JOBS = 500;
/** How deep one workflow may call another. */
const MOST_LEVELS = 4;

/** A part of CI that init did not take. */
export interface LeftOut {
  /** The workflow, and the job if it is known. */
  from: string;
  /** The step. Without it, the whole job or workflow is meant. */
  step?: string;
  why: string;
  /** Whether it may check the code or prepare a check, so that CI and the loop could disagree. */
  mayMatter: boolean;
}

/** One entry of a job's matrix, or the job itself if it has none. */
export interface JobEntry {
  scope: Scope;
  /** The matrix values of this job, and of the jobs that called its workflow. */
  values: Values;
}

export interface FoundJob {
  id: string;
  from: string;
  job: Job;
  workflow: Workflow;
  entries: JobEntry[];
}

/** The jobs that run on a pull request, those of the repository's own reusable workflows too. */
export async function findJobs(reader: FileReader, defaultBranch: string | undefined, home: string | undefined) {
  const jobs: FoundJob[] = [];
  const leftOut: LeftOut[] = [];
  const others: string[] = [];
  const called = new Set<string>();
  const read = (path: string) =>
    reader.read(path, (text) => (usesOurAction(text, home) ? [] : [parseWorkflow(text)]))[0];

  function visit(path: string, workflow: Workflow, callers: JobEntry[], level: number): void {
    for (const [id, job] of Object.entries(workflow.jobs)) {
      const from = `${path}, job ${id}`;
      const skip = (why: string, mayMatter: boolean) => void leftOut.push({ from, why, mayMatter });
      if (jobs.length + leftOut.length >= MOST_JOBS) {
        skip(`init reads at most ${MOST_JOBS} jobs`, true);
        return;
      }
      const running = callers.filter(({ scope }) => !job.if || holds(job.if, scope) !== false);
      // A job that runs on both events is read for the first.
      const once = running.filter(({ scope }) => scope.event === running[0]?.scope.event);
      const entries = once.flatMap((caller) => entriesOf(job, caller)).slice(0, 256);
      const calledPath = job.uses?.startsWith("./") ? posix.normalize(job.uses) : "";
      const calledWorkflow = calledPath.startsWith(`${WORKFLOWS}/`) && level < MOST_LEVELS && read(calledPath);
      if (entries.length === 0) skip("it does not run on an ordinary pull request", false);
      else if (job.environment) skip("it deploys to an environment", false);
      else if (!job.uses) jobs.push({ id, from, job, workflow, entries });
      else if (!calledWorkflow) skip(`it calls ${job.uses}, which init cannot read`, true);
      else {
        called.add(calledPath);
        const declared = calledWorkflow.on.workflow_call?.inputs ?? {};
        const inner = entries.map(({ scope, values }) => ({
          values,
          scope: scopeWith(scope.event, inputsFor(declared, job.with, scope)),
        }));
        visit(calledPath, calledWorkflow, inner, level + 1);
      }
    }
  }

  const names = (await reader.list(WORKFLOWS)).filter((name) => /\.ya?ml$/.test(name));
  for (const [place, name] of names.entries()) {
    const path = `${WORKFLOWS}/${name}`;
    if (place === MOST_WORKFLOWS) {
      leftOut.push({
        from: `${path} and those after it`,
        why: `init reads at most ${MOST_WORKFLOWS} workflows`,
        mayMatter: true,
      });
      break;
    }
    const workflow = read(path);
    if (!workflow) continue;
    const callers = eventsOfPullRequest(workflow, defaultBranch).map((event) => ({
      scope: scopeWith(event, {}),
      values: {},
    }));
    if (callers.length > 0) visit(path, workflow, callers, 0);
    else others.push(path);
  }
  return { jobs, leftOut, otherWorkflows: others.filter((path) => !called.has(path)) };
}

const scopeWith = (event: CiEvent, inputs: Values): Scope => ({ event, matrix: {}, inputs, env: {} });

function entriesOf(job: Job, caller: JobEntry): JobEntry[] {
  const entries = matrixEntries(job.strategy.matrix, caller.scope);
  if (entries instanceof Unknown) return [{ ...caller, scope: { ...caller.scope, matrix: undefined } }];
  return entries.map((matrix) => ({ scope: { ...caller.scope, matrix }, values: { ...caller.values, ...matrix } }));
}

/** The inputs of a reusable workflow or a composite action: those given, or else their defaults. */
export function inputsFor(declared: DeclaredInputs, given: Values, scope: Scope): Values {
  const defaults = Object.entries(declared).map(([name, input]) => [name, input.default ?? ""] as const);
  return Object.fromEntries(
    [...defaults, ...Object.entries(given)].map(([name, value]) => [
      name.toLowerCase(),
      orUnknown(() => typedValueOf(value, scope)),
    ]),
  );
}
