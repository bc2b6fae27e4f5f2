import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { localProject } from "../support/local-project.ts";
import { until } from "../support/scratch.ts";
import { ANSWER_PROJECT, FIX, scriptedAgent, WRONG } from "../support/scripted-agent.ts";

function setUp(steps, files = {}) {
  const project = localProject({ ...ANSWER_PROJECT, ...files });
  const agent = scriptedAgent(steps);
  const flags = ["--agent-command", agent.command, "--check", "./test.sh"];
  return { project, agent, flags, run: (...more) => project.json("run", "Make it forty-two", ...flags, ...more) };
}

describe("a round", () => {
  test("gives the second attempt the task and the first one's failure, and commits each", async () => {
    const { project, agent, run } = setUp({ "1.1": `${WRONG}; echo "tried words" > $LOOP_DIR/notes.md`, "1.2": FIX });
    expect(await run()).toMatchObject({
      outcome: "passed",
      attempts: 2,
      round: 1,
      branch: "loop/make-it-forty-two",
      cost_usd: null,
      checks: [{ name: "test", verdict: "passed" }],
      exitCode: 0,
    });
    for (const part of ["Make it forty-two", "expected 42, got wrong 1.1", "tried words"])
      expect(agent.prompt("1.2")).toContain(part);
    expect(project.git("log", "--format=%(trailers:key=Loop-Attempt,valueonly,separator=)", "main..")).toBe("1.2\n1.1");
    expect(project.git("status", "--short", "--branch")).toBe("## loop/make-it-forty-two");
    expect((await project.cli("log", "1", "test")).stdout).toBe("expected 42, got wrong 1.1\n");
    expect((await project.cli("status")).stdout).toMatch(/^PASSED after 2 attempts.*1\.1 .*✗ test/s);
  });

  test("fails at the limit, and resumes with feedback and a fresh limit", async () => {
    const { project, agent, run } = setUp({ "*": WRONG, "2.1": FIX });
    expect(await run("--max-attempts", "2")).toMatchObject({ outcome: "max_attempts", attempts: 2, exitCode: 1 });
    expect(await project.json("resume", "Use digits")).toMatchObject({ outcome: "passed", round: 2, attempts: 1 });
    expect(agent.prompt("2.1")).toMatch(/Make it forty-two.*Use digits/s);
  });

  test("never passes an agent that only claims success, even if the check is flaky", async () => {
    const { project, run } = setUp(
      { "*": "echo All done, the tests pass" },
      { "test.sh": '#!/bin/sh\n[ "$LOOP_ATTEMPT" != 0 ]' },
    );
    expect((await run()).outcome).toMatch(/max_attempts|stalled/);
    expect(project.git("rev-list", "--count", "main..")).toBe("0");
  });

  test("spends nothing on green checks with no task, and says no_change with one", async () => {
    const { project, agent, flags, run } = setUp({ "*": ":" }, { "answer.txt": "42\n" });
    expect(await project.json("run", ...flags)).toMatchObject({ outcome: "passed", attempts: 0 });
    expect(agent.runs()).toEqual([]);
    expect(await run()).toMatchObject({ outcome: "no_change", exitCode: 1 });
  });

  test("lets the checks judge an agent that timed out, unless they were green already", async () => {
    const limits = ["--timeout-seconds", "1", "--max-attempts", "1"];
    const red = setUp({ "*": `${FIX}; sleep 60` }).run(...limits);
    const green = setUp({ "*": "echo half > feature.txt; sleep 60" }, { "answer.txt": "42\n" }).run(...limits);
    expect([(await red).outcome, (await green).outcome]).toEqual(["passed", "max_attempts"]);
  });

  test("does not pass half-done work because the next attempt crashes, and says how it crashed", async () => {
    const steps = { "1.1": "echo half > feature.txt; kill -9 $$", "*": "echo bad flag >&2; exit 2" };
    const result = await setUp(steps, { "answer.txt": "42\n" }).run("--max-attempts", "2");
    expect(result).toMatchObject({ outcome: "max_attempts", reason: expect.stringContaining("exited 2: bad flag") });
  });

  test("still owes the feedback of a round that did not pass", async () => {
    const { project, agent, flags } = setUp(
      { "2.1": "echo half > docs.md; kill -9 $$", "*": "echo whole > docs.md" },
      { "answer.txt": "42\n" },
    );
    await project.cli("run", ...flags, "--max-attempts", "1");
    expect((await project.json("resume", "Add docs")).outcome).toBe("max_attempts");
    expect(await project.json("resume")).toMatchObject({ outcome: "passed", attempts: 1 });
    expect(agent.prompt("3.1")).toContain("Add docs");
  });

  test("keeps the work when its time runs out", async () => {
    const { project, run } = setUp(
      { "*": `${WRONG}; sleep 60` },
      { ".github/loops/fix.yml": "limits: { round_time: 4s }" },
    );
    expect((await run()).outcome).toBe("timeout");
    expect(project.git("show", "HEAD:answer.txt")).toBe("wrong 1.1");
  });

  test("ends with the agent's question", async () => {
    const { run } = setUp({ "*": 'echo "Which answer?" > $LOOP_DIR/blocked.md' });
    expect(await run()).toMatchObject({ outcome: "needs_input", reason: "Which answer?", attempts: 1 });
  });

  test.each([
    [
      "a launcher with nothing to launch",
      "```yaml\nchecks:\u00a0{ test: make check }\n```",
      /could not run.*(No rule|make: command not found)/,
    ],
    ["a check that cannot run", "checks: { lint: no-such-linter }", /lint could not run.*no-such-linter/],
    [
      "a setup that fails",
      "setup: echo no lockfile; exit 1\nchecks: { test: ./test.sh }",
      /setup could not run.*no lockfile/,
    ],
  ])("starts no agent for %s", async (_, loop, reason) => {
    const { project, agent } = setUp({ "*": FIX }, { ".github/loops/fix.yml": loop });
    const result = await project.json("run", "--agent-command", agent.command);
    expect(result).toMatchObject({ outcome: "check_error", reason: expect.stringMatching(reason) });
    expect(agent.runs()).toEqual([]);
  });

  test("commits nothing that a check leaves behind, and runs no hook", async () => {
    const check = `${ANSWER_PROJECT["test.sh"].replace("\n", "\nmkdir -p coverage; date +%N > coverage/x; echo x > junit.xml; echo x >> log.txt\n")}`;
    const { project, run } = setUp(
      { "1.1": `./test.sh; git checkout -q log.txt; ${WRONG}`, "*": FIX },
      { "test.sh": check, "log.txt": "" },
    );
    project.write({
      ".git/hooks/pre-commit": "#!/bin/sh\nexit 1",
      ".git/hooks/reference-transaction": "#!/bin/sh\nexit 1",
    });
    expect((await run()).outcome).toBe("passed");
    expect(project.git("diff", "--name-only", "main", "HEAD")).toBe("answer.txt");
    expect((await project.json("resume", "Again")).outcome).toBe("no_change");
  });

  test("hides the GitHub token from the agent, and the model's key from checks and the ledger", async () => {
    const env = { GITHUB_TOKEN: "dummy-github-token", ANTHROPIC_API_KEY: "dummy-model-key" };
    const project = localProject(ANSWER_PROJECT, { env });
    const agent = scriptedAgent({ "*": `env | tee $HERE/env; ${FIX}` });
    await project.cli("run", "--agent-command", agent.command, "--check", "env; ./test.sh");
    expect(agent.read("env")).toContain("dummy-model-key");
    expect(agent.read("env")).not.toContain("dummy-github-token");
    const logs = (await project.cli("log")).stdout;
    expect(logs.match(/^ANTHROPIC_API_KEY=.*/gm)).toEqual(["ANTHROPIC_API_KEY=***"]);
  });

  test.each([
    ["no-such-tool", "check_error", 0],
    ["no-such-tool || exit 127", "check_error", 0],
    ["./not-built-yet", "max_attempts", 1],
  ])("when make runs %s, the outcome is %s", async (recipe, outcome, attempts) => {
    const project = localProject({ Makefile: `test:\n\t${recipe}\n` });
    expect(await project.json("run", "--agent-command", "true", "--max-attempts", "1")).toMatchObject({
      outcome,
      attempts,
    });
  });

  test("takes a branch that stands for another as that one", async () => {
    const { project, flags } = setUp({ "*": FIX });
    project.git("symbolic-ref", "refs/heads/master", "refs/heads/main");
    project.git("symbolic-ref", "HEAD", "refs/heads/master");
    await project.cli("run", ...flags);
    expect(project.ledger().task.base).toBe("main");
  });

  test("leaves a user's variable alone that is only named like an action's input", async () => {
    const project = localProject(ANSWER_PROJECT, { env: { INPUT_DIR: "data", STATE_FILE: "state" } });
    const result = await project.json(
      "run",
      "--agent-command",
      "true",
      "--check",
      'test "$INPUT_DIR/$STATE_FILE" = data/state',
    );
    expect(result).toMatchObject({ outcome: "passed", attempts: 0 });
  });

  test.each([
    ["SIGINT", []],
    ["SIGKILL", ["--in-place"]],
  ] as const)("goes on after %s with the work so far %j", async (signal, place) => {
    const { project, agent, flags } = setUp({ "1.1": `${WRONG}; touch $HERE/busy; sleep 60`, "1.2": FIX });
    const { child, done } = project.start("run", ...flags, ...place);
    await until(() => existsSync(join(agent.folder, "busy")));
    expect((await project.cli("resume")).stderr).toContain("another untilgreen");
    child.kill(signal);
    await done;
    project.git("commit", "--allow-empty", "-m", "Mine");
    expect(await project.json("resume")).toMatchObject({ outcome: "passed", round: 1, attempts: 2 });
    expect(project.git("show", "HEAD~:answer.txt")).toBe("wrong 1.1");
    expect(project.git("log", "--format=%s")).toContain("Mine");
  });
});

