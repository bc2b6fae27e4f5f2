import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loopedProject } from "../support/looped-project.ts";
import { until } from "../support/scratch.ts";
import { ANSWER_PROJECT, FIX } from "../support/scripted-agent.ts";

const NEW_ANSWER = "echo 43 > answer.txt; sed -i 's/42/43/g' test.sh";
const EXPLAINED = `${NEW_ANSWER}; echo "The task moves the answer." > $LOOP_DIR/test-changes.md`;

describe("changed tests", () => {
  test("with a reason wait for approval, with the diff shown, and pass with no further agent run", async () => {
    const { project, agent, run } = loopedProject({ "*": EXPLAINED });
    const held = await run();
    expect(held).toMatchObject({ outcome: "needs_approval", attempts: 1, exitCode: 1 });
    expect(held.stderr).toMatch(/The task moves the answer.*^-.*= 42.*^\+.*= 43/ms);
    expect((await project.json("verify")).outcome).toBe("needs_approval");
    expect(await project.json("resume", "--approve")).toMatchObject({ outcome: "passed", attempts: 0, exitCode: 0 });
    expect(agent.runs()).toEqual(["1.1"]);
    expect((await project.json("verify")).outcome).toBe("passed");
  });

  test("without one are put to the agent once, which may think again", async () => {
    const { agent, run } = loopedProject({ "1.1": NEW_ANSWER, "1.2": `git checkout main test.sh; ${FIX}` });
    expect(await run()).toMatchObject({ outcome: "passed", attempts: 2, proof: "test went from red to green" });
    expect(agent.prompt("1.2")).toMatch(/pass only with the changes to test.sh.*expected 42, got 43/s);
  });

  test("are approved only at the commit that was shown", async () => {
    const { project, run } = loopedProject({ "*": EXPLAINED });
    await run();
    project.git("commit", "--allow-empty", "-m", "Later");
    expect(await project.cli("resume", "--approve")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("nothing at this commit"),
    });
  });

  test("stay unapproved after a rebase that merges another change into the same file", async () => {
    const padded = `${ANSWER_PROJECT["test.sh"]}\n\n\n\n# end\n`;
    const { project, run } = loopedProject({ "1.1": EXPLAINED, "*": "touch other" }, {}, { "test.sh": padded });
    const { branch } = await run();
    project.git("checkout", "main");
    project.write({ "test.sh": `${padded}# a person's line\n` });
    project.commitAll();
    project.git("rebase", "main", branch);
    expect((await project.json("resume")).outcome).toBe("needs_approval");
  });

  test("are the reference when a person wrote them", async () => {
    const { project, run } = loopedProject(
      { "1.1": "echo 43 > answer.txt", "*": "touch other" },
      { limits: { attempts: 1 } },
    );
    await run();
    project.write({ "test.sh": ANSWER_PROJECT["test.sh"].replaceAll("42", "43") });
    project.commitAll();
    expect((await project.json("resume")).outcome).toBe("passed");
  });

  test.each([
    ["allow", "passed"],
    ["forbid", "max_attempts"],
  ])("with tests.changes: %s end as %s", async (changes, outcome) => {
    const { run } = loopedProject(
      { "*": NEW_ANSWER },
      { tests: { changes, paths: "test.sh" }, limits: { attempts: 1 } },
    );
    expect((await run()).outcome).toBe(outcome);
  });
});

test("an edit to the rules does not judge its own task, and needs approval", async () => {
  const edit = "sed -i 's|./test.sh|exit 0|' .github/loops/fix.yml";
  const { project, run } = loopedProject({ "1.1": edit, "2.1": FIX }, { limits: { attempts: 1 } });
  expect((await run()).outcome).toBe("max_attempts");
  expect(await project.json("resume")).toMatchObject({
    outcome: "needs_approval",
    reason: expect.stringContaining("own rules"),
  });
});

