import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { CLIS } from "../../agents/clis/index.ts";
import { loadLoop } from "../../config/load-loop.ts";
import { defaultBranch } from "../../git/history.ts";
import { Repository } from "../../git/repository.ts";
import { WORKFLOW_FILE } from "../../github/workflow.ts";
import { UsageError } from "../../model/errors.ts";
import { PROVIDERS, type ProjectFiles } from "../../model/loop.ts";
import { findProgram } from "../../process/find-program.ts";
import { LOOP_FILE } from "../../task/local/init-files.ts";
import { projectFolder } from "../../task/local/project.ts";
import { statsOf } from "../../workspace/disk.ts";
import { OWN_NETWORK, whyUnusable } from "../../workspace/sandbox/bubblewrap.ts";
import { filesOnDisk } from "../files-on-disk.ts";
import { type GlobalFlags, print } from "../print.ts";
import { readCi } from "./ci/read-ci.ts";
import { warningOfDockerInTests } from "./docker-in-tests.ts";
import { existingLoop } from "./existing-loop.ts";
import { loopText } from "./loop-text.ts";
import { networkLines } from "./network-text.ts";
import { PLACEHOLDER } from "./our-action.ts";
import { ownRepository } from "./own-address.ts";
import { proposeNetwork } from "./propose-network.ts";
import { proposeSetUp } from "./propose-set-up.ts";
import { readWorkflows } from "./read-workflows.ts";
import { remainingSteps } from "./remaining-steps.ts";
import { sourceLines } from "./source-lines.ts";
import { stateOfFiles } from "./state-of-files.ts";
import { workflowText } from "./workflow-text.ts";

type InitFlags = GlobalFlags & { split?: boolean; app?: string; local?: boolean };

/** Writes the loop file and the workflow, unless they exist, and lists what the user must still do. */
export async function init(flags: InitFlags): Promise<void> {
  const { app } = flags;
  if (app !== undefined && !/^[a-z\d][\w-]*$/i.test(app)) {
    throw new UsageError(`--app: "${app}" is not an app's slug; give the last part of github.com/apps/<slug>`);
  }
  const repo = await Repository.open(flags.directory ?? process.cwd(), { ...process.env });
  await initIn(repo, flags).finally(() => repo.close());
}

async function initIn(repo: Repository, flags: InitFlags): Promise<void> {
  const { split = false, app, local = false } = flags;
  const { root } = repo;
  const hasCommit = !!(await repo.objects.commitId("HEAD"));
  const directory = hasCommit || flags.directory ? projectFolder(root, flags.directory) : "";
  const workflows = await readWorkflows(filesOnDisk(root));
  const oldLoop = await existingLoop(root, directory);
  const loopPath = oldLoop ?? posix.join(directory, LOOP_FILE);
  const named = oldLoop ? await agentOf(filesOnDisk(join(root, directory))) : undefined;
  const agent =
    (named?.kind === "command" ? undefined : named?.provider) ??
    PROVIDERS.find((name) => findProgram(name, process.env)) ??
    PROVIDERS[0];
  const secret = named?.kind === "command" ? undefined : CLIS[agent].keys[0];
  const home = (await ownRepository()) ?? PLACEHOLDER;
  const ci = await readCi(root, directory, await defaultBranch(repo));
  const setUp = await proposeSetUp(root, directory, ci);
  const noSandbox = oldLoop ? undefined : await whyUnusable(process.env, [OWN_NETWORK]);
  const network = oldLoop ? undefined : await proposeNetwork(root, directory, ci);
  // Without a workflow, the key would only keep every run from starting.
  if (network && local && noSandbox) network.obstacle ??= `closing it needs the sandbox and ${noSandbox}`;

  const written: string[] = [];
  const kept: string[] = [];
  const write = (path: string, text: string | undefined) => {
    const isNew = text !== undefined && create(join(root, path), text);
    (isNew ? written : kept).push(path);
    return isNew;
  };
  const wroteLoop = write(
    loopPath,
    network && loopText({ agent, home, proposal: setUp, leftOut: ci.leftOut, network }),
  );
  const { tools } = setUp;
  const workflow = workflowText({ ...ci, split, app, secret, home, tools, ci: workflows.ci, directory });
  const wroteWorkflow = !local && write(workflows.own ?? WORKFLOW_FILE, workflow);

  const steps = remainingSteps({
    dockerWarning: wroteLoop ? await warningOfDockerInTests(repo, directory) : undefined,
    ...(await stateOfFiles(repo, [...written, ...kept])),
    local,
    split,
    app,
    agent,
    secret,
    loopPath,
    written,
    setUp,
    ci,
    network,
    noSandbox,
  });
  const checks = wroteLoop ? setUp.checks : [];
  const shown = {
    checks,
    setup: wroteLoop ? setUp.setup : [],
    tools: wroteWorkflow ? tools : local ? ci.tools : [],
  };
  const lines = [
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept ${path}, which was there already; to have it written anew, delete it first`),
    "",
    ...(written.length > 0 ? [...sourceLines(shown, ci), ...setUp.notices] : []),
    ...(network ? networkLines(network) : []),
    "",
    "What remains:",
    ...steps.map((step, at) => `${at + 1}. ${step}`),
  ];
  const result = {
    written,
    kept,
    agent,
    check: (wroteLoop && setUp.test?.run) || null,
    checks: checks.map(({ name, run, from }) => ({ name, run, from })),
    left_out: ci.leftOut.map(({ from, step = null, why }) => ({ from, step, why })),
    network: network && !network.obstacle ? network.key : null,
    steps,
  };
  print(flags, result, lines.join("\n").replace(/\n{3,}/g, "\n\n"));
}

async function agentOf(files: ProjectFiles) {
  // Ignore a broken loop file here. "untilgreen lint" explains what is wrong with it.
  return (await loadLoop(files, {}).catch(() => undefined))?.agent;
}

/** Writes a new file. Returns false, and writes nothing, if the path exists. */
function create(path: string, text: string): boolean {
  if (statsOf(path)) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  return true;
}
