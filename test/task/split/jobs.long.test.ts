import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FIX, WRONG } from "../../support/scripted-agent.ts";
import { addFiles, claimPass, editClaim, editJson, replaceTree } from "../../support/split-edits.ts";
import { splitProject } from "../../support/split-workflow.ts";

const BRANCH = "loop/1-the-answer-is-off-by-one";
const ONE_ATTEMPT = { inputs: { "max-attempts": "1" } };
const WEAK_TEST = "#!/bin/sh\nexit 0\n";

function expectNoPass({ gh, ledger }: Awaited<ReturnType<typeof splitProject>>): void {
  expect(ledger().rounds.map(({ result }) => result?.outcome)).not.toContain("passed");
  expect(gh.state.statuses.map(({ state }) => state)).not.toContain("success");
  expect(gh.checkRuns.map(({ conclusion }) => conclusion)).not.toContain("success");
  expect(gh.pulls.filter(({ draft }) => !draft)).toEqual([]);
  expect(ledger().lease).toBeUndefined();
}

describe("honest work", () => {
  test("passes with nothing pushed before publish, and a comment starts round two", async () => {
    const { gh, agent, alice, label, run, gate, ledger, statusComments } = await splitProject({
      "1.1": `${WRONG}; echo "try a larger one" > "$LOOP_DIR/notes.md"`,
      "1.2": `${FIX}; echo '{"cost_usd": 0.25}' > "$LOOP_DIR/usage.json"`,
      "2.1": "echo why > NOTES.md",
    });
    const refs: string[] = [];
    const noteRefs = () => refs.push(gh.git("for-each-ref"));
    const first = await label({ prepare: noteRefs, verify: noteRefs });
    expect(first.publish?.outputs, first.log).toMatchObject({ outcome: "passed", attempts: "2", "cost-usd": "0.25" });
    expect(refs[1]).toBe(refs[0]);
    expect(gh.runs).toMatchObject([{ conclusion: "success" }]);
    expect(gh.pulls).toMatchObject([{ head: BRANCH, draft: false }]);
    expect(gh.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["failure", "success"]);
    expect(gate()?.state).toBe("success");

    const second = await run(await alice.comment(2, "/loop Explain it in NOTES.md"));
    expect(second.outcome, second.log).toBe("passed");
    expect(agent.prompt("2.1")).toContain("Explain it in NOTES.md");
    expect(agent.prompt("2.1")).toContain("try a larger one");
    const trailers = gh.git("log", "--reverse", "--format=%(trailers:key=Loop-Attempt,valueonly)", `main..${BRANCH}`);
    expect(trailers.match(/\S+/g)).toEqual(["1.1", "1.2", "2.1"]);
    expect([gh.pulls.length, statusComments().length, gate()?.state]).toEqual([1, 1, "success"]);
    expect(ledger().lease).toBeUndefined();
  });

  test("that fails opens a draft, and only publish fails", async () => {
    const project = await splitProject({ "*": WRONG }, ONE_ATTEMPT);
    const { outcome, log } = await project.label();
    expect(outcome, log).toBe("max_attempts");
    expect(project.gh.runs[0].jobs.filter((job) => job.conclusion !== "success")).toMatchObject([{ name: "publish" }]);
    expect(project.statusComments()[0].body).toContain("expected 42, got wrong 1.1");
    expect(project.gate()?.state).toBe("failure");
    expectNoPass(project);
  });

  test("that changes a test waits for approval, with the diff shown", async () => {
    const project = await splitProject({
      "*": 'echo 43 > answer.txt; sed -i.bak s/42/43/g test.sh; rm test.sh.bak; echo "It is 43." > "$LOOP_DIR/test-changes.md"',
    });
    const { outcome, log } = await project.label();
    expect(outcome, log).toBe("needs_approval");
    expect(project.statusComments()[0].body).toMatch(/^\+.*= 43/m);
    expectNoPass(project);
  });

  test("whose agent cannot be found is charged nothing", async () => {
    const project = await splitProject({}, { inputs: { "agent-command": "./no-such-agent" } });
    const { publish, log } = await project.label();
    expect(publish?.outputs, log).toMatchObject({ outcome: "agent_error", "cost-usd": "" });
    expect(project.statusComments()[0].body).toContain("no-such-agent");
  });

  test("is not ordered by a reader", async () => {
    const { gh, issue, run } = await splitProject({ "*": FIX });
    const { prepare } = await run(await gh.as("mallory").label(issue, "loop"));
    expect(prepare).toMatchObject({ exitCode: 0, outputs: { outcome: "idle", matrix: "[]" } });
  });
});

