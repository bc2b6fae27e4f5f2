import { expect, test } from "vitest";
import { stringify } from "yaml";
import { loopedProject } from "../support/looped-project.ts";
import { FIX, scriptedAgent, WRONG } from "../support/scripted-agent.ts";

const then = (loop: string, on = "on_success") => ({ on_complete: { [on]: { trigger_loop: loop } } });
const stage = (name: string, loop: object) => ({ [`.github/loops/${name}.yml`]: stringify(loop) });
const skills = { ".github/loops/skills/one.md": "Do step one.", ".github/loops/skills/two/SKILL.md": "Do step two." };

test("each stage has its own agent, checks and protected paths", async () => {
  const second = scriptedAgent({ "*": "echo 0 > answer.txt; touch docs" });
  const docs = stage("docs", {
    agent: { command: second.command },
    checks: { docs: "test -e docs" },
    protect: "answer.txt",
    sandbox: "off",
  });
  const { project, agent, run } = loopedProject({ "*": FIX }, then("docs"), docs);
  expect(await run()).toMatchObject({ outcome: "passed", round: 2, checks: [{ name: "docs" }] });
  expect([agent.runs(), second.runs(), project.read("answer.txt")]).toEqual([["1.1"], ["2.1"], "42\n"]);
});

test("an attempt starts a fresh agent for each skill, and none for commit", async () => {
  const { agent, run } = loopedProject(
    { "*": `grep -o "Do step [a-z]*" $LOOP_DIR/prompt.md >> $HERE/steps; ${FIX}` },
    { skills: ["one", "commit", "two"] },
    skills,
  );
  expect(await run()).toMatchObject({ outcome: "passed", attempts: 1 });
  expect(agent.read("steps")).toBe("Do step one\nDo step two\n");
});

test("a human gate waits after each skill, and feedback repeats the skill", async () => {
  const { project, agent, run } = loopedProject(
    { "*": WRONG, "4.1": FIX },
    { skills: ["one", "two"], human_gate: true },
    skills,
  );
  expect((await run()).outcome).toBe("needs_approval");
  expect((await project.json("resume", "Not like that")).outcome).toBe("needs_approval");
  expect(await project.json("resume", "--approve")).toMatchObject({
    outcome: "needs_approval",
    checks: [{ verdict: "passed" }],
  });
  expect(await project.json("resume", "--approve")).toMatchObject({ outcome: "passed", attempts: 0 });
  expect(agent.runs().map((id) => /Do step (\w+)/.exec(agent.prompt(id))?.[1])).toEqual(["one", "one", "two"]);
});

test.each([
  ["absent", "in_progress", /the loop absent cannot start: unknown loop/],
  ["spec", "passed", /the loop spec cannot start: it must start from the base branch/],
  ["dev", "passed", /the loop dev cannot start: .*tasks.md is missing/],
])("a chain that cannot go on to %s ends as %s, with the reason", async (next, outcome, reason) => {
  expect(await loopedProject({ "*": FIX }, then(next)).run()).toMatchObject({
    outcome,
    round: 1,
    reason: expect.stringMatching(reason),
  });
});

test("a chain that circles is bounded by rounds", async () => {
  const { agent, run } = loopedProject({ "*": `${FIX}; touch $LOOP_ROUND` }, { ...then("fix"), limits: { rounds: 3 } });
  expect(await run()).toMatchObject({ outcome: "over_budget", round: 3 });
  expect(agent.runs()).toHaveLength(3);
});

test.each([
  ["on_failure", WRONG, {}],
  ["on_warning", FIX, { lint: { run: "exit 1", required: false } }],
])("%s hands over", async (on, script, checks) => {
  const rescue = stage("rescue", {
    agent: { command: scriptedAgent({ "*": `${FIX}; touch rescued` }).command },
    checks: "./test.sh",
  });
  const loop = { ...then("rescue", on), checks: { test: "./test.sh", ...checks }, limits: { attempts: 1 } };
  expect(await loopedProject({ "*": script }, loop, rescue).run()).toMatchObject({ outcome: "passed", round: 2 });
});

test("with failure_handling: fail, the task takes no further round", async () => {
  const { project, run } = loopedProject({ "*": WRONG }, { failure_handling: "fail", limits: { attempts: 1 } });
  expect((await run()).outcome).toBe("max_attempts");
  expect(await project.cli("resume")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("has ended") });
});

test("feedback is not wasted on a stage that only judges", async () => {
  const judge = stage("judge", { skills: ["commit"], checks: "./test.sh" });
  const { project, agent, run } = loopedProject(
    { "1.1": FIX, "*": "touch note" },
    { ...then("judge"), human_gate: true },
    judge,
  );
  await run();
  expect((await project.json("resume", "--approve", "Also add a note")).outcome).toBe("needs_approval");
  expect(agent.prompt("3.1")).toContain("Also add a note");
});

test("an attempt whose later skills never ran does not pass", async () => {
  const { run } = loopedProject(
    { "*": `${FIX}; kill -9 $$` },
    { skills: ["one", "two"], limits: { attempts: 1 } },
    skills,
  );
  expect((await run()).outcome).toBe("max_attempts");
});

test("another loop's pass does not finish a plan", async () => {
  const other = stage("other", { agent: { command: scriptedAgent({ "*": "touch x" }).command }, checks: "./test.sh" });
  const files = { ...other, "answer.txt": "42", "tasks.md": "- [ ] Never\n  - check: `false`" };
  const loop = { ...then("other", "on_failure"), plan: "tasks.md", limits: { attempts: 1 } };
  expect((await loopedProject({ "*": "touch y" }, loop, files).run()).outcome).toBe("in_progress");
});
