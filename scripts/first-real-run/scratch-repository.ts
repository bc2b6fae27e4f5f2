import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { execa } from "execa";
import { type GitHub, ignoreStatus } from "../../src/github/client.ts";
import { WORKFLOW_FILE, WORKFLOWS } from "../../src/github/workflow.ts";
import { listOf } from "../../src/text/format.ts";
import { commitFiles, mustPush, PROBE_BRANCHES, PROBE_REFS } from "./commits.ts";
import type { Connection } from "./connection.ts";
import { WITNESS } from "./context.ts";

const TOPIC = "untilgreen-scratch";
/** What GitHub offers to put into a new repository. */
const STARTER_FILES = ["README.md", "LICENSE", ".gitignore"];
const PROBES_FILE = ".github/first-run/probes.cjs";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const FILES = fromHere("files");
const DIST = resolve(process.env.TEST_DIST ?? fromHere("../../dist"));

function fixedFiles(): Record<string, string> {
  const paths = readdirSync(FILES, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(FILES, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(FILES, path), "utf8")]));
}

/** Throws unless the repository is evidently a scratch one. It only reads. Returns the default branch and its commit. */
export async function checkIsScratch({ github, git, remote }: Connection) {
  const name = `${github.repo.owner}/${github.repo.repo}`;
  const found = await github.octokit.rest.repos.get(github.repo).catch(ignoreStatus(401, 403, 404));
  if (!found) {
    throw new Error(
      `SCRATCH_TOKEN cannot read ${name}; check the name, and that the token covers it and has not expired`,
    );
  }
  const { topics, default_branch: defaultBranch } = found.data;
  if (!topics?.includes(TOPIC)) {
    throw new Error(`${name} lacks the topic ${TOPIC}; create a new repository for this run, and give it that topic`);
  }
  const tip = await remote.fetch(`refs/heads/${defaultBranch}`);
  if (!tip) throw new Error(`${name} has no commit; add a README.md to it`);
  const known = [...STARTER_FILES, ...Object.keys(fixedFiles()), PROBES_FILE, WORKFLOW_FILE];
  const paths = (await git.text(["ls-tree", "-r", "--name-only", tip])).split("\n");
  const foreign = paths.filter((path) => path && !known.includes(path));
  if (foreign.length > 0) {
    throw new Error(
      `${name} has files of its own (${listOf(foreign)}); use a new repository that has only a README.md`,
    );
  }
  return { defaultBranch, tip };
}

/**
 * Pushes the project with its bug, the workflows and the probes, over whatever an earlier run has left. There are two
 * commits, so that the probes have one that is behind on a workflow file.
 */
export async function setUp(
  { git, remote }: Connection,
  { defaultBranch, tip, id, action }: { defaultBranch: string; tip: string; id: string; action: string },
) {
  const files = {
    ...fixedFiles(),
    [PROBES_FILE]: await bundleProbes(),
    [WORKFLOW_FILE]: await workflowFromInit(action),
  };
  const witness = `${WORKFLOWS}/${WITNESS}`;
  const olderWitness = `${fixedFiles()[witness]}# The older version of run ${id}\n`;
  const behind = await commitFiles(git, tip, { ...files, [witness]: olderWitness }, `Set up run ${id}`);
  const head = await commitFiles(git, behind, fixedFiles(), "Change a workflow file");
  await mustPush(remote, { ref: `refs/heads/${defaultBranch}`, to: head });
  return { head, behind };
}

async function bundleProbes(): Promise<string> {
  const entryPoints = [fromHere("job/main.ts")];
  const options = { bundle: true, platform: "node", format: "cjs", target: "node20", write: false } as const;
  return (await build({ entryPoints, ...options, logLevel: "error" })).outputFiles.map(({ text }) => text).join("");
}

/** The workflow that a user would get from `untilgreen init`, but with `action` in place of the released version. */
async function workflowFromInit(action: string): Promise<string> {
  const project = mkdtempSync(join(tmpdir(), "untilgreen-init-"));
  try {
    cpSync(join(FILES, "package.json"), join(project, "package.json"));
    const run = execa({ cwd: project, env: { PATH: process.env.PATH, HOME: project }, extendEnv: false });
    await run`git init --quiet`;
    await run`${process.execPath} ${join(DIST, "cli.js")} init`;
    const workflow = readFileSync(join(project, WORKFLOW_FILE), "utf8");
    const released = /(?<=uses: )(?!actions\/)\S+@v1$/m;
    if (!released.test(workflow)) throw new Error("the workflow from init has no step that uses our action at v1");
    return workflow.replace(released, action);
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
}

/** Sets "Allow GitHub Actions to create and approve pull requests". */
export async function allowActionsToOpenPulls({ octokit, repo }: GitHub, allowed: boolean): Promise<void> {
  const request = { ...repo, can_approve_pull_request_reviews: allowed };
  await octokit.rest.actions.setGithubActionsDefaultWorkflowPermissionsRepository(request).catch((error: Error) => {
    throw new Error(
      `GitHub would not change whether Actions may create pull requests (${error.message}); give SCRATCH_TOKEN write access to Administration, and check that the organisation allows the setting`,
    );
  });
}

/** Also removes what an interrupted run has left. Deleting its branch closes the probes' pull request. */
export async function deleteProbeRefs({ remote }: Connection): Promise<void> {
  const refs = await remote.list(`${PROBE_BRANCHES}*`, `${PROBE_REFS}*`);
  const refusal = await remote.delete([...refs.keys()]);
  if (refusal) throw new Error(`GitHub would not delete the probes' refs: ${refusal.text}`);
}
