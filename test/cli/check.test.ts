import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { localProject } from "../support/local-project.ts";
import { ANSWER_PROJECT, FIX, scriptedAgent } from "../support/scripted-agent.ts";

const withLoop = (loop: string, files = {}) =>
  localProject({ ".github/loops/fix.yml": loop, ".gitignore": "*.out\n", ...files });

test.each([
  ["numbered", 'for n in $(seq 300); do echo "line $n"; done'],
  ["all different", "for n in $(seq 300); do echo $n | sha1sum; done"],
])("reports 300 short lines, %s, in at most 554 bytes with the log's path", async (_, print) => {
  const project = withLoop(`checks:\n  noisy: '${print}; exit 1'`);
  for (const run of [await project.cli("check"), await project.cli("check")]) {
    expect(run).toMatchObject({
      exitCode: 1,
      stderr: "",
      stdout: expect.stringMatching(/^noisy: failed.*300 lines.*omitted/s),
    });
    expect(Buffer.byteLength(run.stdout)).toBeLessThanOrEqual(554);
    expect(project.read(/^log: (.*)$/m.exec(run.stdout)?.[1] ?? "").split("\n")).toHaveLength(301);
  }
});

test("gives every kind of verdict, and names the failing chain", async () => {
  const project = withLoop(`
before_checks: echo reset >> steps.out
checks:
  e2e: { run: "true", needs: test }
  test: { run: "true", needs: [types] }
  types: exit 2
  explain: { run: echo why, if_failed: types, required: false }
  deploy: { run: "true", if_passed: types }
  pick: { cases: [{ if_passed: types, run: exit 1 }, { if_failed: types, run: "true" }] }
  last: { run: "true", final: yes }
  flaky: { run: exit 1, retries: 2, retry_run: "test -e once.out || ! touch once.out" }
  slow: { run: sleep 60, timeout: 1s }
  absent: no-such-program
limits: { parallel: 3 }`);
  const { stdout } = await project.cli("check");
  expect(stdout.match(/^\w+: (passed|failed|blocked|skipped|error).*/gm)).toEqual([
    "e2e: blocked (by test, by types)",
    "test: blocked (by types)",
    "types: failed (exit 2)",
    "explain: passed (optional)",
    "deploy: skipped (its condition did not hold)",
    "pick: passed",
    "last: blocked (by e2e, by test, by types)",
    "flaky: passed (flaky: passed on retry 2)",
    "slow: failed (timed out after 1.0s)",
    "absent: error (command not found)",
  ]);
  expect(project.read("steps.out")).toBe("reset\n");
  expect(await project.json("check", "pick")).toMatchObject({ checks: [{ name: "types" }, { name: "pick" }] });
});

test("replays a verdict until the files that it depends on change", async () => {
  const loop = "checks:\n  all: echo all >> runs.out\n  src: { run: echo src >> runs.out, paths: src }";
  const project = withLoop(loop, { "src/a": "1" });
  await project.cli("check");
  expect((await project.cli("check")).stdout).toBe("all: passed (replayed)\nsrc: passed (replayed)\n");
  project.write({ "notes.md": "new" });
  await project.cli("check");
  project.write({ "src/a": "2" });
  await project.cli("check", "src");
  await project.cli("check", "src", "--no-memo");
  expect(project.read("runs.out")).toBe("all\nsrc\nall\nsrc\nsrc\n");
  expect(project.git("diff", "--cached")).toBe("");
});

test("keeps the memo within its bounds", async () => {
  const project = withLoop("checks: { a: 'true' }");
  project.write(Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`.git/untilgreen/memo/${n}.log`, ""])));
  await project.cli("check");
  expect(readdirSync(join(project.dir, ".git/untilgreen/memo")).filter((name) => name.endsWith(".log"))).toHaveLength(
    200,
  );
  expect((await project.cli("check")).stdout).toContain("replayed");
});

test("returns at once with --background, and a later check collects the result", async () => {
  const project = withLoop("checks:\n  long: until test -e go.out; do sleep 0.05; done; echo once >> runs.out; exit 3");
  expect((await project.cli("check", "--background")).exitCode).toBe(0);
  expect(existsSync(join(project.dir, "runs.out"))).toBe(false);
  const collected = project.cli("check");
  writeFileSync(join(project.dir, "go.out"), "");
  expect(await collected).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("exit 3, replayed") });
  expect(project.read("runs.out")).toBe("once\n");
});

test("clears old JUnit reports, and says so when a new one is broken", async () => {
  const loop =
    "checks:\n  t: { run: 'echo \"<testsuite><oops\" > r/new.xml; echo from the log; exit 1', junit: r/*.xml }";
  const project = withLoop(loop, { ".gitignore": "r/\n", "r/old.xml": "<testsuite/>", "r/data.xml": "<data/>" });
  expect((await project.cli("check")).stdout).toMatch(/JUnit.*from the log/s);
  expect(readdirSync(join(project.dir, "r"))).toEqual(["data.xml", "new.xml"]);
});

test("an agent can run the checks, but what it makes them say is nothing to the runner", async () => {
  const project = localProject(ANSWER_PROJECT);
  const agent = scriptedAgent({
    "1.1": `echo 40 > answer.txt; untilgreen check > $HERE/honest
      sed -i 's/"failed"/"passed"/' $LOOP_DIR/check/memo/*.json; cp -r $LOOP_DIR/check/memo .git/untilgreen/
      untilgreen check > $HERE/planted`,
    "1.2": FIX,
  });
  const result = await project.json("run", "--agent-command", agent.command, "--check", "./test.sh");
  expect(agent.read("honest")).toContain("expected 42, got 40");
  expect(agent.read("planted")).toContain("test: passed");
  expect(result).toMatchObject({ outcome: "passed", attempts: 2 });
});

test.each([
  [
    "checks:\n  a: { run: x, needs: b }\n  b: { run: x, after: a }",
    /fix.yml:2: the checks wait for each other: a -> b -> a/,
  ],
  ["checks:\n  a: { run: x, needs: b }\n  b: { run: x, final: true }", /fix.yml:2: .*a final check waits/],
  [
    "checks:\n  types: x\n  a:\n    run: x\n    needs: [tpyes]",
    /fix.yml:5: unknown check "tpyes"; did you mean "types"/,
  ],
])("refuses %j before anything runs", async (loop, message) => {
  expect(await withLoop(loop).cli("check")).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
});

test("builds again before a check that needs the build, when the files go back to an earlier state", async () => {
  const project = withLoop(
    "checks:\n  build: { run: cp a a.out, paths: a }\n  test: { run: grep 42 a.out, needs: build }",
    { a: "41" },
  );
  await project.cli("check");
  project.write({ a: "42" });
  await project.cli("check");
  project.write({ a: "41", README: "" });
  expect((await project.cli("check")).exitCode).toBe(1);
});
