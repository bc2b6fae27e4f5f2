import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parse } from "yaml";
import { gitEnvironment } from "./bare-repository.ts";
import type { StandIn } from "./index.ts";
import type { Delivery, Permissions, Run } from "./records.ts";
import type { Json } from "./schemas.ts";
import { FULL_NAME, OWNER, REPO, WRITE_PERMISSIONS } from "./state.ts";
import { completeRun, queueRun } from "./workflows.ts";

const WORKFLOW_PATH = ".github/workflows/untilgreen.yml";
const ACTION_YML = fileURLToPath(new URL("../../action.yml", import.meta.url));

export interface JobOptions {
  /** The folder that holds action.js. */
  dist: string;
  event: Delivery;
  inputs?: Record<string, string>;
  env?: Record<string, string | undefined>;
  /** As in a workflow: what is not listed is not granted. */
  permissions?: Permissions;
  /** Of the clone; 0 is the whole history. */
  depth?: number;
  /** The run's display title. Default: the workflow's `run-name`. */
  title?: string;
  onOutput?: (text: string) => void;
  node?: string;
  /** Makes it one job of this run, from `startRun`, which then lasts until `endRun`. */
  run?: Run;
  /** The job's id in the workflow. */
  name?: string;
}

export interface JobResult {
  /** 128 plus the signal's number for a killed job. */
  exitCode: number;
  /** As the action wrote it: workflow commands are not obeyed, and secrets not masked. */
  log: string;
  outputs: Record<string, string>;
  summary: string;
}

export interface Job {
  pid: number;
  runId: number;
  token: string;
  workspace: string;
  kill(signal?: NodeJS.Signals): void;
  done: Promise<JobResult>;
}

/** A dispatch has already queued its run; any other event gets a new one. */
export function startRun(gh: StandIn, { event, title }: Pick<JobOptions, "event" | "title">): Run {
  const dispatch = gh.dispatches.find((it) => it.event.payload === event.payload);
  const queued = gh.runs.find((run) => run.id === dispatch?.runId && run.status === "queued");
  const run = queued ?? queueRun(gh.state, WORKFLOW_PATH, event);
  run.status = "in_progress";
  run.display_title = title ?? run.display_title;
  return run;
}

export function endRun(gh: StandIn, run: Run): void {
  const failed = run.jobs.some(({ conclusion }) => conclusion !== "success");
  completeRun(gh.state, run, run.cancelRequested ? "cancelled" : failed ? "failure" : "success");
}

function mintToken(gh: StandIn, { event, permissions = WRITE_PERMISSIONS }: JobOptions): string {
  if (!event.payload.pull_request?.head.repo?.fork) return gh.actionsToken(permissions);
  const granted = Object.keys(permissions).filter((name) => permissions[name] !== "none");
  return gh.actionsToken(Object.fromEntries(granted.map((name) => [name, "read"])));
}

// The clone reads the disk, not the server, so it can be synchronous and leaves no credentials behind.
export function checkOut(gh: StandIn, workspace: string, depth: number): void {
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: workspace, env: gitEnvironment(), stdio: "pipe" });
  git("clone", "--quiet", "--no-tags", ...(depth > 0 ? [`--depth=${depth}`] : []), pathToFileURL(gh.bareDir).href, ".");
  git("remote", "set-url", "origin", `${gh.url}/${FULL_NAME}`);
}

function inputVariables(given: Record<string, string>, token: string): Record<string, string> {
  const declared = existsSync(ACTION_YML) ? parse(readFileSync(ACTION_YML, "utf8")).inputs : {};
  const defaults = Object.entries<Json>(declared ?? {}).map(([name, input]) => [name, input.default ?? ""]);
  return Object.fromEntries(
    Object.entries({ ...Object.fromEntries(defaults), ...given }).map(([name, value]) => [
      `INPUT_${name.replaceAll(" ", "_").toUpperCase()}`,
      String(value).replace(/\$\{\{\s*github\.token\s*\}\}/g, token),
    ]),
  );
}

