import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { CLIS } from "../../agents/clis/index.ts";
import { DEFAULT_LOOP, findUserLoop } from "../../config/find-loop-file.ts";
import { readLayers } from "../../config/layers.ts";
import { loadLoop } from "../../config/load-loop.ts";
import { proposeChecks } from "../../config/propose-checks.ts";
import { readWardGates } from "../../config/ward.ts";
import { Repository } from "../../git/repository.ts";
import { WORKFLOW_FILE } from "../../github/workflow.ts";
import { UsageError } from "../../model/errors.ts";
import { PROVIDERS, type ProjectFiles, type Provider } from "../../model/loop.ts";
import { findProgram } from "../../process/find-program.ts";
import { LOOP_FILE } from "../../task/local/init-files.ts";
import { projectFolder } from "../../task/local/project.ts";
import { statsOf } from "../../workspace/disk.ts";
import { OWN_NETWORK, whyUnusable } from "../../workspace/sandbox/bubblewrap.ts";
import { filesOnDisk } from "../files-on-disk.ts";
import { type GlobalFlags, print } from "../print.ts";
import { loopText } from "./loop-text.ts";
import { networkLines, networkSteps } from "./network-text.ts";
import { proposeNetwork } from "./propose-network.ts";
import { readWorkflows } from "./read-workflows.ts";
import { toolSteps } from "./tool-steps.ts";
import { workflowText } from "./workflow-text.ts";

/** Writes the loop file and the workflow, unless they exist, and lists what the user must still do. */
export async function init(flags: GlobalFlags & { split?: boolean; app?: string }): Promise<void> {
  const { split = false, app } = flags;
  if (app !== undefined && !/^[a-z\d][\w-]*$/i.test(app)) {
    throw new UsageError(`--app: "${app}" is not an app's slug; give the last part of github.com/apps/<slug>`);
  }
  const { root, directory } = await locate(flags.directory);
  const files = filesOnDisk(join(root, directory));
  const { ci, own } = await readWorkflows(filesOnDisk(root));
  const oldLoop = await existingLoop(root, directory);
  const loopPath = oldLoop ?? posix.join(directory, LOOP_FILE);
  const agent =
    (oldLoop ? await providerOf(files) : undefined) ??
    PROVIDERS.find((name) => findProgram(name, process.env)) ??
    PROVIDERS[0];
  const [secret = ""] = CLIS[agent].keys;
  // Propose no checks if there is a ward.toml, because checks in the loop file would replace its gates.
  const hasGates = !!(await readWardGates(files));
  const proposal = hasGates ? undefined : await proposeChecks(files);
  const network = oldLoop ? undefined : await proposeNetwork(root, directory);

  const workflow = workflowText({ split, app, secret, ci, tools: await toolSteps(files, directory), directory });
  const texts = { [loopPath]: loopText(agent, proposal, network), [own ?? WORKFLOW_FILE]: workflow };
  const written: string[] = [];
  const kept: string[] = [];
  for (const [path, text] of Object.entries(texts)) (create(join(root, path), text) ? written : kept).push(path);

  const lacksCheck = !proposal?.checks.length && !hasGates && !oldLoop;
  const steps = [
    lacksCheck && `No check was detected. Name your test command under "checks" in ${loopPath}.`,
    written.length > 0 && `In ${written.join(" and ")}, replace OWNER with the account that hosts untilgreen.`,
    written.some((path) => path !== loopPath) &&
      "If the checks need a tool or a service that a hosted runner lacks, add its step before untilgreen's.",
    ...(network ? networkSteps(network, loopPath, await whyUnusable(process.env, [OWN_NETWORK])) : []),
    written.length > 0 && `Commit ${written.length > 1 ? "both files" : written[0]}, and push to the default branch.`,
    `Add the key for ${agent} as a repository secret: gh secret set ${secret}`,
    "Create the label: gh label create loop",
    'Under Settings, Actions, General, switch on "Allow GitHub Actions to create and approve pull requests".',
    app && `Install the app on this repository: https://github.com/apps/${app}`,
    'Put the label "loop" on an issue.',
  ].filter((step) => typeof step === "string");
  const check = oldLoop ? null : (proposal?.checks.find(({ name }) => name === "test")?.run ?? null);
  const lines = [
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept ${path}, which was there already; to have it written anew, delete it first`),
    ...(check ? [`The check: ${check}`] : []),
    ...(network ? networkLines(network) : []),
    "",
    "What remains:",
    ...steps.map((step, at) => `${at + 1}. ${step}`),
  ];
  const closed = network && !network.obstacle ? network.key : null;
  print(flags, { written, kept, agent, check, network: closed, steps }, lines.join("\n"));
}

async function locate(named: string | undefined): Promise<{ root: string; directory: string }> {
  const repo = await Repository.open(named ?? process.cwd(), { ...process.env });
  const { root } = repo;
  const head = await repo.objects.commitId("HEAD").finally(() => repo.close());
  return { root, directory: head || named ? projectFolder(root, named) : "" };
}

/** Finds a `fix` loop in any folder or shared source, because the file that init writes would override it. */
async function existingLoop(root: string, directory: string): Promise<string | undefined> {
  for (const folder of [directory, ""]) {
    const files = filesOnDisk(join(root, folder));
    const found = await findUserLoop(files, await readLayers(files), DEFAULT_LOOP);
    if (found) return posix.join(folder, found.path);
  }
  return undefined;
}

async function providerOf(files: ProjectFiles): Promise<Provider | undefined> {
  // Ignore a broken loop file here. "untilgreen lint" explains what is wrong with it.
  const spec = (await loadLoop(files, {}).catch(() => undefined))?.agent;
  return spec?.kind === "command" ? undefined : spec?.provider;
}

/** Writes a new file. Returns false, and writes nothing, if the path exists. */
function create(path: string, text: string): boolean {
  if (statsOf(path)) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  return true;
}
