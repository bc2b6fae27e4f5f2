import { join } from "node:path";
import { DEFAULT_LOOP } from "../../config/find-loop-file.ts";
import { UsageError } from "../../model/errors.ts";
import type { Loop } from "../../model/loop.ts";
import { type LocalProject, withProject } from "../../task/local/project.ts";
import { count } from "../../text/format.ts";
import { existingLoop } from "../init/existing-loop.ts";
import { lintLoops } from "../lint/lint-loops.ts";
import { type GlobalFlags, print } from "../print.ts";
import { uncommittedFiles } from "../uncommitted-files.ts";
import { examineChecks } from "./checks.ts";
import { examineCiChecks } from "./ci-checks.ts";
import { examineLocalToken, examineWorkflowToken } from "./exposed-token.ts";
import { distinct, type Finding, ok, problemFrom, unchecked } from "./finding.ts";
import { examineGateway } from "./gateway.ts";
import { forEachLoop, type LoopHere, loopsHere } from "./loop-here.ts";
import { examineAgents, examineGit, examineSandbox } from "./machine.ts";
import { examineNetwork } from "./network.ts";
import { hasNoWorkflow } from "./read-workflow.ts";
import { examineReadable } from "./readable.ts";
import { examineSettings } from "./settings.ts";
import { examineWorkflow, examineWorkflowLocation } from "./workflow.ts";

export async function doctor(flags: GlobalFlags): Promise<void> {
  const areas = await examine(flags.directory);
  const findings = Object.entries(areas).flatMap(([area, found]) => found.map((finding) => ({ area, ...finding })));
  const counted = (wanted: Finding["status"]) => findings.filter(({ status }) => status === wanted).length;
  const problems = counted("problem");
  const lines = findings.flatMap(({ status, area, text, fix }) => [
    `${status.padEnd(10)}${area}: ${text}`,
    ...(fix ? [`${" ".repeat(10)}fix: ${fix}`] : []),
  ]);
  const total = [
    problems > 0 ? count(problems, "problem") : "no problems",
    ...(counted("warning") > 0 ? [count(counted("warning"), "warning")] : []),
    `${counted("unchecked")} unchecked`,
  ];
  print(flags, { ok: problems === 0, findings }, [...lines, total.join(", ")].join("\n"));
  process.exitCode = problems > 0 ? 1 : 0;
}

/** The findings by area. It runs no agent and no check, and only reads from GitHub. */
async function examine(directory: string | undefined): Promise<Record<string, Finding[]>> {
  try {
    return await withProject(directory, examineProject);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const areas = ["agent", "sandbox", "gateway", "network", "secrets", "loops", "checks", "workflow", "github"];
    const rest = areas.map((area) => [area, [unchecked("it needs a repository with a commit")]]);
    return { git: [problemFrom(error, "mend what git reports")], ...Object.fromEntries(rest) };
  }
}

async function examineProject(project: LocalProject): Promise<Record<string, Finding[]>> {
  const { repo, env } = project;
  const folder = join(repo.root, project.directory);
  const { findings, loops } = await examineLoops(project);
  const noLoop = loops.length === 0 ? [unchecked("no loop could be loaded")] : undefined;
  const main = loops.find(({ name }) => name === DEFAULT_LOOP) ?? loops[0];
  const here = await loopsHere(loops, env, folder);
  const examineSecrets = (it: LoopHere) => [...examineLocalToken(it, env), ...examineReadable(it, env, folder)];
  return {
    git: await examineGit(repo),
    agent: noLoop ?? examineAgents(here, env, folder),
    sandbox: [await examineSandbox(loops, env)],
    gateway: noLoop ?? (await forEachLoop(here, (it) => examineGateway(it, env))),
    network: noLoop ?? (await forEachLoop(here, (it) => examineNetwork(it, loops))),
    secrets: noLoop ?? (await forEachLoop(here, examineSecrets)),
    loops: findings,
    checks: main ? [...examineChecks(loops, env, folder), ...(await examineCiChecks(project, main))] : (noLoop ?? []),
    ...(await examineGitHub(project, loops)),
  };
}

async function examineGitHub(project: LocalProject, loops: Loop[]): Promise<Record<string, Finding[]>> {
  const { root } = project.repo;
  // This is what `init --local` leaves. With neither file, nothing has been set up yet.
  if ((await hasNoWorkflow(root)) && (await existingLoop(root, project.directory).catch(() => true))) {
    return { workflow: [ok('there is none, so tasks run only on this machine; "untilgreen init" adds one')] };
  }
  const { findings, inputs, workflow } = await examineWorkflow(root, loops[0]?.agent);
  return {
    workflow: [
      ...findings,
      ...(workflow ? examineWorkflowToken(workflow, loops) : []),
      ...(await examineWorkflowLocation(project, inputs)),
    ],
    github: await examineSettings(project, inputs, workflow),
  };
}

async function examineLoops(project: LocalProject): Promise<{ findings: Finding[]; loops: Loop[] }> {
  const asProblem = (error: unknown) => problemFrom(error, "correct it as docs/loop-files.md describes");
  try {
    const { linted, loops } = await lintLoops(await uncommittedFiles(project));
    const findings = linted.flatMap(({ name, from, problems }) =>
      problems.length > 0 ? problems.map(asProblem) : [ok(`${name} (${from})`)],
    );
    return { findings: distinct(findings), loops };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { findings: [asProblem(error)], loops: [] };
  }
}