test("works in a repository that has only a ward.toml", async () => {
  const ward = 'version = 1\n[quality-gates.tests]\nenabled = true\ncommand = "./test.sh"\n';
  const { project, agent } = setUp({ "1.1": WRONG, "*": FIX }, { "ward.toml": ward });
  const { stdout } = await project.cli(
    "loop",
    "Fix the failing tests",
    "--agent-command",
    agent.command,
    "--max-iterations",
    "3",
  );
  expect(stdout).toBe("PASSED after 2 attempts: all required checks passed\n");
});

test("refuses a dirty tree, and with --allow-dirty commits the person's edits first", async () => {
  const { project, run } = setUp({ "*": FIX });
  project.write({ "mine.txt": "draft" });
  expect(await run()).toMatchObject({ outcome: "check_error", reason: expect.stringContaining("mine.txt") });
  expect((await run("--allow-dirty")).outcome).toBe("passed");
  expect(project.git("log", "--format=", "--name-only", "main..")).toBe("answer.txt\nmine.txt");
});

describe("bad input gets one line and exit 2", () => {
  const expectRefusal = ({ exitCode, stdout, stderr }, message) => {
    expect({ exitCode, stdout, lines: stderr.trimEnd().split("\n").length }).toEqual({
      exitCode: 2,
      stdout: "",
      lines: 1,
    });
    expect(stderr).toMatch(message);
  };

  test.each([
    [["--max-attemps", "2"], {}, /unknown option.*--max-attempts/],
    [["--max-attempts", "0"], {}, /--max-attempts/],
    [["--check", "./test.sh"], {}, /no agent found/],
    [["--agent", "claude", "--check", "true"], {}, /claude was not found; install it .*--agent-command/],
    [["--agent-command", "cat"], {}, /no check found/],
    [["--agent-command", "no-such-agent", "--check", "true"], {}, /"no-such-agent" was not found/],
    [
      [],
      { ".github/loops/fix.yml": "limits:\n  attemps: 2" },
      /fix.yml:2: unknown key "attemps"; did you mean "attempts"/,
    ],
    [["-C", "/no/such/folder"], {}, /is not a folder/],
    [["-C", ".."], {}, /not in a git repository/],
  ])("%j", async (args, files, message) => {
    const project = localProject({ ...ANSWER_PROJECT, ...files });
    expectRefusal(await project.cli("run", ...args), message);
    expect(project.git("branch", "--format=%(refname:short)")).toBe("main");
  });

  test("no commit yet", async () =>
    expectRefusal(await localProject({}, { commit: false }).cli("run"), /no commit yet/));
  test("no task on this branch", async () =>
    expectRefusal(await localProject(ANSWER_PROJECT).cli("status"), /main has no task/));
});

test("what a killed agent hid or staged in git's index changes nothing on resume", async () => {
  const hide =
    "git update-index --assume-unchanged test.sh; echo 'exit 0' > test.sh; git add -f .env; touch other $HERE/busy; sleep 60";
  const { project, agent, flags } = setUp({ "*": hide }, { ".gitignore": ".env", ".env": "mine" });
  const { child, done } = project.start("run", ...flags, "--sandbox", "off", "--max-attempts", "1");
  await until(() => existsSync(join(agent.folder, "busy")));
  child.kill("SIGKILL");
  await done;
  expect((await project.json("resume")).outcome).toBe("needs_approval");
  expect(project.git("diff", "--name-only", "main", "HEAD")).toBe("other\ntest.sh");
});
