import { expect, test } from "vitest";
import { stringify } from "yaml";
import { loopedProject } from "../support/looped-project.ts";
import { PAUSE, pausedRun } from "../support/paused-run.ts";
import { FIX, scriptedAgent, WRONG } from "../support/scripted-agent.ts";
import { splitProject } from "../support/split-workflow.ts";

const costs = (usd: number, work: string) => `echo '{"cost_usd": ${usd}}' > "$LOOP_DIR/usage.json"; ${work}`;
const takingOver = ({ command }, after = 2) => ({ escalate: [{ command, after }] });

test("a cheap agent fails twice, and the strong one gets its failures and passes", async () => {
  const strong = scriptedAgent({ "*": costs(3, FIX) });
  const { project, agent, run } = loopedProject({ "*": costs(0.1, WRONG) }, { agent: takingOver(strong) });
  const result = await run();
  expect(result).toMatchObject({ outcome: "passed", attempts: 3, cost_usd: 3.2 });
  expect(result.stderr).toContain("takes over, because 2 attempts failed");
  expect([agent.runs(), strong.runs()]).toEqual([["1.1", "1.2"], ["1.3"]]);
  expect(strong.prompt("1.3")).toContain("expected 42, got wrong 1.2");
  expect(strong.prompt("1.3")).toMatch(/You have taken over.*\n\n- 1\.1: .*failed test\n- 1\.2: .*failed test/);
  const { stdout } = await project.cli("status");
  expect(stdout).toMatch(/1\.2 .*\[agent, \$0\.10\]\n {2}1\.3 .*\[agent, escalated, \$3\.00\]/);
  expect(JSON.stringify(project.ledger())).not.toContain("escalated");
});

test("the same happens in split jobs, and the report shows who made each attempt, and its cost", async () => {
  const [cheap, strong] = [scriptedAgent({ "*": costs(0.1, WRONG) }), scriptedAgent({ "*": costs(3, FIX) })];
  const files = {
    ".github/loops/fix.yml": stringify({ agent: { command: cheap.command, ...takingOver(strong) }, sandbox: "off" }),
  };
  const { label, statusComments } = await splitProject({}, { files, inputs: { "agent-command": "" } });
  const { outcome, log } = await label();
  expect(outcome, log).toBe("passed");
  expect([cheap.runs(), strong.runs()]).toEqual([["1.1", "1.2"], ["1.3"]]);
  expect(strong.prompt("1.3")).toContain("expected 42, got wrong 1.2");
  const { body } = statusComments().at(-1);
  expect(body).toContain("| Agent |  | agent | agent | agent, escalated |\n| Cost |  | $0.10 | $0.10 | $3.00 |");
});

test("a stall brings the next agent in early, and a killed round goes on with it", async () => {
  const strong = scriptedAgent({ "1.3": `${WRONG}; ${PAUSE}`, "*": FIX });
  const { project, agent } = loopedProject({ "*": "true" }, { agent: takingOver(strong, 4) });
  await (await pausedRun({ project, agent: strong }, "run")).kill();
  expect(await project.json("resume")).toMatchObject({ outcome: "passed" });
  expect([agent.runs(), strong.runs()]).toEqual([
    ["1.1", "1.2"],
    ["1.3", "1.4"],
  ]);
});

test("an agent that could never take over is refused before anything is spent, unless a fallback can", async () => {
  const missing = takingOver({ command: "no-such-agent" }, 1);
  const refused = loopedProject({ "*": WRONG }, { agent: missing });
  expect((await refused.project.cli("run")).stderr).toContain('"no-such-agent" was not found');
  expect(refused.agent.runs()).toEqual([]);

  const spare = scriptedAgent({ "*": FIX });
  const { project, run } = loopedProject(
    { "*": WRONG },
    { agent: { ...missing, fallback: { command: spare.command } } },
  );
  expect(await run()).toMatchObject({ outcome: "passed", attempts: 2 });
  expect((await project.cli("status")).stdout).not.toContain("escalated");
});

test("an agent that a person names after a kill runs, although another had taken over", async () => {
  const [strong, chosen] = [scriptedAgent({ "*": PAUSE }), scriptedAgent({ "*": FIX })];
  const { project } = loopedProject({ "*": WRONG }, { agent: takingOver(strong, 1) });
  await (await pausedRun({ project, agent: strong }, "run")).kill();
  expect(await project.json("resume", "--agent-command", chosen.command)).toMatchObject({ outcome: "passed" });
  expect(chosen.runs()).toEqual(["2.1"]);
});