export function githubVariables(gh: StandIn, run: Run, { payload }: Delivery, job: string): Record<string, string> {
  const pull = payload.pull_request;
  const ref = pull ? `refs/pull/${pull.number}/merge` : `refs/heads/${run.head_branch}`;
  return {
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_ACTION: "untilgreen",
    GITHUB_JOB: job,
    GITHUB_ACTOR: run.actor,
    GITHUB_TRIGGERING_ACTOR: run.actor,
    GITHUB_SERVER_URL: gh.url,
    GITHUB_API_URL: gh.apiUrl,
    GITHUB_GRAPHQL_URL: gh.graphqlUrl,
    GITHUB_REPOSITORY: FULL_NAME,
    GITHUB_REPOSITORY_OWNER: OWNER,
    GITHUB_EVENT_NAME: run.event,
    GITHUB_SHA: run.head_sha,
    GITHUB_REF: ref,
    GITHUB_REF_NAME: ref.replace(/^refs\/\w+\//, ""),
    GITHUB_HEAD_REF: pull?.head.ref ?? "",
    GITHUB_BASE_REF: pull?.base.ref ?? "",
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_NUMBER: String(gh.runs.indexOf(run) + 1),
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_WORKFLOW: run.name,
    GITHUB_WORKFLOW_REF: `${FULL_NAME}/${run.path}@${ref}`,
    RUNNER_NAME: "stand-in",
    RUNNER_OS: process.platform === "darwin" ? "macOS" : "Linux",
    RUNNER_ARCH: process.arch.toUpperCase(),
    // "github-hosted" would tell the action that it may change this machine's settings.
    RUNNER_ENVIRONMENT: "self-hosted",
  };
}

export function makeFolders(gh: StandIn, event: Delivery) {
  const root = mkdtempSync(join(gh.state.scratch, "job-"));
  const folder = (path: string) => {
    mkdirSync(join(root, path), { recursive: true });
    return join(root, path);
  };
  const file = (name: string, content = "") => {
    const path = join(folder("temp/_runner_file_commands"), name);
    writeFileSync(path, content);
    return path;
  };
  return {
    HOME: folder("home"),
    RUNNER_TEMP: folder("temp"),
    RUNNER_TOOL_CACHE: folder("tools"),
    GITHUB_WORKSPACE: folder(`work/${REPO}`),
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event.payload)),
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary"),
    GITHUB_ENV: file("env"),
    GITHUB_PATH: file("path"),
    GITHUB_STATE: file("state"),
  };
}

function parseOutputs(text: string): Record<string, string> {
  const entries = text.matchAll(/^([^=\n]+?)(?:<<(.+)\n([\s\S]*?)\n\2|=(.*))$/gm);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]));
}

function exitCodeOf(child: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)));
    // A process that the action left behind may hold the pipes open for ever.
    child.on("exit", () => setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe?.destroy()), 1000).unref());
  });
}

/** Does what a runner does for a job whose one step, after a checkout, is the action. */
export function startJob(gh: StandIn, options: JobOptions): Job {
  const { event, depth = 1, name = "loop", node = process.execPath } = options;
  const run = options.run ?? startRun(gh, options);
  const token = mintToken(gh, options);
  const paths = makeFolders(gh, event);
  const workspace = paths.GITHUB_WORKSPACE;
  checkOut(gh, workspace, depth);
  const inputs = inputVariables(options.inputs ?? {}, token);
  const child = spawn(node, [resolve(options.dist, "action.js")], {
    cwd: workspace,
    env: { PATH: process.env.PATH, ...githubVariables(gh, run, event, name), ...paths, ...inputs, ...options.env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let log = "";
  for (const pipe of [child.stdout, child.stderr]) {
    pipe.setEncoding("utf8").on("data", (text: string) => {
      log += text;
      options.onOutput?.(text);
    });
  }
  const done = exitCodeOf(child).then((exitCode) => {
    gh.state.tokens.delete(token);
    const conclusion = run.cancelRequested ? "cancelled" : exitCode === 0 ? "success" : "failure";
    run.jobs.push({ id: gh.state.nextId(), name, conclusion, log });
    if (!options.run) endRun(gh, run);
    const summary = readFileSync(paths.GITHUB_STEP_SUMMARY, "utf8");
    if (Buffer.byteLength(summary) > 1024 * 1024) gh.problems.push("The step summary is over GitHub's 1 MiB.");
    return { exitCode, log, outputs: parseOutputs(readFileSync(paths.GITHUB_OUTPUT, "utf8")), summary };
  });
  const kill = (signal: NodeJS.Signals = "SIGTERM") => void child.kill(signal);
  const killLater = (signal: NodeJS.Signals, ms: number) => setTimeout(kill, ms, signal).unref();
  const siblings = run.process;
  run.process = {
    cancel() {
      siblings?.cancel();
      kill("SIGINT");
      killLater("SIGTERM", 7500);
      killLater("SIGKILL", 10_000);
    },
    async destroy() {
      kill("SIGTERM");
      killLater("SIGKILL", 2500);
      await siblings?.destroy();
      return done;
    },
  };
  return { pid: child.pid ?? 0, runId: run.id, token, workspace, kill, done };
}

export const runJob = (gh: StandIn, options: JobOptions): Promise<JobResult> => startJob(gh, options).done;
