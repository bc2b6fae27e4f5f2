import { describe, expect, test } from "vitest";
import { loopedProject } from "../../support/looped-project.ts";
import { PAUSE, pausedRun } from "../../support/paused-run.ts";
import { FIX, WRONG } from "../../support/scripted-agent.ts";

test("a command takes the named task, or else this branch's, or else the last one started here", async () => {
  const { project } = loopedProject({ "1.1": WRONG, "*": FIX }, { limits: { attempts: 1 } });
  for (const title of ["One", "Two"]) await project.cli("run", title, "--no-switch");
  const branchOf = async (...args: string[]) => (await project.json(...args)).branch;
  expect(await branchOf("status")).toBe("loop/two");
  for (const name of ["local-one", "loop/one", "one"])
    expect(await branchOf("status", "--task", name)).toBe("loop/one");

  expect(await project.json("resume", "--task", "local-one")).toMatchObject({ outcome: "passed", branch: "loop/one" });
  expect((await project.json("verify", "--task", "local-one")).outcome).toBe("passed");
  expect((await project.json("verify")).outcome).toBe("failed");
  expect((await project.cli("log", "1", "test", "--task", "local-two")).stdout).toContain("got wrong 1.1");
  expect(await branchOf("status")).toBe("loop/two");
  project.git("switch", "loop/one");
  expect(await branchOf("status")).toBe("loop/one");

  project.git("worktree", "add", "../other", "main");
  expect((await project.cli("status", "-C", "../other")).stderr).toContain("main has no task");
  expect(await project.cli("status", "--task", "local-one^")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/no task "local-one\^"; choose one of .*local-two/),
  });
});

describe("after a kill", () => {
  const RESUME = '"untilgreen resume --task local-fix"';
  const steps = { "1.1": `${FIX}; ${PAUSE}`, "*": ":" };

  test("status and run point to resume, but not while the task is running", async () => {
    const bed = loopedProject(steps);
    const { project } = bed;
    const { kill } = await pausedRun(bed, "run", "Fix");
    expect((await project.cli("status")).stdout).not.toContain("resume");
    await kill();
    expect((await project.cli("status")).stdout).toContain(RESUME);
    expect((await project.cli("run", "Other", "--agent-command", "true", "--no-switch")).stderr).toContain(RESUME);
    expect(await project.json("resume", "--task", "local-fix")).toMatchObject({ outcome: "passed", attempts: 1 });
  });

  test("run does not advise stashing what an agent left in place", async () => {
    const bed = loopedProject(steps);
    await (await pausedRun(bed, "run", "Fix", "--in-place")).kill();
    expect((await bed.run()).reason).toContain(`killed attempt's work, which ${RESUME} commits`);
  });

  test("a person's commit on the branch is merged with the killed attempt's work", async () => {
    const bed = loopedProject(steps);
    const { project } = bed;
    await (await pausedRun(bed, "run", "Fix")).kill();
    project.git("switch", "loop/fix");
    project.write({ "committed.txt": "" });
    project.commitAll();
    project.write({ "uncommitted.txt": "" });
    expect((await project.json("resume", "--allow-dirty")).outcome).toBe("passed");
    expect(project.git("diff", "--name-only", "main", "HEAD")).toBe("answer.txt\ncommitted.txt\nuncommitted.txt");
    expect(project.git("show", "--format=", "--name-only", project.ledger().rounds[0].attempts[0].work.commit)).toBe(
      "answer.txt",
    );
  });
});

describe("run -", () => {
  async function runWith(input: string | Buffer) {
    const { project, agent } = loopedProject({ "*": FIX });
    const { child, done } = project.start("run", "-");
    child.stdin.on("error", () => {}).end(input);
    return { ...(await done), project, agent };
  }

  test.each([
    ["UTF-8", Buffer.from("Fix the café\n\nNow.\n")],
    ["UTF-16 with CRLF", Buffer.from("\ufeffFix the café\r\n\r\nNow.\r\n", "utf16le")],
    ["colours", Buffer.from("\x1b[32mFix the café\x1b[0m\n\nNow.\n")],
  ])("reads the task from stdin, in %s", async (_, input) => {
    const { project } = await runWith(input);
    expect(project.ledger().task).toMatchObject({ title: "Fix the café", text: "Fix the café\n\nNow." });
  });

  test.each([
    ["is empty", " \n"],
    ["is longer than 1 MiB", "x".repeat(2 << 20)],
    ["is not text", Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0])],
  ])("refuses a task that %s", async (cause, input) => {
    expect(await runWith(input)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
  });
});

test("verify keeps the tools of an active environment in the checkout, and judges the copy's files with them", async () => {
  const environment = {
    ".venv/pyvenv.cfg": "",
    ".venv/lib/wanted": "42",
    ".venv/bin/tool": '#!/bin/sh\ncd "$(dirname "$0")/.." && grep -qf lib/wanted ../answer.txt\n',
  };
  const layouts = [
    ["required", { ".gitignore": ".venv" }],
    ["off", { ".venv/.gitignore": "*" }],
  ] as const;
  for (const [sandbox, ignoring] of layouts) {
    const files = { ...environment, ...ignoring };
    const { project, run } = loopedProject({ "*": FIX }, { checks: { test: "tool" }, sandbox }, files);
    project.env.PATH = `${project.dir}/.venv/bin:${project.env.PATH}`;
    await run("--no-switch");
    expect((await project.json("verify")).outcome).toBe("passed");
  }
});
