import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { BRANCH, DIVERGE, PAUSE, personsProject, SANDBOX_MODES } from "../workspace/persons-project.ts";
import { pathWith, toolPath } from "./tools.ts";

const env = { PATH: pathWith("git"), GIT_DEFAULT_REF_FORMAT: "reftable" };
/** Fixes the answer only if git works for the agent, and leaves HEAD on another branch. */
const USE_GIT = `git log -1 && git switch -qc side && ${FIX} && git -c user.name=Agent -c user.email=agent@example.com commit -qam Fix || ${WRONG}`;

function reftableProject(steps: Record<string, string>, sandbox = "required") {
  const project = personsProject(steps, { sandbox, env });
  expect(project.git("rev-parse", "--show-ref-format")).toBe("reftable");
  return project;
}

describe.each([[[]], [["--in-place"]]])("in a reftable repository, with the flags %j", (flags) => {
  test.each(SANDBOX_MODES)("a task passes and its branch is checked out (sandbox: %s)", async (sandbox) => {
    const project = reftableProject({ "1.1": WRONG, "1.2": USE_GIT }, sandbox);
    const result = await project.run(...flags);
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.git("status", "--porcelain", "--branch")).toBe(`## ${BRANCH}`);
    expect(project.git("show", "HEAD:answer.txt")).toBe("42");
  });

  test("a killed attempt is resumed with its work and its stash", async () => {
    const project = reftableProject({ "*": `echo more > notes.txt; git stash -q; ${FIX}; ${PAUSE}` });
    await project.runAndKill(...flags);
    const result = await project.json("resume");
    expect(result.outcome, result.stderr).toBe("passed");
    expect(project.committed()).toEqual(["answer.txt"]);
    expect(project.keptRefs()).toHaveLength(1);
  });
});

test("--in-place refuses a cherry-pick, of which reftable keeps no file", async () => {
  const project = reftableProject({ "*": FIX });
  project.sh(`${DIVERGE}; ! git cherry-pick other`);
  const { stderr } = await project.cli("run", "Fix", "--in-place", "--allow-dirty");
  expect(stderr).toContain("a cherry-pick is in progress");
});

test("in place, an agent's unfinished cherry-pick is dropped", async () => {
  const project = reftableProject({ "*": `git cherry-pick other; git checkout HEAD notes.txt; ${FIX}` }, "off");
  project.sh(DIVERGE);
  const result = await project.run("--in-place");
  expect(result.outcome, result.stderr).toBe("passed");
  expect(project.git("status")).not.toContain("cherry-pick");
});

test.each(SANDBOX_MODES)("the action passes in a reftable checkout (sandbox: %s)", async (sandbox) => {
  // Bash, since dash drops the inputs whose names have a hyphen.
  const node = `#!/bin/bash
${toolPath("git")} refs migrate --ref-format=reftable && exec ${process.execPath} "$@"`;
  const { gh, alice, issue, start } = await hostedProject({ "*": USE_GIT }, { inputs: { sandbox } });
  const job = start(await alice.label(issue, "loop"), { env, node: join(scratchFolder({ node }), "node") });
  const { outputs, log } = await job.done;
  expect(outputs.outcome, log).toBe("passed");
  expect(gh.git("show", `${gh.pulls[0].head}:answer.txt`)).toBe("42");
  const format = execFileSync(toolPath("git"), ["rev-parse", "--show-ref-format"], { cwd: job.workspace, env });
  expect(String(format)).toBe("reftable\n");
});
