import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect } from "vitest";
import { parse } from "yaml";
import type { Delivery, Permissions, Run, StandIn } from "../stand-in/index.ts";
import { FULL_NAME } from "../stand-in/state.ts";
import { completeRun, queueRun } from "../stand-in/workflows.ts";
import { pathWith, toolPath } from "./tools.ts";

export const workflowPath = ".github/workflows/untilgreen.yml";

export interface ActOptions {
  event: Delivery;
  secrets?: Record<string, string>;
  /** The runner's environment, which every step inherits. PATH must start with Node 24, as `pathWith` gives it. */
  env?: Record<string, string>;
}

export interface ActResult {
  succeeded: boolean;
  log: string;
  /** Of all steps together. */
  outputs: Record<string, string>;
  summary: string;
}

/** Runs the stand-in repository's untilgreen.yml for an event, with today's bundles as `OWNER/untilgreen@v1`. */
export async function runWorkflow(gh: StandIn, { event, secrets, env }: ActOptions): Promise<ActResult> {
  const scratch = mkdtempSync(join(gh.state.scratch, "act-"));
  const eventFile = join(scratch, "event.json");
  writeFileSync(eventFile, JSON.stringify(event.payload));
  const probe = nodeProbe(scratch);
  const workspace = await checkOut(gh, scratch);
  const token = gh.actionsToken(declaredPermissions(readFileSync(join(workspace, workflowPath), "utf8")));
  const run = startRun(gh, event);
  const variables = {
    GITHUB_REPOSITORY: FULL_NAME,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_SERVER_URL: gh.url,
    GITHUB_API_URL: gh.apiUrl,
    GITHUB_GRAPHQL_URL: gh.graphqlUrl,
    NODE_OPTIONS: probe.nodeOptions,
  };
  const args = [
    [event.name, "--eventpath", eventFile, "--actor", run.actor, "--workflows", workflowPath, "--json"],
    ["--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-"],
    ["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    ["--github-instance", new URL(gh.url).host, "--defaultbranch", gh.defaultBranch],
    ["--local-repository", `OWNER/untilgreen@v1=${releaseFolder(scratch)}`],
    // Without a GITHUB_TOKEN, act would ask the gh CLI for the user's own.
    assignments("--secret", { ...secrets, GITHUB_TOKEN: token }),
    assignments("--env", variables),
  ].flat();
  const { failed, all } = await execa(toolPath("act"), args, {
    cwd: workspace,
    env: {
      PATH: pathWith(),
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
  gh.state.tokens.delete(token);
  completeRun(gh.state, run, failed ? "failure" : "success");
  const result = { succeeded: !failed, ...readLog(all) };
  expect(probe.versions(), `the action must have run, on Node 24:\n${result.log}`).toEqual(["24"]);
  return result;
}

function assignments(flag: string, values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}

/** What a release holds, and no node_modules, so a package that the bundle left out is missed here too. */
function releaseFolder(scratch: string): string {
  const { TEST_DIST } = process.env;
  if (!TEST_DIST) throw new Error('TEST_DIST is not set; run the tests with "npm run test:real"');
  const folder = join(scratch, "release");
  cpSync(TEST_DIST, join(folder, "dist"), { recursive: true });
  cpSync(fileURLToPath(new URL("../../action.yml", import.meta.url)), join(folder, "action.yml"));
  return folder;
}

/** act's actions/checkout only copies the working directory, so that is made as the real one would leave it. */
async function checkOut(gh: StandIn, scratch: string): Promise<string> {
  const workspace = join(scratch, "workspace");
  mkdirSync(workspace);
  const git = execa({ cwd: workspace, env: { PATH: pathWith(), HOME: scratch }, extendEnv: false });
  await git`git clone --quiet --no-tags --depth=1 file://${gh.bareDir} .`;
  await git`git remote set-url origin ${gh.url}/${FULL_NAME}`;
  return workspace;
}

/** The token gets only what the workflow asks for, so that a permission missing there fails the test. */
function declaredPermissions(workflowText: string): Permissions {
  const workflow = parse(workflowText);
  const [job, ...others] = Object.values<any>(workflow.jobs);
  if (others.length > 0) throw new Error("act gives all jobs one token; this harness runs workflows of one job");
  const declared: Permissions = job.permissions ?? workflow.permissions ?? {};
  return Object.fromEntries(Object.entries(declared).map(([name, level]) => [name.replaceAll("-", "_"), level]));
}

function startRun(gh: StandIn, event: Delivery): Run {
  const dispatch = gh.dispatches.find((it) => it.event.payload === event.payload);
  const run = gh.runs.find(({ id }) => id === dispatch?.runId) ?? queueRun(gh.state, workflowPath, event);
  run.status = "in_progress";
  return run;
}

/** To act, `node24` means whichever node is on PATH. So the action's own process records its major version. */
function nodeProbe(scratch: string) {
  const record = join(scratch, "node-versions");
  const script = join(scratch, "probe.cjs");
  writeFileSync(record, "");
  writeFileSync(
    script,
    `delete process.env.NODE_OPTIONS;
     if (process.argv[1]?.endsWith("action.js")) {
       require("node:fs").appendFileSync(${JSON.stringify(record)}, parseInt(process.versions.node) + " ");
     }`,
  );
  return {
    nodeOptions: `--require=${script}`,
    versions: () => [...new Set(readFileSync(record, "utf8").match(/\d+/g))],
  };
}

function readLog(output: string): Omit<ActResult, "succeeded"> {
  const entries = output.split("\n").map((line) => (line.startsWith("{") ? JSON.parse(line) : { msg: line }));
  const commands = (name: string) => entries.filter((entry) => entry.command === name);
  return {
    log: entries.map((entry) => entry.msg.trimEnd()).join("\n"),
    outputs: Object.fromEntries(commands("set-output").map((entry) => [entry.name, entry.arg])),
    summary: commands("summary")
      .map((entry) => entry.content)
      .join("\n"),
  };
}
