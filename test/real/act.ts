import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { execa } from "execa";
import { parse, stringify } from "yaml";
import type { Delivery, Permissions, StandIn } from "../stand-in/index.ts";
import { startRun } from "../stand-in/runner.ts";
import { FULL_NAME } from "../stand-in/state.ts";
import { completeRun } from "../stand-in/workflows.ts";
import { pathWith, toolPath } from "./tools.ts";

export const workflowPath = ".github/workflows/untilgreen.yml";
export const ACTION = "OWNER/untilgreen@v1";

export interface ActOptions {
  event: Delivery;
  secrets?: Record<string, string>;
  /** The runner's environment, which every step inherits. PATH must start with the toolchain's Node. */
  env?: Record<string, string>;
  /** The workflow's `if` is expected to keep the action from running. */
  skipped?: boolean;
  /** Default: the pinned act and Node 24, with the bundles that the tests have built. */
  toolchain?: Toolchain;
}

export interface Toolchain {
  act: string;
  /** Leads to node, npm and git. */
  path: string;
  /** The major version of that node. */
  node: number;
  /** The folder that holds action.js. */
  dist: string;
}

export interface ActResult {
  succeeded: boolean;
  log: string;
  /** Only what the steps printed, workflow commands included, without act's own lines. */
  printed: string;
  /** Of all steps together. */
  outputs: Record<string, string>;
  summary: string;
  /** Each time that the action ran, with what its token could do on the stand-in. */
  steps: { phase?: string; permissions?: Permissions }[];
}

