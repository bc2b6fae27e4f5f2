import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { until } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";

test("takes a labelled issue to a passed pull request, and a comment to round two", async () => {
  const { gh, agent, alice, run, label, statusComments, gate } = await hostedProject({
    "1.1": WRONG,
    "1.2": FIX,
    "2.1": "echo why > NOTES.md",
  });
  const first = await label();
  const branch = "loop/1-the-answer-is-off-by-one";
  expect(first.outputs, first.log).toEqual(
    expect.objectContaining({ outcome: "passed", attempts: "2", branch, "pull-request": "2", "cost-usd": "" }),
  );
  expect(first.exitCode).toBe(0);
  expect(first.summary).toContain("Passed after 2 attempts");
  expect(gh.pulls).toMatchObject([{ head: branch, draft: false, body: expect.stringContaining("Closes #1") }]);
  expect(
    gh.checkRuns.filter(({ name }) => name === "untilgreen / attempt").map(({ conclusion }) => conclusion),
  ).toEqual(["failure", "success"]);
  expect(gate()?.state).toBe("success");

  const second = await run(await alice.comment(2, "/loop Explain it in NOTES.md"));
  expect(second.outputs.outcome, second.log).toBe("passed");
  expect(agent.prompt("2.1")).toMatch(/It should be forty-two.*Explain it in NOTES.md/s);
  expect(gh.git("show", `${branch}:NOTES.md`)).toBe("why");
  expect([gh.pulls.length, statusComments().length, gate()?.state]).toEqual([1, 1, "success"]);
});

test("opens a draft and fails the step when the limit is reached, and makes it ready after a pass", async () => {
  const { gh, alice, run, label, gate, statusComments } = await hostedProject(
    { "*": WRONG, "2.1": FIX },
    { inputs: { "max-attempts": "2" } },
  );
  expect(await label()).toMatchObject({ exitCode: 1, outputs: { outcome: "max_attempts" } });
  expect([gh.pulls[0].draft, gate()?.state]).toEqual([true, "failure"]);
  expect(statusComments()[0].body).toContain("expected 42, got wrong 1.2");
  await run(await alice.comment(1, "/loop"));
  expect([gh.pulls[0].draft, gate()?.state]).toEqual([false, "success"]);
});

test("starts nothing for a reader's label or comment", async () => {
  const { gh, agent, issue, run } = await hostedProject({ "*": FIX });
  const mallory = gh.as("mallory");
  for (const event of [await mallory.label(issue, "loop"), await mallory.comment(issue, "/loop")]) {
    expect(await run(event)).toMatchObject({ exitCode: 0, outputs: { outcome: "idle" } });
  }
  expect([agent.runs(), gh.comments(issue).length, gh.git("for-each-ref", "--format=%(refname)")]).toEqual([
    [],
    1,
    "refs/heads/main",
  ]);
});

test("gives one branch, pull request and round for the same event, at once or later", async () => {
  const { gh, agent, alice, issue, run, statusComments } = await hostedProject({ "*": FIX });
  const event = await alice.label(issue, "loop");
  const jobs = [...(await Promise.all([run(event), run(event)])), await run(event)];
  expect(jobs.map(({ outputs }) => outputs.outcome).sort()).toEqual(["idle", "idle", "passed"]);
  expect([agent.runs(), gh.pulls.length, statusComments().length]).toEqual([["1.1"], 1, 1]);
  expect(gh.git("branch", "--list", "loop*").split("\n")).toHaveLength(1);
});

test("has pushed every attempt when the runner is lost, and the next wake-up goes on", async () => {
  const { gh, agent, alice, issue, start, run } = await hostedProject({ "1.1": WRONG, "1.2": "sleep 60", "1.3": FIX });
  const event = await alice.label(issue, "loop");
  const job = start(event);
  await until(() => agent.runs().includes("1.2"));
  job.kill("SIGKILL");
  await job.done;
  expect(gh.git("show", "loop/1-the-answer-is-off-by-one:answer.txt")).toBe("wrong 1.1");
  expect((await run(event)).outputs).toMatchObject({ outcome: "passed", attempts: "3" });
});

test("answers a bad loop file on the issue, once, and starts no agent", async () => {
  const { gh, agent, alice, issue, run } = await hostedProject(
    { "*": FIX },
    { files: { ".github/loops/fix.yml": "agnet: claude" } },
  );
  const event = await alice.label(issue, "loop");
  expect([(await run(event)).exitCode, (await run(event)).exitCode]).toEqual([2, 2]);
  expect(gh.comments(issue).map(({ body }) => body)).toEqual([
    expect.stringContaining('fix.yml:1: unknown key "agnet"'),
  ]);
  expect(agent.runs()).toEqual([]);
});

test("refuses a bad input in one line", async () => {
  const { label } = await hostedProject({ "*": FIX }, { inputs: { "max-attempts": "many" } });
  expect(await label()).toMatchObject({ exitCode: 2, log: expect.stringMatching(/^::error::.*max-attempts.*\n$/) });
});
