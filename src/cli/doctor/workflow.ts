import { existsSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { loginVariables } from "../../agents/find-login.ts";
import { defaultBranch } from "../../git/history.ts";
import { WORKFLOW, WORKFLOW_FILE } from "../../github/workflow.ts";
import { messageOf } from "../../model/errors.ts";
import { type AgentSpec, PROVIDERS } from "../../model/loop.ts";
import type { LocalProject } from "../../task/local/project.ts";
import { oneLine } from "../../text/format.ts";
import { ownRepository } from "../init/own-address.ts";
import { examineConversation } from "./conversation.ts";
import { distinct, type Finding, ok, problem, unchecked, warning } from "./finding.ts";
import { findWorkflow, type Inputs, type Job, readWorkflow, type Workflow } from "./read-workflow.ts";

const WRITES = ["contents", "issues", "pull-requests", "checks", "statuses", "actions"];

export const hasOwnToken = (inputs: Inputs) =>
  !!inputs["client-id"] || (!!inputs.token && !/github\.token|secrets\.GITHUB_TOKEN/.test(inputs.token));

/** Examines our workflow. The returned `inputs` are merged from every step that uses the action. */
export async function examineWorkflow(
  root: string,
  agent: AgentSpec | undefined,
): Promise<{ findings: Finding[]; inputs: Inputs; workflow?: Workflow }> {
  const unusable = (text: string, fix: string) => ({ findings: [problem(text, fix)], inputs: {} });
  const path = await findWorkflow(root);
  if (!path)
    return unusable(
      `${WORKFLOW_FILE} is missing`,
      'run "untilgreen init", or "untilgreen init --local" if you work only on this machine',
    );
  let workflow: Workflow;
  try {
    workflow = readWorkflow(root, path, await ownRepository());
  } catch (error) {
    return unusable(
      `${path} cannot be read (${oneLine(messageOf(error), 300)})`,
      "correct it; actionlint names the line",
    );
  }
  const ours = Object.entries(workflow.jobs).flatMap(([id, job]) =>
    job.steps.filter(({ isOurs }) => isOurs).map((step) => ({ id, job, step })),
  );
  if (ours.length === 0)
    return unusable(`no step of ${path} uses untilgreen`, 'move it away and run "untilgreen init"');
  const inputs: Inputs = Object.assign({}, ...ours.map(({ step }) => step.with));
  const findings = [
    ...examineTriggers(basename(path), workflow),
    ...examineConversation(workflow),
    ...ours.flatMap(({ id, job, step }) => [
      ...examinePlaceholder(step.uses),
      ...examinePermissions(id, job.permissions ?? workflow.permissions, step.with),
      ...examineCheckout(id, job),
      ...((step.with.phase ?? "work") === "work"
        ? examineKey(id, { ...workflow.env, ...job.env, ...step.env }, inputs, agent)
        : []),
    ]),
  ];
  const hasNoProblem = findings.every(({ status }) => status !== "problem");
  return { findings: distinct([...(hasNoProblem ? [ok(path)] : []), ...findings]), inputs, workflow };
}

function examineTriggers(name: string, workflow: Workflow): Finding[] {
  const findings: Finding[] = [];
  if (name !== WORKFLOW) findings.push(problem(`${name} cannot be woken by that name`, `rename it to ${WORKFLOW}`));
  if (workflow.on.workflow_dispatch?.inputs?.number === undefined) {
    const fix = 'add "workflow_dispatch: { inputs: { number: { required: true } } }" under "on"';
    findings.push(problem("it has no workflow_dispatch with the input number", fix));
  }
  if (!/^untilgreen #\$\{\{.*inputs\.number/s.test(workflow["run-name"])) {
    const fix = `add run-name: "untilgreen #\${{ github.event.issue.number || inputs.number }}"`;
    findings.push(problem("its run-name does not give the task's number", fix));
  }
  return findings;
}

function examinePlaceholder(uses: string): Finding[] {
  const fix = "replace OWNER, here and in the loop file, with the account that hosts untilgreen";
  return uses.startsWith("OWNER/") ? [problem(`${uses} still has its placeholder`, fix)] : [];
}

function examinePermissions(id: string, granted: Job["permissions"], inputs: Inputs): Finding[] {
  const writes = (name: string) => (typeof granted === "object" ? granted[name] === "write" : granted === "write-all");
  if (inputs.phase === "work" || inputs.phase === "verify") {
    return granted === undefined || WRITES.some(writes)
      ? [warning(`the job ${id} runs the agent's code, and its token may write`, 'give it only "contents: read"')]
      : [];
  }
  if (hasOwnToken(inputs)) return [unchecked(`the permissions of the token that the job ${id} is given`)];
  const missing = WRITES.filter((name) => !writes(name)).map((name) => `${name}: write`);
  return missing.length > 0 ? [problem(`the job ${id} lacks permissions`, `give it ${missing.join(", ")}`)] : [];
}

function examineCheckout(id: string, { steps }: Job): Finding[] {
  const fix = 'use actions/checkout with "persist-credentials: false"';
  const checkouts = steps.filter(({ uses }) => uses.startsWith("actions/checkout@"));
  if (checkouts.length === 0) return [warning(`the job ${id} has no checkout step`, fix)];
  return checkouts.some((step) => step.with["persist-credentials"] !== "false")
    ? [problem(`the checkout of the job ${id} leaves its token on disk`, fix)]
    : [];
}

function examineKey(id: string, env: Inputs, inputs: Inputs, agent: AgentSpec | undefined): Finding[] {
  const isCommand = inputs["agent-command"] || (!inputs.agent && agent?.kind === "command");
  if (isCommand || inputs.agent?.includes("${{")) return [unchecked("which key the workflow's agent needs")];
  const named = inputs.agent?.toLowerCase() ?? (agent?.kind === "cli" ? agent.provider : undefined);
  const keys = PROVIDERS.filter((provider) => !named || provider === named).flatMap(loginVariables);
  if (keys.length === 0) return [problem(`unknown agent "${named}"`, `use one of ${PROVIDERS.join(", ")}`)];
  const key = keys.find((name) => env[name]);
  if (key) return [unchecked(`whether the secret behind ${key} is set`)];
  const fix = `add "${keys[0]}: \${{ secrets.${keys[0]} }}" to the step's env, and set that secret`;
  return [problem(`the job ${id} gives the agent no key`, fix)];
}

/** Warns if GitHub would not run what doctor examined: the workflow is not pushed, or it works in another folder. */
export async function examineWorkflowLocation({ repo, directory }: LocalProject, inputs: Inputs): Promise<Finding[]> {
  if (!existsSync(join(repo.root, WORKFLOW_FILE))) return [];
  const findings: Finding[] = [];
  const base = await defaultBranch(repo);
  const tipIn = (refs: string) => repo.objects.commitId(`${refs}/${base}`);
  const tip = base && ((await tipIn("refs/remotes/origin")) ?? (await tipIn("refs/heads")));
  if (tip && !(await repo.objects.entry(tip, WORKFLOW_FILE))) {
    findings.push(warning(`it is not on ${base} yet, so a label starts nothing`, `commit it, and push it to ${base}`));
  }
  const folder = posix.join(inputs["working-directory"] ?? ".", ".").replace(/\/$/, "");
  if (folder !== (directory || ".") && !folder.includes("${{")) {
    const fix = `at the repository's root, run "untilgreen doctor -C ${folder}"`;
    findings.push(warning(`it works in "${folder}", which is not the folder that was examined`, fix));
  }
  return findings;
}