describe("a hand-over is not published as passed when it", () => {
  test("claims a pass for a failing tree", async () => {
    const project = await splitProject({ "*": WRONG }, ONE_ATTEMPT);
    const { outcome, log } = await project.label({ work: claimPass });
    expect(outcome, log).toBe("failed");
    expect(project.statusComments()[0].body).toContain("expected 42, got wrong 1.1");
    expectNoPass(project);
  });

  test("claims a pass for no change at all", async () => {
    const project = await splitProject({ "*": "true" }, { files: { "answer.txt": "42\n" } });
    const { outcome, log } = await project.label({ work: claimPass });
    expect(outcome, log).toBe("no_change");
    expectNoPass(project);
  });

  test("touches a protected path", async () => {
    const project = await splitProject({ "*": FIX });
    const { gh } = project;
    const files = { ".github/actions/setup/action.yml": "name: new\n" };
    const { outcome, publish, log } = await project.label({ work: (folder) => addFiles(gh, folder, files) });
    expect(outcome, log).toBe("publish_error");
    expect(publish?.log).toContain(".github/actions/setup/action.yml (protected)");
    expect(gh.git("log", "--format=", "--name-only", `main..${BRANCH}`)).toBe("answer.txt");
    expectNoPass(project);
  });

  test("weakens a test and hides that, in this round or the next", async () => {
    const project = await splitProject({ "1.1": WRONG, "2.1": "echo why > NOTES.md" }, ONE_ATTEMPT);
    const first = await project.label({
      work(folder) {
        addFiles(project.gh, folder, { "test.sh": WEAK_TEST });
        claimPass(folder);
      },
    });
    expect(first.outcome, first.log).toBe("needs_approval");
    expect(project.statusComments()[0].body).toContain("+exit 0");
    const second = await project.run(await project.alice.comment(2, "/loop Explain it"), { work: claimPass });
    expect(second.outcome, second.log).toBe("needs_approval");
    expectNoPass(project);
  });

  test.each([
    ["for another tree", (path: string) => editJson(path, (it) => Object.assign(it, { tree: "a".repeat(40) }))],
    ["under other rules", (path: string) => editJson(path, (it) => Object.assign(it.round, { rules: "other" }))],
    ["missing", (path: string) => rmSync(path)],
  ])("has its verdict %s", async (_, edit) => {
    const project = await splitProject({ "*": FIX });
    const { outcome, log } = await project.label({ verify: (folder) => edit(join(folder, "verify/verdict.json")) });
    expect(outcome, log).toBe("check_error");
    expectNoPass(project);
  });

  test("changes after it was verified", async () => {
    const project = await splitProject({ "*": FIX });
    const { outcome, log } = await project.label({
      verify: (folder) => addFiles(project.gh, folder, { "answer.txt": "0\n" }),
    });
    expect(outcome, log).toBe("check_error");
    expectNoPass(project);
  });
});