/** Runs the stand-in repository's untilgreen.yml for an event, with today's bundles as `OWNER/untilgreen@v1`. */
export async function runWorkflow(gh: StandIn, options: ActOptions): Promise<ActResult> {
  const { event, secrets, env, skipped, toolchain = pinnedToolchain() } = options;
  const scratch = mkdtempSync(join(gh.state.scratch, "act-"));
  const eventFile = join(scratch, "event.json");
  writeFileSync(eventFile, JSON.stringify(event.payload));
  const probe = actionProbe(scratch);
  const workspace = await checkOut(gh, scratch, toolchain.path);
  const { text, tokens } = withTokens(gh, readFileSync(join(workspace, workflowPath), "utf8"));
  const workflowFile = join(scratch, "untilgreen.yml");
  writeFileSync(workflowFile, text);
  const run = startRun(gh, { event });
  const variables = {
    GITHUB_REPOSITORY: FULL_NAME,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_SERVER_URL: gh.url,
    GITHUB_API_URL: gh.apiUrl,
    GITHUB_GRAPHQL_URL: gh.graphqlUrl,
    LOCAL_ARTIFACTS: mkdtempSync(join(scratch, "artifacts-")),
    NODE_OPTIONS: probe.nodeOptions,
  };
  const args = [
    [event.name, "--eventpath", eventFile, "--actor", run.actor, "--workflows", workflowFile, "--json"],
    ["--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-"],
    ["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    ["--github-instance", new URL(gh.url).host, "--defaultbranch", gh.defaultBranch],
    assignments("--local-repository", { [ACTION]: releaseFolder(scratch, toolchain.dist), ...artifactActions(text) }),
    // Without a GITHUB_TOKEN, act would ask the gh CLI for the user's own.
    assignments("--secret", { ...secrets, ...tokens }),
    assignments("--env", variables),
  ].flat();
  const { failed, all } = await execa(toolchain.act, args, {
    cwd: workspace,
    env: {
      PATH: toolchain.path,
      HOME: mkdtempSync(join(scratch, "home-")),
      ACT_DISABLE_VERSION_CHECK: "1",
      // Host mode needs no Docker, and must not find one that happens to run here.
      DOCKER_HOST: `unix://${scratch}/none.sock`,
      ...env,
    },
    extendEnv: false,
    stdin: "ignore",
    all: true,
    reject: false,
    timeout: 240_000,
  });
  const starts = probe.starts();
  const steps = starts.map(({ phase, token }) => ({ phase, permissions: gh.state.tokens.get(token)?.permissions }));
  for (const token of Object.values(tokens)) gh.state.tokens.delete(token);
  completeRun(gh.state, run, failed ? "failure" : starts.length === 0 ? "skipped" : "success");
  const result = { succeeded: !failed, steps, ...readLog(all) };
  const versions = [...new Set(starts.map(({ node }) => node))];
  if (!isDeepStrictEqual(versions, skipped ? [] : [toolchain.node])) {
    const wanted = skipped ? "must not have run" : `must have run, on Node ${toolchain.node}`;
    const found = versions.length === 0 ? "did not run" : `ran on Node ${versions.join(" and ")}`;
    throw new Error(`The action ${wanted}, but it ${found}. act's log:\n${result.log}`);
  }
  return result;
}

function pinnedToolchain(): Toolchain {
  const { TEST_DIST } = process.env;
  if (!TEST_DIST) throw new Error('TEST_DIST is not set; run the tests with "npm run test:real"');
  return { act: toolPath("act"), path: pathWith(), node: 24, dist: TEST_DIST };
}

function assignments(flag: string, values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}

/** What a release holds, and no node_modules, so a package that the bundle left out is missed here too. */
function releaseFolder(scratch: string, dist: string): string {
  const folder = join(scratch, "release");
  cpSync(dist, join(folder, "dist"), { recursive: true });
  cpSync(fileURLToPath(new URL("../../action.yml", import.meta.url)), join(folder, "action.yml"));
  return folder;
}

/** act's actions/checkout only copies the working directory, so that is made as the real one would leave it. */
async function checkOut(gh: StandIn, scratch: string, path: string): Promise<string> {
  const workspace = join(scratch, "workspace");
  mkdirSync(workspace);
  const git = execa({ cwd: workspace, env: { PATH: path, HOME: scratch }, extendEnv: false });
  await git`git clone --quiet --no-tags --depth=1 file://${gh.bareDir} .`;
  await git`git remote set-url origin ${gh.url}/${FULL_NAME}`;
  return workspace;
}

/**
 * Each job's token gets only what the job asks for, so that a permission missing there fails the test. act gives all
 * jobs the same `github.token`, so where there are several, that one can do nothing and the action is handed its job's.
 */
function withTokens(gh: StandIn, text: string): { text: string; tokens: Record<string, string> } {
  const workflow = parse(text);
  const jobs = Object.values<any>(workflow.jobs);
  const tokenFor = (job: any) => gh.actionsToken(job.permissions ?? workflow.permissions ?? {});
  if (jobs.length === 1) return { text, tokens: { GITHUB_TOKEN: tokenFor(jobs[0]) } };
  const tokens: Record<string, string> = { GITHUB_TOKEN: gh.actionsToken({}) };
  for (const [index, job] of jobs.entries()) {
    tokens[`JOB_TOKEN_${index}`] = tokenFor(job);
    for (const step of job.steps) {
      if (step.uses === ACTION) step.with = { token: `\${{ secrets.JOB_TOKEN_${index} }}`, ...step.with };
    }
  }
  return { text: stringify(workflow, { lineWidth: 0 }), tokens };
}

/** act's artifact server fails with current clients, so local actions stand in for the versions that are named. */
function artifactActions(workflowText: string): Record<string, string> {
  const uses = [...workflowText.matchAll(/actions\/(upload|download)-artifact@[\w.]+/g)];
  return Object.fromEntries(
    uses.map(([name, way]) => [name, fileURLToPath(new URL(`artifact-actions/${way}`, import.meta.url))]),
  );
}

/** To act, `node24` means whichever node is on PATH. So the action's own process records what it was given. */
function actionProbe(scratch: string) {
  const record = join(scratch, "action-starts");
  const script = join(scratch, "probe.cjs");
  writeFileSync(record, "");
  writeFileSync(
    script,
    `delete process.env.NODE_OPTIONS;
     if (process.argv[1]?.endsWith("action.js")) {
       const { INPUT_PHASE: phase, INPUT_TOKEN: token } = process.env;
       const start = { node: parseInt(process.versions.node), phase, token };
       require("node:fs").appendFileSync(${JSON.stringify(record)}, JSON.stringify(start) + "\\n");
     }`,
  );
  return {
    nodeOptions: `--require=${script}`,
    starts: (): { node: number; phase?: string; token: string }[] =>
      (readFileSync(record, "utf8").match(/.+/g) ?? []).map((line) => JSON.parse(line)),
  };
}

function readLog(output: string): Omit<ActResult, "succeeded" | "steps"> {
  const entries = output.split("\n").map((line) => (line.startsWith("{") ? JSON.parse(line) : { msg: line }));
  const commands = (name: string) => entries.filter((entry) => entry.command === name);
  return {
    log: entries.map((entry) => entry.msg.trimEnd()).join("\n"),
    printed: entries.map((entry) => entry.raw ?? (entry.raw_output ? entry.msg : "")).join(""),
    outputs: Object.fromEntries(commands("set-output").map((entry) => [entry.name, entry.arg])),
    summary: commands("summary")
      .map((entry) => entry.content)
      .join("\n"),
  };
}