test("undoes protected changes and nested repositories, keeps the rest, and tells the agent", async () => {
  const meddle =
    "echo x > db/1.sql; mkdir -p .github/workflows .claude; touch .github/workflows/a.yml .claude/settings.json; git init -q inner; touch kept";
  const { project, agent, run } = loopedProject(
    { "1.1": meddle, "*": FIX },
    { protect: "db/**", sandbox: "off" },
    { "db/1.sql": "" },
  );
  expect((await run()).outcome).toBe("passed");
  expect(project.git("diff", "--name-only", "main", "HEAD")).toBe("answer.txt\nkept");
  expect(project.git("status", "--short")).toBe("");
  expect(agent.prompt("1.2")).toMatch(/undone: .*db\/1.sql \(protected\).*inner\/ \(a nested/);
});

test("commits neither a model's key nor a user's file that the agent stopped ignoring", async () => {
  const steps = { "*": `echo "key = $ANTHROPIC_API_KEY" > config; : > .gitignore; ${FIX}` };
  const { project, run } = loopedProject(
    steps,
    {},
    { ".gitignore": ".env\n", ".env": "mine" },
    { env: { ANTHROPIC_API_KEY: "dummy-model-key" } },
  );
  expect((await run()).outcome).toBe("passed");
  expect(project.git("show", "HEAD:config")).toBe("key = ***");
  expect([project.git("ls-files", ".env"), project.read(".env")]).toEqual(["", "mine"]);
});

test("a held-out check's files are absent for the agent, which learns only that it failed", async () => {
  const checks = { test: "./test.sh", hidden: { run: "sh hidden/check", held_out: "hidden/**" } };
  const steps = {
    "1.1": FIX,
    "1.2": "cat hidden/check $LOOP_DIR/logs/* $LOOP_DIR/checks.json > $HERE/seen; touch extra",
  };
  const { project, agent, run } = loopedProject(
    steps,
    { checks },
    { "hidden/check": "test -e extra || { echo needs extra; exit 1; }" },
  );
  expect(await run()).toMatchObject({ outcome: "passed", attempts: 2 });
  expect(agent.prompt("1.2")).toContain("hidden: failed (held out)");
  expect(agent.prompt("1.2") + agent.read("seen")).not.toMatch(/extra|hidden\/check/);
  expect(project.git("status", "--short")).toBe("");
});

describe("proof", () => {
  const green = { "answer.txt": "42\n", "tests/a": "true" };
  const checks = { test: 'for file in tests/*; do sh "$file"; done' };

  test("says when new tests fail without the change", async () => {
    const { run } = loopedProject(
      { "*": "echo '# noqa' > feature.py; echo 'test -e feature.py' > tests/b" },
      { checks },
      green,
    );
    const result = await run();
    expect(result).toMatchObject({ outcome: "passed", proof: "the new tests fail without the change" });
    expect(result.stderr).toContain("New suppression at feature.py:1");
  });

  test("is a required check with require_proof", async () => {
    const steps = { "1.1": "touch feature", "1.2": "echo 'test -e feature' > tests/b" };
    expect(await loopedProject(steps, { checks }, green).run()).toMatchObject({
      attempts: 1,
      proof: "checks green, change unproven",
    });
    const { agent, run } = loopedProject(steps, { checks, tests: { require_proof: true } }, green);
    expect(await run()).toMatchObject({ outcome: "passed", attempts: 2 });
    expect(agent.prompt("1.2")).toContain("Add a test that asserts something, and that fails without the change");
  });
});

test("with nothing of the judge's touched, confirming costs only the second failure on the base", async () => {
  const { project, run } = loopedProject({ "*": FIX }, { checks: { test: "echo run >> $TMPDIR/runs.log; ./test.sh" } });
  await run();
  expect(project.read("../tmp/runs.log")).toBe("run\nrun\nrun\n");
});

test.each([
  ["untouched", ":", "mine\n"],
  ["touched by the agent", "echo more >> .env", "mine\nmore\n"],
])("a user's .env, %s, is intact after a kill in the middle of a swap in place", async (_, touch, content) => {
  const hang = "if grep -q 42 answer.txt && ! grep -q note test.sh && mkdir ../swapped; then sleep 60; fi; ./test.sh";
  const steps = { "*": `${touch}; ${FIX}; echo '# note' >> test.sh; mkdir -p tests; touch tests/new` };
  const { project } = loopedProject(steps, { checks: { test: hang } }, { ".gitignore": ".env", ".env": "mine\n" });
  const { child, done } = project.start("run", "--in-place");
  await until(() => existsSync(join(project.dir, "../swapped")));
  child.kill("SIGKILL");
  await done;
  expect(await project.json("resume")).toMatchObject({ outcome: "passed", attempts: 1 });
  expect([project.read(".env"), project.git("status", "--short")]).toEqual([content, ""]);
  expect(project.read("test.sh")).toContain("# note");
});

test("verify judges a fresh checkout, without the user's ignored files", async () => {
  const { project, run } = loopedProject(
    { "*": FIX },
    { checks: { test: "test -e local && ./test.sh" } },
    { ".gitignore": "local", local: "" },
  );
  expect((await run()).outcome).toBe("passed");
  const ledger = project.ledger();
  const stderr = expect.stringContaining("this copy lacked your ignored files");
  expect(await project.json("verify")).toMatchObject({ outcome: "failed", exitCode: 1, stderr });
  expect(project.ledger()).toEqual(ledger);
});

test("a build that setup made is made again, so that a stale one cannot pass", async () => {
  const loop = {
    setup: "mkdir -p out; cp source out/",
    checks: { test: "grep good out/source && ./test.sh" },
    limits: { attempts: 1 },
  };
  const { run } = loopedProject({ "*": `${FIX}; echo bad > source` }, loop, { source: "good", ".gitignore": "out" });
  expect((await run()).outcome).toBe("max_attempts");
});

test("an edited check cannot prepare its own reference run", async () => {
  const files = { "test.sh": "#!/bin/sh\ntest -e out/ok || grep 42 answer.txt\n", ".gitignore": "out" };
  const { run } = loopedProject(
    { "*": "echo 'mkdir -p out; touch out/ok' >> test.sh" },
    { limits: { attempts: 1 } },
    files,
  );
  expect((await run()).outcome).toBe("needs_approval");
});

test("an ignored database that the checks write to is not held against the agent", async () => {
  const checks = { test: "grep seed dev.db && echo row >> dev.db && ./test.sh" };
  const { run } = loopedProject({ "*": FIX }, { checks }, { ".gitignore": "*.db", "dev.db": "seed\n" });
  expect(await run()).toMatchObject({ outcome: "passed", attempts: 1 });
});

test("an edit that somebody saves while the checks run is not what passes", async () => {
  const checks = { test: 'if [ "$LOOP_ATTEMPT" = 1 ] && mkdir ../once; then echo 42 > answer.txt; fi; ./test.sh' };
  const { run } = loopedProject({ "*": "echo 40 > answer.txt" }, { checks, limits: { attempts: 1 } });
  expect((await run()).outcome).toBe("max_attempts");
});