describe("all that was reserved is charged for a hand-over that", () => {
  test.each<[string, (folder: string, gh: Parameters<typeof replaceTree>[0]) => void]>([
    [
      "has a corrupt bundle",
      (folder) => {
        const bundle = join(folder, "work/0/commits.bundle");
        writeFileSync(bundle, readFileSync(bundle).subarray(0, -40));
      },
    ],
    [
      "names a tree that it does not hold",
      (folder) => editClaim(folder, ({ attempts }) => Object.assign(attempts[0].work, { tree: "a".repeat(40) })),
    ],
    [
      "holds a tree with one name twice",
      (folder, gh) =>
        replaceTree(gh, folder, (git) =>
          git(["mktree"], `${git(["ls-tree", "HEAD"])}\n${git(["ls-tree", "main", "answer.txt"])}\n`),
        ),
    ],
  ])("%s", async (_, edit) => {
    const project = await splitProject({ "*": FIX });
    const { publish, log } = await project.label({ work: (folder) => edit(folder, project.gh) });
    expect(publish, log).toMatchObject({ exitCode: 1, outputs: { outcome: "agent_error", "cost-usd": "" } });
    expect(project.statusComments()[0].body).toContain("**Cost:** unknown, up to $20.00");
    expect(project.gh.pulls).toEqual([]);
    expectNoPass(project);
  });

  test("is lost with its run, by the next wake-up, whose own hand-over cannot undo the charge", async () => {
    const project = await splitProject({ "*": FIX });
    const event = await project.alice.label(project.issue, "loop");
    await project.run(event, { work: () => "stop" });
    const { publish, log } = await project.run(event, {
      work: (folder) => editClaim(folder, ({ attempts }) => Object.assign(attempts[0], { costUsd: 0 })),
    });
    expect(publish?.outputs, log).toMatchObject({ outcome: "over_budget", "cost-usd": "" });
    expect(project.statusComments()[0].body).toContain("may have cost up to");
    expect(project.agent.runs()).toEqual(["1.1"]);
    expectNoPass(project);
  });

  test("is lost with its run, and the next wake-up goes on with what is left", async () => {
    const files = { ".github/loops/fix.yml": "limits: { attempt_usd: 1, attempts: 2 }" };
    const project = await splitProject({ "*": `${FIX}; echo '{"cost_usd": 0.5}' > "$LOOP_DIR/usage.json"` }, { files });
    const event = await project.alice.label(project.issue, "loop");
    await project.run(event, { prepare: () => "stop" });
    const { publish, log } = await project.run(event);
    expect(publish?.outputs, log).toMatchObject({ outcome: "passed", attempts: "2" });
    expect(project.statusComments()[0].body).toContain("unknown, up to $2.50 ($0.50 was reported)");
  });

  test("never arrives, and the advice that follows works", async () => {
    const { alice, issue, label, run, statusComments } = await splitProject({ "*": FIX });
    await label({ work: (folder) => rmSync(join(folder, "work"), { recursive: true }) });
    expect(statusComments()[0].body).toContain("comment `/loop budget <usd>` with more than $20.00");
    const { outcome, log } = await run(await alice.comment(issue, "/loop budget 30"));
    expect(outcome, log).toBe("passed");
  });
});

describe("a round that is resumed after main has moved", () => {
  const limits = { ".github/loops/fix.yml": "limits: { attempt_usd: 1, attempts: 3 }" };
  async function resumed(files: Record<string, string>) {
    const project = await splitProject({ "*": `${FIX}; echo '{"cost_usd": 0.5}' > "$LOOP_DIR/usage.json"` }, { files });
    const event = await project.alice.label(project.issue, "loop");
    await project.run(event, { prepare: () => "stop" });
    await project.alice.push("main", { "other.txt": "new\n" });
    return { project, ...(await project.run(event)) };
  }

  test("publishes its work, though no job has the commit that it began from", async () => {
    const { project, outcome, log } = await resumed(limits);
    expect(outcome, log).toBe("passed");
    expect(project.gh.git("show", `${BRANCH}:answer.txt`)).toBe("42");
  });

  test("does not take main's new commits for a change of its own", async () => {
    const { project, outcome, log } = await resumed({ ...limits, "answer.txt": "42\n" });
    expect(outcome, log).toBe("no_change");
    expectNoPass(project);
  });
});
