import { expect, test } from "vitest";
import { loopedProject } from "../../support/looped-project.ts";
import { PAUSE, pausedRun } from "../../support/paused-run.ts";
import { FIX, scriptedAgent, WRONG } from "../../support/scripted-agent.ts";

const OFF = { sandbox: "off" };

test("the flags replace the task's settings from then on", async () => {
  const { project, run } = loopedProject({ "*": WRONG }, OFF);
  const second = scriptedAgent({ "*": WRONG, "3.1": FIX });
  await run("--max-attempts", "1");
  await project.cli("resume", "--agent-command", second.command, "--max-attempts", "2");
  expect((await project.json("resume")).outcome).toBe("passed");
  expect(second.runs()).toEqual(["2.1", "2.2", "3.1"]);
});

test("a flag that is refused stores nothing, not even the approval beside it", async () => {
  const { project, agent, run } = loopedProject({ "*": FIX }, { ...OFF, human_gate: true });
  await run("--agent-command", agent.command);
  const stored = project.git("rev-parse", project.ledgerRef());
  for (const [flags, cause] of [
    [["--agent", "claud"], "unknown agent"],
    [["--agent", "codex"], "codex"],
    [["--agent-command", "absent-agent"], "absent-agent"],
    [["--model", "opus"], "takes no model"],
    [["--check", " "], "blank"],
  ] as const) {
    const refusal = { exitCode: 2, stderr: expect.stringContaining(cause) };
    expect(await project.cli("resume", "--approve", ...flags)).toMatchObject(refusal);
  }
  expect(project.git("rev-parse", project.ledgerRef())).toBe(stored);
});

test.each([
  ["false", "failed"],
  ["true", "passed"],
])("an approval with --check %s ends as %s, with no agent", async (name, outcome) => {
  const { project, agent, run } = loopedProject({ "*": FIX }, { ...OFF, human_gate: true });
  await run();
  expect(await project.json("resume", "--approve", "--check", name)).toMatchObject({
    outcome,
    checks: [{ name, verdict: outcome }],
    evidence: { grade: "unproven" },
  });
  expect(agent.runs()).toEqual(["1.1"]);
});

test("other checks end an interrupted round, and keep its work but not its verdicts", async () => {
  const bed = loopedProject({ "1.1": WRONG, "1.2": `touch half; ${PAUSE}`, "*": ":" }, OFF);
  await (await pausedRun(bed, "run")).kill();
  expect(await bed.project.json("resume", "--check", "test -e half")).toMatchObject({
    outcome: "passed",
    round: 2,
    checks: [{ name: "test", verdict: "passed" }],
    evidence: { flaky: [] },
  });
});
