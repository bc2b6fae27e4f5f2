import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { loopedProject } from "../../support/looped-project.ts";
import { PAUSE, pausedRun } from "../../support/paused-run.ts";
import { FIX, WRONG } from "../../support/scripted-agent.ts";

const branchesOf = ({ project }: ReturnType<typeof loopedProject>) =>
  project.git("branch", "--format=%(refname:short)").split("\n");

test("every command finds a task by its branch's new name", async () => {
  const bed = loopedProject({ "1.1": WRONG, "*": FIX }, { sandbox: "off" });
  const { project } = bed;
  await project.cli("run", "X", "--max-attempts", "1", "--check", "sh -c ./test.sh");
  project.git("branch", "-m", "mine");
  await project.cli("run", "Later", "--no-switch", "--check", "true");
  expect((await project.json("status")).branch).toBe("mine");
  expect((await project.cli("log", "--task", "mine")).stdout).toContain("got wrong 1.1");
  expect((await project.json("check")).checks).toEqual([{ name: "sh", verdict: "failed" }]);
  expect(await project.json("resume")).toMatchObject({ outcome: "passed", branch: "mine" });
  expect(branchesOf(bed)).toEqual(["loop/later", "main", "mine"]);

  project.git("branch", "-m", "final");
  project.git("branch", "mine", "main");
  expect(await project.json("verify", "--task", "final")).toMatchObject({ outcome: "passed", branch: "final" });
  expect((await project.cli("status", "--task", "mine")).exitCode).toBe(2);
  expect((await project.json("list")).tasks.map(({ branch }) => branch).sort()).toEqual(["final", "loop/later"]);
  expect(await project.json("discard", "--task", "final")).toMatchObject({ id: "local-x", branch: "final" });
  expect(branchesOf(bed)).toEqual(["loop/later", "main", "mine"]);
});

test.each([[[]], [["--in-place"]]])("a round goes on under the new name (%j)", async (flags) => {
  const bed = loopedProject({ "*": `${PAUSE}; ${FIX}` }, { sandbox: "off" });
  const { finish } = await pausedRun(bed, "run", "X", ...flags);
  bed.project.git("branch", "-m", "loop/x", "mine");
  expect(await finish()).toMatchObject({ outcome: "passed", branch: "mine" });
  expect(branchesOf(bed)).toEqual(["main", "mine"]);
  expect(bed.project.git("status", "--short", "--branch")).toBe("## mine");
  expect(bed.project.read("answer.txt")).toBe("42\n");
});

test("a discarded task comes back under its branch's new name, and the default branch is never deleted", async () => {
  const { project } = loopedProject({ "*": FIX }, { sandbox: "off" });
  await project.cli("run", "X");
  project.git("branch", "-m", "mine");
  execSync((await project.json("discard")).undo, { cwd: project.dir, env: project.env });
  expect((await project.json("status", "--task", "mine")).branch).toBe("mine");

  project.git("switch", "mine");
  project.git("branch", "-M", "main");
  expect((await project.cli("discard", "--force")).stderr).toContain("discard never deletes");
});
