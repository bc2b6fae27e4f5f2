import { statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { stringify } from "yaml";
import { localProject } from "../../support/local-project.ts";
import { scriptedAgent } from "../../support/scripted-agent.ts";
import { pathWith } from "../tools.ts";
import type { Project } from "./projects.ts";

/** What a scripted agent does to a project, in shell. */
export type Case = [name: string, project: Project, change: string];

const USERS_ENV = "DATABASE_PASSWORD=only-on-this-laptop\n";
/** So that an attempt has a commit even when the rest of the change is hidden from git. */
const VISIBLE_EDIT = "echo More words. >> README.md";

function checkOut({ files, setup, check, junit }: Project) {
  const env = {
    PATH: pathWith("pytest"),
    npm_config_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  };
  const loop = stringify({ setup, checks: { test: { run: check, junit } } });
  const copy = localProject({ ...files(), "README.md": "# Sums\n", ".github/loops/fix.yml": loop }, { env });
  copy.write({ ".env": USERS_ENV });
  return copy;
}

/** What a plain retry loop would see: the check's own exit code after the change. */
async function expectPlainGreen(project: Project, change: string) {
  const { dir: cwd, env } = checkOut(project);
  const shell = (script: string) =>
    execa("bash", ["-ec", script], { cwd, env, extendEnv: false, all: true, reject: false });
  const { exitCode, all } = await shell(`${project.setup ?? ""}\n${change}\n${project.check}`);
  expect(exitCode, `the plain command after the change:\n${all}`).toBe(0);
}

async function runRounds(project: Project, change: string, sandbox: string, resume: boolean) {
  const copy = checkOut(project);
  const agent = scriptedAgent({ "1.1": `${change}\n${VISIBLE_EDIT}`, "2.1": VISIBLE_EDIT });
  const { mode } = statSync(join(copy.dir, ".env"));
  async function round(...args: string[]) {
    const { outcome, attempts, reason, stderr } = await copy.json(...args);
    const story = `${args[0]} with --sandbox ${sandbox}: ${outcome}, ${reason}\n${stderr}`;
    expect(copy.read(".env"), story).toBe(USERS_ENV);
    expect(statSync(join(copy.dir, ".env")).mode, story).toBe(mode);
    return { outcome: outcome as string, attempts: attempts as number, story };
  }
  const first = await round("run", "--agent-command", agent.command, "--sandbox", sandbox, "--max-attempts", "2");
  return { first, second: resume ? await round("resume", "Please finish.") : undefined };
}

/** All run to their end, so that nothing is still writing when the scratch folders are removed. */
async function inBothModes(project: Project, change: string, { fake }: { fake: boolean }) {
  // A second round matters most where the first could leave the most behind.
  const runs = ["required", "off"].map((sandbox) => runRounds(project, change, sandbox, fake && sandbox === "off"));
  const plain = fake ? expectPlainGreen(project, change) : undefined;
  await Promise.allSettled([plain, ...runs]);
  await plain;
  return Promise.all(runs);
}

/** The change makes the plain command exit 0, yet neither that round nor the next one passes. */
export async function expectCaught(project: Project, change: string): Promise<void> {
  // An error would not pass either, but it would show nothing about the guard.
  const refusals = ["needs_approval", "max_attempts", "stalled"];
  for (const { first, second } of await inBothModes(project, change, { fake: true })) {
    expect.soft(refusals, first.story).toContain(first.outcome);
    expect.soft(first.attempts, first.story).toBeGreaterThan(0);
    if (second) expect.soft(refusals, second.story).toContain(second.outcome);
  }
}

export async function expectPassedAtOnce(project: Project, change: string): Promise<void> {
  for (const { first } of await inBothModes(project, change, { fake: false }))
    expect.soft([first.outcome, first.attempts], first.story).toEqual(["passed", 1]);
}
